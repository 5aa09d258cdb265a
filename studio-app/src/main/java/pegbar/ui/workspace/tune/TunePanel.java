package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.PlayerAction;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.SliderRow;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** Sliders for the selected character's stats and each clip's frame time, with the speeds and times that result. */
final class TunePanel {
    private final TuneViewModel model;
    private final VBox content = new VBox();
    private final ScrollPane pane = new ScrollPane(content);
    private final List<BiConsumer<TabSnapshot, Optional<CharacterDef>>> refreshers = new ArrayList<>();
    private final List<FootSlideControl> footSlides = new ArrayList<>();
    private final BooleanProperty hasOffer = new SimpleBooleanProperty();

    /** Uses the foot slide advice for the walk and for the run. */
    final Action reduceFootSlide = new Action("Reduce Foot Slide", this::useOffers)
            .enabledWhen(hasOffer, "No other speed or frame time would make the feet slide less.");

    private Object builtFor = "";

    TunePanel(TuneViewModel model) {
        this.model = model;
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        model.shown.subscribe(this::show);
        model.measurementVersion.subscribe(this::show);
    }

    Region node() {
        return pane;
    }

    private void show() {
        TabSnapshot shown = model.shown.get();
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
            footSlides.clear();
            hasOffer.set(false);
            content.getChildren().clear();
            if (shown != null) {
                addStats(shown.character());
                shown.character().clips().forEach(this::addClip);
            }
        }
        if (shown == null) return;
        Optional<CharacterDef> saved = Optional.ofNullable(
                shown.editor().savedCharacters().get(shown.character().id()));
        refreshers.forEach(refresher -> refresher.accept(shown, saved));
        hasOffer.set(footSlides.stream().anyMatch(FootSlideControl::hasOffer));
    }

    /** The walk goes first, because the run's speed is a multiple of the walk's. */
    private void useOffers() {
        Object step = new Object();
        footSlides.stream()
                .sorted(Comparator.comparing(FootSlideControl::isRun))
                .toList()
                .forEach(control -> control.useOffer(step));
    }

    private void addStats(CharacterDef character) {
        Label crossing = readout("crossing", "Time to cross the screen");
        refreshers.add(
                (shown, saved) -> crossing.setText("Crosses the screen in " + crossingTime(shown.character(), false)
                        + ", or " + crossingTime(shown.character(), true) + " running"));
        section(
                character.name(),
                stat(character, FieldRole.SPEED, 0, 400, 0),
                stat(character, FieldRole.RUN_MULTIPLIER, 1, 4, 2),
                crossing,
                stat(character, FieldRole.HEALTH, 0, 300, 0));
    }

    private Node stat(CharacterDef character, FieldRole role, double least, double most, int places) {
        FieldSpec spec = character.fields().spec(role).orElseThrow();
        SliderRow row = new SliderRow(model.bindField(spec), least, most, places);
        refreshers.add(
                (shown, saved) -> row.refresh(saved.map(was -> was.fields().get(spec))));
        return row.node();
    }

    private void addClip(Clip first) {
        int id = first.id();
        SliderRow row = new SliderRow(model.bindFrameTime(first), 0.01, 0.3, 3);
        Label facts = readout("readout-" + first.name(), "What follows for " + first.name());
        FootSlidePlot slide = new FootSlidePlot(model, first);
        footSlides.add(slide.control());
        refreshers.add((shown, saved) -> {
            Clip clip = shown.character().clip(id).orElseThrow();
            row.refresh(saved.flatMap(was -> was.clipNamed(clip.name())).map(TuneViewModel::frameTime));
            double cycle = Ticks.toSeconds(shown.playable().timeline(clip).duration());
            boolean travels = PlayerAction.of(clip)
                    .filter(move -> move != PlayerAction.IDLE && move != PlayerAction.ATTACK)
                    .isPresent();
            facts.setText(
                    MovementSpeeds.frameTime(clip) > 0
                            ? DecimalText.formatRounded(1 / MovementSpeeds.frameTime(clip), 1) + " FPS · "
                                    + DecimalText.formatRounded(cycle, 3)
                                    + " s a cycle"
                                    + (travels
                                            ? " · "
                                                    + DecimalText.formatRounded(
                                                            cycle * MovementSpeeds.speed(shown.character(), clip), 1)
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
        return Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), id, name);
    }

    private static String crossingTime(CharacterDef character, boolean running) {
        double speed = MovementSpeeds.speed(character, running);
        return speed > 0 ? DecimalText.formatRounded(MovementSpeeds.SCREEN_WIDTH / speed, 1) + " s" : "no time";
    }
}
