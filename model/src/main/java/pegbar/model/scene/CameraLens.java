package pegbar.model.scene;

/**
 * A camera's optics.
 *
 * @param fov from top to bottom, in degrees
 * @param size the height that an orthographic camera sees; 0 for perspective
 */
public record CameraLens(double fov, double near, double far, double size, boolean active) {
    public static final CameraLens DEFAULT = new CameraLens(45, 0.1, 100, 0, true);

    public boolean isValid() {
        return fov > 0 && fov < 180 && near > 0 && far > near && size >= 0;
    }
}
