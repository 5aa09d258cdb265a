package pegbar.ui.shell;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Recovery;
import pegbar.ui.widgets.Nodes;

/** Offers the work that a crash left, until the user takes it or throws it away. */
final class RecoveryBar {
    private final VBox bars = new VBox();

    RecoveryBar(Recovery recovery) {
        recovery.offers()
                .subscribe(() -> bars.getChildren()
                        .setAll(recovery.offers().stream()
                                .map(offer -> {
                                    Label words = Nodes.growing(Nodes.wrapped("Pegbar ended before your changes to "
                                            + String.join(", ", offer.work().names()) + " were saved."));
                                    words.setMaxWidth(Double.MAX_VALUE);
                                    HBox bar = StyleClass.styled(
                                            new HBox(
                                                    Icon.REVERT.node(),
                                                    words,
                                                    Nodes.named(
                                                            StyleClass.styled(
                                                                    Nodes.button(
                                                                            "Recover Them",
                                                                            () -> recovery.recover(offer)),
                                                                    StyleClass.ACCENT),
                                                            "recover",
                                                            "Recover them"),
                                                    Nodes.button("Discard Them", () -> recovery.discard(offer))),
                                            StyleClass.NOTICE);
                                    bar.pseudoClassStateChanged(StyleClass.INFO, true);
                                    bar.setAlignment(Pos.CENTER_LEFT);
                                    return bar;
                                })
                                .toList()));
    }

    Node node() {
        return bars;
    }
}
