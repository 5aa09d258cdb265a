package pegbar.model.look;

import java.util.List;
import java.util.stream.IntStream;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.DisplayedFrame;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;

/** One clip as a player sees it, with nothing of how its file or its sheet stores it. */
public record RecordedClip(List<RecordedFrame> frames, boolean loops, Filter filter) {
    /**
     * One frame.
     *
     * @param picture the hash of its visible pixels, as {@link DisplayedFrame} gives it
     * @param bounds where those pixels are on the stage; empty for a frame that shows nothing
     */
    public record RecordedFrame(long picture, Rect bounds, long ticks) {}

    /** Measures a clip whose pixels can be read. */
    public static RecordedClip of(CharacterPixels pixels, ClipKey key) {
        Timeline timeline = key.timelineIn(pixels.playable());
        List<Pose> poses = key.posesIn(pixels.playable());
        List<RecordedFrame> frames = IntStream.range(0, poses.size())
                .mapToObj(i -> {
                    DisplayedFrame seen = pixels.displayedFrame(poses.get(i));
                    return new RecordedFrame(seen.hash(), seen.bounds(), timeline.startOf(i + 1) - timeline.startOf(i));
                })
                .toList();
        return new RecordedClip(frames, timeline.loops(), pixels.playable().filter());
    }
}
