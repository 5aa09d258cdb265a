package pegbar.io.ops.create;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterIcon;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.IconLoader;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageFile;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Pose;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.hud.BarColour;
import pegbar.model.hud.IconLook;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** An icon that is made from frames lands where the engine finds it, and replaces another only with consent. */
class NewIconTest {
    private static final int ORANGE = 0xFFFF8844;

    @TempDir
    Path mod;

    @Test
    void theBarTakesTheFaceRatherThanADarkSuitUnlessTheIconIsAllDark() {
        int suit = 0xFF2B263C;
        assertEquals(Optional.of(ORANGE), colourOf(25, suit));
        assertEquals(Optional.of(suit), colourOf(3, suit));
    }

    /** The bar colour of an icon of 100 pixels, of which some are orange. */
    private static Optional<Integer> colourOf(int orange, int rest) {
        Page page = Page.of(
                10,
                10,
                IntStream.range(0, 100).map(i -> i < orange ? ORANGE : rest).toArray());
        return BarColour.commonestIn(new Frame(0, "", 0, new Rect(0, 0, 10, 10), false, null).sprite(page));
    }

    @Test
    void everyEngineFindsTheNewIconAndItsColour() throws IOException {
        Files.createDirectories(mod.resolve("images"));
        for (EngineLayout layout : Formats.layouts()) {
            if (!layout.hasCharacterFolder()) continue;
            Path file = layout.file(mod, "hero");
            NewIcon.plan(file, layout, layout.id(), image(), new FileCache(List::of))
                    .write(Fixtures.WRITER, false);
            CharacterIcon icon = new IconLoader(file, layout, new FileCache(List::of)).load(layout.id());
            CharacterDef blank =
                    Document.blank(layout.format(), file).characters().get(0);
            CharacterDef character = icon.givenTo(
                    blank.withFields(blank.fields().withIfSupported(FieldRole.PIXELATED, FieldValue.of(true))));
            IconLook look = icon.look(character).orElseThrow();
            Page page = icon.images().get(0).decode(early -> {}, () -> {});
            assertEquals(
                    new Rect(150, 0, 150, 150),
                    look.stateAt(10).frames().frames().get(0).rect(),
                    layout.id());
            assertEquals(
                    Optional.of(ORANGE),
                    BarColour.commonestIn(look.restingFrame().sprite(page)));
            assertEquals(Argb.BLACK, page.pixel(225, 75));
        }
    }

    @Test
    void anIconUnderTheEnginesOtherSpellingIsReplacedOnlyWithConsent() throws IOException {
        Path file = Fixtures.character(
                        mod, "characters/hero.json", Fixtures.psych("").replace("face", "hero"), "i0")
                .path();
        Path old = mod.resolve("images/icons/Hero.png");
        Fixtures.image(old, 20, 10);
        EngineLayout psych = Fixtures.open(file).document().format().layout().orElseThrow();
        NewIcon icon = NewIcon.plan(file, psych, "hero", image(), new FileCache(List::of));
        assertEquals(List.of(old), icon.plan().conflictingFiles());
        assertEquals(List.of(file), icon.users());
        assertThrows(InputException.class, () -> icon.write(Fixtures.WRITER, false));
        assertEquals(20, ImageFile.of(old).width());
        icon.write(Fixtures.WRITER, true);
        assertEquals(300, ImageFile.of(old).width());
        assertThrows(
                InputException.class, () -> NewIcon.plan(file, psych, "../hero", image(), new FileCache(List::of)));
    }

    @Test
    void aColourFieldTakesHexadecimalText() {
        assertEquals(Optional.of(FieldValue.of(List.of(255, 136, 68))), FieldKind.COLOUR.parse(" #ff8844"));
    }

    /** The first cell is a quarter orange, and the rest of it and the second cell are black. */
    private static Page image() {
        Page sheet = Page.of(2, 2, new int[] {ORANGE, Argb.BLACK, Argb.BLACK, Argb.BLACK});
        Pose pose = new Pose(new Frame(0, "", 0, new Rect(0, 0, 2, 2), false, null), new Matrix3x2d());
        return NewIcon.draw(
                List.of(new NewIcon.Cell(pose, new Rect(0, 0, 2, 2)), new NewIcon.Cell(pose, new Rect(1, 1, 1, 1))),
                page -> sheet);
    }
}
