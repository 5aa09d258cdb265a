package pegbar.model.check;

import org.jspecify.annotations.Nullable;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.Role;

/**
 * A field of a character or of one of its clips.
 *
 * @param clip the clip's id, or null for the character's own fields
 */
public record Subject(int character, @Nullable Integer clip, String key) {
    public static Subject of(CharacterDef character, Role role) {
        return new Subject(
                character.id(),
                null,
                character.fields().spec(role).orElseThrow().key());
    }

    public static Subject of(CharacterDef character, Clip clip, Role role) {
        return new Subject(
                character.id(),
                clip.id(),
                clip.fields().spec(role).orElseThrow().key());
    }
}
