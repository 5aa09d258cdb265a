package pegbar.io.ops.render;

import pegbar.model.image.Argb;

/**
 * How clips are written.
 *
 * @param allClips whether every clip is, each to a file that ends in its name
 * @param budget the most pixels in the canvas of a GIF, an APNG or a strip; stills and numbered PNGs have no budget
 * @param matte what a GIF's soft edges are blended with; if it is clear, they are cut at half alpha
 * @param looping whether a GIF or an APNG repeats
 */
public record ExportOptions(OutputKind kind, boolean allClips, long budget, int matte, LoopChoice looping) {
    public static final long DEFAULT_BUDGET = 4096L * 4096;

    /** Options whose animations repeat only if the game repeats their clips. */
    public ExportOptions(OutputKind kind, boolean allClips, long budget, int matte) {
        this(kind, allClips, budget, matte, LoopChoice.AS_IN_THE_GAME);
    }

    /** One clip, with the usual budget. */
    public static ExportOptions of(OutputKind kind) {
        return new ExportOptions(kind, false, DEFAULT_BUDGET, Argb.CLEAR);
    }
}
