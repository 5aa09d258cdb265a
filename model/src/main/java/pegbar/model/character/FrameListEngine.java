package pegbar.model.character;

import java.util.List;
import java.util.stream.IntStream;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.geom.Rect;

/**
 * A game whose clips list their frames one by one, as {@link ListedFrame}s. The frames may come from several sheets, and each
 * may have its own duration. An entry whose frame is missing shows nothing, but keeps its place and its time.
 */
public interface FrameListEngine extends StagelessEngine {
    /** What an entry shows if it is blank, or if its frame is missing. */
    Frame NO_FRAME = new Frame(-1, "", 0, Rect.EMPTY, false, null);

    /** How long an entry lasts. If this is not above 0 for the first entry, the clip stays on its first frame. */
    double seconds(CharacterDef character, Clip clip, List<ListedFrame> entries, int index);

    /** Describes an entry's own duration: its label, its unit, and its value when the entry has none. */
    FieldSpec durationField();

    /** The positions of the entries in the order in which they play. */
    default List<Integer> playOrder(CharacterDef character, Clip clip, int entries) {
        return IntStream.range(0, entries).boxed().toList();
    }

    default boolean loops(Clip clip) {
        return clip.fields().flag(FieldRole.LOOP);
    }

    @Override
    default Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        List<ListedFrame> entries = ListedFrame.of(clip);
        List<Integer> order = playOrder(character, clip, entries.size());
        List<Frame> frames = order.stream()
                .map(index -> entries.get(index).findIn(atlas).orElse(NO_FRAME))
                .toList();
        double[] seconds = order.stream()
                .mapToDouble(index -> seconds(character, clip, entries, index))
                .toArray();
        if (seconds.length == 0 || !(seconds[0] > 0)) return Timeline.ofEqualDurations(frames, 0, loops(clip));
        return IntStream.range(0, seconds.length).allMatch(index -> seconds[index] == seconds[0])
                ? Timeline.ofEqualDurations(frames, seconds[0], loops(clip))
                : Timeline.ofDurations(frames, index -> seconds[index], loops(clip));
    }

    @Override
    default List<String> usualClipNames() {
        return List.of("idle", "run", "jump");
    }
}
