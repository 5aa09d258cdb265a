package pegbar.ui.overview;

import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameListing.Entry;
import pegbar.io.catalogue.GameListing.SheetUse;
import pegbar.model.pack.PageUsage;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** The card of one character, atlas, stage or chart. The grid uses a card again for another entry when it scrolls out of view. */
final class OverviewCard extends VBox {
    static final int PICTURE_WIDTH = 148;
    static final int PICTURE_HEIGHT = 116;
    static final int MIN_WIDTH = 168;
    static final int HEIGHT = 192;

    private final ImageView picture = new ImageView();
    private final Label noPicture = Nodes.label("No picture", StyleClass.MUTED);
    private final Label name = Nodes.label("", StyleClass.STRONG);
    private final Label engine = Nodes.label("", StyleClass.MUTED);
    private final Label memory = Nodes.label("", StyleClass.MUTED);
    private final Label sheet = Nodes.label("", StyleClass.SHEET_USE);
    private final ProblemCounts problems = new ProblemCounts();
    private final Tooltip tooltip = new Tooltip();
    private @Nullable Entry entry;

    OverviewCard() {
        getStyleClass().add(StyleClass.OVERVIEW_CARD);
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        picture.setFitWidth(PICTURE_WIDTH);
        picture.setFitHeight(PICTURE_HEIGHT);
        memory.setMinWidth(Region.USE_PREF_SIZE);
        StackPane well = Nodes.growing(StyleClass.styled(new StackPane(picture, noPicture), StyleClass.INSET_AREA));
        HBox title = new HBox(4, name, Nodes.spacer(), problems.node());
        title.setAlignment(Pos.CENTER_LEFT);
        VBox words = StyleClass.styled(
                new VBox(title, new HBox(4, engine, Nodes.spacer(), memory), sheet), StyleClass.CARD_WORDS);
        getChildren().addAll(well, words);
        // The tooltip belongs to the words, so that it does not cover the picture while that plays.
        tooltip.setShowDelay(Duration.millis(600));
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(420);
        Tooltip.install(words, tooltip);
    }

    void show(Entry shown) {
        if (shown.equals(entry)) return;
        entry = shown;
        String otherwise = shown.kind() == CatalogueItem.Kind.CHART ? "Song" : "No picture";
        noPicture.setText(
                isUnchecked(shown)
                        ? "Not checked: its sheet\nis not in this folder"
                        : shown.videoBytes() == 0 && shown.clips() > 0 ? "Sheet not found" : otherwise);
        name.setText(shown.name());
        engine.setText(shown.engine());
        memory.setText(shown.videoBytes() == 0 ? "" : PageUsage.memoryText(shown.videoBytes()));
        sheet.setText(shown.sheetText().isEmpty() ? contents(shown) : shown.sheetText());
        sheet.pseudoClassStateChanged(StyleClass.INFO, shown.sheetUse() == SheetUse.SHARED);
        sheet.pseudoClassStateChanged(StyleClass.INVALID, shown.sheetUse() == SheetUse.UNUSED);
        problems.show(shown.errors(), shown.warnings());
        setAccessibleText(describe(shown));
        tooltip.setText(describe(shown));
    }

    /** Shows an image, or none. {@code loading} says that an image may still come. */
    void showPicture(@Nullable Image image, boolean loading) {
        picture.setImage(image);
        noPicture.setVisible(image == null && !loading);
    }

    /** Whether the sheet is missing without that being a fault, as when it comes with the base game. */
    static boolean isUnchecked(Entry entry) {
        return entry.videoBytes() == 0 && entry.clips() > 0 && entry.errors() + entry.warnings() == 0;
    }

    static String describe(Entry entry) {
        return (entry.path() + "\n" + entry.engine() + ", " + contents(entry) + ", "
                        + PageUsage.memoryText(entry.videoBytes()) + " of video memory\n"
                        + (isUnchecked(entry)
                                ? "Not checked. If the sheet is in the base game, choose File > Add Asset Root."
                                : ProblemCounts.text(entry.errors(), entry.warnings()))
                        + "\n" + entry.sheetText())
                .strip();
    }

    private static String contents(Entry entry) {
        if (entry.hasClips()) return Nodes.count(entry.clips(), "animation");
        return entry.kind() == CatalogueItem.Kind.STAGE ? "Stage" : "Chart";
    }
}
