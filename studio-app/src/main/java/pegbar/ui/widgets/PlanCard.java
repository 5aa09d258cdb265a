package pegbar.ui.widgets;

import static java.util.Objects.requireNonNull;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.settings.FailureLog;
import pegbar.io.store.UserFolders;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.check.WindowText;
import pegbar.model.field.DecimalText;
import pegbar.model.work.Progress;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;

/**
 * A form that floats over the workspace, for work that writes files. It shows what will happen before it does, and the
 * work shows its progress and can be cancelled.
 */
public final class PlanCard {
    private final OpenTabs tabs;
    private final BackgroundJobs jobs;
    private final UserFolders home;
    private final String id;
    private final Label title = Nodes.label("", StyleClass.STRONG);
    private final VBox form = new VBox(6);
    private final VBox preview;
    private final ScrollPane scroll;
    private final CheckBox replace;
    private final Button cancelButton;
    private final Button confirmButton;
    private final ProgressBar bar = new ProgressBar();
    private final VBox card;
    private final Runnable replan;
    private final PauseTransition replanDelay = new PauseTransition(javafx.util.Duration.millis(150));
    private AtomicBoolean cancelled = new AtomicBoolean();
    private @Nullable Runnable plannedAction;
    private @Nullable Node returnTo;

    /** False in a card that has just opened, so that the Enter which opened it cannot also write files. */
    private boolean hasTyped;

    /** Asks the running work to stop; null unless {@link #runUntilStopped} is at work. */
    private @Nullable AtomicBoolean stopRequest;

    /** {@code replan} runs when the card opens, and shortly after any of its controls changes. */
    PlanCard(OpenTabs tabs, BackgroundJobs jobs, UserFolders home, String id, Runnable replan) {
        this.tabs = tabs;
        this.jobs = jobs;
        this.home = home;
        this.id = id;
        this.replan = replan;
        preview = Nodes.withIdAndName(new VBox(4), id + "-preview", "What will happen");
        replace = Nodes.withIdAndName(new CheckBox(), id + "-replace", "Replace files that exist");
        confirmButton = Nodes.withIdAndName(
                StyleClass.styled(
                        Nodes.button("", () -> requireNonNull(plannedAction).run()), StyleClass.ACCENT),
                id + "-write",
                "Go ahead");
        cancelButton = Nodes.withIdAndName(Nodes.button("Cancel", this::cancel), id + "-cancel", "Cancel");
        scroll = new ScrollPane(preview);
        scroll.setFitToWidth(true);
        scroll.setMinHeight(48);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setMinHeight(6);
        bar.setMaxHeight(6);
        Nodes.withIdAndName(bar, id + "-progress", "Progress");
        HBox buttons = new HBox(8, replace, Nodes.spacer(), cancelButton, confirmButton);
        buttons.setAlignment(Pos.CENTER_LEFT);
        card = Nodes.withIdAndName(
                StyleClass.styled(new VBox(title, form, Nodes.growing(scroll), bar, buttons), StyleClass.CARD), id, "");
        card.accessibleTextProperty().bind(title.textProperty());
        card.setVisible(false);
        FocusTrap.install(card);
        StackPane.setMargin(card, new Insets(8));
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) cancel();
        });
        replace.selectedProperty().subscribe((before, now) -> updateConfirmButton());
        replanDelay.setOnFinished(event -> replan.run());
        tabs.active().subscribe((before, now) -> {
            if (!form.isDisabled()) hide();
        });
    }

    public Region node() {
        return card;
    }

    /** Whether the user has agreed to replace files. */
    public boolean isReplaceConfirmed() {
        return replace.isSelected();
    }

    /** Adds a row to the form, and returns the row. */
    public HBox addRow(String label, Node... controls) {
        Label name = Nodes.label(label, StyleClass.MUTED);
        name.setMinWidth(80);
        HBox row = new HBox(8, name);
        row.getChildren().addAll(controls);
        row.setAlignment(Pos.CENTER_LEFT);
        form.getChildren().add(row);
        return row;
    }

    /** Gathers rows that were added, so that they can be shown and hidden together. */
    public Node group(Node... rows) {
        VBox group = new VBox(form.getSpacing(), rows);
        add(group);
        return group;
    }

    /** Gives the spare height to a line of the plan that grows, such as a list. */
    public void letPreviewFillHeight() {
        scroll.setFitToHeight(true);
    }

    /** Whether the card is open and shows its form, which the user can change. */
    public boolean isPlanning() {
        return card.isVisible() && form.isVisible() && !form.isDisabled();
    }

    /** Whether the planned work is running. */
    public boolean isWorking() {
        return form.isDisabled();
    }

    /** The unsaved tabs whose own file or sheets are among some files. */
    public List<DocumentTab> unsavedTabsUsing(List<Path> files) {
        List<DocumentTab> unsaved =
                tabs.all().stream().filter(DocumentTab::isUnsaved).toList();
        if (unsaved.isEmpty()) return unsaved;
        Set<Path> real = files.stream().map(FileCache::realPath).collect(Collectors.toSet());
        return unsaved.stream()
                .filter(tab -> real.contains(tab.path())
                        || tab.shown().get().sheets().atlasFiles().stream()
                                .anyMatch(atlas -> real.contains(atlas.path())))
                .toList();
    }

    /** Adds a control that takes the whole width of the form. */
    public void add(Node control) {
        form.getChildren().add(control);
    }

    /** A field in which Enter presses the main button, once the user has typed something and its plan is on show. */
    public TextField textField(String key, String name, String value) {
        TextField field = Nodes.withIdAndName(Nodes.growing(new TextField(value)), id + "-" + key, name);
        field.setPrefWidth(40);
        field.textProperty().subscribe((before, now) -> hasTyped |= field.isFocused());
        field.setOnAction(event -> {
            if (hasTyped) confirm();
        });
        replanOnChange(field.textProperty());
        return field;
    }

    /** A field for {@link #parseScale}. */
    public TextField scaleField(String key) {
        TextField field = textField(key, "Scale", "100%");
        field.setTooltip(new Tooltip("50% or 0.5 halves the width and the height. 200% or 2 doubles them."));
        return field;
    }

    public CheckBox checkBox(String key, String name, boolean on) {
        CheckBox box = Nodes.withIdAndName(new CheckBox(name), id + "-" + key, name);
        box.setSelected(on);
        box.setMinWidth(Region.USE_PREF_SIZE);
        replanOnChange(box.selectedProperty());
        return box;
    }

    public <T> ChoiceBox<T> choiceBox(String key, String name, List<T> items, Function<T, String> titleOf) {
        ChoiceBox<T> box = Nodes.withIdAndName(
                Nodes.growing(new ChoiceBox<>(FXCollections.observableArrayList(items))), id + "-" + key, name);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : titleOf.apply(item);
            }

            @Override
            public T fromString(String text) {
                return box.getItems().stream()
                        .filter(item -> titleOf.apply(item).equals(text))
                        .findFirst()
                        .orElseThrow();
            }
        });
        box.setMaxWidth(Double.MAX_VALUE);
        box.setPrefWidth(40);
        box.getSelectionModel().selectFirst();
        replanOnChange(box.valueProperty());
        return box;
    }

    /** A button that puts a chosen path into a field. */
    public Button browseButton(TextField field, Supplier<Optional<Path>> chooser) {
        Button button = Nodes.withIdAndName(
                Nodes.button("Choose…", () -> chooser.get().ifPresent(path -> field.setText(path.toString()))),
                id + "-browse",
                "Choose the place");
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    /** A word between two controls of a row. */
    public static Label inlineLabel(String text) {
        Label label = Nodes.label(text, StyleClass.MUTED);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** The number in a field; NaN if there is none. */
    public static double parseNumber(TextField field) {
        return DecimalText.parse(field.getText()).orElse(Double.NaN);
    }

    /** The scale in a field, typed as 0.5 or as 50%; NaN if there is none. */
    public static double parseScale(TextField field) {
        return DecimalText.parseScale(field.getText()).orElse(Double.NaN);
    }

    /** The whole number in a field; -1 if there is none. */
    public static int parseInteger(TextField field) {
        return parseNumber(field) == Math.rint(parseNumber(field)) ? (int) parseNumber(field) : -1;
    }

    /** Plans again whenever a value changes, unless the work has begun. */
    public void replanOnChange(ObservableValue<?> value) {
        value.subscribe((before, now) -> replanSoon());
    }

    /** Discards the plan and makes a new one shortly, unless the work has begun. */
    public void replanSoon() {
        if (!isPlanning()) return;
        discardPlan();
        replanDelay.playFromStart();
    }

    public void show(String heading, String verb, double width, double height) {
        if (form.isDisabled()) return;
        card.setMaxSize(width, height);
        open(heading, verb, true);
        preview.getChildren().clear();
        visibleInputs(form)
                .filter(input -> !input.isDisabled())
                .findFirst()
                .orElse(card)
                .requestFocus();
        discardPlan();
        replanDelay.stop();
        replan.run();
    }

    /** Shows what the work has done, in place of the form. {@code next} is a further step that the user may take. */
    public void showResult(String heading, List<Node> lines, String verb, @Nullable Runnable next) {
        if (form.isDisabled()) return;
        discardPlan();
        replanDelay.stop();
        // Work may end while the user types somewhere else, and those keys must not press a button here.
        boolean takesFocus = !card.isVisible() || card.isFocusWithin();
        open(heading, verb, false);
        showPlan(lines, 0, next);
        if (takesFocus) cancelButton.requestFocus();
    }

    private void open(String heading, String verb, boolean withForm) {
        hasTyped = false;
        title.setText(heading);
        confirmButton.setText(verb);
        confirmButton.getStyleClass().remove(StyleClass.ACCENT);
        if (withForm) confirmButton.getStyleClass().add(StyleClass.ACCENT);
        cancelButton.setText(withForm ? "Cancel" : "Close");
        cancelButton.setAccessibleText(cancelButton.getText());
        Nodes.setShown(form, withForm);
        if (!card.isVisible()) {
            card.setVisible(true);
            returnTo = card.getScene().getFocusOwner();
        }
        card.toFront();
    }

    private static Stream<Node> visibleInputs(Node node) {
        if (!node.isVisible()) return Stream.empty();
        if (node instanceof ChoiceBox<?> || node instanceof TextField) return Stream.of(node);
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(PlanCard::visibleInputs)
                : Stream.empty();
    }

    private void cancel() {
        if (stopRequest == null) {
            hide();
        } else {
            stopRequest.set(true);
            cancelButton.setText("Stopping…");
        }
    }

    /** Presses the main button, if it is enabled. */
    public void confirm() {
        confirmButton.fire();
    }

    /** Closes the card, and cancels any work. */
    public void hide() {
        discardPlan();
        replanDelay.stop();
        DisabledReasons.set(form, "");
        if (card.isFocusWithin() && returnTo != null) returnTo.requestFocus();
        card.setVisible(false);
    }

    /** Does work on a thread of its own. Newer work cancels it, and its failure shows in the card. */
    public <T> void runInBackground(Function<Progress, T> work, Consumer<T> then) {
        cancelled.set(true);
        AtomicBoolean mine = new AtomicBoolean();
        cancelled = mine;
        AtomicInteger percent = new AtomicInteger(-1);
        Consumer<Runnable> later = step -> Platform.runLater(() -> {
            if (!mine.get()) step.run();
        });
        Progress progress = (done, total) -> {
            if (mine.get()) throw new CancellationException();
            int now = (int) (100L * done / total);
            if (percent.getAndSet(now) != now) later.accept(() -> bar.setProgress(now / 100.0));
        };
        bar.setProgress(0);
        bar.setVisible(true);
        jobs.<Runnable>runLongTask(
                title.getText(),
                () -> {
                    try {
                        T result = work.apply(progress);
                        return () -> then.accept(result);
                    } catch (InputException e) {
                        return () -> showError(
                                e.problem().place().line() > 0 || e.problem().code() != ProblemCode.USAGE
                                        ? WindowText.of(e.problem())
                                        : Nodes.sentence(e.problem().message()));
                    } catch (InvalidPathException e) {
                        return () -> showError("No file can have that name; choose another.");
                    } catch (OutOfMemoryError e) {
                        FailureLog.write(home, e);
                        return () -> showError(
                                "There is not enough memory, and nothing was changed; lower the scale or the size.");
                    }
                },
                outcome -> {
                    if (mine.get()) return;
                    bar.setVisible(false);
                    outcome.run();
                });
    }

    /** Runs the planned work in the background, and closes the card when the work is done. */
    public <T> void runAndClose(Function<Progress, T> work, Consumer<T> then) {
        lockForm();
        runInBackground(work, result -> {
            hide();
            then.accept(result);
        });
    }

    /**
     * Runs planned work that is done in many steps. Cancel and Escape make its {@link Progress} throw, and the card
     * stays open, so that the work's result can say how far it got.
     */
    public <T> void runUntilStopped(String heading, Function<Progress, T> work, Consumer<T> then) {
        String formHeading = title.getText();
        title.setText(heading);
        AtomicBoolean stop = new AtomicBoolean();
        stopRequest = stop;
        replace.setVisible(false);
        lockForm();
        runInBackground(
                progress -> {
                    try {
                        return work.apply((done, total) -> {
                            if (stop.get()) throw new CancellationException();
                            progress.report(done, total);
                        });
                    } finally {
                        Platform.runLater(() -> {
                            stopRequest = null;
                            title.setText(formHeading);
                            cancelButton.setText("Cancel");
                        });
                    }
                },
                result -> {
                    DisabledReasons.set(form, "");
                    then.accept(result);
                });
    }

    /**
     * Shows what will happen. If {@code clashes} is above 0, the user must first agree to replace that number of files.
     */
    public void showPlan(List<Node> lines, int clashes, @Nullable Runnable action) {
        plannedAction = action;
        preview.getChildren().setAll(lines);
        replace.setText("Replace " + Nodes.count(clashes, "file"));
        replace.setVisible(clashes > 0);
        replace.setSelected(false);
        updateConfirmButton();
    }

    /** Changes what the main button does, and leaves the plan on show. Null disables the button. */
    public void setAction(@Nullable Runnable action) {
        plannedAction = action;
        updateConfirmButton();
    }

    private void updateConfirmButton() {
        boolean unconfirmed = replace.isVisible() && !replace.isSelected();
        DisabledReasons.set(
                confirmButton,
                plannedAction == null
                        ? "This cannot be done yet. The card says what is needed."
                        : unconfirmed ? "Tick " + replace.getText() + " first." : "");
    }

    private void lockForm() {
        card.requestFocus();
        Stream.of(confirmButton, form).forEach(node -> DisabledReasons.set(node, "The work has begun."));
    }

    public void showError(String why) {
        DisabledReasons.set(form, "");
        showPlan(List.of(new HBox(6, ProblemViews.icon(Severity.ERROR), Nodes.wrapped(why))), 0, null);
    }

    private void discardPlan() {
        cancelled.set(true);
        plannedAction = null;
        bar.setVisible(false);
        replace.setSelected(false);
        replace.setVisible(false);
        DisabledReasons.set(confirmButton, "Pegbar is still working out what will happen.");
    }
}
