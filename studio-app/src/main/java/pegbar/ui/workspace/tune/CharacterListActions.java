package pegbar.ui.workspace.tune;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntFunction;
import pegbar.model.character.CharacterDef;
import pegbar.model.edit.CharacterAndClipListEdits;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** Adding, copying, reordering and removing characters and their animations. */
final class CharacterListActions {
    final List<Action> characters;
    final List<Action> clips;
    private final TuneViewModel model;
    private final Action fromImage;

    CharacterListActions(TuneViewModel model, Runnable editClipName) {
        this.model = model;
        characters = List.of(
                characterListAction("Add Character", shown -> {
                    List<CharacterDef> all = shown.document().characters();
                    CharacterDef last = all.get(all.size() - 1);
                    return CharacterAndClipListEdits.withCopy(
                            all, last.with(FieldRole.NAME, FieldValue.of("new_character")), all.size());
                }),
                characterListAction(
                        "Duplicate Character",
                        shown -> CharacterAndClipListEdits.withCopy(
                                shown.document().characters(),
                                shown.character(),
                                TuneViewModel.selectedIndex(shown) + 1)),
                characterListAction(
                        "Move Character Up",
                        shown ->
                                CharacterAndClipListEdits.moved(shown.document().characters(), shown.character(), -1)),
                characterListAction(
                        "Move Character Down",
                        shown ->
                                CharacterAndClipListEdits.moved(shown.document().characters(), shown.character(), 1)),
                characterListAction(
                                "Delete Character",
                                shown -> shown.document().characters().stream()
                                        .filter(other ->
                                                other.id() != shown.character().id())
                                        .toList())
                        .enabledWhen(
                                model.shown.map(
                                        shown -> shown.document().characters().size() > 1),
                                "The list must keep at least one character."));
        clips = List.of(
                new Action(
                                "Add Animation",
                                () -> model.current().ifPresent(shown -> {
                                    shown.editor()
                                            .edit(
                                                    CharacterEdits.addClip(
                                                            shown.playable().atlas()),
                                                    null);
                                    editClipName.run();
                                }))
                        .enabledWhen(
                                model.isGrid, "This is only for a list of grid characters, such as characters.ron."),
                clipAction("Duplicate Animation", CharacterEdits::duplicateClip),
                clipAction("Move Animation Up", id -> CharacterEdits.moveClip(id, -1)),
                clipAction("Move Animation Down", id -> CharacterEdits.moveClip(id, 1)),
                clipAction("Delete Animation", CharacterEdits::deleteClip));
        fromImage = new Action("Add Character from an Image…", model::addCharacterFromImage)
                .enabledWhen(model.isGrid, "This is only for a list of grid characters, such as characters.ron.");
    }

    MenuModel menu() {
        return new MenuModel("_Cast")
                .add(characters)
                .add(List.of(fromImage))
                .separator()
                .add(clips);
    }

    private Action characterListAction(String name, Function<TabSnapshot, List<CharacterDef>> change) {
        return new Action(
                        name,
                        () -> model.current()
                                .ifPresent(shown -> shown.editor()
                                        .editFile(
                                                name.charAt(0)
                                                        + name.substring(1).toLowerCase(Locale.ROOT),
                                                shown.document().withCharacters(change.apply(shown)))))
                .enabledWhen(model.isGrid, "This is only for a list of grid characters, such as characters.ron.");
    }

    private Action clipAction(String name, IntFunction<Edit<CharacterDef>> edit) {
        return new Action(
                        name,
                        () -> model.current()
                                .ifPresent(shown -> shown.editor()
                                        .edit(
                                                edit.apply(shown.clip()
                                                        .orElseThrow()
                                                        .id()),
                                                null)))
                .enabledWhen(model.shown.map(shown -> shown.clip().isPresent()), "Select an animation first.");
    }
}
