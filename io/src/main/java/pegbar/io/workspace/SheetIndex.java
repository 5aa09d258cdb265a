package pegbar.io.workspace;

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
import pegbar.model.character.Figure;

/** Knows which frames of a sheet the other characters of its game play, whether or not they are open. Any thread. */
public final class SheetIndex {
    private final Shelf shelf;

    private final GameIndex game;

    private final Map<Path, Map<Path, BitSet>> played = new ConcurrentHashMap<>();

    public SheetIndex(Shelf shelf) {
        this.shelf = shelf;
        game = new GameIndex(shelf);
    }

    /** The ids of the frames of one page that a figure plays. */
    public static BitSet playedBy(Figure figure, int page) {
        BitSet ids = new BitSet();
        for (Clip clip : figure.character().clips()) {
            for (Frame frame : figure.timeline(clip).frames()) {
                if (frame.page() == page) ids.set(frame.id());
            }
        }
        return ids;
    }

    /** The ids of the frames of an atlas that the characters of its game play, apart from {@code character}. */
    public BitSet playedByOthers(Path character, Path atlas) {
        Path self = Shelf.realPath(character);
        BitSet ids = new BitSet();
        for (Path other : game.charactersInGameNaming(List.of(atlas), List.of(character))) {
            if (!Shelf.realPath(other).equals(self)) {
                ids.or(played.computeIfAbsent(other, this::read).getOrDefault(atlas, new BitSet()));
            }
        }
        return ids;
    }

    private Map<Path, BitSet> read(Path file) {
        Document document = shelf.document(file);
        CharacterDef character = document.characters().get(0);
        Sheets sheets = SheetLoader.load(file, document, character, shelf);
        Map<Path, BitSet> byAtlas = new HashMap<>();
        for (int i = 0; i < sheets.pages().size(); i++) {
            int page = i;
            sheets.atlasFile(page)
                    .ifPresent(atlas -> byAtlas.computeIfAbsent(atlas.path(), path -> new BitSet())
                            .or(playedBy(new Figure(character, sheets.atlas()), page)));
        }
        return byAtlas;
    }
}
