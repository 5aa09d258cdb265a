package pegbar.model.scene;

import java.util.HashSet;
import java.util.Set;
import pegbar.model.geom.Vec2;

/** The keys and the pointer as scripts see them. Keys and buttons go by name. */
public final class ScriptInput {
    private final Set<String> held = new HashSet<>();
    private final Set<String> pressed = new HashSet<>();
    private Vec2 pointer = Vec2.ZERO;
    private Vec2 pointerMovement = Vec2.ZERO;
    private boolean placed;
    private double wheel;

    /** The key name of a mouse button. */
    public static String buttonName(String name) {
        return "mouse " + name;
    }

    /** Records a press. A repeat of a key that is held does not count as a new press. */
    public void press(String key) {
        if (held.add(key)) pressed.add(key);
    }

    public void release(String key) {
        held.remove(key);
    }

    public void releaseAll() {
        held.clear();
    }

    public void moveTo(Vec2 point) {
        if (placed) pointerMovement = pointerMovement.plus(point.minus(pointer));
        pointer = point;
        placed = true;
    }

    public void scroll(double notches) {
        wheel += notches;
    }

    /** A tap that began and ended within one frame is held for that frame. */
    public boolean isHeld(String key) {
        return held.contains(key) || pressed.contains(key);
    }

    public boolean isPressed(String key) {
        return pressed.contains(key);
    }

    public Vec2 pointer() {
        return pointer;
    }

    public Vec2 pointerMovement() {
        return pointerMovement;
    }

    public double wheel() {
        return wheel;
    }

    public void endFrame() {
        pressed.clear();
        pointerMovement = Vec2.ZERO;
        wheel = 0;
    }
}
