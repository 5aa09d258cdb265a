package pegbar.ui.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;

/** What is being reviewed: the selected clip, and for a transition the clip that follows it. */
record Roll(List<Cut> cuts, Timeline timeline, Rect area) {
    static final Roll EMPTY = new Roll(List.of(), Timeline.EMPTY, Rect.EMPTY);

    /** One frame, with its position in its own clip. */
    record Cut(Clip clip, int index, Pose pose, long start) {}

    static Roll of(Figure figure, List<Clip> clips) {
        List<Cut> cuts = new ArrayList<>();
        List<Double> seconds = new ArrayList<>();
        for (Clip clip : clips) {
            Timeline own = figure.timeline(clip);
            List<Pose> poses = figure.poses(clip);
            for (int i = 0; i < poses.size(); i++) {
                cuts.add(new Cut(clip, i, poses.get(i), own.startOf(i)));
                seconds.add(own.secondsOf(i));
            }
        }
        return new Roll(
                cuts,
                clips.size() == 1
                        ? figure.timeline(clips.get(0))
                        : Timeline.timed(
                                cuts.stream().map(cut -> cut.pose.frame()).toList(), seconds::get, true),
                cuts.stream().map(cut -> cut.pose.bounds()).reduce(Rect.EMPTY, Rect::union));
    }

    int size() {
        return timeline.size();
    }

    /** It wraps round. */
    Optional<Cut> at(int position) {
        return size() == 0 ? Optional.empty() : Optional.of(cuts.get(Math.floorMod(position, size())));
    }

    /** The positions at which a frame of a clip plays. */
    IntStream positions(Clip clip, int frame) {
        int second = size() == 0 ? 0 : size() - 1 - cuts.get(size() - 1).index;
        return IntStream.of(frame, second + frame)
                .distinct()
                .filter(i -> i >= 0
                        && i < size()
                        && cuts.get(i).index == frame
                        && cuts.get(i).clip.id() == clip.id());
    }
}
