package pegbar.io.ops.render;

import pegbar.model.image.Argb;

/**
 * The options that say how clips are written to files.
 *
 * @param allClips whether every clip is written, each to a file whose name ends in the clip's name
 * @param budget the most pixels in the canvas of a GIF, an APNG or a strip; stills and numbered PNGs have no budget
 * @param matte the colour that a GIF's soft edges are blended with; if it is transparent, they are cut at half
 *     alpha
 * @param looping whether a GIF or an APNG repeats
 */
public record ExportOptions(OutputKind kind, boolean allClips, long budget, int matte, LoopChoice looping) {
    public static final long DEFAULT_BUDGET = 4096L * 4096;

    /** Creates options whose animations repeat only if the game repeats their clips. */
    public ExportOptions(OutputKind kind, boolean allClips, long budget, int matte) {
        this(kind, allClips, budget, matte, LoopChoice.AS_IN_THE_GAME);
    }

    /** Returns the options for one clip, with the default budget. */
    public static ExportOptions of(OutputKind kind) {
        return new ExportOptions(kind, false, DEFAULT_BUDGET, Argb.CLEAR);
    }
}
