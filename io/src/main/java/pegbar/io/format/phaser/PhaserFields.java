package pegbar.io.format.phaser;

import java.util.List;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** The fields of Phaser's animation files. */
final class PhaserFields {
    static final double DEFAULT_RATE = 24;

    static final FieldSpec TIME_SCALE = FieldSpec.number(
                    "globalTimeScale",
                    FieldRole.OTHER,
                    1,
                    "Time scale",
                    "Multiplies the speed of every animation in the game.")
            .withStep(0.1);

    static final FieldSpec KEY = FieldSpec.text(
                    "key", FieldRole.NAME, "", "Name", "The name by which the game plays this animation.")
            .required();
    static final FieldSpec FRAMES = FieldSpec.of(
            "frames",
            FieldRole.FRAME_LIST,
            FieldKind.ROWS,
            FieldValue.Rows.NONE,
            "Frames",
            "The frames, in the order in which they play.");
    static final FieldSpec DURATION = FieldSpec.number(
                    "duration",
                    FieldRole.OTHER,
                    0,
                    "Duration (ms)",
                    "The length of the whole animation. Phaser uses it only if the file gives no FPS.")
            .withStep(10);
    static final FieldSpec REPEAT = FieldSpec.of(
                    "repeat",
                    FieldRole.OTHER,
                    FieldKind.INTEGER,
                    FieldValue.of(0),
                    "Repeats",
                    "How often it plays again after the first time. -1 loops for ever.")
            .usual();
    static final FieldSpec YOYO =
            FieldSpec.flag("yoyo", FieldRole.OTHER, false, "Yoyo", "Plays forwards and then backwards.");
    static final FieldSpec REPEAT_DELAY = FieldSpec.number(
                    "repeatDelay", FieldRole.OTHER, 0, "Pause (ms)", "The pause before each repeat.")
            .withStep(10);

    static final FieldSpec FRAME_DURATION = FieldSpec.number(
                    "duration",
                    FieldRole.OTHER,
                    0,
                    "Duration (ms)",
                    "How long this frame lasts. With 0, it lasts as the animation's FPS says.")
            .withStep(10);

    static final List<FieldSpec> CHARACTER = List.of(TIME_SCALE);
    static final List<FieldSpec> CLIP = clip(DEFAULT_RATE);

    private PhaserFields() {}

    private static List<FieldSpec> clip(double rate) {
        return List.of(
                KEY,
                FieldSpec.choice(
                                "type",
                                FieldRole.HOUSEKEEPING,
                                "Type",
                                "Phaser has only one type of animation.",
                                "frame")
                        .usual(),
                FRAMES,
                FieldSpec.number("frameRate", FieldRole.FPS, rate, "FPS", "Frames per second.")
                        .usual(),
                DURATION,
                REPEAT,
                YOYO,
                REPEAT_DELAY,
                FieldSpec.number(
                                "delay",
                                FieldRole.OTHER,
                                0,
                                "Start delay (ms)",
                                "The wait before the game starts the animation. It is not shown here.")
                        .withStep(10),
                FieldSpec.flag(
                        "skipMissedFrames",
                        FieldRole.OTHER,
                        true,
                        "Skip frames",
                        "Lets a slow game skip frames to keep the time."));
    }

    static double number(Fields fields, FieldSpec spec) {
        return fields.get(spec) instanceof FieldValue.NumberValue value ? value.number() : 0;
    }

    /** The frames per second of a clip. A stated rate wins over a stated duration. */
    static double rate(Clip clip) {
        return clip.fields().hasExplicitValue(FieldRole.FPS) ? clip.fields().number(FieldRole.FPS) : impliedRate(clip);
    }

    /** The rate that the clip would have if it stated none. */
    static double impliedRate(Clip clip) {
        double millis = number(clip.fields(), DURATION);
        return millis == 0
                ? DEFAULT_RATE
                : ListedFrame.of(clip).stream()
                                .filter(entry -> !entry.sheet().isEmpty())
                                .count()
                        * 1000
                        / millis;
    }

    /** Makes the FPS field of a clip that states only a duration show the rate at which it plays. */
    static Clip withShownRate(Clip clip) {
        double rate = clip.fields().hasExplicitValue(FieldRole.FPS) ? DEFAULT_RATE : impliedRate(clip);
        return new Clip(
                clip.id(),
                new Fields(
                        rate == DEFAULT_RATE ? CLIP : clip(rate), clip.fields().values()));
    }
}
