package pegbar.io.report;

import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.io.image.PngEncoder;
import pegbar.model.character.Pose;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.image.Palette;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** The pictures of an HTML report. Each is stored once, however many frames and characters show it. */
final class ReportPictures {
    /** Past this many bytes of pictures, further animations are listed but not shown. */
    private static final long MOST_BYTES = 96 << 20;

    /** A budget does not make the largest frame of a character smaller than this, in pixels. */
    private static final int LEAST_SIDE = 96;

    private final Map<String, Integer> indices = new LinkedHashMap<>();
    private long bytes;

    /**
     * How well some frames are stored.
     *
     * @param side the longest side that a frame may have, in pixels
     * @param pixels the number of pixels that the frames may have together
     * @param exact whether every colour is kept; otherwise the frames share 255 colours
     */
    record Quality(int side, double pixels, boolean exact) {}

    /** A stored picture and its place in the world. Its index is -1 for a blank frame. */
    record Placed(int index, Rect place) {}

    /** The stored frames of some clips. */
    record Frames(Map<Drawn, Integer> indices, double scale) {
        boolean isStored() {
            return scale > 0;
        }

        Placed of(ReportedArt art, Pose pose) {
            Rect bounds = pose.drawnBounds();
            return new Placed(
                    indices.getOrDefault(Drawn.of(art, pose), -1),
                    new Rect(
                            bounds.x(),
                            bounds.y(),
                            ReportedArt.pixels(bounds.width(), scale) / scale,
                            ReportedArt.pixels(bounds.height(), scale) / scale));
        }
    }

    /** A picture, wherever it is placed. */
    record Drawn(ReportedArt art, Pose atOrigin) {
        static Drawn of(ReportedArt art, Pose pose) {
            Matrix3x2dc m = pose.matrix();
            return new Drawn(
                    art,
                    new Pose(pose.frame().withoutIdentity(), new Matrix3x2d(m.m00(), m.m01(), m.m10(), m.m11(), 0, 0)));
        }

        Rect bounds() {
            return atOrigin.drawnBounds();
        }
    }

    /** Every picture as Base64 text, by its index. */
    List<String> all() {
        return List.copyOf(indices.keySet());
    }

    boolean isFull() {
        return bytes > MOST_BYTES;
    }

    /** Draws and stores the frames of some clips, all at one scale, so that two versions can be laid over each other. */
    Frames add(List<ReportedArt.PlayedClip> clips, Quality quality) {
        if (isFull()) return new Frames(Map.of(), 0);
        List<Drawn> drawn = clips.stream()
                .flatMap(clip -> clip.poses().stream().map(pose -> Drawn.of(clip.art(), pose)))
                .filter(one -> !one.bounds().isEmpty())
                .distinct()
                .toList();
        if (drawn.isEmpty()) return new Frames(Map.of(), 1);
        // No frame is stored larger than its sheet has it.
        double texel = drawn.stream()
                .map(one -> one.atOrigin.matrix())
                .mapToDouble(m -> Math.hypot(m.m10(), m.m11()))
                .min()
                .orElseThrow();
        double scale = Math.min(1 / texel, scaleFor(drawn, quality));
        List<Page> pages = Parallel.map(drawn.size(), Progress.NONE, i -> {
            Drawn one = drawn.get(i);
            return one.art.draw(one.atOrigin, one.bounds(), scale, scale == 1 / texel);
        });
        Function<Page, byte[]> encoder = quality.exact ? PngEncoder::encode : paletteEncoder(pages);
        List<byte[]> files = Parallel.map(pages.size(), Progress.NONE, i -> encoder.apply(pages.get(i)));
        Map<Drawn, Integer> stored = new HashMap<>();
        for (int i = 0; i < files.size(); i++) stored.put(drawn.get(i), store(files.get(i)));
        return new Frames(stored, scale);
    }

    /** Stores one picture in 255 colours, and returns its index. */
    int add(Page picture) {
        return store(paletteEncoder(List.of(picture)).apply(picture));
    }

    private static double scaleFor(List<Drawn> drawn, Quality quality) {
        double longest = 0;
        double area = 0;
        for (Drawn one : drawn) {
            Rect bounds = one.bounds();
            longest = Math.max(longest, Math.max(bounds.width(), bounds.height()));
            area += bounds.width() * bounds.height();
        }
        return Math.max(LEAST_SIDE / longest, Math.min(quality.side / longest, Math.sqrt(quality.pixels / area)));
    }

    private static Function<Page, byte[]> paletteEncoder(List<Page> pages) {
        Palette.Census census = new Palette.Census(ReportedArt.BACKGROUND);
        pages.forEach(census::add);
        Palette palette = census.palette();
        return page -> PngEncoder.encode(page, palette);
    }

    private int store(byte[] png) {
        String text = Base64.getEncoder().encodeToString(png);
        if (indices.putIfAbsent(text, indices.size()) == null) bytes += text.length();
        return indices.getOrDefault(text, -1);
    }
}
