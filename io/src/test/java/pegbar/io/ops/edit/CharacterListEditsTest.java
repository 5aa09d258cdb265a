package pegbar.io.ops.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.edit.CharacterAndClipListEdits;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.edit.ThreeWayMerge;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** Whole characters: adding and moving them, editing them as a table, and merging two people's edits. */
class CharacterListEditsTest {
    private static final String A =
            "    // the fast one\n    (name: \"a\", base_move_speed: 1.0, tile_size: 8, animations: {Walk: (frame_time: 0.1), /* keep */ Run: (frame_time: 0.2)}), // a\n";
    private static final String B =
            "    (\n      name: \"b\", // why\n      base_move_speed: 2.0,\n      tile_size: 8,\n      loot: Some([1, 2]),\n      animations: {\n        Walk: (frame_time: 0.3),\n      },\n    ),\n";

    private static String list(String... entries) {
        return "(characters: [\n" + String.join("", entries) + "])\n";
    }

    private static Document read(String text) {
        return Fixtures.read("c.ron", text);
    }

    private static String edited(UnaryOperator<List<CharacterDef>> change) {
        Document document = read(list(A, B));
        return Fixtures.text(document.withCharacters(change.apply(document.characters())));
    }

    @Test
    void charactersMoveWithTheirCommentsAndCopiesAreFormattedLikeTheirNeighbours() {
        assertEquals(list(B, A), edited(all -> CharacterAndClipListEdits.moved(all, all.get(0), 1)));
        assertEquals(
                list(A, B, B.replace("\"b\", // why", "\"b2\",")),
                edited(all -> CharacterAndClipListEdits.withCopy(all, all.get(1), 2)));
        assertEquals(list(A), edited(all -> all.subList(0, 1)));
        assertEquals(
                list(
                        A.replace(
                                "Walk: (frame_time: 0.1), /* keep */ Run: (frame_time: 0.2)",
                                " /* keep */ Run: (frame_time: 0.2), Walk: (frame_time: 0.1)"),
                        B),
                edited(all -> List.of(CharacterEdits.moveClip(0, 1).apply(all.get(0)), all.get(1))));
    }

    @Test
    void seededRearrangementsReadBackAndLoseNoKeptCharactersComment() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            String text = List.of(
                            list(A, B, A),
                            list(A, B).replace("\n", "\r\n"),
                            "(characters: [" + B.strip() + A.stripTrailing() + "\n(name: \"c\", tile_size: 1)])")
                    .get(seed % 3);
            Document document = read(text);
            List<CharacterDef> all = new ArrayList<>(document.characters());
            for (int step = 0; step < 4; step++) {
                CharacterDef one = all.get(random.nextInt(all.size()));
                all = switch (random.nextInt(4)) {
                    case 0 -> CharacterAndClipListEdits.moved(all, one, random.nextInt(5) - 2);
                    case 1 -> CharacterAndClipListEdits.withCopy(all, one, random.nextInt(all.size() + 1));
                    case 2 ->
                        all.stream()
                                .filter(other -> other != one || other.id() == 0)
                                .toList();
                    default ->
                        all.stream()
                                .map(other -> other != one || one.clips().isEmpty()
                                        ? other
                                        : CharacterEdits.duplicateClip(
                                                        one.clips().get(0).id())
                                                .apply(one))
                                .toList();
                };
            }
            String saved = Fixtures.text(document.withCharacters(all));
            assertEquals(summary(all), summary(read(saved).characters()), seed + "\n" + saved);
            assertTrue(saved.contains("// the fast one") || seed % 3 == 2, saved);
            assertFalse(seed % 3 == 1 && saved.replace("\r\n", "").contains("\n"), saved);
        }
    }

    private static List<Object> summary(List<CharacterDef> all) {
        return all.stream()
                .<Object>map(character -> List.of(
                        character.fields(),
                        character.clips().stream().map(Clip::fields).toList()))
                .toList();
    }

    @Test
    void aTableEditOfManyRowsIsWholeOrNothing() {
        Document document = read(list(A, B));
        Map<String, CharacterTableModel.Column> columns = CharacterTableModel.columns(document).stream()
                .collect(Collectors.toMap(CharacterTableModel.Column::key, Function.identity()));
        BiFunction<String, String, String> typed = (key, text) -> Fixtures.text(CharacterTableModel.apply(
                document,
                List.of(
                        new CharacterTableModel.CellInput(0, columns.get(key), text),
                        new CharacterTableModel.CellInput(1, columns.get(key), text))));
        assertEquals(list(A.replace("1.0", "1.5"), B.replace("2.0", "3.0")), typed.apply("base_move_speed", "*1,5"));
        assertEquals(list(A.replace("0.2", "0.07"), B), typed.apply("Run.frame_time", "0.07"));
        assertEquals(
                list(A.replace("8, ", "8, loot: None, "), B.replace("Some([1, 2])", "None")),
                typed.apply("loot", "None"));
        assertThrows(InputException.class, () -> typed.apply("Walk.frame_time", "-=0.2"));
        assertThrows(InputException.class, () -> typed.apply("loot", "Some(1) // and"));
    }

    @Test
    void pastedCellsGoByPlaceOrByHeadingsAndNames() {
        Document document = read(list(A, B));
        List<CharacterTableModel.Column> all = CharacterTableModel.columns(document);
        UnaryOperator<String> pasted = text -> Fixtures.text(CharacterTableModel.apply(
                document,
                CharacterTableModel.parsePastedCells(
                        document, text, document.characters(), all.subList(2, all.size()), all)));
        assertEquals(list(A.replace("1.0", "7.5"), B.replace("2.0", "8.0")), pasted.apply("7,5\r\n8\r\n"));
        assertEquals(list(A, B.replace("0.3", "0.25")), pasted.apply("Walk.frame_time\tname\tnotes\n0.25\tb\tslow\n"));
        assertThrows(InputException.class, () -> pasted.apply("1\n2\n3"));
        CharacterDef formula = document.characters().get(0).with(FieldRole.NAME, FieldValue.of("=SUM(A1)"));
        assertEquals(
                "name\n'=SUM(A1)\n", CharacterTableModel.toSpreadsheetText(List.of(formula), all.subList(0, 1), true));
    }

    private static String merged(ThreeWayMerge merge, String mine, String theirs) {
        Document other = read(theirs);
        return Fixtures.text(other.withCharacters(
                merge.mergeCharacters(read(list(A, B)).characters(), read(mine).characters(), other.characters())));
    }

    @Test
    void differentValuesMergeWhereverTheirCharactersHaveMoved() {
        ThreeWayMerge merge = new ThreeWayMerge(true);
        assertEquals(
                list(B.replace("0.3", "0.4").replace("2.0", "5.0"), A.replace("\"a\"", "\"z\"")),
                merged(
                        merge,
                        list(A.replace("\"a\"", "\"z\""), B.replace("2.0", "5.0")),
                        list(B.replace("0.3", "0.4"), A)));
        assertEquals(list(A.replace("1.0", "9.0")), merged(merge, list(A), list(A.replace("1.0", "9.0"), B)));
        assertEquals(List.of(), merge.conflicts());
    }

    @Test
    void aClashIsNamedAndSettledEitherWay() {
        for (boolean mineWins : List.of(true, false)) {
            ThreeWayMerge merge = new ThreeWayMerge(mineWins);
            String result = merged(
                    merge,
                    list(A.replace("0.1", "0.5"), B.replace("2.0", "5.0")),
                    list(A.replace("0.1", "0.6").replace("0.2", "0.7")));
            assertEquals(
                    List.of(
                            "a, Walk, Frame time: 0.5 in your edits, 0.6 on disk",
                            "b: changed by you, removed on disk"),
                    merge.conflicts());
            assertEquals(
                    List.of(mineWins, !mineWins, true, mineWins),
                    Stream.of("0.5", "0.6", "0.7", "5.0").map(result::contains).toList());
        }
    }
}
