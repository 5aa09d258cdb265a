package pegbar.ui.workspace.review;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import pegbar.model.character.Clip;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.DisplayedFrame;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.styles.StyleClass;
import pegbar.styles.Theme;
import pegbar.ui.state.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** The timeline in frames and seconds, with its marks, over a plot of the feet and the centre. Its cost is its width, not the clip's length. */
final class ReviewTimeline extends Region {
    private static final double LEFT = 64;
    private static final double RIGHT = 12;
    private static final double RULER = 16;
    private static final double CELLS = 30;
    private static final double FILM = 44;
    private static final double PLOT = CELLS + FILM + 18;
    private static final double LANE = 26;
    private static final double WIDEST = 96;
    private static final double NOTCH = 40;

    private final ReviewViewModel box;
    private final ComparisonViewModel comparison;
    private final NotesViewModel notesModel;
    private final ThumbnailCache thumbnails;
    private final Canvas canvas = new Canvas();
    private final Region playhead = StyleClass.styled(new Region(), StyleClass.PLAYHEAD);

    /** 1 shows the whole roll. */
    private double zoom = 1;

    /** The frame at the left edge. */
    private double first;

    private double wheel;
    private int anchor;

    ReviewTimeline(
            ReviewViewModel box, ComparisonViewModel comparison, NotesViewModel notesModel, ThumbnailCache thumbnails) {
        this.box = box;
        this.comparison = comparison;
        this.notesModel = notesModel;
        this.thumbnails = thumbnails;
        Nodes.withIdAndName(this, "scrubber", "Timeline");
        setMinSize(0, PLOT + 2 * LANE + 6);
        setPrefSize(0, getMinHeight());
        Stream.of(canvas, playhead).forEach(node -> node.setManaged(false));
        getChildren().addAll(canvas, playhead);
        Stream.of(
                        box.sequence,
                        box.analysis,
                        box.playhead.range,
                        comparison.entries,
                        notesModel.locatedNotes,
                        thumbnails.version(),
                        box.studio.settings().theme())
                .forEach(value -> value.subscribe(any -> requestLayout()));

        box.playhead.index.subscribe(index -> follow());
        setOnMousePressed(event -> {
            anchor = indexAt(event.getX());
            scrub(event);
        });
        setOnMouseDragged(this::scrub);
        setOnScroll(this::scroll);
    }

    private int count() {
        return Math.max(1, box.sequence.get().size());
    }

    private double room() {
        return Math.max(1, getWidth() - LEFT - RIGHT);
    }

    private double pitch() {
        return Math.min(WIDEST, zoom * room() / count());
    }

    private double leftOf(double index) {
        return LEFT + (index - first) * pitch();
    }

    private int indexAt(double x) {
        return (int) Math.max(0, Math.min(count() - 1, first + (x - LEFT) / pitch()));
    }

    private void scrub(MouseEvent event) {
        int index = indexAt(event.getX());
        if (event.isShiftDown()) {
            box.playhead.range.set(index == anchor ? null : ReviewPlayhead.Range.between(anchor, index));
        }
        box.playhead.seek(index);
    }

    private void scroll(ScrollEvent event) {
        double turn = event.getDeltaY() + event.getDeltaX();
        if (event.isShortcutDown()) {
            zoomBy(Math.pow(1.3, turn / NOTCH), event.getX());
        } else if (event.isShiftDown() || event.getDeltaY() == 0) {
            first -= 2 * turn / pitch();
            requestLayout();
        } else {
            wheel -= turn / NOTCH;
            if ((int) wheel != 0) box.playhead.step((int) wheel);
            wheel %= 1;
        }
    }

    /** Zooms about the playhead. */
    void zoomBy(double factor) {
        zoomBy(factor, leftOf(box.playhead.index.get() + 0.5));
    }

    private void zoomBy(double factor, double x) {
        double held = first + (x - LEFT) / pitch();
        zoom = Math.max(1, Math.min(WIDEST * count() / room(), zoom * factor));
        first = held - (x - LEFT) / pitch();
        requestLayout();
    }

    private void follow() {
        int index = box.playhead.index.get();
        double inSight = room() / pitch();
        if (index + 1 < first || index > first + inSight) {
            first = isPressed()
                    ? index < first ? index : index + 1 - inSight
                    : box.playhead.backwards.get() ? index + 1 - inSight : index;
            requestLayout();
        }
        playhead.setTranslateX(snapPositionX(leftOf(index + 0.5)));
        playhead.setVisible(playhead.getTranslateX() >= LEFT && playhead.getTranslateX() <= getWidth());
    }

    @Override
    protected void layoutChildren() {
        first = Math.max(0, Math.min(count() - room() / pitch(), first));
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        playhead.resizeRelocate(-5, 2, 10, getHeight() - 6);
        playhead.setTranslateX(snapPositionX(leftOf(box.playhead.index.get() + 0.5)));
        playhead.setVisible(playhead.getTranslateX() >= LEFT && playhead.getTranslateX() <= getWidth());
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, getWidth(), getHeight());
        TabSnapshot shown = box.shown.get();
        if (shown == null || box.sequence.get().size() == 0) return;
        Theme.ViewportColours colours = box.studio.settings().theme().getValue().viewport();
        g.setFont(Font.font("Inter", 10));
        int from = indexAt(LEFT);
        int to = indexAt(getWidth());
        film(g, shown, colours, from, to);
        rulers(g, colours, from, to);
        marks(g);
        plot(g, from, to, PLOT, Vec2::x);
        plot(g, from, to, PLOT + LANE, Vec2::y);
        g.clearRect(0, 0, LEFT, getHeight());
        g.clearRect(getWidth() - RIGHT, 0, RIGHT, getHeight());
        g.setFill(Nodes.colour(colours.label()));
        Map.of("frames", 12.0, "seconds", PLOT - 6, "x", PLOT + 16, "y", PLOT + LANE + 16)
                .forEach((word, y) -> g.fillText(word, word.length() == 1 ? LEFT - 12 : 8, y));
        g.setFill(Nodes.colour(MarkColours.FEET));
        g.fillText("feet", 8, PLOT + 22);
        g.setFill(Nodes.colour(MarkColours.CENTRE));
        g.fillText("centre", 8, PLOT + 36);
    }

    private void film(GraphicsContext g, TabSnapshot shown, Theme.ViewportColours colours, int from, int to) {
        g.setFill(Nodes.colour(colours.background()));
        for (int lane = 0; lane < 2; lane++) g.fillRect(LEFT, PLOT + lane * LANE, leftOf(to + 1) - LEFT, LANE - 2);
        // Narrow frames share a cell, which shows the first of them.
        int each = (int) Math.ceil(FILM * 0.7 / pitch());
        for (int i = from / each * each; i <= to; i += each) {
            double width = Math.min(each, count() - i) * pitch();
            double side = Math.min(FILM, width) - 2;
            g.setFill(Nodes.colour(colours.background()));
            g.fillRoundRect(leftOf(i), CELLS, width - 1, FILM, 4, 4);
            Image picture = side < 12
                    ? null
                    : thumbnails.of(
                            shown.sheets(),
                            box.sequence.get().frames().get(i).pose(),
                            box.sequence.get().area(),
                            FILM);
            if (picture != null) {
                g.drawImage(picture, leftOf(i) + (width - side) / 2, CELLS + (FILM - side) / 2, side, side);
            }
        }
        ReviewPlayhead.Range range = box.playhead.range.get();
        if (range == null) return;
        g.setFill(Nodes.colour(MarkColours.NOTE).deriveColor(0, 1, 1, 0.22));
        g.fillRect(leftOf(range.from()), 0, (range.to() - range.from() + 1) * pitch(), PLOT);
    }

    /** The least of 1, 2 and 5 times a power of ten that reaches a size. */
    private static double round(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5, 10)
                .map(step -> step * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(least);
    }

    private void rulers(GraphicsContext g, Theme.ViewportColours colours, int from, int to) {
        g.setFill(Nodes.colour(colours.label()));
        ReviewedClips reviewed = box.sequence.get();
        int step = (int) round(Math.max(1, (count() > 1000 ? 44 : 28) / pitch()));
        for (int i = from / step * step; i <= to; i += step) {
            g.fillText(Integer.toString(reviewed.frames().get(i).index()), leftOf(i) + 2, 12);
        }
        Timeline timeline = reviewed.timeline();
        if (timeline.duration() == 0) return;
        double gap = round(64 * Ticks.toSeconds(timeline.duration()) / (count() * pitch()));
        double free = 0;
        for (long n = (long) (Ticks.toSeconds(timeline.startOf(from)) / gap);
                Ticks.ofSeconds(n * gap) < timeline.duration();
                n++) {
            long ticks = Ticks.ofSeconds(n * gap);
            int index = timeline.indexAt(ticks);
            double x = leftOf(index + Ticks.toSeconds(ticks - timeline.startOf(index)) / timeline.secondsOf(index));
            if (index > to) break;
            if (x < free) continue;
            g.fillRect(Math.rint(x), CELLS + FILM + 2, 1, 12);
            g.fillText(DecimalText.formatRounded(n * gap, 4), x + 4, PLOT - 6);
            free = x + 40;
        }
    }

    private void marks(GraphicsContext g) {
        ReviewedClips reviewed = box.sequence.get();
        for (Clip clip : Stream.of(reviewed.at(0), reviewed.at(-1))
                .flatMap(Optional::stream)
                .map(ReviewedClips.SequenceFrame::clip)
                .distinct()
                .toList()) {
            g.setFill(Nodes.colour(MarkColours.CHANGE));
            comparison
                    .of(clip)
                    .forEach(change -> reviewed.positions(
                                    clip, Math.min(change.location().frame(), reviewed.size() - 1))
                            .forEach(i -> g.fillRect(
                                    leftOf(i),
                                    CELLS - 3,
                                    change.location().frames() == 0
                                            ? 0
                                            : Math.max(2, change.location().frames() * pitch() - 1),
                                    3)));
            g.setFill(Nodes.colour(MarkColours.SUSPECT));
            box.analysis
                    .get()
                    .in(clip)
                    .forEach(suspect -> reviewed.positions(clip, suspect.frame())
                            .mapToDouble(i -> leftOf(i + 0.5) - Math.min(8, pitch() / 4))
                            .forEach(x -> g.fillPolygon(
                                    new double[] {x - 5, x + 5, x}, new double[] {RULER, RULER, RULER + 10}, 3)));
            notesModel
                    .of(clip)
                    .forEach(location -> reviewed.positions(clip, location.frame())
                            .forEach(i -> {
                                g.setFill(Nodes.colour(MarkColours.of(location)));
                                g.fillOval(leftOf(i + 0.5) + Math.min(8, pitch() / 4) - 4, RULER, 9, 9);
                            }));
        }
    }

    /** Both marks share a scale, each about its own middle. Where frames share a column, their extremes are kept. */
    private void plot(GraphicsContext g, int from, int to, double top, ToDoubleFunction<Vec2> axis) {
        List<double[]> lines = Stream.<Function<DisplayedFrame, Vec2>>of(DisplayedFrame::centre, DisplayedFrame::feet)
                .map(mark -> box.sequence.get().frames().subList(from, to + 1).stream()
                        .mapToDouble(sequenceFrame -> box.analysis
                                .get()
                                .of(sequenceFrame)
                                .map(mark)
                                .map(axis::applyAsDouble)
                                .orElse(Double.NaN))
                        .toArray())
                .toList();
        List<DoubleSummaryStatistics> spans = lines.stream()
                .map(values -> DoubleStream.of(values).filter(Double::isFinite).summaryStatistics())
                .toList();
        double scale = (LANE - 8)
                / Math.max(
                        2,
                        spans.stream()
                                .mapToDouble(span -> span.getMax() - span.getMin())
                                .max()
                                .orElseThrow());
        int each = (int) Math.ceil(1 / pitch());
        g.setLineWidth(1.2);
        for (int line = 0; line < 2; line++) {
            double[] values = lines.get(line);
            double middle = (spans.get(line).getMax() + spans.get(line).getMin()) / 2;
            g.setStroke(Nodes.colour(line == 0 ? MarkColours.CENTRE : MarkColours.FEET));
            g.beginPath();
            for (int i = 0; i < values.length; i += each) {
                DoubleSummaryStatistics column = Arrays.stream(values, i, Math.min(values.length, i + each))
                        .filter(Double::isFinite)
                        .summaryStatistics();
                if (column.getCount() == 0) continue;
                for (double value : new double[] {column.getMin(), column.getMax()}) {
                    g.lineTo(leftOf(from + i + 0.5), top + (LANE - 2) / 2 + (value - middle) * scale);
                }
            }
            g.stroke();
        }
    }
}
