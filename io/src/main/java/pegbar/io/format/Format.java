package pegbar.io.format;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** The kinds of file that Pegbar opens. */
public enum Format {
    SPARROW("Sparrow atlas", true),
    PACKER("packer text atlas", true),
    PSYCH("Psych Engine character", false),
    NATIVE("Pegbar character", false),
    VSLICE("V-Slice character", false),
    CODENAME("Codename Engine character", false),
    RON("RON character list", false),
    TEXTUREPACKER("TexturePacker JSON atlas", true),
    ASEPRITE_JSON("Aseprite JSON atlas", true),
    ASEPRITE("Aseprite file", true),
    LIBGDX("libGDX atlas", true),
    ANIMATE("Adobe Animate atlas", true);

    private final String title;
    private final boolean atlas;

    Format(String title, boolean atlas) {
        this.title = title;
        this.atlas = atlas;
    }

    /** Its name in JSON output. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String title() {
        return title;
    }

    /** Whether its files hold frames but no clips. */
    public boolean isAtlas() {
        return atlas;
    }

    /** Whether it is one of the two kinds of atlas that every Flixel game reads. */
    public boolean isFlixels() {
        return this == SPARROW || this == PACKER;
    }

    /** The text that a new character is patched into. */
    String blankText() {
        return switch (this) {
            case PSYCH -> PsychFile.blank();
            case NATIVE -> NativeFile.blank();
            case VSLICE -> VSliceFile.blank();
            case CODENAME -> CodenameFile.blank();
            case RON -> RonFile.blank();
            default -> throw new IllegalArgumentException(title + " has no blank");
        };
    }

    /** Reads a text if it is of this format. */
    Optional<ParsedFile> read(SniffedText file, Supplier<CompanionFiles> near) {
        return switch (this) {
            case SPARROW -> SparrowFile.read(file);
            case PACKER -> PackerFile.read(file);
            case PSYCH -> PsychFile.read(file);
            case NATIVE -> NativeFile.read(file);
            case VSLICE -> VSliceFile.read(file);
            case CODENAME -> CodenameFile.read(file);
            case RON -> RonFile.read(file, near);
            case TEXTUREPACKER, ASEPRITE_JSON -> JsonAtlasFile.read(file, this == ASEPRITE_JSON);
            case ANIMATE -> AnimateFile.read(file, near);
            case LIBGDX -> GdxFile.read(file);
            case ASEPRITE -> Optional.empty();
        };
    }
}
