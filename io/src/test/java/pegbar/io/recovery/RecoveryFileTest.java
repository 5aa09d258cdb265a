package pegbar.io.recovery;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.EditedFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;

class RecoveryFileTest {
    @TempDir
    Path folder;

    @Test
    void theFrozenFirstVersionOpensWhole() throws IOException {
        Path file = folder.resolve("work.zip");
        Files.copy(getClass().getResourceAsStream("work-v1.zip"), file);
        UnsavedWork work = RecoveryFile.read(file);
        EditedFile<Document> editedFile = firstFile(work);
        assertEquals(List.of("a.xml", "main.json"), work.names());
        assertEquals(
                List.of("a0000", "b0000", 2, 12.0),
                List.of(
                        editedFile.base().document().atlas().frames().get(0).name(),
                        editedFile.mine().atlas().frames().get(0).name(),
                        editedFile.mine().unsavedImages().get(0).width(),
                        editedFile
                                .mine()
                                .characters()
                                .get(0)
                                .clips()
                                .get(0)
                                .fields()
                                .number(FieldRole.FPS)));
    }

    @Test
    void aBareAtlassEditedClipsComeBackAndAnyDamageIsSeen() throws IOException {
        SavedDocument<Document> base =
                SavedDocument.read(Fixtures.write(folder.resolve("a.xml"), Fixtures.sparrow("a0000", "b0000")));
        Document mine = base.document()
                .with(base.document()
                        .characters()
                        .get(0)
                        .withClip(
                                1,
                                clip -> clip.with(FieldRole.OFFSET, FieldValue.of(new Vec2(3, -4)))
                                        .with(FieldRole.LOOP, FieldValue.of(true))));
        Path file = folder.resolve("work.zip");
        RecoveryFile.write(
                file,
                new UnsavedWork(List.of(new UnsavedWork.Tab(base.path(), List.of(new EditedFile<>(base, mine))))));
        Supplier<List<CharacterDef>> read =
                () -> firstFile(RecoveryFile.read(file)).mine().characters();
        assertEquals(mine.characters(), read.get());
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(4);
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            byte[] damaged = Arrays.copyOf(whole, i % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
            damaged[random.nextInt(damaged.length)] ^= 4;
            Files.write(file, damaged);
            try {
                assertEquals(mine.characters(), read.get());
            } catch (InputException e) {
                refused++;
            }
        }
        assertTrue(refused > 200);
    }

    private static EditedFile<Document> firstFile(UnsavedWork work) {
        EditedFile<?> file = work.tabs().get(0).files().get(0);
        return new EditedFile<>(file.base().as(DocumentKinds.ANIMATION), (Document) file.mine());
    }
}
