package pegbar.model.atlas;

import java.util.ArrayList;
import java.util.List;

/** Frames in file order, repeated names included. */
public record Atlas(List<Frame> frames) {
    public static final Atlas EMPTY = new Atlas(List.of());

    public Atlas {
        frames = List.copyOf(frames);
    }

    /** Several sheets as one: each keeps its order, and its position in the list becomes its page. */
    public static Atlas pool(List<Atlas> sheets) {
        List<Frame> all = new ArrayList<>();
        for (int page = 0; page < sheets.size(); page++) {
            for (Frame frame : sheets.get(page).frames) all.add(frame.onPage(page));
        }
        return new Atlas(all);
    }

    /** Replaces the frame that has the same id and page. */
    public Atlas with(Frame changed) {
        return new Atlas(frames.stream()
                .map(old -> old.id() == changed.id() && old.page() == changed.page() ? changed : old)
                .toList());
    }
}
