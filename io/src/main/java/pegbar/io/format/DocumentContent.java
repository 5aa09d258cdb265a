package pegbar.io.format;

import java.util.List;
import java.util.Set;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.ProblemCode;

/**
 * What a file holds.
 *
 * @param characters for a bare atlas, one character with suggested clips, which is no part of the file
 * @param atlas with {@code pages}, empty for a character file
 * @param repairs the codes of the faults in the text itself that saving puts right
 */
public record DocumentContent(
        List<CharacterDef> characters, Atlas atlas, List<PageRef> pages, Set<ProblemCode> repairs) {
    public DocumentContent {
        characters = List.copyOf(characters);
        pages = List.copyOf(pages);
        repairs = Set.copyOf(repairs);
    }

    public DocumentContent(List<CharacterDef> characters, Atlas atlas) {
        this(characters, atlas, List.of(), Set.of());
    }
}
