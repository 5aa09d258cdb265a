package pegbar.io.ops.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

class SavedLineNumbersTest {
    @TempDir
    Path folder;

    private static void assertIsOnTheLineOf(String text, OpenFile file, Document saved, ProblemCode code) {
        Problem problem = Rules.checkText(file).stream()
                .filter(one -> one.code().equals(code))
                .findFirst()
                .orElseThrow();
        List<String> lines = Fixtures.text(saved).lines().toList();
        int line = 1
                + lines.stream().takeWhile(one -> !one.contains(text)).toList().size();
        assertNotEquals(line, problem.place().line(), "the save has moved it");
        assertEquals(
                line,
                new SavedLineNumbers(SavedDocument.of(file.path(), saved))
                        .placed(problem, saved)
                        .place()
                        .line());
    }

    @Test
    void aClipsProblemFollowsItWhenAnEarlierClipIsDeleted() {
        OpenFile file = Fixtures.open(Fixtures.mod(folder, Fixtures.PSYCH, "L0000"));
        CharacterDef character = file.character(null);
        Document saved =
                file.document().with(character.withClips(character.clips().subList(1, 2)));
        assertIsOnTheLineOf("singUP", file.with(saved), saved, ProblemCode.PREFIX_MATCHES_NOTHING);
    }

    @Test
    void aFramesProblemFollowsItWhenAnEarlierFrameIsDeleted() {
        Fixtures.mod(folder, Fixtures.PSYCH, "L0000", "name='far0000' x='90' y='0' width='4' height='4'");
        OpenFile file = Fixtures.open(folder.resolve("images/characters/hero.xml"));
        Document saved =
                file.document().with(new Atlas(file.document().atlas().frames().subList(1, 2)));
        assertIsOnTheLineOf("far0000", file, saved, ProblemCode.FRAME_OUTSIDE_PAGE);
    }
}
