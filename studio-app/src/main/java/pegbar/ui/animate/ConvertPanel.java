package pegbar.ui.animate;

import static java.util.Objects.requireNonNull;
import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Format;
import pegbar.io.ops.Conversion;
import pegbar.io.ops.Target;
import pegbar.io.store.Slashes;
import pegbar.io.workspace.FolderListing;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.model.field.Role;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.Problems;

/** Converts the character in front, or makes a new one of an atlas. It shows what it will write and lose before it does. */
final class ConvertPanel {
    private static final int LISTED = 6;

    final Action convert;
    final Action create;
    private final Studio studio;
    private final Runnable onClose;
    private final Label title = Nodes.label("", StyleClass.STRONG);
    private final ChoiceBox<Target> target = choice("convert-engine", "Engine", Target.values(), Target::title);
    private final ChoiceBox<Side> side = choice(
            "convert-side",
            "Side",
            Side.values(),
            one -> one.name().charAt(0) + one.id().substring(1));
    private final TextField name = Nodes.named(new TextField(), "convert-name", "Name");
    private final TextField folder = Nodes.named(Nodes.growing(new TextField()), "convert-folder", "Mod folder");
    private final VBox preview = Nodes.named(new VBox(4), "convert-preview", "What will be written");
    private final CheckBox replace = Nodes.named(new CheckBox(), "convert-replace", "Replace files that exist");
    private final Button write = Nodes.named(
            StyleClass.styled(Nodes.button("", this::write), StyleClass.ACCENT),
            "convert-write",
            "Write the character");
    private final VBox card;
    private @Nullable Conversion plan;
    private Object request = new Object();

    ConvertPanel(Studio studio, Runnable onClose) {
        this.studio = studio;
        this.onClose = onClose;
        convert = new Action("Convert to Another Engine…", this::show)
                .key(KeyCode.E, SHORTCUT_DOWN)
                .when(studio.shown().map(shown -> shown.figure().engine().hasSides()));
        create = new Action("New Character from This Atlas…", this::show)
                .key(KeyCode.N, SHORTCUT_DOWN, SHIFT_DOWN)
                .when(studio.shown().map(shown -> shown.document().format().isAtlas()));
        GridPane form = new GridPane(12, 6);
        form.getColumnConstraints()
                .addAll(
                        new ColumnConstraints(72),
                        new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
        Button browse = Nodes.named(
                Nodes.button(
                        "Choose…",
                        () -> studio.prompts()
                                .folder(
                                        "Choose the mod's folder",
                                        studio.folder().get())
                                .ifPresent(path -> folder.setText(path.toString()))),
                "convert-browse",
                "Choose the mod folder");
        browse.setMinWidth(Region.USE_PREF_SIZE);
        folder.setPromptText("The folder to write into");
        List<Node> controls = List.of(target, side, name, new HBox(6, folder, browse));
        List<String> labels = List.of("Engine", "Side", "Name", "Mod folder");
        for (int row = 0; row < labels.size(); row++) {
            form.addRow(row, Nodes.label(labels.get(row), StyleClass.MUTED), controls.get(row));
        }
        ScrollPane scroll = new ScrollPane(preview);
        scroll.setFitToWidth(true);
        HBox buttons = new HBox(8, replace, Nodes.spring(), Nodes.button("Cancel", this::hide), write);
        buttons.setAlignment(Pos.CENTER_LEFT);
        card = Nodes.named(
                StyleClass.styled(new VBox(title, form, Nodes.growing(scroll), buttons), StyleClass.CARD),
                "convert",
                "Convert");
        card.setMaxSize(480, 440);
        card.setVisible(false);
        StackPane.setMargin(card, new Insets(8));
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) hide();
        });
        Stream.<ObservableValue<?>>of(
                        target.valueProperty(), side.valueProperty(), name.textProperty(), folder.textProperty())
                .forEach(value -> value.subscribe((before, now) -> replan()));
        replace.selectedProperty().subscribe((before, now) -> write.setDisable(plan == null || !now));
        studio.active().subscribe(editor -> card.setVisible(false));
        studio.shown().map(Shown::character).subscribe((before, now) -> replan());
    }

    Node node() {
        return card;
    }

    void show() {
        Shown shown = studio.current().orElseThrow();
        boolean atlas = shown.document().format().isAtlas();
        card.setVisible(false);
        title.setText(
                atlas
                        ? "New character from " + shown.editor().name()
                        : "Convert " + shown.editor().name());
        write.setText(atlas ? "Create" : "Convert");
        if (target.getValue() == null) {
            target.setValue(shown.document().format() == Format.PSYCH ? Target.VSLICE : Target.PSYCH);
        }
        side.setValue(
                atlas
                        ? Conversion.likelySide(shown.document(), shown.figure())
                        : shown.figure().side());
        name.setText(shown.character().name());
        if (folder.getText().isEmpty() && atlas) {
            folder.setText(FolderListing.homeOf(shown.editor().path()).toString());
        }
        card.setVisible(true);
        target.requestFocus();
        replan();
    }

    private void hide() {
        card.setVisible(false);
        onClose.run();
    }

    private void replan() {
        Shown shown = studio.shown().getValue();
        if (!card.isVisible() || shown == null) return;
        Object mine = new Object();
        request = mine;
        plan = null;
        write.setDisable(true);
        replace.setSelected(false);
        Figure figure = shown.figure().on(side.getValue()).under(null);
        Target engine = target.getValue();
        String id = name.getText().strip();
        String typed = folder.getText().strip();
        Path from = shown.editor().path();
        studio.<Runnable>inBackground(
                "Planning",
                () -> {
                    try {
                        Path mod = from.resolveSibling(typed).normalize();
                        Conversion planned =
                                new Conversion(from, shown.document(), figure, shown.sheets(), engine, id, mod);
                        List<Path> clashes = typed.isEmpty() ? List.of() : planned.clashes();
                        return () -> offer(shown, planned, mod, clashes);
                    } catch (InputException e) {
                        return () -> preview.getChildren()
                                .setAll(line(Severity.ERROR, e.problem().message()));
                    } catch (InvalidPathException e) {
                        return () -> preview.getChildren()
                                .setAll(line(Severity.ERROR, "no folder can have that name; choose another"));
                    }
                },
                outcome -> {
                    if (mine.equals(request)) outcome.run();
                });
    }

    private void offer(Shown shown, Conversion planned, Path mod, List<Path> clashes) {
        boolean placed = !folder.getText().isBlank();
        plan = placed ? planned : null;
        List<Node> lines = new ArrayList<>();
        if (shown.document().format().isAtlas()) {
            lines.add(Nodes.label("CLIPS", StyleClass.HEADING));
            lines.add(Nodes.wrapped(planned.character().clips().stream()
                    .map(clip -> clip.name() + "  ←  " + clip.fields().text(Role.PREFIX))
                    .limit(40)
                    .collect(Collectors.joining("\n"))));
        } else if (planned.losses().isEmpty()) {
            lines.add(new HBox(
                    6,
                    Icon.OK.node(),
                    Nodes.wrapped("Nothing is lost. Every frame and the camera stay where they are.")));
        }
        planned.losses().forEach(loss -> lines.add(line(Severity.WARNING, loss)));
        Label heading = Nodes.label("FILES", StyleClass.HEADING);
        heading.setPadding(new Insets(8, 0, 0, 0));
        lines.add(heading);
        for (Path file : planned.files()
                .subList(
                        Math.max(0, planned.files().size() - LISTED),
                        planned.files().size())) {
            lines.add(Nodes.label(
                    Slashes.of(mod.relativize(file)) + (clashes.contains(file) ? "   exists" : ""),
                    clashes.contains(file) ? StyleClass.WARNING : StyleClass.MUTED));
        }
        if (planned.files().size() > LISTED) {
            lines.add(Nodes.label("and " + (planned.files().size() - LISTED) + " more", StyleClass.MUTED));
        }
        preview.getChildren().setAll(lines);
        replace.setText("Replace " + Nodes.count(clashes.size(), "file"));
        replace.setVisible(!clashes.isEmpty());
        write.setDisable(!placed || !clashes.isEmpty());
    }

    private void write() {
        Conversion chosen = requireNonNull(plan);
        boolean replacing = replace.isSelected();
        Side standing = side.getValue();
        write.setDisable(true);
        studio.inBackground(
                "Writing " + chosen.file().getFileName(),
                () -> {
                    chosen.write(replacing);
                    return chosen.file();
                },
                file -> {
                    hide();
                    studio.open(file, editor -> editor.stand(standing, Facing.DOWN));
                });
    }

    private static Node line(Severity severity, String text) {
        return new HBox(6, Problems.icon(severity), Nodes.wrapped(Nodes.sentence(text)));
    }

    private static <T> ChoiceBox<T> choice(String id, String name, T[] items, Function<T, String> title) {
        ChoiceBox<T> box = Nodes.named(new ChoiceBox<>(FXCollections.observableArrayList(List.of(items))), id, name);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : title.apply(item);
            }

            @Override
            public T fromString(String text) {
                return Stream.of(items)
                        .filter(item -> title.apply(item).equals(text))
                        .findFirst()
                        .orElseThrow();
            }
        });
        box.setMaxWidth(Double.MAX_VALUE);
        return box;
    }
}
