package pegbar.ui.problems;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.rules.Finding;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ProblemViews;

/** Lists the problems of the active tab or of the whole game. Choosing a problem opens its file at its clip. */
public final class ProblemsPanel {
    private static final double FILE_HEIGHT = 156;
    private static final double GAME_HEIGHT = 250;

    private final ProblemsViewModel model;
    private final ProblemActions problemActions;
    private final AcceptCard acceptCard;
    private final ListView<ProblemRow> list =
            Nodes.withIdAndName(Nodes.growing(new ListView<>()), "problems", "Problems");
    private final List<Action> actions;
    private final VBox panel;

    public ProblemsPanel(
            ProblemsViewModel model,
            OpenTabs tabs,
            OpenGame game,
            ProblemActions problemActions,
            AcceptCard acceptCard,
            FixAllCard fixAllCard) {
        this.model = model;
        this.problemActions = problemActions;
        this.acceptCard = acceptCard;
        Action thisFile = new Action("Problems of This File", () -> show(false))
                .checkedWhen(model.wholeGame.not())
                .enabledWhen(tabs.active().map(tab -> true), "Open a file first.");
        Action wholeGame = new Action("Problems of the Whole Game", () -> show(true))
                .checkedWhen(model.wholeGame)
                .enabledWhen(game.folder().map(folder -> true), "Open a game's folder first.");
        Action byFile = Action.choice("Group Problems by File", model.byKind, false)
                .enabledWhen(model.wholeGame, "Show the problems of the whole game first.");
        Action byKind = Action.choice("Group Problems by Kind", model.byKind, true)
                .enabledWhen(model.wholeGame, "Show the problems of the whole game first.");
        Action accepted = new Action("Show Accepted Problems", () -> {
                    model.acceptedShown.set(!model.acceptedShown.get());
                    model.shown.set(true);
                })
                .checkedWhen(model.acceptedShown);
        ObservableValue<Long> safe = model.inScope.map(findings -> findings.reported().stream()
                .filter(finding -> finding.problem().isSafelyFixable())
                .count());
        Action fixAll = new Action("Fix All Safe Problems…", fixAllCard::show)
                .enabledWhen(safe.map(count -> count > 0), "No problem has a safe fix.");
        Action acceptSelected = new Action(
                        "Accept the Selected Problem…", () -> selected().ifPresent(this::acceptOrTakeBack))
                .withText(model.acceptedShown.map(
                        on -> on ? "Take Back the Selected Problem" : "Accept the Selected Problem…"))
                .enabledWhen(
                        model.shown.flatMap(on ->
                                list.getSelectionModel().selectedItemProperty().map(row -> on)),
                        "Select a problem in the Problems panel first.");
        actions = List.of(thisFile, wholeGame, byFile, byKind, accepted, acceptSelected, fixAll);

        HBox grouping = new HBox(
                2,
                Nodes.divider(),
                button(byFile, "problems-by-file", "By File"),
                button(byKind, "problems-by-kind", "By Kind"));
        grouping.setAlignment(Pos.CENTER_LEFT);
        ButtonBase acceptedButton = button(accepted, "problems-accepted", "");
        ButtonBase fixButton = button(fixAll, "problems-fix-all", "");
        Label counts = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "problems-counts", "");
        counts.setPadding(new Insets(0, 0, 0, 8));
        HBox header = Nodes.header(
                "Problems",
                acceptedButton,
                fixButton,
                new Action("Hide Problems", () -> model.shown.set(false)).toolButton(Icon.CLOSE));
        ((Region) header.getChildren().get(0)).setMinWidth(Region.USE_PREF_SIZE);
        header.getChildren()
                .addAll(
                        1,
                        List.of(
                                button(thisFile, "problems-file", "This File"),
                                button(wholeGame, "problems-game", "Whole Game"),
                                grouping,
                                counts));
        safe.subscribe(count -> {
            fixButton.setText("Fix " + Nodes.count(count, "Safe One") + "…");
            Nodes.setShown(fixButton, count > 0);
        });

        Label empty = Nodes.label("", StyleClass.MUTED);
        Stream.<ObservableValue<?>>of(
                        model.inScope,
                        model.wholeGame,
                        model.acceptedShown,
                        game.catalogue(),
                        game.failure(),
                        game.folder())
                .forEach(value -> value.subscribe(any -> {
                    ProblemsViewModel.Findings findings = model.inScope.get();
                    empty.setText(model.emptyText());
                    counts.setText(
                            ProblemRow.counts(model.acceptedShown.get() ? findings.accepted() : findings.reported()));
                    acceptedButton.setText(findings.accepted().size() + " Accepted");
                    Nodes.setShown(acceptedButton, !findings.accepted().isEmpty() || model.acceptedShown.get());
                }));
        list.setPlaceholder(empty);
        setUpList(tabs);

        panel = StyleClass.styled(new VBox(header, list), StyleClass.TRANSPORT);
        model.wholeGame.subscribe(on -> {
            Nodes.setShown(grouping, on);
            panel.setMinHeight(on ? GAME_HEIGHT : FILE_HEIGHT);
            panel.setPrefHeight(on ? GAME_HEIGHT : FILE_HEIGHT);
        });
        model.shown.subscribe(on -> Nodes.setShown(panel, on));
    }

    public Node node() {
        return panel;
    }

    public BooleanProperty shown() {
        return model.shown;
    }

    /** The panel's actions, for a menu. */
    public List<Action> actions() {
        return actions;
    }

    private void setUpList(OpenTabs tabs) {
        list.setCellFactory(view -> new ProblemCell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) selected().ifPresent(this::choose);
        });
        model.rows.subscribe(this::showRows);
        // A heading says whether its file is unsaved, and that can change while the rows stay the same.
        tabs.active().flatMap(tab -> tab.title()).subscribe(title -> list.refresh());
    }

    private static ButtonBase button(Action action, String id, String caption) {
        ButtonBase button = action.toolButton(caption);
        button.setId(id);
        return button;
    }

    private void show(boolean ofWholeGame) {
        model.chooseScope(ofWholeGame);
        model.shown.set(true);
    }

    /** Keeps the selection on its row or, if that row has gone, at its position. */
    private void showRows(List<ProblemRow> rows) {
        int position = list.getSelectionModel().getSelectedIndex();
        int same = selected().map(rows::indexOf).orElse(-1);
        list.getItems().setAll(rows);
        if (position >= 0 && !rows.isEmpty() && (same >= 0 || list.isFocused())) {
            list.getSelectionModel().select(same >= 0 ? same : Math.min(position, rows.size() - 1));
        }
    }

    private Optional<ProblemRow> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    private void choose(ProblemRow row) {
        if (row instanceof ProblemRow.Heading heading) {
            model.toggleFold(heading);
        } else {
            model.open(row.findings().get(0), problemActions::reveal);
        }
    }

    private void acceptOrTakeBack(ProblemRow row) {
        if (model.acceptedShown.get()) {
            acceptCard.takeBack(row.findings());
        } else {
            acceptCard.show(row.findings());
        }
    }

    private final class ProblemCell extends ListCell<ProblemRow> {
        ProblemCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (getItem() != null) choose(getItem());
            });
        }

        @Override
        protected void updateItem(@Nullable ProblemRow row, boolean empty) {
            super.updateItem(row, empty);
            setTooltip(null);
            setGraphic(null);
            if (row == null) return;
            HBox line = row instanceof ProblemRow.Heading heading
                    ? headingLine(heading)
                    : problemLine(row.findings().get(0));
            if (row.findings().stream().anyMatch(model::canAccept)) {
                line.getChildren().add(shownOnPointing(acceptButton(row)));
            }
            if (row instanceof ProblemRow.Entry entry && !model.acceptedShown.get()) {
                addFixButton(line, entry.finding());
            }
            line.setAlignment(Pos.CENTER_LEFT);
            line.setMinHeight(24);
            setGraphic(line);
        }

        /** Shows a button only on the row that is pointed at or selected, so that a long list stays easy to read. */
        private Node shownOnPointing(Node button) {
            button.visibleProperty().bind(hoverProperty().or(selectedProperty()));
            button.managedProperty().bind(button.visibleProperty());
            return button;
        }

        private void addFixButton(HBox line, Finding finding) {
            problemActions
                    .fixButton(finding.problem(), apply -> model.open(finding, apply))
                    .map(ProblemsPanel::unshrinking)
                    .ifPresent(
                            button -> line.getChildren().add(model.wholeGame.get() ? shownOnPointing(button) : button));
        }

        private ButtonBase acceptButton(ProblemRow row) {
            String all = row instanceof ProblemRow.Heading ? " All" : "";
            String caption = model.acceptedShown.get() ? "Take Back" + all : "Accept" + all + "…";
            return new Action(caption, () -> acceptOrTakeBack(row)).toolButton(caption);
        }

        private HBox headingLine(ProblemRow.Heading heading) {
            boolean unsaved = !model.byKind.get()
                    && model.unsavedFiles()
                            .contains(
                                    ProblemsViewModel.pathOf(heading.findings().get(0)));
            String title = model.byKind.get()
                    ? Character.toUpperCase(heading.title().charAt(0))
                            + heading.title().substring(1).replace('-', ' ')
                    : heading.title();
            return new HBox(
                    8,
                    Nodes.label(heading.folded() ? "▸" : "▾", StyleClass.MUTED),
                    Nodes.label(title, StyleClass.STRONG),
                    unshrinking(Nodes.label(
                            ProblemRow.counts(heading.findings()) + (unsaved ? "  ·  unsaved" : ""), StyleClass.MUTED)),
                    Nodes.spacer());
        }

        private HBox problemLine(Finding finding) {
            Problem problem = finding.problem();
            FilePosition place = problem.place();
            boolean underFileName = model.wholeGame.get() && !model.byKind.get();
            String where = underFileName
                    ? "line " + place.line()
                    : ProblemsViewModel.pathOf(finding).getFileName()
                            + (place.line() > 0 ? ", line " + place.line() : "");
            String message = Nodes.sentence(problem.message());
            String reason = model.acceptedShown.get() ? model.reasonFor(finding).orElse("") : "";
            HBox line = new HBox(8, ProblemViews.icon(problem.severity()));
            if (model.wholeGame.get()) line.setPadding(new Insets(0, 0, 0, 16));
            if (!underFileName || place.line() > 0) {
                line.getChildren().add(placeLabel(where, underFileName));
            }
            line.getChildren().addAll(Nodes.label(message), Nodes.spacer());
            if (!reason.isEmpty()) line.getChildren().add(reasonLabel(reason));

            Tooltip tooltip = new Tooltip(model.fileNameOf(finding) + "\n" + message + "  [" + problem.code() + "]"
                    + (reason.isEmpty() ? "" : "\nAccepted: " + reason));
            tooltip.setWrapText(true);
            tooltip.setMaxWidth(560);
            setTooltip(tooltip);
            return line;
        }
    }

    private static Region unshrinking(Region region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    /** Line numbers get one width, so that the messages beside them are aligned. */
    private static Region placeLabel(String text, boolean lineOnly) {
        Label label = Nodes.label(text, StyleClass.MUTED);
        if (lineOnly) label.setPrefWidth(56);
        return unshrinking(label);
    }

    /** A long message must not push the reason out of its row, and a long reason must leave room for the message. */
    private static Region reasonLabel(String reason) {
        Label label = Nodes.label("“" + reason + "”", StyleClass.MUTED);
        label.setPrefWidth(170);
        label.setAlignment(Pos.CENTER_RIGHT);
        return unshrinking(label);
    }
}
