package pegbar.ui.workspace.review;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Problem;
import pegbar.model.image.Argb;
import pegbar.ui.widgets.Nodes;

/** The left panel: the clips, and while two versions are compared, their changes. */
final class ClipsAndChangesPanel {
    final ChangesList changes;

    private final VBox panel;

    ClipsAndChangesPanel(ReviewViewModel model, ComparisonViewModel comparison, Node... changeTools) {
        NavigationList<Integer> clips = new NavigationList<>(
                "review-clips",
                "Animations",
                "It has no animations",
                id -> model.current().ifPresent(shown -> shown.editor().selectClip(id)));
        changes = new ChangesList(comparison);
        ChoiceBox<String> characters = Nodes.withIdAndName(new ChoiceBox<>(), "review-character", "Character");
        characters.setMaxWidth(Double.MAX_VALUE);
        VBox.setMargin(characters, new Insets(0, 8, 6, 8));
        characters
                .getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index -> model.current()
                        .filter(shown -> index.intValue() >= 0)
                        .ifPresent(shown -> {
                            CharacterDef chosen = shown.document().characters().get(index.intValue());
                            if (chosen.id() != shown.character().id()) {
                                shown.editor().selectCharacter(chosen.id());
                            }
                        }));
        Stream.of(model.shown, model.analysis, comparison.entries)
                .forEach(value -> value.subscribe(() -> model.current().ifPresent(shown -> {
                    List<String> names = shown.document().characters().stream()
                            .map(CharacterDef::name)
                            .toList();
                    if (!names.equals(characters.getItems())) {
                        characters.getSelectionModel().clearSelection();
                        characters.getItems().setAll(names);
                    }
                    characters
                            .getSelectionModel()
                            .select(shown.document().characters().indexOf(shown.character()));
                    Nodes.setShown(characters, names.size() > 1);
                    clips.show(shown.character().clips().stream()
                            .map(clip -> {
                                int suspects = model.analysis.get().in(clip).size();
                                boolean changed = !comparison.of(clip).isEmpty();
                                return new NavigationList.Row<>(
                                        clip.id(),
                                        changed ? MarkColours.CHANGE : suspects > 0 ? MarkColours.SUSPECT : Argb.CLEAR,
                                        clip.name(),
                                        Nodes.count(
                                                        shown.playable()
                                                                .timeline(clip)
                                                                .size(),
                                                        "frame")
                                                + (changed ? " · changed" : "")
                                                + (suspects > 0 ? " · " + Nodes.count(suspects, "suspect") : ""));
                            })
                            .toList());
                    clips.select(
                            shown.clip().map(shown.character().clips()::indexOf).orElse(-1));
                })));
        VBox changed = Nodes.growing(
                new VBox(Nodes.header("Changes", changeTools), changes.node(), notComparedPanel(comparison)));
        comparison.comparing.subscribe(on -> Nodes.setShown(changed, on));
        comparison.baseline.subscribe(
                base -> Stream.of(changeTools).forEach(tool -> Nodes.setShown(tool, base != null)));
        // The changes need more room than the clips.
        changed.setPrefHeight(200);
        panel = new VBox(Nodes.header("Animations"), characters, clips.node(), changed);
    }

    private static Node notComparedPanel(ComparisonViewModel comparison) {
        NavigationList<Problem> list = new NavigationList<>("not-compared", "Not compared", "", problem -> {});
        VBox panel = new VBox(Nodes.header("Not Compared"), list.node());
        list.node().setPrefHeight(96);
        comparison.warnings.subscribe(warnings -> {
            list.show(warnings.stream()
                    .map(warning -> new NavigationList.Row<>(
                            warning,
                            Argb.CLEAR,
                            String.valueOf(Path.of(warning.place().file()).getFileName()),
                            warning.toString()))
                    .toList());
            Nodes.setShown(panel, !warnings.isEmpty());
        });
        return panel;
    }

    Region node() {
        return panel;
    }
}
