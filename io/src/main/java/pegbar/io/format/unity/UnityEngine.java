package pegbar.io.format.unity;

import java.util.List;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameListEngine;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.StageSide;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;

/** Times and places frames as a SpriteRenderer does while an Animator plays a clip at normal speed. */
final class UnityEngine implements FrameListEngine {
    static final UnityEngine INSTANCE = new UnityEngine();

    /** The key of an entry's scale. An entry has one if its image has other pixels per unit than the first image. */
    static final String SCALE = "scale";

    static final FieldSpec PIXELATED = FieldSpec.flag(
            "filterMode", FieldRole.PIXELATED, false, "Point filter", "Whether the image is drawn without smoothing.");
    static final FieldSpec PIXELS_PER_UNIT = FieldSpec.number(
            "spritePixelsToUnits",
            FieldRole.OTHER,
            100,
            "Pixels per unit",
            "How many pixels make one unit of the game's world.");
    static final List<FieldSpec> CHARACTER = List.of(PIXELATED, PIXELS_PER_UNIT);
    static final List<FieldSpec> CLIP = List.of(
            FieldSpec.text("m_Name", FieldRole.NAME, "", "Name", "The name of the animation.")
                    .usual(),
            FieldSpec.of(
                    "curve",
                    FieldRole.FRAME_LIST,
                    FieldKind.ROWS,
                    FieldValue.Rows.NONE,
                    "Frames",
                    "The sprites, in the order in which they play."),
            FieldSpec.number(
                            "m_SampleRate",
                            FieldRole.FPS,
                            60,
                            "FPS",
                            "Samples per second. A sprite may last for several samples.")
                    .usual(),
            FieldSpec.flag("m_LoopTime", FieldRole.LOOP, false, "Loop", "Whether it starts again at its end.")
                    .usual(),
            FieldSpec.flag(
                    "m_FlipX", FieldRole.FLIP, false, "Flip", "Whether the sprites are mirrored about their pivots."),
            FieldSpec.flag(
                    "m_FlipY",
                    FieldRole.FLIP_Y,
                    false,
                    "Flip vertically",
                    "Whether the sprites are turned upside down about their pivots."));

    private static final FieldSpec SAMPLES =
            FieldSpec.number("duration", FieldRole.OTHER, 1, "Samples", "For how many samples this sprite is shown.");

    private UnityEngine() {}

    @Override
    public String name() {
        return "Unity";
    }

    @Override
    public FieldSpec durationField() {
        return SAMPLES;
    }

    @Override
    public double seconds(CharacterDef character, Clip clip, List<ListedFrame> entries, int index) {
        return entries.get(index).duration().orElse(1) / clip.fields().number(FieldRole.FPS);
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        List<ListedFrame> entries = ListedFrame.of(clip);
        return (index, frame) -> {
            double scale = index < entries.size()
                            && entries.get(index).row().get(SCALE) instanceof FieldValue.NumberValue value
                    ? value.number()
                    : 1;
            Vec2 corner = frame.cornerFromPivot();
            return new Matrix3x2d()
                    .scaling(
                            clip.fields().flag(FieldRole.FLIP) ? -scale : scale,
                            clip.fields().flag(FieldRole.FLIP_Y) ? -scale : scale)
                    .translate(corner.x(), corner.y());
        };
    }

    @Override
    public Filter filter(CharacterDef character) {
        return character.fields().flag(FieldRole.PIXELATED) ? Filter.NEAREST : Filter.LINEAR;
    }
}
