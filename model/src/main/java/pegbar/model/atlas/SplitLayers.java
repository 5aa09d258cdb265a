package pegbar.model.atlas;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A sheet that Aseprite exported layer by layer. Its frames have names such as {@code kid (hat) 2.aseprite}, and its
 * tags count the frames of the timeline, not those of the sheet, so each tag applies to every layer.
 *
 * @param layers the frames of each layer, by the layer's name
 * @param firstNumber the number that the first frame of the timeline has in a name
 */
public record SplitLayers(Map<String, List<Frame>> layers, int firstNumber) {
    private static final Pattern STEM = Pattern.compile("(.*?)\\((.+)\\)[ _-]*");

    /** Finds the layers of an atlas. Empty if the atlas was not exported layer by layer. */
    public static Optional<SplitLayers> of(Atlas atlas) {
        if (atlas.tags().stream().noneMatch(Tag::isRange)) return Optional.empty();
        Map<String, List<Frame>> layers = new LinkedHashMap<>();
        String title = null;
        for (Frame frame : atlas.frames()) {
            FrameNames.Parts parts = FrameNames.split(frame.name());
            Matcher stem = STEM.matcher(parts.stem());
            if (parts.digits().isEmpty() || parts.number() > Integer.MAX_VALUE || !stem.matches()) {
                return Optional.empty();
            }
            if (title != null && !title.equals(stem.group(1))) return Optional.empty();
            title = stem.group(1);
            layers.computeIfAbsent(stem.group(2), name -> new ArrayList<>()).add(frame);
        }
        if (layers.size() < 2) return Optional.empty();
        SplitLayers fromZero = new SplitLayers(layers, 0);
        int last = atlas.frames().stream().mapToInt(fromZero::numberOf).max().orElse(0);
        int lastTagged = atlas.tags().stream()
                .filter(tag -> tag.id() >= 0)
                .mapToInt(Tag::to)
                .max()
                .orElse(0);
        // A tag that runs past every layer's frames counts positions in the sheet.
        if (lastTagged > last) return Optional.empty();
        boolean fromOne = lastTagged < last
                && layers.values().stream()
                        .allMatch(frames -> frames.size() == last && fromZero.numberOf(frames.get(0)) == 1);
        return Optional.of(fromOne ? new SplitLayers(layers, 1) : fromZero);
    }

    /** For each frame of any atlas, the number by which Aseprite's tags, slices and cels refer to it. */
    public static List<Integer> timelineNumbers(Atlas atlas) {
        return of(atlas)
                .map(split -> atlas.frames().stream().map(split::numberOf).toList())
                .orElseGet(
                        () -> IntStream.range(0, atlas.frames().size()).boxed().toList());
    }

    /** A frame's place in the timeline, from 0. */
    public int numberOf(Frame frame) {
        return (int) FrameNames.split(frame.name()).number() - firstNumber;
    }

    /** The frames of one layer that a tag covers. A tag that is not written in the file covers all of them. */
    List<Frame> members(List<Frame> layer, Tag tag) {
        return layer.stream()
                .filter(frame -> tag.id() < 0 || (numberOf(frame) >= tag.from() && numberOf(frame) <= tag.to()))
                .toList();
    }
}
