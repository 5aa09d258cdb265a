package pegbar.io.format.own;

import java.util.List;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.SheetRef;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** A Pegbar character lies at the top of its folder, and lists the paths of its atlases. */
final class NativeLayout extends EngineLayout {
    private static final String IMAGES = "images/";

    NativeLayout(CharacterFormat format) {
        super(format, "Pegbar", "");
    }

    @Override
    public CharacterDef withSheetReferences(CharacterDef character, List<String> atlases, List<List<Integer>> pages) {
        return character.with(
                FieldRole.SHEET,
                new FieldValue.Texts(
                        atlases.stream().map(atlas -> IMAGES + atlas).toList()));
    }

    @Override
    public boolean alreadyNames(List<SheetRef> refs, List<String> atlases) {
        return super.alreadyNames(refs, atlases)
                && refs.stream().allMatch(ref -> ref.nameAsWritten().startsWith(IMAGES));
    }

    @Override
    public boolean canMixSheetFormats() {
        return true;
    }
}
