package pegbar.ui.workspace.tune;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import pegbar.io.format.Document;
import pegbar.io.testing.GodotFixtures;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.ui.WindowTestBase;

/** A designer tunes a side-view hero, with the keys and with a gamepad. */
@LongRun
class SideViewWindowTest extends WindowTestBase {
    private void awaitText(String id, String part) {
        await(id + " says " + part, () -> text(id).contains(part));
    }

    private PlatformerSettings settings() {
        return fx(() ->
                PlatformerSettings.of(studio.tabs().current().orElseThrow().character()));
    }

    @Test
    void numbersChangeWhilePlayingAndOneKeySwitchesTheVariant() throws IOException {
        Path ember = sample(Sample.EMBER);
        String before = Files.readString(ember);
        open(ember);
        clickOn("Tune");
        awaitText("jump-facts", "Height 56 px · 3.5 tiles");
        awaitText("phases-attack", "start-up 2 (130 ms), active 2 (100 ms), recovery 3 (150 ms)");
        push(KeyCode.C);
        awaitText("jump-facts", "Height 72 px · 4.5 tiles");
        push(KeyCode.C);
        fill("side-stats-jump_height", "80");
        push(KeyCode.ENTER);
        awaitText("jump-facts", "Height 80 px · 5 tiles");
        shortcut(KeyCode.S);
        awaitDisk();
        assertEquals(before.replace("\"jump_height\": 56", "\"jump_height\": 80"), Files.readString(ember));
    }

    @Test
    void anAtlasIsTunedInANewFileThatIsWrittenOnlyBySaving() throws IOException {
        Path ember = sample(Sample.EMBER);
        Files.delete(ember);
        open(ember.resolveSibling("ember.xml"));
        clickOn("Tune");
        await("the offer shows", () -> lookup("#open-own-file").tryQuery().isPresent());
        clickOn("#open-own-file");
        await("the sliders show", () -> lookup("#side-stats-speed").tryQuery().isPresent());
        assertFalse(Files.exists(ember));
        fill("side-stats-speed", "99");
        push(KeyCode.ENTER);
        shortcut(KeyCode.S);
        awaitDisk();
        assertEquals(
                99,
                PlatformerSettings.of(Document.read(ember).characters().get(0)).speed());
    }

    @Test
    void aGamepadRunsJumpsAndSwitchesTheVariant() {
        open(sample(Sample.EMBER));
        clickOn("Tune");
        await("SDL has started", () -> SDLInit.SDL_WasInit(SDLInit.SDL_INIT_GAMEPAD) != 0);
        int id;
        try (SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.calloc()) {
            pad.version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) 15);
            // LWJGL's own method demands callbacks that are optional in SDL.
            id = JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
        long pad = SDLJoystick.SDL_OpenJoystick(id);
        try {
            awaitText("side-keys", "the lower button jumps");
            SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, (short) -32000);
            awaitText("side-state", "Run   x -155");
            SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, (short) 3000);
            awaitText("side-state", "Idle");
            SDLJoystick.SDL_SetJoystickVirtualButton(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
            await("the hero is in the air", () -> text("side-state").matches("(Jump|Fall).*"));
            SDLJoystick.SDL_SetJoystickVirtualButton(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, true);
            awaitText("jump-facts", "Height 72 px");
            assertEquals(104, settings().speed());
        } finally {
            SDLJoystick.SDL_CloseJoystick(pad);
            SDLJoystick.SDL_DetachVirtualJoystick(id);
        }
        await("the pad is gone", () -> !text("side-keys").contains("button"));
    }

    /** A start that reopens the last files enters their workspace before the window's contents have a scene. */
    @Test
    void theKeysWorkIfTuneIsEnteredBeforeTheWindowShows() {
        open(sample(Sample.EMBER));
        interact(() -> {
            Parent root = stage.getScene().getRoot();
            stage.getScene().setRoot(new Group());
            studio.workspace().name().set("Tune");
            stage.getScene().setRoot(root);
        });
        awaitText("jump-facts", "Height 56 px");
        clickOn("#side-keys");
        press(KeyCode.LEFT);
        awaitText("side-state", "x -155");
        release(KeyCode.LEFT);
    }

    @Test
    void aGodotHeroSaysWhereItsNumbersComeFrom() throws IOException {
        open(GodotFixtures.scout(folder.resolve("game")));
        clickOn("Tune");
        await("the offer shows", () -> lookup("#numbers-origin").tryQuery().isPresent());
        awaitText("numbers-origin", "It is not your game's.");
        awaitText("no-attack", "Choose an animation for Attack");
    }

    @Test
    void aHeroThatWasOnlyPlayedIsExportedWithItsNumbersAndSaysHowToUseThem() throws IOException {
        Path ember = sample(Sample.EMBER);
        Files.writeString(ember, """
                {"format_version": 1, "sheets": ["ember.xml"],
                 "animations": [{"name": "idle", "prefix": "idle"}, {"name": "jump", "prefix": "jump"}]}
                """);
        open(ember);
        clickOn("Tune");
        awaitText("jump-facts", "Take-off 280 px/s, gravity 700 px/s²");
        clickOn("#export-hero");
        await("the card has a plan", () -> lookup("#pack-next-step").tryQuery().isPresent());
        awaitText("pack-next-step", "drag ember_movement.gd onto its root");
    }

    @Test
    void thePackCardSaysWhatASceneHoldsAndOffersThePlayableHero() throws IOException {
        Path ember = sample(Sample.EMBER);
        Files.createFile(ember.resolveSibling("project.godot"));
        Files.delete(ember);
        Path untuned = Files.writeString(ember.resolveSibling("new.character.json"), """
        {"format_version": 1, "sheets": ["ember.xml"], "animations": [{"name": "idle", "prefix": "idle"}]}
        """);
        for (Path file : List.of(ember.resolveSibling("ember.xml"), untuned)) {
            open(file);
            shortcut(KeyCode.K);
            interact(() -> {
                ChoiceBox<Object> to = lookup("#pack-to").query();
                to.getItems()
                        .filtered(one -> to.getConverter().toString(one).equals("Godot 4 scene"))
                        .forEach(to::setValue);
            });
            await("the hero is offered", () -> lookup("#pack-hero").tryQuery().isPresent());
            awaitText("pack-contents", "no body and no scripts");
            clickOn("#pack-hero");
            await(
                    "the plan has a hero",
                    () -> lookup("#pack-next-step").tryQuery().isPresent());
            awaitText("pack-contents", "a playable hero");
            goAhead("pack");
            Path scene = ember.resolveSibling(file.equals(untuned) ? "packed/new.tscn" : "packed/ember.tscn");
            await(
                    "the scene is written",
                    () -> Files.exists(scene) && studio.jobs().tasks().isEmpty());
            assertTrue(Files.readString(scene).contains("CharacterBody2D"));
            settle();
            if (!file.equals(untuned)) {
                shortcut(KeyCode.W);
                answer("Don't Save");
            }
        }
    }
}
