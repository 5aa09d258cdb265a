package pegbar.ui.workspace.animate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.joml.Matrix3x2d;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.Pose;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.grid.CellLayout;
import pegbar.model.image.Page;
import pegbar.model.pack.SheetSlicer;
import pegbar.model.raster.Thumbnail;
import pegbar.styles.StyleClass;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;

/** A card that shows the frames of a sheet, or the cells of an image, for the user to pick in playing order. */
public final class ListedFramePicker {
    private static final int PICTURE = 44;
    private static final int MOST = 1500;

    /** An image to pick from. {@code page} is its number among the character's sheets, or -1 if the character does not use it yet. */
    private record Source(Path path, int page) {}

    /** A frame to pick, with the premultiplied pixels of its thumbnail. */
    private record Offer(ListedFrame entry, Page thumbnail) {}

    private final OpenTabs tabs;
    private final ImageLoader images;
    private final Prompts prompts;
    private final PlanCard card;
    private final ChoiceBox<Source> source;
    private final TextField width;
    private final TextField height;
    private final Button browse;
    private final Node cellRow;
    private final List<ListedFrame> picked = new ArrayList<>();
    private Consumer<List<ListedFrame>> onPicked = entries -> {};

    public ListedFramePicker(OpenTabs tabs, ImageLoader images, Prompts prompts, PlanCardFactory cards) {
        this.tabs = tabs;
        this.images = images;
        this.prompts = prompts;
        card = cards.create("frames", this::offerFrames);
        source = card.choiceBox("image", "Image", List.of(), one -> String.valueOf(one.path.getFileName()));
        source.setTooltip(new Tooltip("The image that the frames come from"));
        browse = Nodes.withIdAndName(
                Nodes.button("Other…", this::chooseImages), "frames-browse", "Choose another image");
        browse.setTooltip(
                new Tooltip("Choose another image of the project. If you choose several, each becomes one frame."));
        width = card.textField("width", "Width of a cell", "");
        height = card.textField("height", "Height of a cell", "");
        for (TextField side : List.of(width, height)) {
            side.setPromptText("Whole image");
            side.setTooltip(new Tooltip(
                    "The size of one frame in the image, in pixels. Leave it empty to use the whole image."));
        }
        card.addRow("Image", source, browse);
        cellRow = card.addRow("Cell", width, PlanCard.inlineLabel("×"), height);
        // The picked frames belong to the animation as it was when the card opened.
        tabs.snapshot()
                .map(shown -> List.of(shown.character().id(), shown.clip()))
                .subscribe((before, now) -> card.hide());
    }

    Node node() {
        return card.node();
    }

    void hide() {
        card.hide();
    }

    /** Opens the card on the image and the size of the entry at {@code position} of the selected clip. */
    void show(String heading, String verb, int position, Consumer<List<ListedFrame>> then) {
        TabSnapshot shown = tabs.current().orElseThrow();
        CharacterSheets sheets = shown.sheets();
        onPicked = then;
        Optional<Frame> like = Stream.concat(
                        ListedFrame.of(shown.clip().orElseThrow()).stream()
                                .skip(position)
                                .flatMap(entry -> entry.findIn(sheets.atlas()).stream()),
                        sheets.atlas().frames().stream())
                .filter(frame -> !frame.isBlank() && sheets.canDraw(frame))
                .findFirst();
        source.getItems()
                .setAll(IntStream.range(0, sheets.pages().size())
                        .boxed()
                        .flatMap(page -> sheets.image(page).map(image -> new Source(image.path(), page)).stream())
                        .toList());
        source.setValue(source.getItems().stream()
                .filter(one -> like.isEmpty() || like.get().page() == one.page)
                .findFirst()
                .orElse(null));
        Optional<Rect> cell = like.filter(frame ->
                        !frame.texels().equals(sheets.pages().get(frame.page()).size()))
                .map(Frame::box);
        width.setText(cell.map(box -> DecimalText.format(box.width())).orElse(""));
        height.setText(cell.map(box -> DecimalText.format(box.height())).orElse(""));
        Stream.of(browse, cellRow)
                .forEach(node ->
                        Nodes.setShown(node, shown.document().imageCutter().isPresent()));
        card.show(heading, verb, 520, 420);
    }

    private void chooseImages() {
        TabSnapshot shown = tabs.current().orElseThrow();
        List<Path> chosen =
                prompts.imagesToAdd(source.getValue() == null ? shown.editor().path() : source.getValue().path);
        if (chosen.size() == 1) {
            source.getItems().add(new Source(chosen.get(0), -1));
            source.getSelectionModel().selectLast();
        } else if (!chosen.isEmpty()) {
            BiFunction<Path, Rect, ListedFrame> cutter =
                    shown.document().imageCutter().orElseThrow();
            card.runAndClose(
                    progress -> chosen.stream()
                            .sorted(Comparator.comparing(Path::toString, FrameNames::compareNaturally))
                            .map(image -> cutter.apply(image, Rect.EMPTY))
                            .toList(),
                    onPicked);
        }
    }

    private void offerFrames() {
        TabSnapshot shown = tabs.current().orElseThrow();
        Source from = source.getValue();
        int across = width.getText().isBlank() ? Integer.MAX_VALUE : PlanCard.parseInteger(width);
        int down = height.getText().isBlank() ? Integer.MAX_VALUE : PlanCard.parseInteger(height);
        if (from == null) {
            card.showPlan(List.of(Nodes.wrapped("Choose the image that has the frames.", StyleClass.MUTED)), 0, null);
        } else if (Math.min(across, down) < 1) {
            card.showError("Give the size of a cell in whole pixels, or leave it empty.");
        } else {
            card.runInBackground(progress -> offers(shown, from, across, down), this::showOffers);
        }
    }

    /** This reads the image, so it runs in the background. */
    private List<Offer> offers(TabSnapshot shown, Source from, int across, int down) {
        Page page = images.await(
                from.page < 0
                        ? ImageFile.of(from.path)
                        : shown.sheets().image(from.page).orElseThrow());
        BiFunction<Path, Rect, ListedFrame> cutter =
                shown.document().imageCutter().orElse(null);
        if (cutter == null) {
            Atlas atlas = shown.sheets().atlas();
            return atlas.frames().stream()
                    .filter(frame -> frame.page() == from.page)
                    .limit(MOST + 1)
                    .map(frame -> offer(ListedFrame.of(atlas.sheetKey(from.page), frame.name()), frame, page))
                    .toList();
        }
        return SheetSlicer.byGrid(
                        page, new CellLayout(Math.min(across, page.width()), Math.min(down, page.height()), 0, 0))
                .stream()
                .limit(MOST + 1)
                .map(cell -> {
                    Rect region = new Rect(cell.x(), cell.y(), cell.width(), cell.height());
                    return offer(
                            cutter.apply(from.path, cell.equals(page.bounds()) ? Rect.EMPTY : region),
                            new Frame(0, "", 0, region, false, null),
                            page);
                })
                .toList();
    }

    private static Offer offer(ListedFrame entry, Frame frame, Page page) {
        return new Offer(
                entry,
                Page.of(
                        PICTURE,
                        PICTURE,
                        Thumbnail.of(new Pose(frame, new Matrix3x2d()), any -> page, frame.box(), PICTURE, PICTURE)));
    }

    private void showOffers(List<Offer> offers) {
        picked.clear();
        FlowPane cells = Nodes.withIdAndName(new FlowPane(2, 2), "frames-offered", "Frames to pick from");
        Map<ListedFrame, Button> buttons = new LinkedHashMap<>();
        Button all = Nodes.withIdAndName(new Button("Pick All"), "frames-all", "Pick all frames");
        all.setTooltip(new Tooltip("Pick every frame, row by row"));
        HBox hint = new HBox(
                8,
                Nodes.label(
                        offers.size() > MOST
                                ? "Only the first " + MOST + " are shown."
                                : "Click the frames in playing order.",
                        StyleClass.MUTED),
                Nodes.spacer(),
                all);
        hint.setAlignment(Pos.CENTER_LEFT);
        card.showPlan(
                List.of(
                        offers.isEmpty()
                                ? Nodes.wrapped("There are no frames with pixels here.", StyleClass.MUTED)
                                : hint,
                        cells),
                0,
                null);
        Runnable refresh = () -> {
            buttons.forEach((entry, button) -> {
                button.setText(picked.contains(entry) ? String.valueOf(picked.indexOf(entry) + 1) : " ");
                button.pseudoClassStateChanged(StyleClass.CHOSEN, picked.contains(entry));
            });
            card.setAction(picked.isEmpty() ? null : this::finish);
        };
        for (Offer offer : offers.subList(0, Math.min(MOST, offers.size()))) {
            Button button = StyleClass.styled(
                    Nodes.button(" ", () -> {
                        if (!picked.remove(offer.entry)) picked.add(offer.entry);
                        refresh.run();
                    }),
                    StyleClass.FRAME_BUTTON);
            WritableImage picture = new WritableImage(PICTURE, PICTURE);
            picture.getPixelWriter()
                    .setPixels(
                            0,
                            0,
                            PICTURE,
                            PICTURE,
                            PixelFormat.getIntArgbPreInstance(),
                            offer.thumbnail.pixels(),
                            0,
                            PICTURE);
            button.setGraphic(new ImageView(picture));
            button.setAccessibleText(offer.entry.frame());
            button.setTooltip(new Tooltip(offer.entry.frame()));
            buttons.put(offer.entry, button);
        }
        cells.getChildren().setAll(buttons.values());
        all.setOnAction(event -> {
            buttons.keySet().stream()
                    .filter(entry -> !picked.contains(entry))
                    .toList()
                    .forEach(picked::add);
            refresh.run();
        });
        if (offers.size() == 1) all.fire();
    }

    private void finish() {
        card.hide();
        onPicked.accept(List.copyOf(picked));
    }
}
