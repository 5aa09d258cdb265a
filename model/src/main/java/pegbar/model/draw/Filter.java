package pegbar.model.draw;

/** How texels are sampled. Neither way reads outside a quad's source rectangle. */
public enum Filter {
    NEAREST,
    LINEAR
}
