package pegbar.ui.inspector;

import java.util.EnumSet;
import java.util.Set;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.ClipNames;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;

/** Decides which of a format's fields mean something for one character. The others stay in the file, but are not shown. */
final class ApplicableFields {
    private static final Set<FieldRole> OF_ANIMATE_ATLASES = EnumSet.of(
            FieldRole.STAGE_MATRIX, FieldRole.MOVIE_CLIPS, FieldRole.LABEL_OR_SYMBOL, FieldRole.ANIMATE_OPTION);

    /** In a format that can hold a singer, the known fields without a role are Funkin's too, such as the vocals file. */
    private static final Set<FieldRole> OF_FUNKIN = EnumSet.of(
            FieldRole.SING_TIME,
            FieldRole.DANCE_EVERY,
            FieldRole.ICON,
            FieldRole.BAR_COLOUR,
            FieldRole.POSITION,
            FieldRole.CAMERA,
            FieldRole.MADE_AS_PLAYER,
            FieldRole.OTHER);

    private ApplicableFields() {}

    /** {@code fields} are those of the character or of one of its clips. */
    static boolean applies(FieldSpec spec, Fields fields, CharacterDef character, Atlas atlas) {
        if (OF_ANIMATE_ATLASES.contains(spec.role())) return !atlas.libraries().isEmpty();
        // The version of Pegbar's own format is not the user's to change.
        if (spec.role() == FieldRole.HOUSEKEEPING && spec.kind() == FieldKind.RAW) return false;
        if (!character.fields().has(FieldRole.SING_TIME) || ClipNames.isFunkinCharacter(character)) return true;
        return !OF_FUNKIN.contains(spec.role()) || !fields.known().contains(spec) || isUsed(spec, fields);
    }

    /** New files get some fields with their defaults. An optional pair stays at zero, so that it can be dragged through it. */
    private static boolean isUsed(FieldSpec spec, Fields fields) {
        return !fields.get(spec).equals(spec.defaultValue())
                || (spec.kind() == FieldKind.PAIR
                        && spec.presence() == FieldSpec.Presence.OPTIONAL
                        && fields.values().containsKey(spec.key()));
    }
}
