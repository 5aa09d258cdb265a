package pegbar.model.draw;

/** A quad's corner as the painter was asked to place it: view position, texture coordinate in 0..1, and tint. */
public record Vertex(float x, float y, float u, float v, int tint) {}
