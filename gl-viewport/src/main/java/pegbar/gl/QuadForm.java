package pegbar.gl;

import pegbar.model.draw.Batch;
import pegbar.model.draw.Placements;

/** The forms in which a batch's quads are sent to the GPU. All have a quad's source at the same offsets. */
enum QuadForm {
    COPIES(Batch.COPY_STRIDE),
    PLACEMENTS(Placements.STRIDE),
    FULL(Batch.STRIDE);

    /** The number of integers for each quad. */
    final int stride;

    QuadForm(int stride) {
        this.stride = stride;
    }

    /** Returns the shortest form that describes a batch. */
    static QuadForm shortest(Batch batch) {
        if ((batch.features() & Batch.MAPPED) == 0) return COPIES;
        return batch.isPlaced() ? PLACEMENTS : FULL;
    }

    int[] of(Batch batch) {
        return switch (this) {
            case COPIES -> batch.copies();
            case PLACEMENTS -> batch.placements();
            case FULL -> batch.quads();
        };
    }
}
