package pegbar.model.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/** Checks one sheet. Each kind of fault is reported once, at the first frame that has it. */
public final class SheetChecks {
    /** Many phones, and some laptops, have no larger texture. */
    private static final int SMALL_DEVICE = 4096;

    private static final int USUAL_DEVICE = 8192;
    private static final int VISIBLE_ALPHA = 64;
    private static final double HALF = 0.5;

    private final List<Frame> frames;
    private final Function<Frame, FilePosition> locator;

    /** Checks the frames of one atlas. */
    public SheetChecks(List<Frame> frames, Function<Frame, FilePosition> locator) {
        this.frames = frames;
        this.locator = locator;
    }

    /** Whether an image is too large for the game's devices; a {@code limit} of 0 means that they are not known. */
    public static Optional<Problem> checkImageSize(FilePosition image, IntRect size, int limit) {
        int side = Math.max(size.width(), size.height());
        int passed = limit > 0 ? limit : side > USUAL_DEVICE ? USUAL_DEVICE : SMALL_DEVICE;
        if (side <= passed) return Optional.empty();
        return Optional.of(Problem.of(
                        limit == 0 && passed == SMALL_DEVICE ? Severity.NOTE : Severity.WARNING,
                        ProblemCode.OVERSIZE_SHEET,
                        image,
                        "the sheet is " + size.width() + " x " + size.height()
                                + ", so it shows as a black box on devices that cannot load images over " + passed
                                + " px; repack, split or shrink it")
                .withValue(size.width() + "x" + size.height()));
    }

    /** Frames that run past the image. It is a warning if a frame that is {@code played} loses much of itself. */
    public Optional<Problem> checkFramesOutsideImage(IntRect image, Predicate<Frame> played) {
        List<Frame> cut = frames.stream()
                .filter(frame -> !frame.isBlank()
                        && (frame.rect().x() <= -1
                                || frame.rect().y() <= -1
                                || frame.rect().right() >= image.width() + 1
                                || frame.rect().bottom() >= image.height() + 1))
                .toList();
        // Tools that crop the clear margin off an image leave the last frames a little too large, which seldom shows.
        List<Frame> lost = cut.stream()
                .filter(frame -> area(frame.texels().intersection(image)) < HALF * area(frame.texels()))
                .toList();
        return report(
                lost.stream().anyMatch(played) ? Severity.WARNING : Severity.NOTE,
                ProblemCode.FRAME_OUTSIDE_PAGE,
                lost.isEmpty() ? cut : lost,
                first -> "runs from " + DecimalText.format(first.rect().x()) + ","
                        + DecimalText.format(first.rect().y()) + " to "
                        + DecimalText.format(first.rect().right()) + ","
                        + DecimalText.format(first.rect().bottom()) + " but the image is " + image.width() + " x "
                        + image.height(),
                "export the atlas and its image together");
    }

    private static double area(IntRect rect) {
        return (double) rect.width() * rect.height();
    }

    /** Frames with the name of an earlier one. It is a warning if they differ from it, and the name is {@code played}. */
    public Optional<Problem> checkDuplicateNames(Predicate<Frame> played) {
        Map<String, Frame> first = new HashMap<>();
        List<Frame> same = new ArrayList<>();
        List<Frame> hidden = new ArrayList<>();
        for (Frame frame : frames) {
            Frame earlier = first.putIfAbsent(frame.name(), frame);
            if (earlier != null) (earlier.rect().equals(frame.rect()) ? same : hidden).add(frame);
        }
        return report(
                hidden.stream().anyMatch(played) ? Severity.WARNING : Severity.NOTE,
                ProblemCode.DUPLICATE_FRAME_NAME,
                hidden.isEmpty() ? same : hidden,
                frame -> "has the name of an earlier frame, so Flixel never shows it",
                "give it a number of its own");
    }

    /** Frames that no character plays, given the ids of those that some do. */
    public Optional<Problem> checkUnusedFrames(BitSet played) {
        List<Frame> idle =
                frames.stream().filter(frame -> !played.get(frame.id())).toList();
        return report(
                Severity.NOTE,
                ProblemCode.UNUSED_FRAMES,
                idle,
                frame -> "is played by no character of the game",
                "add an animation for it, or leave it out of the sheet unless a script needs it");
    }

    /**
     * Finds frames with visible pixels just outside their edges, which smoothing blends into the frame. The base game's
     * sheets have such frames too, so this is only a note.
     */
    public Optional<Problem> checkEdgeBleed(Page page) {
        Map<IntRect, Boolean> known = new HashMap<>();
        List<Frame> touched = frames.stream()
                .filter(frame -> !frame.isBlank()
                        && frame.attributes().mask().isEmpty()
                        && known.computeIfAbsent(
                                frame.texels().intersection(page.bounds()),
                                rect -> !rect.isEmpty() && isTouched(page, rect)))
                .toList();
        return report(
                Severity.NOTE,
                ProblemCode.TOUCHING_FRAMES,
                touched,
                frame -> "touches other art, which can show as a line at its edge when scaled",
                "export the sheet with 2 px of padding");
    }

    private static boolean isTouched(Page page, IntRect rect) {
        for (IntRect edge : List.of(
                new IntRect(rect.x() - 1, rect.y(), 1, rect.height()),
                new IntRect(rect.right(), rect.y(), 1, rect.height()),
                new IntRect(rect.x(), rect.y() - 1, rect.width(), 1),
                new IntRect(rect.x(), rect.bottom(), rect.width(), 1))) {
            IntRect strip = edge.intersection(page.bounds());
            for (int y = strip.y(); y < strip.bottom(); y++) {
                for (int x = strip.x(); x < strip.right(); x++) {
                    int outer = page.pixel(x, y);
                    int inner = page.pixel(
                            Math.max(rect.x(), Math.min(rect.right() - 1, x)),
                            Math.max(rect.y(), Math.min(rect.bottom() - 1, y)));
                    // A copy of the frame's own edge is an extrusion, and does no harm.
                    if (outer >>> 24 >= VISIBLE_ALPHA && outer != inner) return true;
                }
            }
        }
        return false;
    }

    private Optional<Problem> report(
            Severity severity, ProblemCode code, List<Frame> found, Function<Frame, String> fault, String remedy) {
        return found.stream()
                .findFirst()
                .map(first -> Problem.of(
                                severity,
                                code,
                                locator.apply(first),
                                "\"" + first.name() + "\" " + fault.apply(first)
                                        + (found.size() > 1 ? " (and " + (found.size() - 1) + " more like it)" : "")
                                        + "; " + remedy)
                        .withFrame(first)
                        .withValue(summaryOfNames(found)));
    }

    /** A short text that stands for the names of some frames, in whatever order they are: the lowest name, and a hash of all. */
    private static String summaryOfNames(List<Frame> found) {
        List<String> names = found.stream().map(Frame::name).distinct().sorted().toList();
        if (names.size() == 1) return names.get(0);
        return names.get(0) + " +" + (names.size() - 1) + " #"
                + Integer.toHexString(String.join("\n", names).hashCode());
    }
}
