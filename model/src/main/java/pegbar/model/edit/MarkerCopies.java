package pegbar.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;

/** Puts boxes and points on ranges of frames. A box that moves is several entries with one name. */
public final class MarkerCopies {
    private MarkerCopies() {}

    /**
     * Copies a box or point to the frames from {@code first} to {@code last}. On those frames it takes the place of any
     * marker of the same name and kind.
     *
     * @param separate whether each frame gets an entry of its own, which can then be moved by itself
     */
    public static Clip copyOver(Clip clip, ClipMarker marker, int first, int last, boolean separate) {
        Clip result = clear(clip, other -> isSameThing(other, marker), first, last);
        if (!separate) return append(result, marker.withFrameRange(first, last));
        for (int frame = first; frame <= last; frame++) result = append(result, marker.withFrameRange(frame, frame));
        return result;
    }

    /**
     * Replaces a named box or point in the whole clip. Neighbouring frames with the same area share one entry.
     *
     * @param areas the area on each frame, or null where the frame has none
     */
    public static Clip replace(Clip clip, FieldRole role, String name, String kind, List<@Nullable Rect> areas) {
        Clip result = clear(clip, old -> old.role() == role && old.name().equals(name), 0, Integer.MAX_VALUE);
        int start = 0;
        for (int frame = 0; frame < areas.size(); frame++) {
            Rect area = areas.get(frame);
            if (area != null && frame + 1 < areas.size() && area.equals(areas.get(frame + 1))) continue;
            if (area != null) result = append(result, new ClipMarker(role, 0, name, kind, start, frame, area));
            start = frame + 1;
        }
        return result;
    }

    private static boolean isSameThing(ClipMarker a, ClipMarker b) {
        return a.role() == b.role() && a.name().equals(b.name()) && a.kind().equals(b.kind());
    }

    /** Takes some markers off a range of frames. They stay on their other frames. */
    private static Clip clear(Clip clip, Predicate<ClipMarker> chosen, int first, int last) {
        Clip result = clip;
        List<ClipMarker> tails = new ArrayList<>();
        List<ClipMarker> all = ClipMarker.of(clip);
        // Going backwards keeps the row numbers of the markers that are still to come.
        for (int i = all.size() - 1; i >= 0; i--) {
            ClipMarker old = all.get(i);
            if (!chosen.test(old) || old.to() < first || old.from() > last) continue;
            if (old.from() < first) {
                result = old.withFrameRange(old.from(), first - 1).putIn(result);
                if (old.to() > last) tails.add(old.withFrameRange(last + 1, old.to()));
            } else {
                result =
                        old.to() > last ? old.withFrameRange(last + 1, old.to()).putIn(result) : old.removeFrom(result);
            }
        }
        for (ClipMarker tail : tails) result = append(result, tail);
        return result;
    }

    private static Clip append(Clip clip, ClipMarker marker) {
        int row = clip.fields().rows(marker.role()).size();
        return new ClipMarker(
                        marker.role(), row, marker.name(), marker.kind(), marker.from(), marker.to(), marker.area())
                .putIn(clip);
    }
}
