package pegbar.ui.workspace.atlas;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.tabs.Playback;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** The selected frame's sequence, playing; or, while paused, that frame with its box, its pivot and any slices. */
final class SequencePreview {
    private static final double SIDE = 190;
    private static final double USUAL_MILLIS = 1000.0 / 24;
    private static final Color BOX = Color.rgb(139, 148, 158, 0.7);
    private static final Color PIVOT = Color.web("#f0883e");
    private static final Color SLICE = Color.web("#3fb950");

    final BooleanProperty playing = new SimpleBooleanProperty(true);

    private final AtlasViewModel model;
    private final ThumbnailCache thumbnails;
    private final Canvas canvas = Nodes.withIdAndName(new Canvas(SIDE + 2, SIDE + 2), "atlas-preview", "Preview");
    private final Label caption =
            Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "atlas-caption", "The frame shown");
    private final VBox box;
    private final Playback playback;
    private List<Frame> frames = List.of();
    private Rect area = Rect.EMPTY;

    private boolean inUse;

    SequencePreview(AtlasViewModel model, ThumbnailCache thumbnails, FrameClock clock) {
        playback = new Playback(clock, () -> false);
        this.model = model;
        this.thumbnails = thumbnails;
        box = new VBox(4, StyleClass.styled(new StackPane(canvas), StyleClass.INSET_AREA), caption);
        box.setPadding(new Insets(0, 12, 4, 12));
        model.version.subscribe(this::load);
        playing.subscribe(this::load);
        playback.frame().subscribe(this::draw);
        thumbnails.version().subscribe(this::draw);
    }

    Node node() {
        return box;
    }

    void setInUse(boolean on) {
        inUse = on;
        load();
    }

    private void load() {
        frames = model.row()
                .map(row -> row.group().playOrder().stream()
                        .map(frame -> frame.withPage(row.entries().get(0).firstPage() + frame.page()))
                        .toList())
                .orElse(List.of());
        area = frames.stream().map(frame -> pose(frame).bounds()).reduce(Rect.EMPTY, Rect::union);
        int index = playback.frame().get();
        int selected = model.firstSelected()
                .map(entry -> frames.indexOf(entry.combinedFrame()))
                .orElse(0);
        playback.showAt(
                Timeline.ofDurations(frames, this::secondsOf, true),
                playing.get() && index < frames.size() ? index : selected);
        playback.setInFront(inUse && playing.get() && frames.size() > 1);
        draw();
    }

    private double secondsOf(int index) {
        int millis = frames.get(index).attributes().millis();
        return (millis > 0 ? millis : USUAL_MILLIS) / 1000;
    }

    /**  Flixel's games take no notice of pivots. */
    private Pose pose(Frame frame) {
        Vec2 pivot = frame.attributes().pivot();
        boolean held = pivot != null
                && model.firstSelected()
                        .filter(lead -> !lead.document().format().findsFramesByPrefix())
                        .isPresent();
        return new Pose(frame, new Matrix3x2d())
                .moved(held ? requireNonNull(pivot).rint().times(-1) : Vec2.ZERO);
    }

    private void draw() {
        GraphicsContext pen = canvas.getGraphicsContext2D();
        TabSnapshot shown = model.shown().orElse(null);
        if (!inUse || shown == null || frames.isEmpty()) {
            pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            caption.setText("Select a frame, in the list or on the page");
            return;
        }
        int index = playback.frame().get();
        Frame frame = frames.get(index);
        Pose pose = pose(frame);
        Image image = thumbnails.of(shown.sheets(), pose, area, SIDE);
        caption.setText((index + 1) + "/" + frames.size() + "   " + frame.name());
        // The last picture stays until the next has been drawn, so that nothing flickers.
        if (image == null
                && !frame.isBlank()
                && shown.sheets().image(frame.page()).isPresent()) {
            return;
        }
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        if (image == null) return;
        pen.drawImage(image, 1, 1, SIDE, SIDE);
        double scale = SIDE / Math.max(area.width(), area.height());
        Matrix3x2d toCanvas = new Matrix3x2d()
                .translate(1 + SIDE / 2, 1 + SIDE / 2)
                .scale(scale)
                .translate(-area.centre().x(), -area.centre().y())
                .mul(pose.matrix());
        outline(pen, frame.box().under(toCanvas), BOX);
        Atlas atlas = shown.sheets().atlas();
        atlas.slices()
                .forEach(slice -> slice.boundsAt(atlas.frames().indexOf(frame))
                        .ifPresent(bounds -> outline(pen, bounds.toRect().under(toCanvas), SLICE)));
        Vec2 pivot = frame.attributes().pivot();
        if (pivot == null) return;
        Vec2 at = pivot.under(toCanvas).rint();
        pen.setFill(PIVOT);
        pen.fillRect(at.x() - 5, at.y(), 11, 1);
        pen.fillRect(at.x(), at.y() - 5, 1, 11);
    }

    private static void outline(GraphicsContext pen, Rect rect, Color colour) {
        pen.setStroke(colour);
        pen.strokeRect(
                Math.rint(rect.x()) - 0.5,
                Math.rint(rect.y()) - 0.5,
                Math.rint(rect.width()) + 1,
                Math.rint(rect.height()) + 1);
    }
}
