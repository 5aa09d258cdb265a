package pegbar.io.assets;

import pegbar.model.character.CharacterDef;

/** Something that plays clips from sheets: a character, or a prop of a stage. */
public interface SheetUser {
    CharacterDef character();

    CharacterSheets sheets();
}
