package pegbar.ui.shell;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import pegbar.io.session.CrashRecovery;
import pegbar.model.check.Severity;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.RecoveryOffers;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemViews;

/**
 * Offers to recover the work that a crash left, and shows other messages about recovery. They come one at a time, the offers
 * first, and each stays until the user answers or dismisses it.
 */
public final class RecoveryBar {
    private final MessageStrip strip = new MessageStrip("recovery-words");
    private final RecoveryOffers recovery;

    public RecoveryBar(RecoveryOffers recovery) {
        this.recovery = recovery;
        recovery.offers().subscribe(this::showFirst);
        recovery.news().subscribe(this::showFirst);
        showFirst();
    }

    private void showFirst() {
        int count = recovery.offers().size() + recovery.news().size();
        String position = count > 1 ? "1 of " + count + ": " : "";
        if (!recovery.offers().isEmpty()) {
            CrashRecovery.Offer offer = recovery.offers().get(0);
            Button recover =
                    StyleClass.styled(Nodes.button("Recover Them", () -> recovery.recover(offer)), StyleClass.ACCENT);
            strip.show(
                    Icon.REVERT.node(),
                    position + "Pegbar ended before your changes to "
                            + String.join(", ", offer.work().names()) + " were saved.",
                    false,
                    List.of(
                            Nodes.withIdAndName(recover, "recover", "Recover them"),
                            Nodes.button("Discard…", () -> recovery.discard(offer))));
        } else if (count > 0) {
            String text = recovery.news().get(0);
            strip.show(
                    ProblemViews.icon(Severity.WARNING),
                    position + text,
                    false,
                    List.of(new Action("Dismiss", () -> recovery.news().remove(text)).toolButton(Icon.CLOSE)));
        } else {
            strip.hide();
        }
    }

    public Node node() {
        return strip.node();
    }
}
