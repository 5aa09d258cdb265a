package pegbar.ui.workspace.animate;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.ClipNames;
import pegbar.model.character.Pose;
import pegbar.model.field.DecimalText;
import pegbar.model.song.SingingCharacter;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Plays the character as a song would: poses from the arrow keys, and idle on the beat. */
final class SingMode {
    private static final List<KeyCode> ARROWS = List.of(KeyCode.LEFT, KeyCode.DOWN, KeyCode.UP, KeyCode.RIGHT);

    final Action toggle;
    private final OpenTabs tabs;
    private final Viewport viewport;
    private final BooleanProperty on = new SimpleBooleanProperty();
    private final TextField tempo = Nodes.withIdAndName(new TextField("100"), "tempo", "Beats a minute");
    private final Label beat = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "beat", "Beat");
    private final Label playing =
            Nodes.withIdAndName(Nodes.label("", StyleClass.STRONG), "singing", "Animation being played");
    private @Nullable SingingCharacter singer;
    private final FrameClock.Ticker ticker;

    SingMode(OpenTabs tabs, Viewport viewport, FrameClock clock) {
        ticker = clock.newTicker(this::advance);
        this.tabs = tabs;
        this.viewport = viewport;
        toggle = Action.toggle("Sing", on)
                .withShortcut(KeyCode.S)
                .enabledWhen(
                        tabs.snapshot()
                                .map(shown -> shown.playable()
                                                .engine()
                                                .singingRules(shown.character())
                                                .isPresent()
                                        && (shown.isFunkinCharacter()
                                                || ClipNames.SING.stream()
                                                        .anyMatch(name -> shown.character()
                                                                .clipNamed(name)
                                                                .isPresent()))),
                        "This character has no singing animations.");
        on.subscribe((before, now) -> startOrStop());
        tabs.active().subscribe(editor -> on.set(false));
        tabs.snapshot().subscribe(shown -> {
            if (singer != null && shown != null) singer.continueWith(shown.playable());
        });
        viewport.node().addEventHandler(KeyEvent.KEY_RELEASED, event -> {
            if (singer != null && ARROWS.contains(event.getCode())) {
                singer.release(ClipNames.SING.get(ARROWS.indexOf(event.getCode())));
            }
        });
        // The focus returns to the viewport once the tempo has been typed, so that the arrow keys sing again.
        tempo.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                Platform.runLater(viewport.node()::requestFocus);
            }
        });
        viewport.node().focusedProperty().subscribe(focused -> {
            if (singer != null) ClipNames.SING.forEach(singer::release);
        });
    }

    void stop() {
        on.set(false);
    }

    boolean isOn() {
        return singer != null;
    }

    Optional<Pose> pose() {
        return Optional.ofNullable(singer).flatMap(SingingCharacter::pose);
    }

    void addTo(MenuModel menu) {
        MenuModel notes = new MenuModel("Sing a Note");
        for (boolean miss : List.of(false, true)) {
            for (KeyCode arrow : ARROWS) {
                Action note = new Action(
                                (miss ? "Miss " : "Sing ") + arrow.getName(),
                                () -> sing(ClipNames.SING.get(ARROWS.indexOf(arrow)), miss))
                        .enabledWhen(on, "Turn on singing first.")
                        .withKeyPriority();
                notes.add(List.of(miss ? note.withShortcut(arrow, SHIFT_DOWN) : note.withShortcut(arrow)));
            }
        }
        menu.group(
                        toggle,
                        new Action("Stop Singing", () -> on.set(false))
                                .withShortcut(KeyCode.ESCAPE)
                                .enabledWhen(on, "Turn on singing first."))
                .submenu(notes);
    }

    /** The controls that float at the top of the viewport while Sing is on. */
    Node bar() {
        tempo.setPrefWidth(52);
        playing.setMinWidth(110);
        HBox bar = StyleClass.styled(
                new HBox(
                        Nodes.label("Tempo", StyleClass.MUTED),
                        tempo,
                        beat,
                        playing,
                        Nodes.label("Arrows sing, Shift misses", StyleClass.MUTED)),
                StyleClass.CARD);
        bar.getStyleClass().add(StyleClass.SLIM);
        bar.setAlignment(Pos.CENTER_LEFT);
        bar.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        bar.visibleProperty().bind(on);
        StackPane.setAlignment(bar, Pos.TOP_CENTER);
        StackPane.setMargin(bar, new Insets(8));
        return bar;
    }

    private void sing(String pose, boolean miss) {
        if (singer == null) return;
        singer.press(pose, miss);
        // A note that was chosen from a menu gets no key release, so it is released at once.
        if (!viewport.node().isFocused()) singer.release(pose);
        viewport.node().requestFocus();
    }

    private void startOrStop() {
        singer = tabs.current()
                .filter(shown -> on.get())
                .map(shown -> new SingingCharacter(shown.playable()))
                .orElse(null);
        ticker.setRunning(singer != null);
        if (singer != null) {
            tabs.active().get().playback().playing().set(false);
            viewport.node().requestFocus();
        }
        viewport.redrawSoon();
    }

    private void advance(long elapsed) {
        if (singer == null) return;
        OptionalDouble typed = DecimalText.parse(tempo.getText());
        tempo.pseudoClassStateChanged(StyleClass.INVALID, typed.orElse(0) < 1);
        typed.ifPresent(singer::setTempo);
        singer.advance(elapsed);
        beat.setText("beat " + (singer.beat() % 4 + 1));
        playing.setText(singer.clipName().isEmpty() ? "no idle" : singer.clipName());
        viewport.redrawSoon();
    }
}
