package pegbar.io.stageview;

import java.nio.file.Path;
import java.util.Map;
import pegbar.io.assets.CharacterIcon;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.IconLoader;
import pegbar.io.assets.SheetLoader;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;

/**
 * A character that stands on the stage.
 *
 * @param saved its file as it was last read or saved
 * @param document the same with unsaved edits
 */
public record CastMember(
        StageSide side, SavedDocument<Document> saved, Document document, CharacterSheets sheets, CharacterIcon icon) {
    static CastMember load(StageSide side, SavedDocument<Document> saved, Document document, FileCache cache) {
        CharacterDef character = document.characters().get(0);
        return new CastMember(
                side,
                saved,
                document,
                SheetLoader.load(saved.path(), document, character, cache),
                IconLoader.load(saved.path(), document, character, cache));
    }

    public Path file() {
        return saved.path();
    }

    public String id() {
        return ModContents.idOf(file());
    }

    public CharacterDef character() {
        return document.characters().get(0);
    }

    public PlayableCharacter playable() {
        return new PlayableCharacter(character(), sheets.atlas()).withSide(side);
    }

    /** The same character, with the characters and atlases that are being edited in place of those on the disk. */
    CastMember with(Map<Path, Document> open) {
        return new CastMember(side, saved, open.getOrDefault(file(), saved.document()), sheets.with(open), icon);
    }
}
