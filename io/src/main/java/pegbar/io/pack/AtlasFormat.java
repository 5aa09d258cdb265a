package pegbar.io.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.format.AtlasRewriter;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.model.image.Turn;

/** The formats that an atlas can be packed to. */
public enum AtlasFormat {
    SPARROW("Sparrow XML", ".xml", Format.SPARROW, Turn.CLOCKWISE),
    HASH("TexturePacker JSON, hash", ".json", Format.TEXTUREPACKER, Turn.CLOCKWISE),
    ARRAY("TexturePacker JSON, array", ".json", Format.TEXTUREPACKER, Turn.CLOCKWISE),
    PHASER("Phaser multi-atlas", ".json", Format.TEXTUREPACKER, Turn.CLOCKWISE),
    PIXI("PixiJS linked packs", ".json", Format.TEXTUREPACKER, Turn.CLOCKWISE),
    ASEPRITE("Aseprite JSON", ".json", Format.ASEPRITE_JSON, Turn.NONE),
    LIBGDX("libGDX", ".atlas", Format.LIBGDX, Turn.ANTICLOCKWISE),
    LIBGDX_LEGACY("libGDX, old layout", ".atlas", Format.LIBGDX, Turn.ANTICLOCKWISE),
    GODOT("Godot 4 SpriteFrames", ".tres", null, Turn.NONE);

    private final String title;
    private final String fileEnding;
    private final @Nullable Format read;
    private final Turn turn;

    AtlasFormat(String title, String fileEnding, @Nullable Format read, Turn turn) {
        this.title = title;
        this.fileEnding = fileEnding;
        this.read = read;
        this.turn = turn;
    }

    /** The first format whose files end as this one does. */
    public static Optional<AtlasFormat> of(Path file) {
        return Stream.of(values())
                .filter(format -> format.matchesFileName(file))
                .findFirst();
    }

    /**
     * The format for packing some files to {@code out}, if the user names none. Atlases of one format keep it, unless
     * the name asks for another.
     */
    public static Optional<AtlasFormat> of(Path out, Map<Path, Document> inputs) {
        List<AtlasFormat> own = inputs.entrySet().stream()
                .flatMap(input -> of(input.getValue())
                        .filter(format -> format.matchesFileName(out, input.getKey(), input.getValue()))
                        .stream())
                .distinct()
                .toList();
        return inputs.entrySet().stream()
                .filter(input -> FileCache.realPath(input.getKey()).equals(FileCache.realPath(out)))
                .findFirst()
                .flatMap(input -> of(input.getValue()))
                .or(() -> own.size() == 1 ? Optional.of(own.get(0)) : of(out));
    }

    /** The format that an atlas has, if it is one of these. */
    public static Optional<AtlasFormat> of(Document atlas) {
        return AtlasRewriter.of(atlas)
                .flatMap(rewriter -> Stream.of(values())
                        .filter(format -> format.id().equals(rewriter.variant()))
                        .findFirst());
    }

    /** Whether a name will do for packing an input. An input of this format may keep an unusual ending, such as .pack. */
    public boolean matchesFileName(Path out, Path input, Document document) {
        return matchesFileName(out)
                || (isReadAs(document.format())
                        && of(out).isEmpty()
                        && endingOf(out).equals(endingOf(input)));
    }

    private static String endingOf(Path file) {
        return String.valueOf(file.getFileName())
                .substring(Document.baseNameOf(file).length());
    }

    public boolean matchesFileName(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(fileEnding);
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return title;
    }

    public String fileEnding() {
        return fileEnding;
    }

    /** How it stores a rotated frame; {@link Turn#NONE} if it cannot. */
    public Turn turn() {
        return turn;
    }

    /** Whether Pegbar reads what it writes as a file of this format. */
    public boolean isReadAs(Format format) {
        return read == format;
    }

    /** Whether each of its pages is a file of its own. */
    public boolean hasFilePerPage() {
        return this == SPARROW || this == HASH || this == ARRAY || this == PIXI;
    }

    boolean canStoreTiming() {
        return this == ASEPRITE || this == GODOT;
    }

    boolean usesPivots() {
        return read == Format.TEXTUREPACKER;
    }
}
