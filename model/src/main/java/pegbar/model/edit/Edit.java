package pegbar.model.edit;

import java.util.function.UnaryOperator;

/**
 * A named change. Undo returns to the earlier value, so nobody writes an inverse.
 *
 * @param label what menus and buttons call it
 */
public record Edit<T>(String label, UnaryOperator<T> change) {
    public T apply(T before) {
        return change.apply(before);
    }
}
