package pegbar.model.check;

/**
 * Every kind of problem that Pegbar reports. {@code docs/problems.md} explains each code. Scripts depend on the ids, so
 * an id never changes once it is released.
 */
public enum ProblemCode {
    // Prefixes and clips.
    PREFIX_MATCHES_NOTHING("prefix-matches-nothing"),
    PREFIX_CAPTURES_OTHERS("prefix-captures-others"),
    ORDER_DIFFERS("order-differs"),
    NO_SUCH_TAG("no-such-tag"),
    INDICES_MATCH_NOTHING("indices-match-nothing"),
    DEAD_INDICES("dead-indices"),
    RATE_NOT_POSITIVE("rate-not-positive"),
    MISSING_ANIMATION("missing-animation"),
    REPEATED_ANIMATION("repeated-animation"),
    SHAKES_WHEN_FLIPPED("shakes-when-flipped"),
    NO_SUCH_FRAME("no-such-frame"),

    // Charts.
    MISSING_CHARACTER("missing-character"),
    MISSING_STAGE("missing-stage"),
    MISSING_POSE("missing-pose"),

    // Sheets: atlases and their images.
    MISSING_FILE("missing-file"),
    MISSING_ICON("missing-icon"),
    PATH_CASE("path-case"),
    BAD_TREE("bad-tree"),
    EFFECT_LEFT_OUT("effect-left-out"),
    MISSING_PART("missing-part"),
    SEVERAL_SPRITEMAPS("several-spritemaps"),
    LAYER_GAP("layer-gap"),
    FRAME_OUTSIDE_PAGE("frame-outside-page"),
    DUPLICATE_FRAME_NAME("duplicate-frame-name"),
    OVERSIZE_SHEET("oversize-sheet"),
    TOUCHING_FRAMES("touching-frames"),
    UNUSED_FRAMES("unused-frames"),
    TAG_OUT_OF_RANGE("tag-out-of-range"),
    ROTATED_IN_PHASER("rotated-in-phaser"),
    LISTED_FRAME_MISSING("listed-frame-missing"),
    INEXACT_LAYER("inexact-layer"),
    POLYGON_FRAMES("polygon-frames"),
    STALE_IMAGE_NAME("stale-image-name"),
    SPARROW_V1("sparrow-v1"),
    UTF_16("utf-16"),
    NO_FRAMES("no-frames"),

    // Frames whose pixels look wrong.
    FRAME_JUMPS("frame-jumps"),
    LOOP_SEAM("loop-seam"),
    BLANK_FRAME("blank-frame"),
    ART_CUT("art-cut"),
    STRAY_PIXELS("stray-pixels"),
    NEIGHBOUR_BLEEDS("neighbour-bleeds"),

    // Grids.
    EMPTY_GRID("empty-grid"),
    CLIP_LEAVES_ROW("clip-leaves-row"),
    CLIP_LEAVES_GRID("clip-leaves-grid"),
    CLIP_LEAVES_IMAGE("clip-leaves-image"),
    EMPTY_CELLS("empty-cells"),
    FRAME_TIME_NOT_POSITIVE("frame-time-not-positive"),
    FRAME_TIME_UNDER_TICK("frame-time-under-tick"),
    UNKNOWN_ANIMATION("unknown-animation"),
    GAME_REFUSES("game-refuses"),
    REPEATED_FIELD("repeated-field"),
    STRUCT_NAME("struct-name"),
    BYTE_ORDER_MARK("byte-order-mark"),

    // Reading a file.
    SYNTAX("syntax"),
    ENCODING("encoding"),
    STRAY_BYTE("stray-byte"),
    UNKNOWN_FORMAT("unknown-format"),
    BAD_IMAGE("bad-image"),
    TOO_LARGE("too-large"),
    UNREADABLE("unreadable"),
    LFS_POINTER("lfs-pointer"),
    NEWER_VERSION("newer-version"),
    MISSING_FIELD("missing-field"),
    BAD_VALUE("bad-value"),
    ATTRIBUTE_CASE("attribute-case"),
    OUTSIDE_PROJECT("outside-project"),
    BAD_EFFECT("bad-effect"),
    DAMAGED_RECOVERY("damaged-recovery"),

    // Writing a file.
    EXISTS("exists"),
    IN_USE("in-use"),
    CHANGED_ON_DISK("changed-on-disk"),
    WOULD_REPLACE_INPUT("would-replace-input"),
    CANNOT_HOLD("cannot-hold"),
    DOES_NOT_FIT("does-not-fit"),
    READ_ONLY("read-only"),
    UNWRITABLE("unwritable"),
    NOTES_NOT_MOVED("notes-not-moved"),

    // Commands and requests.
    USAGE("usage"),
    NO_SUCH_CHARACTER("no-such-character"),
    NO_SUCH_CLIP("no-such-clip"),
    NO_SUCH_KEY("no-such-key"),
    NO_SUCH_SLOT("no-such-slot"),
    NO_SUCH_VARIANT("no-such-variant"),
    NO_SUCH_ZONE("no-such-zone"),
    NO_SUCH_RAMP("no-such-ramp"),
    NOT_COMPARED("not-compared"),
    NO_DISPLAY("no-display"),
    NO_OPENGL("no-opengl"),

    // The HTTP service only.
    NO_SUCH_ROUTE("no-such-route"),
    OUTSIDE_ROOT("outside-root"),
    BUSY("busy"),
    WARMING("warming"),
    UNEXPECTED("unexpected");

    private final String id;

    ProblemCode(String id) {
        this.id = id;
    }

    /** The text that stands for this code in reports, in JSON and in the manual. */
    public String id() {
        return id;
    }

    @Override
    public String toString() {
        return id;
    }
}
