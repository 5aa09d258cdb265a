package pegbar.io.assets;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import pegbar.io.format.Document;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;

/** Knows which frames of a sheet the other characters of its game play, whether or not they are open. Any thread. */
public final class PlayedFramesIndex {
    private final FileCache cache;

    private final GameIndex game;

    private final Map<Path, Map<Path, BitSet>> played = new ConcurrentHashMap<>();

    public PlayedFramesIndex(FileCache cache) {
        this.cache = cache;
        game = new GameIndex(cache);
    }

    /** The ids of the frames of one page that a character plays. */
    public static BitSet playedBy(PlayableCharacter playable, int page) {
        BitSet ids = new BitSet();
        for (Clip clip : playable.character().clips()) {
            for (Frame frame : playable.timeline(clip).frames()) {
                if (frame.page() == page) ids.set(frame.id());
            }
        }
        return ids;
    }

    /** The ids of the frames of an atlas that the characters of its game play, apart from {@code character}. */
    public BitSet playedByOthers(Path character, Path atlas) {
        Path self = FileCache.realPath(character);
        BitSet ids = new BitSet();
        for (Path other : game.charactersInGameNaming(List.of(atlas), List.of(character))) {
            if (!FileCache.realPath(other).equals(self)) {
                ids.or(played.computeIfAbsent(other, this::read).getOrDefault(atlas, new BitSet()));
            }
        }
        return ids;
    }

    private Map<Path, BitSet> read(Path file) {
        Document document = cache.document(file);
        CharacterDef character = document.characters().get(0);
        CharacterSheets sheets = SheetLoader.load(file, document, character, cache);
        Map<Path, BitSet> byAtlas = new HashMap<>();
        for (int i = 0; i < sheets.pages().size(); i++) {
            int page = i;
            sheets.atlasFile(page)
                    .ifPresent(atlas -> byAtlas.computeIfAbsent(atlas.path(), path -> new BitSet())
                            .or(playedBy(new PlayableCharacter(character, sheets.atlas()), page)));
        }
        return byAtlas;
    }
}
