package pegbar.io.format;

import java.util.List;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;

/**
 * What a file holds.
 *
 * @param characters for a bare atlas, one character with suggested clips, which is no part of the file
 * @param atlas empty for a character file
 */
public record Content(List<CharacterDef> characters, Atlas atlas) {
    public Content {
        characters = List.copyOf(characters);
    }
}
