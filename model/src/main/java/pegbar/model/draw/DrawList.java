package pegbar.model.draw;

/**
 * The drawing commands of one frame. They are fixed when the list is made, so any thread can replay them into any
 * renderer.
 */
@FunctionalInterface
public interface DrawList {
    /** Called between {@link Painter#begin} and {@link Painter#end}. */
    void paint(Painter painter);
}
