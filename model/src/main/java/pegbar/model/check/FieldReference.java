package pegbar.model.check;

import org.jspecify.annotations.Nullable;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldRole;

/**
 * A field of a character or of one of its clips.
 *
 * @param clip the clip's id, or null for the character's own fields
 */
public record FieldReference(int character, @Nullable Integer clip, String key) {
    public static FieldReference of(CharacterDef character, FieldRole role) {
        return new FieldReference(
                character.id(),
                null,
                character.fields().spec(role).orElseThrow().key());
    }

    public static FieldReference of(CharacterDef character, Clip clip, FieldRole role) {
        return new FieldReference(
                character.id(),
                clip.id(),
                clip.fields().spec(role).orElseThrow().key());
    }
}
