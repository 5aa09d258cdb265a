package pegbar.ui.board;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import pegbar.io.review.BoardRow;
import pegbar.io.review.ReviewState;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;

/** Shows a character's review state as an icon and a word, in the colour of that state. */
public final class StateLabel extends Label {
    private static final List<String> KINDS = List.of("approved", "needs-work", "changed", "unchecked");

    private @Nullable Icon icon;

    public StateLabel() {
        getStyleClass().add(StyleClass.REVIEW_STATE);
        setMinWidth(USE_PREF_SIZE);
    }

    public void show(BoardRow row) {
        ReviewState state = !row.isMeasured()
                ? ReviewState.UNCHECKED
                : row.review().isReworked() ? ReviewState.CHANGED : row.review().state();
        Icon next =
                switch (state) {
                    case APPROVED -> Icon.OK;
                    case NEEDS_WORK -> Icon.CLOSE;
                    case CHANGED -> Icon.REFRESH;
                    case UNCHECKED -> Icon.UNCHECKED;
                };
        if (next != icon) setGraphic(next.node());
        icon = next;
        setText(row.stateText());
        KINDS.forEach(kind -> pseudoClassStateChanged(PseudoClass.getPseudoClass(kind), kind.equals(state.id())));
    }
}
