package pegbar.ui.workspace.review;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import pegbar.io.review.BoardRow;
import pegbar.io.review.ReviewState;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.board.StateLabel;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The bar above the picture with the character's state and the tester's decisions, and the menu with the same actions. */
final class ReviewPassBar {
    final MenuModel menu = new MenuModel("P_ass");
    final Node node;

    private final Runnable beforeLeaving;

    /** {@code beforeLeaving} runs before each action that may go to another character. */
    ReviewPassBar(
            ReviewViewModel model,
            ApprovalViewModel approval,
            AllClipsPlayer player,
            BooleanExpression notesTakeUndoKey,
            Runnable beforeLeaving) {
        this.beforeLeaving = beforeLeaving;
        ObservableValue<Boolean> inCast = approval.row.isNotNull();
        Action playAll = new Action("Play All Animations", player::toggle)
                .withShortcut(KeyCode.P)
                .checkedWhen(player.running)
                .enabledWhen(model.shown.isNotNull(), "Open a file first.");
        Action approve =
                decision("Approve and Go On", ReviewState.APPROVED, approval).withShortcut(KeyCode.Y);
        Action sendBack = decision("Mark as Needing Work and Go On", ReviewState.NEEDS_WORK, approval)
                .withShortcut(KeyCode.U);
        Action next = new Action("Skip to the Next Character to Review", leaving(approval.queue::goToNext))
                .withShortcut(KeyCode.DOWN, SHORTCUT_DOWN)
                .enabledWhen(inCast, "This file is not one of the open game's characters.");
        Action back = new Action("Back to the Character Before", leaving(approval.queue::goBack))
                .withShortcut(KeyCode.UP, SHORTCUT_DOWN)
                .enabledWhen(inCast, "This file is not one of the open game's characters.");
        menu.group(playAll)
                .group(approve, sendBack, decision("Mark as Unchecked", ReviewState.UNCHECKED, approval))
                .group(approval.queue.undoAction(approval.board.reviewShown().and(notesTakeUndoKey.not())))
                .group(next, back);

        StateLabel state = Nodes.withIdAndName(new StateLabel(), "review-state", "The review state of this character");
        Label detail = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "review-detail", "About this state");
        detail.setTooltip(new Tooltip());
        detail.getTooltip().textProperty().bind(detail.textProperty());
        detail.setMinWidth(0);
        ButtonBase left = Nodes.withIdAndName(
                new Action("Show the Review Board", leaving(approval.queue::showBoard)).toolButton(""),
                "review-left",
                "Show the review board");
        ButtonBase playButton = withIcon(playAll.toolButton(""), Icon.PLAY);
        playButton.textProperty().bind(player.progressText.map(text -> text.isEmpty() ? "Play All" : text));
        playButton.setMinWidth(122);
        ButtonBase approveButton = withIcon(approve.toolButton("Approve  Y"), Icon.OK);
        approveButton.setId("review-approve");
        DisabledReasons.follow(approveButton, approval.whyNotApprovable.map(Nodes::sentence));
        HBox bar = Nodes.bar(
                state,
                detail,
                Nodes.spacer(),
                playButton,
                approveButton,
                withIcon(sendBack.toolButton("Needs Work  U"), Icon.CLOSE),
                next.toolButton(Icon.NEXT),
                left);
        HBox.setMargin(state, new Insets(0, 6, 0, 4));
        bar.setId("review-pass");
        node = bar;
        Stream.<ObservableValue<?>>of(approval.row, approval.whyNotApprovable, approval.board.rows())
                .forEach(value -> value.subscribe(any -> {
                    BoardRow row = approval.row.get();
                    Nodes.setShown(bar, row != null);
                    if (row == null) return;
                    state.show(row);
                    String why = approval.whyNotApprovable.get();
                    detail.setText(
                            !why.isEmpty()
                                    ? why
                                    : row.review().problem() == null
                                            ? decisionText(row)
                                            : Nodes.sentence(row.changeText()));
                    left.setText(approval.board.listedRows().stream()
                                    .filter(BoardRow::isLeft)
                                    .count() + " left");
                }));
    }

    private Runnable leaving(Runnable step) {
        return () -> {
            beforeLeaving.run();
            step.run();
        };
    }

    /** Says who decided. The label beside it already says "Approved" if that is still the state. */
    private static String decisionText(BoardRow row) {
        String text = row.review().decisionText();
        return row.review().state() == ReviewState.APPROVED ? text.replaceFirst("^Approved ?", "") : text;
    }

    private Action decision(String name, ReviewState state, ApprovalViewModel approval) {
        return new Action(name, leaving(() -> approval.decide(state)))
                .enabledWhen(approval.row.isNotNull(), "This file is not one of the open game's characters.");
    }

    private static ButtonBase withIcon(ButtonBase button, Icon icon) {
        button.setGraphic(icon.node());
        return button;
    }
}
