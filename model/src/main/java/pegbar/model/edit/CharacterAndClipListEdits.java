package pegbar.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** Adding to and reordering a file's characters, and a character's clips. */
public final class CharacterAndClipListEdits {
    private CharacterAndClipListEdits() {}

    /** Returns the list with one item moved by {@code by} places. The item stops at the ends of the list. */
    public static <T> List<T> moved(List<T> list, T item, int by) {
        List<T> all = new ArrayList<>(list);
        int from = all.indexOf(item);
        all.add(Math.max(0, Math.min(list.size() - 1, from + by)), all.remove(from));
        return all;
    }

    /** Returns the list with a copy of {@code model} inserted at {@code at}. The copy gets a new name and id. */
    public static List<CharacterDef> withCopy(List<CharacterDef> list, CharacterDef model, int at) {
        int id = Math.min(0, list.stream().mapToInt(CharacterDef::id).min().orElse(0)) - 1;
        String name = FrameNames.uniqueName(
                model.name(), list.stream().map(CharacterDef::name).collect(Collectors.toSet()));
        List<CharacterDef> all = new ArrayList<>(list);
        all.add(at, model.withId(id).with(FieldRole.NAME, FieldValue.of(name)));
        return all;
    }
}
