package pegbar.ui.shell;

import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.model.check.Severity;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.RecoveryOffers;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemViews;

/**
 * Offers to recover the work that a crash left, and shows other messages about recovery. Each stays until the user
 * answers or dismisses it.
 */
public final class RecoveryBar {
    private final VBox bars = new VBox();

    public RecoveryBar(RecoveryOffers recovery) {
        Runnable fill = () -> bars.getChildren()
                .setAll(Stream.concat(
                                recovery.offers().stream()
                                        .map(offer -> bar(
                                                Icon.REVERT.node(),
                                                "Pegbar ended before your changes to "
                                                        + String.join(
                                                                ", ",
                                                                offer.work().names()) + " were saved.",
                                                Nodes.withIdAndName(
                                                        StyleClass.styled(
                                                                Nodes.button(
                                                                        "Recover Them", () -> recovery.recover(offer)),
                                                                StyleClass.ACCENT),
                                                        "recover",
                                                        "Recover them"),
                                                Nodes.button("Discard…", () -> recovery.discard(offer)))),
                                recovery.news().stream()
                                        .map(text -> bar(
                                                ProblemViews.icon(Severity.WARNING),
                                                text,
                                                new Action(
                                                                "Dismiss",
                                                                () -> recovery.news()
                                                                        .remove(text))
                                                        .toolButton(Icon.CLOSE))))
                        .toList());
        recovery.offers().subscribe(fill);
        recovery.news().subscribe(fill);
        fill.run();
    }

    private static Node bar(Node icon, String text, ButtonBase... buttons) {
        Label words = Nodes.growing(Nodes.wrapped(text));
        words.setId("recovery-words");
        words.setMaxWidth(Double.MAX_VALUE);
        HBox bar = StyleClass.styled(new HBox(icon, words), StyleClass.NOTICE);
        Stream.of(buttons).forEach(button -> button.setMinWidth(Region.USE_PREF_SIZE));
        bar.getChildren().addAll(buttons);
        bar.pseudoClassStateChanged(StyleClass.INFO, true);
        bar.setAlignment(Pos.CENTER_LEFT);
        return bar;
    }

    public Node node() {
        return bars;
    }
}
