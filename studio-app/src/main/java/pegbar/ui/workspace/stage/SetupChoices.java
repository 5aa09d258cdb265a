package pegbar.ui.workspace.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.stageview.ModContents;
import pegbar.io.stageview.StageSetup;
import pegbar.model.character.StageSide;
import pegbar.styles.StyleClass;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The lists from which the stage, the three characters, the song and its difficulty are chosen. */
final class SetupChoices {
    /** An entry of a list. Its key identifies it. */
    private record Option(Object key, String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private static final String NONE = "";

    private final StageViewModel model;
    private final VBox form = StyleClass.styled(new VBox(), StyleClass.FORM);
    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<Action> actions = new ArrayList<>();
    private boolean refreshing;

    SetupChoices(StageViewModel model) {
        this.model = model;
        add(
                "Stage",
                "A stage of this mod",
                () -> files("(engine default)", model.mod.get().stages().stream(), setup().stage()),
                () -> Objects.requireNonNullElse(setup().stage(), NONE),
                key -> model.pickStage(key instanceof Path file ? file : null));
        for (StageSide side : StageSide.values()) {
            add(
                    Nodes.title(side),
                    "Any character of this mod can be the " + side.id(),
                    () -> files("(nobody)", characters(), setup().cast().get(side)),
                    () -> Objects.requireNonNullElse(setup().cast().get(side), NONE),
                    key -> model.pickCharacter(side, key instanceof Path file ? file : null));
        }
        add(
                "Song",
                "A song of this mod. It brings its own stage and characters, except where you have just picked others.",
                this::songs,
                this::songTitle,
                this::chooseSong);
        Node difficulty = add(
                "Difficulty",
                "The chart whose notes are sung",
                () -> chartsOf(songTitle())
                        .map(song -> new Option(song, song.difficulty()))
                        .toList(),
                () -> model.mod.get().songOf(setup()).map(Object.class::cast).orElse(NONE),
                key -> {
                    if (key instanceof ModContents.SongEntry song) {
                        model.choose(setup().withChart(song.chart(), song.difficulty()));
                    }
                });
        refreshers.add(() -> Nodes.setShown(difficulty, !songTitle().equals(NONE)));
        // Until the first load ends, the lists still hold the files of the tab that was shown before.
        form.visibleProperty().bind(model.shown.isNotNull());
        Stream.<ObservableValue<?>>of(model.mod, model.chosen).forEach(value -> value.subscribe(any -> refresh()));
    }

    Node node() {
        return form;
    }

    /** An action for each list, which opens it. */
    List<Action> actions() {
        return actions;
    }

    private StageSetup setup() {
        return model.chosen.get();
    }

    private Stream<Path> characters() {
        return Stream.concat(
                model.mod.get().characters().stream().map(ModContents.CharacterEntry::file),
                model.tabs.current().map(tab -> tab.editor().path()).stream());
    }

    private static List<Option> files(String none, Stream<Path> files, @Nullable Path chosen) {
        return Stream.concat(
                        Stream.of(new Option(NONE, none)),
                        Stream.concat(files, Stream.ofNullable(chosen))
                                .distinct()
                                .map(file -> new Option(file, ModContents.idOf(file))))
                .toList();
    }

    private List<Option> songs() {
        List<ModContents.SongEntry> all = model.mod.get().songs();
        return Stream.concat(
                        Stream.of(new Option(NONE, all.isEmpty() ? "(this mod has no songs)" : "(no song)")),
                        all.stream()
                                .map(song -> new Option(song.title(), song.title()))
                                .distinct())
                .toList();
    }

    private String songTitle() {
        return model.mod.get().songOf(setup()).map(ModContents.SongEntry::title).orElse(NONE);
    }

    private Stream<ModContents.SongEntry> chartsOf(Object title) {
        return model.mod.get().songs().stream().filter(song -> song.title().equals(title));
    }

    /** Another song keeps the difficulty if it has it, and otherwise starts with the normal one. */
    private void chooseSong(Object title) {
        chartsOf(title)
                .min(Comparator.comparing((ModContents.SongEntry song) ->
                                !song.difficulty().equals(setup().difficulty()))
                        .thenComparing(song -> !song.difficulty().equals("normal")))
                .ifPresentOrElse(model::chooseSong, () -> model.choose(setup().withChart(null, "")));
    }

    private Node add(
            String name,
            String help,
            Supplier<List<Option>> options,
            Supplier<Object> chosenKey,
            Consumer<Object> choose) {
        ComboBox<Option> box = Nodes.withIdAndName(
                Nodes.growing(new ComboBox<>()), "stage-choose-" + name.toLowerCase(Locale.ROOT), name);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setVisibleRowCount(14);
        box.setTooltip(new Tooltip(help));
        box.valueProperty().subscribe((before, now) -> {
            if (!refreshing && now != null && !now.key().equals(chosenKey.get())) choose.accept(now.key());
        });
        refreshers.add(() -> {
            List<Option> all = options.get();
            if (!all.equals(box.getItems())) box.getItems().setAll(all);
            box.setValue(all.stream()
                    .filter(option -> option.key().equals(chosenKey.get()))
                    .findFirst()
                    .orElse(null));
        });
        Node line = FieldRow.line(name, box);
        actions.add(new Action("Choose the " + name + "…", () -> {
                    box.requestFocus();
                    box.show();
                })
                .enabledWhen(line.visibleProperty().and(model.shown.isNotNull()), "This game offers no such choice."));
        form.getChildren().add(line);
        return line;
    }

    private void refresh() {
        refreshing = true;
        try {
            refreshers.forEach(Runnable::run);
        } finally {
            refreshing = false;
        }
    }
}
