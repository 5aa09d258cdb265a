package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.model.character.CharacterDef;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.app.services.Notice;

/** Menu commands and drags in a seeded random order, on every kind of file. Nothing may fail, and undo must lead back. */
@LongRun
class RandomActionsWindowTest extends WindowTestBase {
    private static final int STEPS = Integer.getInteger("pegbar.randomSteps", 120);

    /** These ask a question, leave the file, or start another program. */
    private static final Pattern AVOIDED = Pattern.compile(
            ".*…|Quit|Close.*|Save.*|Open .*|Revert|Theme|Renderer|Pin a Note|(Next|Previous) Character|.*Overview|Show in File Manager|.* Tab"
                    + "|.*Review Board|Start the Review Pass|.*Character to Review|.* and Go On|Show the Game's Files|Tune This Hero|Try a Job"
                    + "|Edit Boxes and Events in a Pegbar Character");

    private static Stream<MenuItem> commands(List<? extends MenuItem> items) {
        return items.stream()
                .filter(item -> !item.isDisable()
                        && item.getText() != null
                        && !AVOIDED.matcher(item.getText()).matches())
                .flatMap(item -> item instanceof Menu menu ? commands(menu.getItems()) : Stream.of(item));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ron", "atlas", "PSYCH", "VSLICE", "CODENAME", "NATIVE", "phaser", "aseprite", "libgdx", "layers"
            })
    void randomActionsBreakNothing(String kind) throws IOException {
        Path file = fileOf(kind);
        byte[] bytes = Files.readAllBytes(file);
        open(file);
        Random random = new Random(kind.hashCode() + STEPS);
        for (int step = 0; step < STEPS; step++) {
            String action = fx(() -> act(random));
            assertNotNull(fx(this::shown), action + " left the file");
            String notice =
                    fx(() -> Optional.ofNullable(studio.notices().current().get())
                            .map(Notice::text)
                            .orElse(""));
            assertFalse(notice.contains("unexpected"), notice);
            assertEquals(
                    fx(() -> shown().document().format()),
                    Document.read(file, fx(() -> shown().document().bytes())).format());
        }
        await("the work is done", () -> studio.jobs().tasks().isEmpty());
        await("everything is undone", () -> {
            while (shown().editor().undoLabel().isPresent()) shown().editor().undo();
            return !shown().editor().isUnsaved();
        });
        assertArrayEquals(bytes, fx(() -> shown().document().bytes()));
    }

    /** Does one random thing, and returns its name. */
    private String act(Random random) {
        Node target = stage.getScene().lookup(random.nextBoolean() ? "#viewport" : "#lanes");
        if (random.nextInt(4) > 0 || target == null || !target.isVisible()) {
            List<MenuItem> all =
                    commands(lookup(".menu-bar").<MenuBar>query().getMenus()).toList();
            List<MenuItem> weighted = all.stream()
                    .filter(
                            item -> random.nextInt(5) == 0
                                    || item.getText()
                                            .matches(
                                                    "Atlas|Layers|Review|Duplicate|Renumber.*|Tune|Sheet|Table|Race|(Add|Delete|Move|Undo|Align).*"))
                    .toList();
            MenuItem item = weighted.get(random.nextInt(weighted.size()));
            item.fire();
            return item.getText();
        }
        for (EventType<MouseEvent> type :
                List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED)) {
            Point2D at = target.localToScene(
                    random.nextDouble() * target.getLayoutBounds().getWidth(),
                    random.nextDouble() * target.getLayoutBounds().getHeight());
            target.fireEvent(new MouseEvent(
                    type,
                    at.getX(),
                    at.getY(),
                    0,
                    0,
                    MouseButton.PRIMARY,
                    1 + random.nextInt(8) / 7,
                    false,
                    false,
                    false,
                    false,
                    true,
                    false,
                    false,
                    false,
                    false,
                    false,
                    null));
        }
        return "A drag";
    }

    private Path fileOf(String kind) {
        if (kind.equals("ron")) return sample(Sample.MEADOW);
        if (kind.equals("layers")) return sample(Sample.PIP);
        OpenFile juno = OpenFile.open(sample(Sample.JUNO), List::of);
        CharacterDef character = juno.character(null);
        if (kind.equals("atlas")) return juno.sheets(character).files().get(0);
        for (AtlasOutput format : Formats.outputs()) {
            if (!format.id().equals(kind)) continue;
            PackOptions small = new PackOptions(
                    format.id().equals("aseprite") ? 1024 : 256, 2, 0, 0, true, false, true, true, 0.25);
            PackPlan plan = PackJob.plan(
                    List.of(juno),
                    List.of(),
                    PackRequest.of(small, List::of),
                    format,
                    folder.resolve("juno" + format.fileEnding()),
                    Progress.NONE);
            Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
            return plan.file();
        }
        Conversion conversion = new Conversion(
                juno.path(),
                juno.document(),
                juno.playable(character),
                juno.sheets(character),
                TestFormats.layout(kind.toLowerCase(Locale.ROOT)),
                "juno",
                folder.resolve("mod"));
        Fixtures.WRITER.write(conversion.plan(), false, Progress.NONE);
        return conversion.file();
    }
}
