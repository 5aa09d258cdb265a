package pegbar.io.ops.render;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.pack.FrameImage;

/**
 * Several clips of a character on one canvas. Every clip is drawn in the same rectangle of the game's stage, so the
 * clips line up as they do in the game. Any thread.
 */
public final class MultiClipAnimation extends PictureSequence {
    /** Up to this many clips stand in a single row. */
    private static final int ONE_ROW = 5;

    /** More clips are arranged in a grid whose width is about this many times its height. */
    private static final double ASPECT = 1.6;

    private final OpenFile file;
    private final RenderOptions options;
    private final ShowcaseOptions arrangement;
    private final Function<ImageFile, Page> pages;
    private final List<ClipPictures> clips;
    private final List<Page> labels;
    private final List<ShowcaseTiming.Step> steps;
    private final Timeline timeline;
    private final int gap;
    private final int cellWidth;
    private final int cellHeight;
    private final int columns;
    private final IntRect size;

    private MultiClipAnimation(
            OpenFile file, RenderOptions options, ShowcaseOptions arrangement, Function<ImageFile, Page> pages) {
        this.file = file;
        this.options = options;
        this.arrangement = arrangement;
        this.pages = pages;
        clips = arrangement.clips().stream()
                .map(name -> new ClipPictures(file, options.ofClip(name), pages))
                .toList();
        boolean grid = arrangement.layout() == ShowcaseOptions.Layout.GRID;
        ShowcaseTiming timing = new ShowcaseTiming(
                file.path(), clips.stream().map(ClipPictures::timeline).toList(), arrangement.holdSeconds());
        List<ShowcaseTiming.Step> timed = grid ? timing.sideBySide() : timing.oneAfterAnother();
        steps = timed;
        timeline = Timeline.ofDurations(
                Collections.nCopies(
                        timed.size(), clips.get(0).timeline().frames().get(0)),
                index -> Ticks.toSeconds(timed.get(index).ticks()),
                true);

        IntRect art = clips.get(0).size();
        int longerSide = Math.max(art.width(), art.height());
        labels = arrangement.labelled() ? drawLabels(clips, longerSide / 14.0) : List.of();
        gap = grid || arrangement.labelled() ? Math.max(2, longerSide / 40) : 0;
        cellWidth = labels.stream().mapToInt(Page::width).reduce(art.width(), Math::max);
        cellHeight = art.height() + (labels.isEmpty() ? 0 : gap + labels.get(0).height());
        int cells = grid ? clips.size() : 1;
        int wantedRows = cells <= ONE_ROW
                ? 1
                : (int) Math.max(1, Math.round(Math.sqrt(cells / ASPECT * cellWidth / cellHeight)));
        columns = (cells + wantedRows - 1) / wantedRows;
        int rows = (cells + columns - 1) / columns;
        size = new IntRect(0, 0, columns * (cellWidth + gap) + gap, rows * (cellHeight + gap) + gap);
    }

    /**
     * Chooses the clips and measures them; no image is decoded yet. The scale is lowered if the canvas would have more
     * pixels than the budget.
     */
    static MultiClipAnimation of(
            OpenFile file,
            RenderOptions options,
            ShowcaseOptions arrangement,
            long budget,
            Function<ImageFile, Page> pages) {
        Rect shared = arrangement.clips().stream()
                .map(name -> new ClipPictures(file, options.ofClip(name), pages).stageBounds())
                .reduce(Rect.EMPTY, Rect::union);
        RenderOptions inRegister = options.inRect(shared);
        // One cell is made to fit first, so that the size of the whole canvas cannot overflow.
        double scale = new ClipPictures(
                        file, inRegister.ofClip(arrangement.clips().get(0)), pages)
                .scaledToFit(budget, 1)
                .scale();
        return new MultiClipAnimation(file, inRegister.atScale(scale), arrangement, pages).scaledToFit(budget);
    }

    private static List<Page> drawLabels(List<ClipPictures> clips, double textSize) {
        NameLabels labels = new NameLabels(textSize);
        return clips.stream().map(clip -> labels.draw(clip.clipName())).toList();
    }

    private MultiClipAnimation scaledToFit(long budget) {
        double factor = Math.min(
                Math.sqrt((double) budget / pixelsPerPicture()),
                (double) Page.MAX_SIDE / Math.max(size.width(), size.height()));
        if (factor >= 1) return this;
        if (clips.get(0).pixelsPerPicture() == 1) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    file.path(),
                    "these animations do not fit in " + budget
                            + " pixels; choose fewer animations, or leave the labels out");
        }
        RenderOptions smaller = options.atScale(options.scale() * Math.min(factor, 0.98));
        return new MultiClipAnimation(file, smaller, arrangement, pages).scaledToFit(budget);
    }

    @Override
    public IntRect size() {
        return size;
    }

    @Override
    double scale() {
        return options.scale();
    }

    @Override
    public Timeline timeline() {
        return timeline;
    }

    @Override
    String clipName() {
        return "the animation";
    }

    @Override
    int count() {
        return steps.size();
    }

    @Override
    List<Integer> distinctPositions(List<Integer> positions) {
        Set<List<ShowcaseTiming.ClipFrame>> seen = new HashSet<>();
        return positions.stream()
                .filter(index -> seen.add(steps.get(index).frames()))
                .toList();
    }

    @Override
    List<Problem> problems() {
        return clips.stream()
                .flatMap(clip -> clip.problems().stream())
                .distinct()
                .toList();
    }

    @Override
    Page draw(Painter painter, int index) {
        return draw(painter, index, 1);
    }

    /** Draws one picture at {@code zoom} times its size, for a preview. */
    public Page draw(Painter painter, int index, double zoom) {
        IntRect target = size.toRect().times(zoom).outer();
        List<ShowcaseTiming.ClipFrame> frames = steps.get(index).frames();
        return painter.picture(target.width(), target.height(), Argb.premultiply(options.background()), canvas -> {
            for (int cell = 0; cell < frames.size(); cell++) {
                drawCell(canvas, frames.get(cell), cell, new View(zoom, 0, 0, target));
            }
            canvas.setView(View.pixels(target.width(), target.height()));
            canvas.applyEffects(options.effects());
        });
    }

    private void drawCell(Painter canvas, ShowcaseTiming.ClipFrame frame, int cell, View whole) {
        int left = gap + cell % columns * (cellWidth + gap);
        int top = gap + cell / columns * (cellHeight + gap);
        ClipPictures clip = clips.get(frame.clip());
        int artLeft = left + (cellWidth - clip.size().width()) / 2;
        clip.paint(canvas, frame.frame(), new Vec2(artLeft, top), whole);
        if (labels.isEmpty()) return;
        Page label = labels.get(frame.clip());
        int labelLeft = left + (cellWidth - label.width()) / 2;
        Vec2 corner = whole.toPixel(new Vec2(labelLeft, top + cellHeight - label.height()))
                .rint();
        // Sampling alone would make the text of a small preview unreadable.
        Page sized = whole.scale() == 1
                ? label
                : FrameImage.of("", label).scaled(whole.scale()).picture();
        canvas.setView(new View(1, 0, 0, whole.clip()));
        canvas.draw(Sprite.of(sized), corner.x(), corner.y());
    }
}
