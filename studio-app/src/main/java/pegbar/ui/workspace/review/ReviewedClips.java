package pegbar.ui.workspace.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;

/** What is being reviewed: the selected clip, and for a transition the clip that follows it. */
record ReviewedClips(List<SequenceFrame> frames, Timeline timeline, Rect area) {
    static final ReviewedClips EMPTY = new ReviewedClips(List.of(), Timeline.EMPTY, Rect.EMPTY);

    /** One frame, with its position in its own clip. */
    record SequenceFrame(Clip clip, int index, Pose pose, long start) {}

    static ReviewedClips of(PlayableCharacter playable, List<Clip> clips) {
        List<SequenceFrame> frames = new ArrayList<>();
        List<Double> seconds = new ArrayList<>();
        for (Clip clip : clips) {
            Timeline own = playable.timeline(clip);
            List<Pose> poses = playable.poses(clip);
            for (int i = 0; i < poses.size(); i++) {
                frames.add(new SequenceFrame(clip, i, poses.get(i), own.startOf(i)));
                seconds.add(own.secondsOf(i));
            }
        }
        return new ReviewedClips(
                frames,
                clips.size() == 1
                        ? playable.timeline(clips.get(0))
                        : Timeline.ofDurations(
                                frames.stream()
                                        .map(sequenceFrame -> sequenceFrame.pose.frame())
                                        .toList(),
                                seconds::get,
                                true),
                frames.stream()
                        .map(sequenceFrame -> sequenceFrame.pose.bounds())
                        .reduce(Rect.EMPTY, Rect::union));
    }

    int size() {
        return timeline.size();
    }

    /** The frame at a position. A position outside the sequence wraps round. */
    Optional<SequenceFrame> at(int position) {
        return size() == 0 ? Optional.empty() : Optional.of(frames.get(Math.floorMod(position, size())));
    }

    /** The positions at which a frame of a clip plays. */
    IntStream positions(Clip clip, int frame) {
        int second = size() == 0 ? 0 : size() - 1 - frames.get(size() - 1).index;
        return IntStream.of(frame, second + frame)
                .distinct()
                .filter(i -> i >= 0
                        && i < size()
                        && frames.get(i).index == frame
                        && frames.get(i).clip.id() == clip.id());
    }
}
