package pegbar.model.draw;

/** How texels are sampled. Neither filter reads outside a quad's source rectangle. */
public enum Filter {
    NEAREST,
    LINEAR
}
