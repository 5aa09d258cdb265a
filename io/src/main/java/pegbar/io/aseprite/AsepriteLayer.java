package pegbar.io.aseprite;

/**
 * One layer of an Aseprite file.
 *
 * @param parent the number of its group; -1 at the top
 * @param isVisible false if it is hidden, a reference, or inside a hidden group
 */
public record AsepriteLayer(
        String name,
        boolean isGroup,
        int parent,
        boolean isVisible,
        boolean isBackground,
        int blendMode,
        int opacity,
        int tileset) {}
