package pegbar.io.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pegbar.io.assets.OpenFile;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.PlayableCharacter;
import pegbar.testing.TestRequirements;

/** Opens the cocos2d, Phaser and Unity files of other people's games, which lie beside the corpus. */
class RealEngineFilesTest {
    private static List<Path> files(String folder, String... endings) {
        assumeTrue(Files.isDirectory(TestRequirements.corpus("../games/" + folder)));
        return TestRequirements.corpusFiles("../games/" + folder, endings).stream()
                .map(Path::normalize)
                .toList();
    }

    @Test
    void everyFilePlaysWithoutProblemsAndIsWrittenBackUnchanged() {
        List<Path> all = Stream.of(
                        files("plist", ".plist"),
                        files("phaser", "animations.json"),
                        files("unity", ".anim", ".png.meta"))
                .flatMap(List::stream)
                .toList();
        assertFalse(all.isEmpty());
        for (Path path : all) {
            OpenFile file = Fixtures.open(path);
            assertEquals(List.of(), Rules.checkText(file), path.toString());
            ParsedFile parsed = file.document().parsed();
            assertEquals(parsed.source().text(), parsed.write(parsed.content()), path.toString());
            PlayableCharacter playable = file.playable(file.character(null));
            assertFalse(playable.character().clips().isEmpty(), path.toString());
            playable.character()
                    .clips()
                    .forEach(clip -> assertTrue(playable.finalPose(clip).isPresent(), path + ": " + clip.name()));
        }
    }
}
