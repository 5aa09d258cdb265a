package pegbar.ui.review;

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
import pegbar.model.compare.Change;
import pegbar.model.image.Argb;
import pegbar.ui.widgets.Nodes;

/** The left panel: the clips, and while two versions are compared, their changes. */
final class Contents {
    final Listing<Versus.Entry> changes;

    private final VBox panel;

    Contents(Lightbox box, Versus versus, Node... changeTools) {
        Listing<Integer> clips = new Listing<>(
                "review-clips",
                "Clips",
                "It has no clips",
                id -> box.current().ifPresent(shown -> shown.editor().selectClip(id)));
        changes = new Listing<>("changes", "Changes", "", versus::reveal);
        Stream.of(versus.upToDate, versus.covers)
                .forEach(value -> value.subscribe(any -> changes.sayWhenEmpty(whyNoChanges(versus))));
        ChoiceBox<String> characters = Nodes.named(new ChoiceBox<>(), "review-character", "Character");
        characters.setMaxWidth(Double.MAX_VALUE);
        VBox.setMargin(characters, new Insets(0, 8, 6, 8));
        characters
                .getSelectionModel()
                .selectedIndexProperty()
                .subscribe(index -> box.current()
                        .filter(shown -> index.intValue() >= 0)
                        .ifPresent(shown -> {
                            CharacterDef chosen = shown.document().characters().get(index.intValue());
                            if (chosen.id() != shown.character().id()) {
                                shown.editor().selectCharacter(chosen.id());
                            }
                        }));
        Stream.of(box.shown, box.survey)
                .forEach(value -> value.subscribe(() -> box.current().ifPresent(shown -> {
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
                    Nodes.show(characters, names.size() > 1);
                    clips.show(shown.character().clips().stream()
                            .map(clip -> {
                                int suspects = box.survey.get().in(clip).size();
                                return new Listing.Row<>(
                                        clip.id(),
                                        suspects > 0 ? Marks.SUSPECT : Argb.CLEAR,
                                        clip.name(),
                                        Nodes.count(
                                                        shown.figure()
                                                                .timeline(clip)
                                                                .size(),
                                                        "frame")
                                                + (suspects > 0 ? " · " + Nodes.count(suspects, "suspect") : ""));
                            })
                            .toList());
                    clips.select(
                            shown.clip().map(shown.character().clips()::indexOf).orElse(-1));
                })));
        versus.entries.subscribe(entries -> {
            boolean several =
                    entries.stream().map(Versus.Entry::file).distinct().count() > 1;
            changes.show(entries.stream()
                    .map(entry -> new Listing.Row<>(
                            entry,
                            entry.change().kind() == Change.Kind.MISSING ? Marks.SUSPECT : Marks.CHANGE,
                            (several ? entry.file().getFileName() + ": " : "")
                                    + entry.change().where().title(),
                            entry.change().message()))
                    .toList());
        });
        VBox changed = Nodes.growing(new VBox(Nodes.header("Changes", changeTools), changes.node(), leftOut(versus)));
        versus.baseline.subscribe(base -> Nodes.show(changed, base != null));
        panel = new VBox(Nodes.header("Clips"), characters, clips.node(), changed);
    }

    private static String whyNoChanges(Versus versus) {
        if (!versus.upToDate.get()) return "Not compared yet";
        return versus.covers.get()
                ? "No change that a player would see"
                : "Not compared: this tab is not part of the comparison";
    }

    private static Node leftOut(Versus versus) {
        Listing<Problem> list = new Listing<>("not-compared", "Not compared", "", problem -> {});
        VBox panel = new VBox(Nodes.header("Not Compared"), list.node());
        list.node().setPrefHeight(96);
        versus.warnings.subscribe(warnings -> {
            list.show(warnings.stream()
                    .map(warning -> new Listing.Row<>(
                            warning,
                            Argb.CLEAR,
                            String.valueOf(Path.of(warning.place().file()).getFileName()),
                            warning.toString()))
                    .toList());
            Nodes.show(panel, !warnings.isEmpty());
        });
        return panel;
    }

    Region node() {
        return panel;
    }
}
