package pegbar.cli;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Profile;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option that plays a file as another engine would. */
final class ProfileOption {
    @Option(
            names = "--profile",
            paramLabel = "ENGINE",
            order = 99,
            converter = ByName.class,
            description = "Find frames as flixel, flixel-5.6 or rustic does. Default: the file's own engine.")
    @Nullable
    Profile chosen;

    static final class ByName implements ITypeConverter<Profile> {
        @Override
        public Profile convert(String name) {
            return Stream.of(Profile.values())
                    .filter(profile -> profile.id().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + name + "' is none of "
                            + Stream.of(Profile.values()).map(Profile::id).collect(Collectors.joining(", "))));
        }
    }
}
