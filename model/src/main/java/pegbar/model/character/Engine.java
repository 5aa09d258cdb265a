package pegbar.model.character;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameRules;
import pegbar.model.atlas.Grid;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Vec2;

/** How a game finds a character's frames, and places, flips and times them. No other code asks which game it is. */
public interface Engine {
    /** A bare atlas in current Flixel, with no stage. */
    Engine FLIXEL = new FlixelEngine("Flixel", FrameRules.FLIXEL, Map.of());

    /** Psych 1.0, which is built on Flixel 5.6.1. */
    Engine PSYCH = new FlixelEngine(
            "Psych Engine",
            FrameRules.FLIXEL_BEFORE_5_7,
            Map.of(
                    Side.OPPONENT,
                    new Vec2(100, 100),
                    Side.PLAYER,
                    new Vec2(770, 100),
                    Side.GIRLFRIEND,
                    new Vec2(400, 130)));

    Engine BEVY = new BevyEngine();

    String name();

    /** How prefixes find frames, if this engine uses them. */
    Optional<FrameRules> rules();

    /** The grid that a character's sheet is cut into, if this engine uses one. */
    Optional<Grid> grid(CharacterDef character);

    Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing);

    /** From a frame's box to the default stage. */
    Matrix3x2dc place(CharacterDef character, Clip clip, Atlas atlas, Frame frame, Side side);

    /** The point of the default stage that a character's placement starts from. */
    Vec2 origin(CharacterDef character, Side side);

    /** Whether it has a stage with {@link Side}s. */
    boolean hasSides();

    /** The side that a character seems to have been made for. */
    Side likelySide(CharacterDef character);

    /** The point of the default stage that the game's camera looks at while this character sings or moves. */
    Vec2 cameraTarget(CharacterDef character, Atlas atlas, Side side);

    Filter filter(CharacterDef character);

    /** What to add to a clip's offset to move its art by so many screen pixels. */
    Vec2 offsetToMove(CharacterDef character, Vec2 pixels);

    /** Names that the game looks for, in the order in which new clips get them. */
    List<String> usualClipNames();
}
