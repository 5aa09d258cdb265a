package pegbar.io.script;

import java.util.List;
import org.joml.Vector3d;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Undefined;
import pegbar.io.Limits;
import pegbar.io.ops.render.OptionParser;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** What a script passed to one of our functions. A wrong type is an error in the script. */
record ScriptArguments(String function, List<Object> values) {
    /** Larger numbers are refused: they are not real positions or sizes, and their sums could overflow. */
    private static final double LARGEST = 1e15;

    static RuntimeException error(String message) {
        return ScriptRuntime.constructError("Error", message);
    }

    static double number(String what, Object value) {
        if (value instanceof Number number && Math.abs(number.doubleValue()) <= LARGEST) return number.doubleValue();
        throw ScriptRuntime.typeError(what + " must be a finite number, and is " + describe(value));
    }

    private static String describe(Object value) {
        return value instanceof CharSequence
                ? "text"
                : value instanceof Scriptable && !Undefined.isUndefined(value)
                        ? "an object"
                        : ScriptRuntime.toString(value);
    }

    private Object get(int index) {
        return index < values.size() ? values.get(index) : Undefined.instance;
    }

    private String name(int index) {
        return "argument " + (index + 1) + " of " + function;
    }

    double number(int index) {
        return get(index) instanceof Double plain && Math.abs(plain) <= LARGEST
                ? plain
                : get(index) instanceof Integer whole ? whole : number(name(index), get(index));
    }

    Vec2 pair(int first) {
        return new Vec2(number(first), number(first + 1));
    }

    Rect rect(int first) {
        return new Rect(number(first), number(first + 1), number(first + 2), number(first + 3));
    }

    Vector3d vector(int first) {
        return new Vector3d(number(first), number(first + 1), number(first + 2));
    }

    String text(int index) {
        if (get(index) instanceof CharSequence text && text.length() <= Limits.SCRIPT_TEXT) return text.toString();
        throw ScriptRuntime.typeError(name(index) + " must be text of at most " + Limits.SCRIPT_TEXT
                + " characters, and is " + describe(get(index)));
    }

    boolean flag(int index) {
        if (get(index) instanceof Boolean flag) return flag;
        throw ScriptRuntime.typeError(name(index) + " must be true or false, and is " + describe(get(index)));
    }

    int colour(int index) {
        try {
            return OptionParser.parseColour(text(index));
        } catch (IllegalArgumentException e) {
            throw error(name(index) + ": " + e.getMessage());
        }
    }
}
