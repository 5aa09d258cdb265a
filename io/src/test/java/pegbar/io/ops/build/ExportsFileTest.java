package pegbar.io.ops.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.format.Formats;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.LayerOverrides;
import pegbar.io.ops.render.LoopChoice;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.image.Argb;
import pegbar.model.pack.AlignmentAnchor;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/** Version 1 of the exports file keeps its meaning and its hashes. */
class ExportsFileTest {
    @TempDir
    Path folder;

    private ExportsFile file;
    private String frozen;

    @BeforeEach
    void copyTheFrozenFile() throws IOException {
        frozen = Files.readString(Path.of("src/test/resources/pegbar/io/ops/build/exports-v1.json"))
                .replace("\r\n", "\n");
        file = new ExportsFile(Fixtures.write(folder.resolve("game").resolve(ExportsFile.NAME), frozen));
    }

    @Test
    void everySettingIsRead() {
        assertEquals(
                List.of(
                        new AnimationSettings(
                                new RenderOptions(
                                        "hero",
                                        "idle",
                                        null,
                                        Facing.LEFT,
                                        StageSide.PLAYER,
                                        0.5,
                                        null,
                                        0xFF102030,
                                        List.of(),
                                        null),
                                new ExportOptions(OutputKind.APNG, false, 1_000_000, Argb.WHITE, LoopChoice.ALWAYS)),
                        new PackSettings(
                                Formats.sheetOutput(),
                                new PackOptions(4096, 1, 3, 4, true, true, false, false, 2),
                                true,
                                AlignmentAnchor.TOP_LEFT,
                                null,
                                new LayerOverrides(List.of("hat=none"), List.of("skin=#804020")))),
                file.read().exports().stream()
                        .map(one -> one.export().settings())
                        .toList());
    }

    @Test
    void theFrozenHashesStillMatch() {
        Fixtures.write(file.folder().resolve("art/hero.aseprite"), "art");
        Fixtures.write(file.folder().resolve("art/palette.gpl"), "a\r\nb");
        Fixtures.write(file.folder().resolve("images/hero.xml"), "abc");
        List<BuildResult> results = new ArrayList<>();
        new BuildJob(
                        file,
                        new BuildContext(UserFolders.in(folder.resolve("home")), List::of),
                        new BuildOptions(true, false, false))
                .run(export -> export.name().endsWith(".xml"), results::add, Progress.NONE);
        assertEquals(
                List.of(BuildResult.Outcome.UP_TO_DATE),
                results.stream().map(BuildResult::outcome).toList());
        assertEquals(List.of(), results.get(0).notes());
    }

    @Test
    void writingTheExportsInAnyOrderGivesTheSameFileWhichFitsTheSchema() throws IOException {
        List<RememberedExport> exports = file.read().exports();
        Files.delete(file.path());
        PlanWriter writer = new PlanWriter(UserFolders.in(folder.resolve("home")), List::of);
        ExportsFileWriter.remember(exports.get(1), "", writer);
        ExportsFileWriter.remember(exports.get(0), "", writer);
        String text = Files.readString(file.path());
        assertEquals(frozen, text.replace(",\n    \"built\": {\n      \"source_hash\": \"\"\n    }", ""));
        assertEquals(
                List.of(),
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(Files.readString(Path.of("../docs/schemas/exports.schema.json")), InputFormat.JSON)
                        .validate(text, InputFormat.JSON));
    }
}
