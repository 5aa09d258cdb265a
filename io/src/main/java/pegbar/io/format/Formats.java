package pegbar.io.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * The registry of formats. They are listed in {@code META-INF/services/pegbar.io.format.Format}, and their order there
 * is the order in which they are asked to read a file and are shown in lists. Where several formats can do a job, the
 * first is used.
 */
public final class Formats {
    private static final List<Format> ALL = load();

    private Formats() {}

    private static List<Format> load() {
        List<Format> all = new ArrayList<>();
        for (Format format : ServiceLoader.load(Format.class, Format.class.getClassLoader())) all.add(format);
        return List.copyOf(all);
    }

    public static List<Format> all() {
        return ALL;
    }

    /** The registered object of a format's class, for use inside that format's own package. */
    public static <T extends Format> T get(Class<T> type) {
        for (Format format : ALL) {
            if (type.isInstance(format)) return type.cast(format);
        }
        throw new IllegalStateException(
                type.getName() + " is not listed in META-INF/services/" + Format.class.getName());
    }

    public static Stream<AtlasFormat> atlases() {
        return ALL.stream().filter(Format::isAtlas).map(AtlasFormat.class::cast);
    }

    /** The formats that have the ending of a file's name. */
    public static Stream<Format> forFileName(String name) {
        return ALL.stream().filter(format -> format.matchesFileName(name));
    }

    /** The endings of all the files that Pegbar opens, apart from images. */
    public static List<String> fileEndings() {
        return endingsOf(ALL.stream());
    }

    /** The endings of the atlases that go with an image of the same name. */
    public static List<String> endingsBesideImages() {
        return endingsOf(atlases().filter(format -> !format.has(FormatTrait.OWN_IMAGE)));
    }

    private static List<String> endingsOf(Stream<? extends Format> formats) {
        return formats.flatMap(format -> format.fileEndings().stream())
                .distinct()
                .toList();
    }

    /** The format of the atlas at a path with slashes, if that atlas is known by the name of its folder. */
    public static Optional<AtlasFormat> folderAtlas(String path) {
        return atlases()
                .filter(format -> !format.fileEndings().isEmpty())
                .filter(format -> {
                    String ending = format.sheetEnding();
                    return ending.startsWith("/")
                            && path.regionMatches(true, path.length() - ending.length(), ending, 0, ending.length());
                })
                .findFirst();
    }

    /** Everything that an atlas can be packed to. */
    public static List<AtlasOutput> outputs() {
        return ALL.stream().flatMap(format -> format.outputs().stream()).toList();
    }

    /** The endings of {@link #outputs} in words, such as ".xml, .json or .atlas". */
    public static String describeOutputEndings() {
        List<String> endings =
                outputs().stream().map(AtlasOutput::fileEnding).distinct().toList();
        return String.join(", ", endings.subList(0, endings.size() - 1)) + " or " + endings.get(endings.size() - 1);
    }

    /** What a character's new sheets are written as. Every engine that Pegbar converts to can read it. */
    public static AtlasOutput sheetOutput() {
        return atlases()
                .filter(Format::findsFramesByPrefix)
                .flatMap(format -> format.outputs().stream())
                .findFirst()
                .orElseThrow();
    }

    /** Everything that a character can be converted to. */
    public static List<EngineLayout> layouts() {
        return ALL.stream().flatMap(format -> format.layout().stream()).toList();
    }

    /** The format to write a new character in, when it needs a trait. */
    public static CharacterFormat characterFormatWith(FormatTrait trait) {
        for (Format format : ALL) {
            if (format instanceof CharacterFormat found && found.has(trait)) return found;
        }
        throw new IllegalArgumentException("No character format has " + trait);
    }

    /** The format in which the suggested clips of an atlas are saved. */
    public static CharacterFormat characterFormatFor(Format atlas) {
        return characterFormatWith(
                atlas.findsFramesByPrefix() ? FormatTrait.SUGGESTED_PREFIX_CLIPS : FormatTrait.SUGGESTED_TAG_CLIPS);
    }
}
