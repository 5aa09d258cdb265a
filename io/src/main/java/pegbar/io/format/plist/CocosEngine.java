package pegbar.io.format.plist;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameListEngine;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/** Times and places frames as a cocos2d sprite does during an Animate action. */
final class CocosEngine implements FrameListEngine {
    static final CocosEngine INSTANCE = new CocosEngine();

    private static final FieldSpec NAME = FieldSpec.text(
                    "name", FieldRole.NAME, "", "Name", "The name by which the game plays this animation.")
            .required();
    private static final FieldSpec FRAMES = FieldSpec.of(
            "frames",
            FieldRole.FRAME_LIST,
            FieldKind.ROWS,
            FieldValue.Rows.NONE,
            "Frames",
            "The frames, in the order in which they play.");
    private static final FieldSpec LOOPS = FieldSpec.of(
                    "loops", FieldRole.OTHER, FieldKind.INTEGER, FieldValue.of(1), "Plays", "How many times it plays.")
            .usual();
    private static final FieldSpec UNITS = FieldSpec.number(
            "delayUnits",
            FieldRole.OTHER,
            1,
            "Units",
            "This frame lasts for so many frame times. The older kind of animation list cannot hold it.");

    /** The fields of an animation in format 1. */
    static final List<FieldSpec> PLAIN = List.of(NAME, delay("delay"), FRAMES);

    /** The fields of an animation in format 2, which gives each frame a duration. */
    static final List<FieldSpec> TIMED = List.of(
            NAME,
            delay("delayPerUnit"),
            LOOPS,
            FieldSpec.flag(
                            "restoreOriginalFrame",
                            FieldRole.OTHER,
                            false,
                            "Restore frame",
                            "Shows the sprite's earlier frame again at the end.")
                    .usual(),
            FRAMES);

    private CocosEngine() {}

    private static FieldSpec delay(String key) {
        return FieldSpec.number(key, FieldRole.FRAME_TIME, 0.1, "Frame time", "How long a frame lasts, in seconds.")
                .required()
                .withStep(0.01);
    }

    @Override
    public String name() {
        return "cocos2d";
    }

    @Override
    public FieldSpec durationField() {
        return UNITS;
    }

    @Override
    public double seconds(CharacterDef character, Clip clip, List<ListedFrame> entries, int index) {
        return entries.get(index).duration().orElse(1) * clip.fields().number(FieldRole.FRAME_TIME);
    }

    @Override
    public List<Integer> playOrder(CharacterDef character, Clip clip, int entries) {
        int count = (int) Math.min(Timeline.MAX_FRAMES, Math.max(1, Math.floor(plays(clip))) * entries);
        return IntStream.range(0, count).mapToObj(step -> step % entries).toList();
    }

    /** cocos2d reads the count without a sign, so a negative count never ends. */
    @Override
    public boolean loops(Clip clip) {
        return plays(clip) < 0;
    }

    private static double plays(Clip clip) {
        return clip.fields().get(LOOPS) instanceof FieldValue.NumberValue count ? count.number() : 1;
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        return (index, frame) -> new Matrix3x2d()
                .translation(
                        frame.cornerFromPivot().x(), frame.cornerFromPivot().y());
    }

    @Override
    public Filter filter(CharacterDef character) {
        return Filter.LINEAR;
    }

    @Override
    public boolean leavesFilterToGame() {
        return true;
    }
}
