package pegbar.ui.overview;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableDoubleValue;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.CardPicture.Request;
import pegbar.io.catalogue.GameListing.Entry;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.widgets.Nodes;

/** The overview's cards in rows. Only the cards in view exist, and only they and the next two rows get pictures. */
final class CardGrid extends Region {
    private static final int GAP = 8;
    private static final int MARGIN = 12;
    private static final int BAR_WIDTH = 10;
    private static final int ROW_HEIGHT = OverviewCard.HEIGHT + GAP;
    private static final int ROWS_AHEAD = 2;

    private final OverviewViewModel model;
    private final CardPictureLoader pictures;
    private final ObservableDoubleValue scale;
    private final ObservableValue<Boolean> inView;
    private final FrameClock.Ticker playing;
    private final ScrollBar bar = new ScrollBar();
    private final Rectangle clip = new Rectangle();

    /** The entry at an index is shown by the card at that index modulo the number of cards. */
    private final List<OverviewCard> cards = new ArrayList<>();

    private int columns = 1;
    private boolean wasInView;
    private int first;
    private int end;
    private @Nullable Point2D pointer;

    /** The entry under the pointer, whose picture plays. */
    private @Nullable Entry played;

    private long playedTicks;

    /** {@code scale} is the number of device pixels in one pixel of the layout. */
    CardGrid(
            OverviewViewModel model,
            CardPictureLoader pictures,
            FrameClock clock,
            ObservableDoubleValue scale,
            ObservableValue<Boolean> inView) {
        this.model = model;
        this.pictures = pictures;
        this.scale = scale;
        this.inView = inView;
        playing = clock.newTicker(ticks -> {
            playedTicks += ticks;
            showPictures();
        });
        Nodes.withIdAndName(this, "overview-cards", "Characters and atlases");
        setAccessibleRole(AccessibleRole.LIST_VIEW);
        setFocusTraversable(true);
        setClip(clip);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        bar.setOrientation(Orientation.VERTICAL);
        bar.setUnitIncrement(ROW_HEIGHT / 4.0);
        bar.setAccessibleText("Scroll the cards");
        getChildren().add(bar);
        Stream.<ObservableValue<?>>of(model.shown(), bar.valueProperty(), scale, focusedProperty())
                .forEach(value -> value.subscribe(any -> requestLayout()));
        Stream.<ObservableValue<?>>of(
                        model.search, model.filter, model.sortKey, model.reversed, model.listing.map(any -> true))
                .forEach(value -> value.subscribe(any -> bar.setValue(0)));
        model.selection.subscribe(this::requestLayout);
        pictures.arrivals().subscribe(any -> showPictures());
        inView.subscribe(any -> {
            pointAt(null);
            requestLayout();
        });
        setOnScroll(event -> scrollTo(bar.getValue() - 2 * event.getDeltaY()));
        setOnMouseMoved(event -> pointAt(new Point2D(event.getX(), event.getY())));
        setOnMouseExited(event -> pointAt(null));
        setOnMousePressed(this::pressed);
        setOnKeyPressed(this::keyPressed);
    }

    private List<Entry> entries() {
        return model.shown().getValue();
    }

    @Override
    protected void layoutChildren() {
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        columns = Math.max(1, (int) ((getWidth() - 2 * MARGIN + GAP) / (OverviewCard.MIN_WIDTH + GAP)));
        layOutScrollBar();
        int count = inView.getValue() ? entries().size() : 0;
        first = Math.min(count, columns * (int) (bar.getValue() / ROW_HEIGHT));
        end = Math.min(count, (int) Math.ceil((bar.getValue() + getHeight()) / ROW_HEIGHT) * columns);
        while (cards.size() < end - first) {
            OverviewCard card = new OverviewCard();
            card.setManaged(false);
            cards.add(card);
            getChildren().add(0, card);
            card.applyCss();
        }
        int current = model.currentIndex();
        for (int index = first; index < first + cards.size(); index++) {
            OverviewCard card = cardAt(index);
            card.setVisible(index < end);
            if (index >= end) continue;
            card.show(entries().get(index));
            card.pseudoClassStateChanged(
                    StyleClass.CHOSEN,
                    model.selection.contains(entries().get(index).file()));
            card.pseudoClassStateChanged(StyleClass.CURRENT, index == current && isFocused());
            card.applyCss();
            card.resizeRelocate(
                    snapPositionX(MARGIN + index % columns * columnWidth()),
                    snapPositionY(topOf(index) - bar.getValue()),
                    Math.floor(columnWidth() - GAP),
                    OverviewCard.HEIGHT);
        }
        pointAt(pointer);
    }

    private void layOutScrollBar() {
        double height = topOf(entries().size() + columns - 1) + MARGIN;
        double hidden = Math.max(0, height - getHeight());
        bar.setVisible(hidden > 0);
        bar.setMax(hidden);
        bar.setVisibleAmount(hidden * getHeight() / height);
        bar.setBlockIncrement(getHeight());
        scrollTo(bar.getValue());
        bar.resizeRelocate(getWidth() - BAR_WIDTH, 0, BAR_WIDTH, getHeight());
    }

    private double columnWidth() {
        return (getWidth() - 2 * MARGIN + GAP) / columns;
    }

    private int topOf(int index) {
        return index / columns * ROW_HEIGHT;
    }

    private OverviewCard cardAt(int index) {
        return cards.get(index % cards.size());
    }

    /** The index of the entry whose card is at a point; -1 if there is none. */
    private int indexAt(double x, double y) {
        for (int index = first; index < Math.min(end, entries().size()); index++) {
            if (cardAt(index).getBoundsInParent().contains(x, y)) return index;
        }
        return -1;
    }

    private void scrollTo(double top) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), top)));
    }

    private void pointAt(@Nullable Point2D point) {
        pointer = point;
        int index = point == null ? -1 : indexAt(point.getX(), point.getY());
        Entry entry = index < 0 ? null : entries().get(index);
        if (entry == null || !entry.equals(played)) playedTicks = 0;
        played = entry;
        List<Request> wanted = new ArrayList<>();
        if (entry != null) wanted.addAll(List.of(request(entry, false), request(entry, true)));
        int last = inView.getValue() ? Math.min(entries().size(), end + ROWS_AHEAD * columns) : 0;
        for (int i = first; i < last; i++) wanted.add(request(entries().get(i), false));
        // The review board shares the loader, so hidden cards must not replace its list.
        if (inView.getValue() || wasInView) pictures.want(wanted);
        wasInView = inView.getValue();
        showPictures();
    }

    private void showPictures() {
        CardPictureLoader.Picture animation = played == null ? null : pictures.get(request(played, true));
        playing.setRunning(animation != null && animation.images().size() > 1);
        for (int index = first; index < Math.min(end, entries().size()); index++) {
            Entry entry = entries().get(index);
            CardPictureLoader.Picture picture =
                    animation != null && entry.equals(played) ? animation : pictures.get(request(entry, false));
            cardAt(index)
                    .showPicture(
                            picture == null || picture.images().isEmpty() ? null : picture.imageAt(playedTicks),
                            picture == null);
        }
    }

    private Request request(Entry entry, boolean animated) {
        return new Request(
                entry,
                (int) Math.ceil(OverviewCard.PICTURE_WIDTH * scale.get()),
                (int) Math.ceil(OverviewCard.PICTURE_HEIGHT * scale.get()),
                animated);
    }

    private void pressed(MouseEvent event) {
        requestFocus();
        int index = indexAt(event.getX(), event.getY());
        if (index < 0) {
            if (!event.isShortcutDown() && !event.isShiftDown()) model.selection.clear();
        } else if (event.getButton() != MouseButton.PRIMARY) {
            if (!model.selection.contains(entries().get(index).file())) model.select(index);
        } else if (event.isShiftDown()) {
            model.selectUpTo(index);
        } else if (event.isShortcutDown()) {
            model.toggle(index);
        } else {
            model.select(index);
            if (event.getClickCount() == 2) model.open(entries().get(index));
        }
    }

    private void keyPressed(KeyEvent event) {
        int current = model.currentIndex();
        int page = Math.max(1, (int) (getHeight() / ROW_HEIGHT)) * columns;
        switch (event.getCode()) {
            case LEFT -> moveTo(current - 1, event);
            case RIGHT -> moveTo(current + 1, event);
            case UP -> moveTo(current < columns ? current : current - columns, event);
            case DOWN ->
                moveTo(
                        current < 0 || topOf(current) == topOf(entries().size() - 1) ? current : current + columns,
                        event);
            case PAGE_UP -> moveTo(current - page, event);
            case PAGE_DOWN -> moveTo(current + page, event);
            case HOME -> moveTo(0, event);
            case END -> moveTo(entries().size() - 1, event);
            case SPACE -> {
                if (current >= 0) model.toggle(current);
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void moveTo(int wanted, KeyEvent event) {
        if (entries().isEmpty()) return;
        int index = Math.max(0, Math.min(entries().size() - 1, wanted));
        if (event.isShiftDown()) {
            model.selectUpTo(index);
        } else if (event.isShortcutDown()) {
            model.setCurrent(entries().get(index).file());
        } else {
            model.select(index);
        }
        setAccessibleText(OverviewCard.describe(entries().get(index)));
        scrollTo(Math.min(topOf(index), Math.max(bar.getValue(), topOf(index) + ROW_HEIGHT - getHeight())));
        requestLayout();
    }
}
