package pegbar.model.look;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.character.StagelessEngine;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;

/** Plays recorded clips, so that a look whose files are gone can be shown and compared like any other character. */
public final class RecordedEngine implements StagelessEngine {
    private static final FieldSpec NAME = FieldSpec.text("name", FieldRole.NAME, "", "Name", "");
    private static final FieldSpec DIRECTIONAL =
            FieldSpec.flag("directional", FieldRole.DIRECTIONAL, false, "Directional", "");

    private final Map<ClipKey, RecordedClip> clips;
    private final Map<ClipKey, Timeline> timelines = new HashMap<>();
    private final Map<Frame, Matrix3x2dc> matrices = new HashMap<>();

    private RecordedEngine(Map<ClipKey, RecordedClip> clips, LongFunction<Frame> pictures) {
        this.clips = clips;
        clips.forEach((key, clip) -> {
            List<Frame> frames = new ArrayList<>();
            for (RecordedClip.RecordedFrame recorded : clip.frames()) {
                Rect place = recorded.bounds();
                Frame frame = (place.isEmpty()
                                ? new Frame(0, "", 0, Rect.EMPTY, false, null)
                                : pictures.apply(recorded.picture()))
                        .withId(matrices.size());
                double across =
                        place.isEmpty() ? 1 : place.width() / frame.rect().width();
                double down =
                        place.isEmpty() ? 1 : place.height() / frame.rect().height();
                matrices.put(frame, new Matrix3x2d(across, 0, 0, down, place.x(), place.y()));
                frames.add(frame);
            }
            timelines.put(
                    key,
                    clip.frames().get(0).ticks() == 0
                            ? Timeline.ofEqualDurations(frames, 0, clip.loops())
                            : Timeline.ofDurations(
                                    frames,
                                    i -> Ticks.toSeconds(clip.frames().get(i).ticks()),
                                    clip.loops()));
        });
    }

    /** Makes a character of recorded clips. {@code pictures} gives the frame that holds the picture with a hash. */
    public static PlayableCharacter characterOf(
            String name, StageSide side, Map<ClipKey, RecordedClip> clips, LongFunction<Frame> pictures) {
        List<FieldSpec> specs = List.of(NAME, DIRECTIONAL);
        Map<String, Clip> named = new LinkedHashMap<>();
        clips.keySet()
                .forEach(key -> named.putIfAbsent(
                        key.clip(),
                        new Clip(
                                named.size(),
                                Fields.withDefaults(specs)
                                        .put(NAME, FieldValue.of(key.clip()))
                                        .put(DIRECTIONAL, FieldValue.of(key.facing() != null)))));
        CharacterDef character = new CharacterDef(
                0,
                name,
                new RecordedEngine(clips, pictures),
                Fields.withDefaults(List.of()),
                specs,
                List.copyOf(named.values()));
        return new PlayableCharacter(character, Atlas.EMPTY).withSide(side);
    }

    @Override
    public String name() {
        return "Recording";
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        return timelines.getOrDefault(new ClipKey(clip.name(), clip.isDirectional() ? facing : null), Timeline.EMPTY);
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        return (index, frame) -> requireNonNull(matrices.get(frame));
    }

    @Override
    public Filter filter(CharacterDef character) {
        return clips.values().stream().findFirst().map(RecordedClip::filter).orElse(Filter.NEAREST);
    }

    @Override
    public List<String> usualClipNames() {
        return List.of();
    }
}
