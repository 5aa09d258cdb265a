package pegbar.cli;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.EngineProfile;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option that plays a file as another engine would. */
final class ProfileOption {
    @Option(
            names = "--profile",
            paramLabel = "ENGINE",
            order = 99,
            converter = ProfileConverter.class,
            description =
                    "Find frames by the rules of flixel (5.7 and later), flixel-5.6, or rustic (Rustic Engine, a Funkin' engine"
                            + " written in Rust). Default: the file's own engine.")
    @Nullable
    EngineProfile chosen;

    static final class ProfileConverter implements ITypeConverter<EngineProfile> {
        @Override
        public EngineProfile convert(String name) {
            return Stream.of(EngineProfile.values())
                    .filter(profile -> profile.id().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + name + "' is none of "
                            + Stream.of(EngineProfile.values())
                                    .map(EngineProfile::id)
                                    .collect(Collectors.joining(", "))));
        }
    }
}
