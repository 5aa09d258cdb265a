package pegbar.io.format.psych;

import java.util.List;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.EngineLayout;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** A Psych Engine character lists its sheets in one field, with commas between them. */
final class PsychLayout extends EngineLayout {
    PsychLayout(CharacterFormat format) {
        super(format, "Psych Engine", "characters/");
    }

    @Override
    public CharacterDef withSheetReferences(CharacterDef character, List<String> atlases, List<List<Integer>> pages) {
        return character.with(FieldRole.SHEET, FieldValue.of(String.join(", ", withoutEndings(atlases))));
    }

    @Override
    public boolean canMixSheetFormats() {
        return true;
    }

    @Override
    public List<String> iconImages(String icon) {
        return List.of("icons/" + icon + ".png", newIconImage(icon));
    }

    @Override
    public String newIconImage(String icon) {
        return "icons/icon-" + icon + ".png";
    }
}
