package pegbar.ui.shell;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import pegbar.model.check.Severity;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemViews;

/** The one message across the top of the window. */
public final class NoticeBar {
    private final HBox bar = StyleClass.styled(new HBox(), StyleClass.NOTICE);

    public NoticeBar(Notices notices) {
        Label text = Nodes.growing(Nodes.wrapped(""));
        text.setId("notice");
        text.setMaxWidth(Double.MAX_VALUE);
        Node dismiss = new Action("Dismiss", () -> notices.current().set(null)).toolButton(Icon.CLOSE);
        bar.setAlignment(Pos.CENTER_LEFT);
        notices.current().subscribe(notice -> {
            Nodes.setShown(bar, notice != null);
            if (notice == null) return;
            text.setText(notice.text());
            bar.pseudoClassStateChanged(StyleClass.INFO, notice.severity() != Severity.ERROR);
            bar.getChildren().setAll(ProblemViews.icon(notice.severity()), text, dismiss);
            Notice.Offer offer = notice.offer();
            if (offer == null) return;
            Button button = Nodes.withIdAndName(
                    StyleClass.styled(
                            Nodes.button(offer.label(), () -> {
                                notices.current().set(null);
                                offer.work().run();
                            }),
                            StyleClass.ACCENT),
                    "offer",
                    offer.label());
            button.setMinWidth(Region.USE_PREF_SIZE);
            bar.getChildren().add(2, button);
        });
    }

    public Node node() {
        return bar;
    }
}
