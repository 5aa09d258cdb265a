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
    private static final Set<FieldRole> OF_SINGERS =
            EnumSet.of(FieldRole.SING_TIME, FieldRole.DANCE_EVERY, FieldRole.ICON, FieldRole.BAR_COLOUR);

    /** These are meant for a Funkin' stage, but they also move any other character, so they are shown where they are set. */
    private static final Set<FieldRole> OF_STAGES =
            EnumSet.of(FieldRole.POSITION, FieldRole.CAMERA, FieldRole.MADE_AS_PLAYER);

    private ApplicableFields() {}

    /** {@code fields} are those of the character or of one of its clips. */
    static boolean applies(FieldSpec spec, Fields fields, CharacterDef character, Atlas atlas) {
        if (OF_ANIMATE_ATLASES.contains(spec.role())) return !atlas.libraries().isEmpty();
        // The version of Pegbar's own format is not the user's to change.
        if (spec.role() == FieldRole.HOUSEKEEPING && spec.kind() == FieldKind.RAW) return false;
        if (!character.fields().has(FieldRole.SING_TIME) || ClipNames.isFunkinCharacter(character)) return true;
        if (OF_STAGES.contains(spec.role())) return fields.hasExplicitValue(spec.role());
        return !OF_SINGERS.contains(spec.role());
    }
}
