package pegbar.ui.icon;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import pegbar.io.ops.create.NewIcon;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.Thumbnail;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;

/** Chooses one face of a new icon: an animation, one of its frames, and a square that is dragged over that frame. */
final class FacePicker {
    private static final int VIEW = 220;

    private final ChoiceBox<Clip> animation;
    private final Slider frame = new Slider(0, 1, 0);
    private final Slider size = new Slider(16, VIEW, VIEW / 2.0);
    private final ImageView picture = new ImageView();
    private final Rectangle square = new Rectangle();
    private final Pane view = new Pane(picture, square);
    private final VBox box;
    private @Nullable PlayableCharacter playable;

    /** What the picker asks for. {@code shown} is the part of the stage that its picture shows. */
    record Face(NewIcon.Cell cell, Rect shown) {
        Page picture(IntFunction<Page> pages) {
            int side = 2 * VIEW;
            return Page.of(
                    side,
                    side,
                    IntStream.of(Thumbnail.of(cell.pose(), pages, shown, side, side))
                            .map(Argb::unpremultiply)
                            .toArray());
        }
    }

    FacePicker(PlanCard card, String id, String title) {
        animation = card.choiceBox(id, title + " animation", List.of(), Clip::name);
        animation.setTooltip(new Tooltip("The animation that this face is cut from"));
        animation.valueProperty().subscribe((before, now) -> showAnimation());
        frame.setMajorTickUnit(1);
        frame.setMinorTickCount(0);
        frame.setBlockIncrement(1);
        frame.setSnapToTicks(true);
        size.setBlockIncrement(2);
        square.widthProperty().bind(size.valueProperty());
        square.heightProperty().bind(size.valueProperty());
        size.valueProperty()
                .subscribe((before, now) -> moveBy(
                        (before.doubleValue() - now.doubleValue()) / 2,
                        (before.doubleValue() - now.doubleValue()) / 2));
        Stream.of(frame.valueProperty(), size.valueProperty(), square.xProperty(), square.yProperty())
                .forEach(card::replanOnChange);
        picture.setFitWidth(VIEW);
        picture.setFitHeight(VIEW);
        view.setMinSize(VIEW, VIEW);
        view.setMaxSize(VIEW, VIEW);
        view.getStyleClass().add(StyleClass.INSET_AREA);
        installDragging(id, title);
        box = new VBox(
                6,
                new HBox(8, PlanCard.inlineLabel(title), animation),
                view,
                sliderRow(frame, id, title, "Frame"),
                sliderRow(size, id, title, "Size"));
        ((HBox) box.getChildren().get(0)).setAlignment(Pos.CENTER_LEFT);
        box.setPrefWidth(VIEW);
    }

    Node node() {
        return box;
    }

    /** Offers a character's animations, and starts on a frame of one of them. */
    void show(PlayableCharacter character, List<Clip> clips, Clip clip, int index) {
        playable = character;
        animation.getItems().setAll(clips);
        animation.setValue(clip);
        showAnimation();
        frame.setValue(index);
    }

    Face face() {
        Rect shown = shownArea();
        double unit = shown.width() / VIEW;
        List<Pose> poses = poses();
        Pose pose = poses.get(Math.min(poses.size() - 1, (int) Math.round(frame.getValue())));
        return new Face(
                new NewIcon.Cell(
                        pose,
                        new Rect(
                                shown.x() + square.getX() * unit,
                                shown.y() + square.getY() * unit,
                                square.getWidth() * unit,
                                square.getWidth() * unit)),
                shown);
    }

    void showPicture(Page page) {
        picture.setImage(Nodes.image(page));
    }

    private List<Pose> poses() {
        return Objects.requireNonNull(playable).poses(animation.getValue());
    }

    /** A square around the whole animation, with some room above the head. */
    private Rect shownArea() {
        Rect art = poses().stream().map(Pose::drawnBounds).reduce(Rect::union).orElseThrow();
        double side = Math.max(1, 1.1 * Math.max(art.width(), art.height()));
        return new Rect(art.centre().x() - side / 2, art.centre().y() - side / 2, side, side);
    }

    private void showAnimation() {
        if (animation.getValue() == null) return;
        frame.setMax(poses().size() - 1.0);
        Rect shown = shownArea();
        Rect head = NewIcon.likelyHead(poses().get(0));
        double scale = VIEW / shown.width();
        size.setValue(head.width() * scale);
        moveBy((head.x() - shown.x()) * scale - square.getX(), (head.y() - shown.y()) * scale - square.getY());
    }

    private void installDragging(String id, String title) {
        square.setFill(Color.TRANSPARENT);
        square.setStroke(Color.DODGERBLUE);
        square.strokeWidthProperty().bind(view.focusedProperty().map(focused -> focused ? 3 : 1.5));
        Nodes.withIdAndName(view, "icon-" + id + "-area", title + " area. The arrow keys move it.");
        Tooltip.install(view, new Tooltip("Drag the square over the face. The mouse wheel changes its size."));
        view.setFocusTraversable(true);
        view.setCursor(Cursor.MOVE);
        view.setOnMousePressed(press -> {
            view.requestFocus();
            if (!square.contains(press.getX(), press.getY())) {
                moveBy(
                        press.getX() - square.getX() - square.getWidth() / 2,
                        press.getY() - square.getY() - square.getWidth() / 2);
            }
            Vec2 grip = new Vec2(press.getX() - square.getX(), press.getY() - square.getY());
            view.setOnMouseDragged(
                    drag -> moveBy(drag.getX() - grip.x() - square.getX(), drag.getY() - grip.y() - square.getY()));
        });
        view.setOnScroll(scroll -> size.setValue(size.getValue() + 4 * Math.signum(scroll.getDeltaY())));
        view.setOnKeyPressed(event -> {
            KeyCode key = event.getCode();
            if (!key.isArrowKey()) return;
            double step = event.isShiftDown() ? 10 : 1;
            moveBy(
                    key == KeyCode.LEFT ? -step : key == KeyCode.RIGHT ? step : 0,
                    key == KeyCode.UP ? -step : key == KeyCode.DOWN ? step : 0);
            event.consume();
        });
    }

    private void moveBy(double dx, double dy) {
        square.setX(Math.max(0, Math.min(VIEW - size.getValue(), square.getX() + dx)));
        square.setY(Math.max(0, Math.min(VIEW - size.getValue(), square.getY() + dy)));
    }

    private static Node sliderRow(Slider slider, String id, String title, String name) {
        String fullName = name + " of the " + title.toLowerCase(Locale.ROOT) + " face";
        Nodes.withIdAndName(Nodes.growing(slider), "icon-" + id + "-" + name.toLowerCase(Locale.ROOT), fullName)
                .setTooltip(new Tooltip(fullName));
        Label label = PlanCard.inlineLabel(name);
        label.setMinWidth(44);
        HBox row = new HBox(8, label, slider);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
