package pegbar.io.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import pegbar.io.syntax.SourceText;

/**
 * Everything that Pegbar knows about one kind of file. A format extends {@link AtlasFormat} or {@link CharacterFormat},
 * lives in a package of its own, and is listed in {@code META-INF/services/pegbar.io.format.Format}.
 *
 * <p>Every format is created when Pegbar starts, so its constructor must do no work. Code outside a format's package
 * never asks which format it has. It asks what the format can do, with {@link #has}.
 */
public abstract sealed class Format permits AtlasFormat, CharacterFormat {
    private final String id;
    private final String title;
    private final List<String> fileEndings;
    private final List<FormatTrait> traits;

    Format(String id, String title, List<String> fileEndings, FormatTrait... traits) {
        this.id = id;
        this.title = title;
        this.fileEndings = List.copyOf(fileEndings);
        this.traits = List.of(traits);
    }

    /** The format's name in JSON output. It never changes once it is released. */
    public final String id() {
        return id;
    }

    /** The format's name in messages, such as "Sparrow atlas". */
    public final String title() {
        return title;
    }

    /** The endings of the files that the format reads, in lower case, with the dot. Empty if a search should find none. */
    public final List<String> fileEndings() {
        return fileEndings;
    }

    public final boolean has(FormatTrait trait) {
        return traits.contains(trait);
    }

    /** Whether the format's files hold frames but no clips. */
    public final boolean isAtlas() {
        return this instanceof AtlasFormat;
    }

    /** Whether the format's games find frames by the start of their names, as Flixel does. */
    public final boolean findsFramesByPrefix() {
        return has(FormatTrait.FRAMES_BY_PREFIX);
    }

    /** Whether a file's name has one of the format's endings, in any letter case. */
    public final boolean matchesFileName(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        for (String ending : fileEndings) {
            if (lower.endsWith(ending)) return true;
        }
        return false;
    }

    /**
     * Reads a text if it is of this format. The content decides, and the file's ending does not.
     *
     * @param near the files around this one, for a format that consists of several
     * @return empty if the text is of another format
     * @throws InputException if the text is of this format, but is too damaged to read
     */
    public abstract Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near);

    /** Reads a file that is not text, if it is of this format. This is asked before the bytes are decoded. */
    public Optional<ParsedFile> readBinary(Path file, byte[] bytes) {
        return Optional.empty();
    }

    /** Reads an image file, if the format takes it for an animation. */
    public Optional<ParsedFile> readImage(Path file, byte[] bytes, Supplier<CompanionFiles> near) {
        return Optional.empty();
    }

    /** Whether a text is in a syntax of the format's own, so that it must not be parsed as JSON or RON. */
    public boolean hasOwnSyntax(SourceText source) {
        return false;
    }

    /** If a file that no format reads looks like one of this format, says what it is and what to open instead. */
    public Optional<String> explainLookAlike(SniffedText file) {
        return Optional.empty();
    }

    /**
     * Whether a file with one of the format's endings is worth parsing during a search of a folder. A format with a
     * common ending should look for a word in the text, because games have many large files of other kinds.
     */
    public boolean isWorthParsing(Path file, Supplier<String> text) {
        return true;
    }

    /** Whether a file's name or place shows that it is of this format, so that a failure to read it is a problem. */
    public boolean isCertainlyOwnFile(Path file) {
        return false;
    }

    /** The file to open in place of a folder or a part, if the format consists of several files. */
    public Optional<Path> mainFile(Path path) {
        return Optional.empty();
    }

    /** The ways in which a new file of this format can be written. Each is a choice of {@code pack --format}. */
    public List<AtlasOutput> outputs() {
        return List.of();
    }

    /** Whether the game that reads this format also reads an output, so that the output is offered first. */
    public boolean goesWith(AtlasOutput output) {
        return equals(output.format());
    }

    /** What writes a character's boxes and events into an exported file of this name. Empty if such a file cannot hold them. */
    public Optional<GameplayScene> gameplayScene(Path file) {
        return Optional.empty();
    }

    /** The bytes that an export writes to a file. A format may keep parts of the file that is already there. */
    public byte[] exportedBytes(Path file, String fresh) {
        return fresh.getBytes(UTF_8);
    }

    /**
     * A file of this format as it must be after some files have moved, if the format rewrites its paths itself.
     *
     * @param moves the new path of each file, by its real path; the file itself may be among them
     */
    public Optional<byte[]> followMoves(Path file, Map<Path, Path> moves) {
        return Optional.empty();
    }

    /** What the format's game adds to the whole name of an image, to name a file that must move with that image. */
    public List<String> sidecarEndings() {
        return List.of();
    }

    /** Where the format's game keeps a character and its sheets. Empty if nothing can be converted to the format. */
    public Optional<EngineLayout> layout() {
        return Optional.empty();
    }

    @Override
    public final String toString() {
        return id;
    }
}
