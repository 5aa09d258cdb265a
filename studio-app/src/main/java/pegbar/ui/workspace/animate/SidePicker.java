package pegbar.ui.workspace.animate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.character.Clip;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Which side of the stage the character stands on, or which way it faces. Only what its engine has is offered. */
final class SidePicker {
    private final ObservableValue<Boolean> hasSides;
    private final ObservableValue<Boolean> hasFacings;
    private final List<Action> sides = new ArrayList<>();
    private final List<Action> facings = new ArrayList<>();

    private final MenuModel profiles = new MenuModel("Play As");

    SidePicker(OpenTabs tabs) {
        profiles.group(profile(tabs, "The File's Own Engine", null))
                .separator()
                .add(Stream.of(EngineProfile.values())
                        .map(profile -> profile(tabs, profile.title(), profile))
                        .toList());
        hasSides = tabs.snapshot().map(TabSnapshot::isFunkinCharacter).orElse(false);
        hasFacings = tabs.snapshot()
                .map(shown -> shown.clip().filter(Clip::isDirectional).isPresent())
                .orElse(false);
        for (StageSide side : StageSide.values()) {
            sides.add(new Action(
                            title(side),
                            () -> tabs.current()
                                    .ifPresent(shown -> shown.editor()
                                            .setSideAndFacing(
                                                    side, shown.playable().facing())))
                    .enabledWhen(hasSides, "This is only for Friday Night Funkin' characters.")
                    .checkedWhen(tabs.snapshot().map(shown -> shown.playable().side() == side)));
        }
        for (Facing facing : Facing.values()) {
            facings.add(new Action(
                            "Face " + title(facing),
                            () -> tabs.current()
                                    .ifPresent(shown -> shown.editor()
                                            .setSideAndFacing(shown.playable().side(), facing)))
                    .withShortcut(KeyCode.valueOf(facing.name()))
                    .enabledWhen(hasFacings, "This animation is the same in every direction.")
                    .checkedWhen(tabs.snapshot().map(shown -> shown.playable().facing() == facing)));
        }
    }

    void addTo(MenuModel view) {
        view.separator()
                .submenu(profiles)
                .submenu(new MenuModel("Side").add(sides).shownWhen(hasSides))
                .submenu(new MenuModel("Facing").add(facings).shownWhen(hasFacings));
    }

    Node sides() {
        return row(hasSides, sides.stream().map(side -> side.toolButton(side.text())));
    }

    Node facings() {
        List<Icon> arrows = List.of(Icon.UP, Icon.LEFT, Icon.DOWN, Icon.RIGHT);
        Label label = Nodes.label("Facing", StyleClass.MUTED);
        label.setPadding(new Insets(0, 4, 0, 4));
        return row(
                hasFacings,
                Stream.concat(
                        Stream.of(label),
                        IntStream.range(0, arrows.size())
                                .mapToObj(i -> facings.get(i).toolButton(arrows.get(i)))));
    }

    private static Action profile(OpenTabs tabs, String name, @Nullable EngineProfile profile) {
        return new Action(name, () -> tabs.active().get().setProfile(profile))
                .enabledWhen(
                        tabs.snapshot()
                                .map(shown -> shown.character().engine().rules().isPresent()),
                        "This file's game decides how it is played.")
                .checkedWhen(tabs.snapshot().map(shown -> shown.playable().profile() == profile));
    }

    private static Node row(ObservableValue<Boolean> offered, Stream<? extends Node> tools) {
        HBox row = new HBox(2, tools.toArray(Node[]::new));
        row.setAlignment(Pos.CENTER_LEFT);
        offered.subscribe(on -> Nodes.setShown(row, on));
        return row;
    }

    private static String title(Enum<?> value) {
        return value.name().charAt(0) + value.name().substring(1).toLowerCase(Locale.ROOT);
    }
}
