package pegbar.model.character;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.atlas.SquareTileGrid;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;

/** How a game finds a character's frames, and places, flips and times them. No other code asks which game it is. */
public interface Engine {

    /** Where the frames of one clip go. */
    interface Placement {
        /**
         * Returns the matrix from a frame's box to the default stage. {@code index} is the frame's position in the
         * timeline.
         */
        Matrix3x2dc of(int index, Frame frame);
    }

    String name();

    /** How prefixes find frames, if this engine uses them. */
    Optional<FrameLookupRules> rules();

    /** Returns the same engine with other rules for finding frames. */
    Engine withRules(FrameLookupRules rules);

    /** The grid that a character's sheet is cut into, if this engine uses one. */
    Optional<SquareTileGrid> grid(CharacterDef character);

    Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing);

    Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side);

    /** Where the default stage puts a character on this side. */
    Vec2 stagePoint(StageSide side);

    /** The point of the default stage that a character's placement starts from. */
    Vec2 origin(CharacterDef character, StageSide side);

    /** Whether the game has a stage with {@link StageSide}s. */
    boolean hasSides();

    /** The side that a character seems to have been made for. */
    StageSide likelySide(CharacterDef character);

    /**
     * Whether the game mirrors offsets and swaps left and right poses on the other side, so that one file suits both
     * sides.
     */
    default boolean mirrorsSides() {
        return false;
    }

    /** How much the game's scene enlarges the character. {@link #placement} is in the character's own pixels, without this. */
    default double sceneScale() {
        return 1;
    }

    /** Whether a clip finds its frames by a prefix. */
    default boolean usesPrefix(Clip clip) {
        return rules().isPresent();
    }

    /** How a clip finds its frames in an Adobe Animate atlas. */
    default AnimateClipLookup lookup(CharacterDef character, Clip clip, Atlas atlas) {
        String tag = clip.fields().text(FieldRole.TAG);
        return AnimateClipLookup.ofLabelOrSymbol(tag.isEmpty() ? clip.fields().text(FieldRole.PREFIX) : tag, atlas);
    }

    /** Changes a newly converted clip so that it finds the wanted label or symbol, as nearly as this engine allows. */
    default Clip withLookup(Clip clip, AnimateClipLookup wanted) {
        return clip.with(FieldRole.PREFIX, FieldValue.of(wanted.name()));
    }

    /** The point of the default stage that the game's camera looks at while this character sings or moves. */
    Vec2 cameraTarget(CharacterDef character, Atlas atlas, StageSide side);

    /** How a character sings and idles, if this is a rhythm game. */
    default Optional<SingTiming> singingRules(CharacterDef character) {
        return Optional.empty();
    }

    /** Whether a missing or mistyped field stops the game from loading the whole file. */
    default boolean isStrict() {
        return false;
    }

    /** Whether the game plays the first of several clips that have one name. Most games play the last. */
    default boolean playsFirstOfRepeatedNames() {
        return false;
    }

    /** Whether the game asks for idle and sing clips by name. */
    default boolean isRhythmGame() {
        return hasSides();
    }

    Filter filter(CharacterDef character);

    /** Whether the game's code chooses the filter, so that no file says which it is. Small art is then taken for pixel art. */
    default boolean leavesFilterToGame() {
        return false;
    }

    /** Names that the game looks for, in the order in which new clips get them. */
    List<String> usualClipNames();

    /** The only clip names that the game accepts, if they were read from its source. */
    default Optional<List<String>> declaredClipNames() {
        return Optional.empty();
    }
}
