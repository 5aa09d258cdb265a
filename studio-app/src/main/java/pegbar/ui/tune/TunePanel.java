package pegbar.ui.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.io.InputException;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.clip.Ticks;
import pegbar.model.edit.Edit;
import pegbar.model.field.Decimals;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.playtest.Move;
import pegbar.model.playtest.Pace;
import pegbar.styles.StyleClass;
import pegbar.ui.inspector.SliderRow;
import pegbar.ui.inspector.Slot;
import pegbar.ui.state.Shown;
import pegbar.ui.widgets.Nodes;

/** Sliders for the selected character's stats and for each clip's frame time, with what follows from them. */
final class TunePanel {
    private final Bench bench;
    private final VBox content = new VBox();
    private final ScrollPane pane = new ScrollPane(content);
    private final List<BiConsumer<Shown, Optional<CharacterDef>>> refreshers = new ArrayList<>();
    private Object builtFor = "";

    TunePanel(Bench bench) {
        this.bench = bench;
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        bench.shown.subscribe(this::show);
        bench.measured.subscribe(this::show);
    }

    Region node() {
        return pane;
    }

    private void show() {
        Shown shown = bench.shown.get();
        Object shape = shown == null
                ? ""
                : List.of(
                        shown.editor(),
                        shown.character().id(),
                        shown.character().name(),
                        shown.character().clips().stream()
                                .map(clip -> clip.id() + clip.name())
                                .toList());
        if (!shape.equals(builtFor)) {
            builtFor = shape;
            refreshers.clear();
            content.getChildren().clear();
            if (shown != null) {
                addStats(shown.character());
                shown.character().clips().forEach(this::addClip);
            }
        }
        if (shown == null) return;
        Optional<CharacterDef> saved =
                Optional.ofNullable(shown.editor().saved().get(shown.character().id()));
        refreshers.forEach(refresher -> refresher.accept(shown, saved));
    }

    private void addStats(CharacterDef character) {
        Label crossing = readout("crossing", "Time to cross the screen");
        refreshers.add((shown, saved) -> crossing.setText("Crosses the screen in " + crossing(shown.character(), false)
                + ", or " + crossing(shown.character(), true) + " running"));
        section(
                character.name(),
                stat(character, Role.SPEED, 0, 400, 0),
                stat(character, Role.RUN_MULTIPLIER, 1, 4, 2),
                crossing,
                stat(character, Role.HEALTH, 0, 300, 0));
    }

    private Node stat(CharacterDef character, Role role, double least, double most, int places) {
        FieldSpec spec = character.fields().spec(role).orElseThrow();
        SliderRow row = new SliderRow(Slot.field(bench.studio, false, spec), least, most, places);
        refreshers.add(
                (shown, saved) -> row.refresh(saved.map(was -> was.fields().get(spec))));
        return row.node();
    }

    private void addClip(Clip first) {
        int id = first.id();
        Function<Clip, Value> time = clip ->
                Value.of(Decimals.round(Pace.frameTime(clip), clip.fields().has(Role.FRAME_TIME) ? 9 : 4));
        FieldSpec spec = FieldSpec.number("frame_time", Role.FRAME_TIME, 0.1, "Frame time", "Seconds a frame.")
                .stepping(0.005);
        SliderRow row = new SliderRow(
                new Slot(
                        bench.studio,
                        first.name().replaceAll("\\W", "-"),
                        spec,
                        shown -> shown.character().clip(id).map(time),
                        (start, text) -> {
                            double seconds = Decimals.parse(text).orElse(0);
                            if (!(seconds >= 1e-6 && seconds < 1e6)) {
                                throw new InputException(
                                        "bad-value",
                                        start.editor().path(),
                                        "it cannot be that; it must be seconds, above 0, such as 0.07");
                            }
                            return Slot.from(
                                    start,
                                    new Edit<>(
                                            "Change frame time",
                                            character ->
                                                    character.withClip(id, clip -> Pace.withFrameTime(clip, seconds))));
                        }),
                0.01,
                0.3,
                3);
        Label facts = readout("readout-" + first.name(), "What follows for " + first.name());
        SlidePlot slide = new SlidePlot(bench, first);
        refreshers.add((shown, saved) -> {
            Clip clip = shown.character().clip(id).orElseThrow();
            row.refresh(saved.flatMap(was -> was.clipNamed(clip.name())).map(time));
            double cycle = Ticks.toSeconds(shown.figure().timeline(clip).duration());
            boolean travels = Move.of(clip)
                    .filter(move -> move != Move.IDLE && move != Move.ATTACK)
                    .isPresent();
            facts.setText(
                    Pace.frameTime(clip) > 0
                            ? Decimals.rounded(1 / Pace.frameTime(clip), 1) + " fps · " + Decimals.rounded(cycle, 3)
                                    + " s a cycle"
                                    + (travels
                                            ? " · " + Decimals.rounded(cycle * Pace.speed(shown.character(), clip), 1)
                                                    + " units a cycle"
                                            : "")
                            : "");
            slide.refresh(shown, clip);
        });
        section(first.name(), row.node(), facts, slide.node());
    }

    private void section(String title, Node... rows) {
        content.getChildren().addAll(Nodes.header(title), StyleClass.styled(new VBox(rows), StyleClass.FORM));
    }

    private static Label readout(String id, String name) {
        return Nodes.named(Nodes.wrapped("", StyleClass.MUTED), id, name);
    }

    private static String crossing(CharacterDef character, boolean running) {
        double speed = Pace.speed(character, running);
        return speed > 0 ? Decimals.rounded(Pace.SCREEN / speed, 1) + " s" : "no time";
    }
}
