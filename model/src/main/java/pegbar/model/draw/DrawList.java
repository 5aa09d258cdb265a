package pegbar.model.draw;

/** The drawing of one frame, fixed when it was made, so that any thread can replay it into any renderer. */
@FunctionalInterface
public interface DrawList {
    /** Called between {@link Painter#begin} and {@link Painter#end}. */
    void paint(Painter painter);
}
