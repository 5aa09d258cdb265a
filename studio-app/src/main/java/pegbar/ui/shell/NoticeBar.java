package pegbar.ui.shell;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import pegbar.model.check.Severity;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemViews;

/** The one message of {@link Notices}, in the status bar. */
public final class NoticeBar {
    private final MessageStrip strip = new MessageStrip("notice");

    public NoticeBar(Notices notices) {
        ButtonBase dismiss = new Action("Dismiss", () -> notices.current().set(null)).toolButton(Icon.CLOSE);
        notices.current().subscribe(notice -> {
            if (notice == null) {
                strip.hide();
                return;
            }
            Notice.Offer offer = notice.offer();
            strip.show(
                    ProblemViews.icon(notice.severity()),
                    notice.text(),
                    notice.severity() == Severity.ERROR,
                    offer == null ? List.of(dismiss) : List.of(button(notices, offer), dismiss));
        });
    }

    private static ButtonBase button(Notices notices, Notice.Offer offer) {
        Button button = Nodes.button(offer.label(), () -> {
            notices.current().set(null);
            offer.work().run();
        });
        return Nodes.withIdAndName(StyleClass.styled(button, StyleClass.ACCENT), "offer", offer.label());
    }

    public Node node() {
        return strip.node();
    }
}
