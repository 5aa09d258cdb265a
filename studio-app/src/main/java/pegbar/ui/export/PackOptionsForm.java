package pegbar.ui.export;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.AtlasOutput;
import pegbar.io.ops.build.PackSettings;
import pegbar.model.field.DecimalText;
import pegbar.model.image.Turn;
import pegbar.model.pack.AlignmentAnchor;
import pegbar.model.pack.PackOptions;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.SettingsPerFile;

/** The rows of the {@link PackCard} that say how frames are packed. Each file keeps its own values. */
final class PackOptionsForm {
    private final TextField limit;
    private final TextField scale;
    private final TextField padding;
    private final TextField extrude;
    private final TextField bleed;
    private final CheckBox trim;
    private final CheckBox merge;
    private final CheckBox rotate;
    private final CheckBox powerOfTwo;
    private final CheckBox drop;
    private final ChoiceBox<Optional<AlignmentAnchor>> anchor;
    private final SettingsPerFile settings;
    private final Button shrink;
    private final Node anchorRow;

    PackOptionsForm(PlanCard card, Runnable onShrink) {
        PackOptions usual = PackOptions.DEFAULT;
        limit = card.textField("limit", "Size limit", Integer.toString(usual.maxSize()));
        scale = card.scaleField("scale");
        padding = card.textField("padding", "Padding", Integer.toString(usual.padding()));
        extrude = card.textField("extrude", "Extrusion", "0");
        bleed = card.textField("bleed", "Colour bleed", "0");
        trim = card.checkBox("trim", "Trim", true);
        merge = card.checkBox("merge", "Merge equal frames", true);
        rotate = card.checkBox("rotate", "Rotate", false);
        powerOfTwo = card.checkBox("pot", "Power of two", false);
        drop = card.checkBox("drop", "Leave out the frames that nothing plays", false);
        anchor = card.choiceBox(
                "anchor",
                "Anchor",
                Stream.concat(
                                Stream.of(Optional.<AlignmentAnchor>empty()),
                                Stream.of(AlignmentAnchor.values()).map(Optional::of))
                        .toList(),
                one -> one.map(at -> "One box for each sequence, held at the "
                                + at.title().toLowerCase(Locale.ROOT))
                        .orElse("Each image keeps its own box"));
        settings = new SettingsPerFile(
                limit.textProperty(),
                scale.textProperty(),
                padding.textProperty(),
                extrude.textProperty(),
                bleed.textProperty(),
                trim.selectedProperty(),
                merge.selectedProperty(),
                rotate.selectedProperty(),
                powerOfTwo.selectedProperty(),
                drop.selectedProperty(),
                anchor.valueProperty());
        shrink = Nodes.withIdAndName(Nodes.button("Shrink This Sheet…", onShrink), "pack-shrink", "Shrink this sheet");
        shrink.setTooltip(new Tooltip(
                "Makes the sheet smaller where it is. Its characters keep their size and place on screen."));
        shrink.setMinWidth(Region.USE_PREF_SIZE);
        card.addRow("Scale", scale, shrink, PlanCard.inlineLabel("Size limit"), limit);
        card.addRow(
                "Padding",
                padding,
                PlanCard.inlineLabel("Extrusion"),
                extrude,
                PlanCard.inlineLabel("Colour bleed"),
                bleed);
        card.addRow("", trim, merge, rotate, powerOfTwo);
        Node dropRow = card.addRow("", drop);
        anchorRow = card.addRow("Sizes", anchor);
        anchorRow.visibleProperty().subscribe(on -> Nodes.setShown(dropRow, !on));
    }

    void switchTo(Path source, boolean isFolderOfImages) {
        settings.switchTo(source);
        Nodes.setShown(anchorRow, isFolderOfImages);
    }

    /** Shows the values of a remembered export. */
    void show(PackSettings saved) {
        PackOptions options = saved.options();
        limit.setText(Integer.toString(options.maxSize()));
        scale.setText(DecimalText.formatScale(options.scale()));
        padding.setText(Integer.toString(options.padding()));
        extrude.setText(Integer.toString(options.extrude()));
        bleed.setText(Integer.toString(options.bleed()));
        trim.setSelected(options.trim());
        merge.setSelected(options.merge());
        rotate.setSelected(options.rotate());
        powerOfTwo.setSelected(options.powerOfTwo());
        drop.setSelected(saved.dropUnused());
        anchor.setValue(Optional.ofNullable(saved.anchor()));
    }

    /** Disables the values that a destination cannot use. */
    void adaptTo(PackDestination destination) {
        AtlasOutput format = destination.format();
        Nodes.setShown(shrink, destination.isInPlace());
        if (destination.isInPlace()) scale.setText(DecimalText.formatScale(1));
        DisabledReasons.set(
                scale,
                destination.isInPlace(),
                "Repacking keeps every pixel. To make the art smaller, click Shrink This Sheet.");
        DisabledReasons.set(
                rotate,
                format != null && format.turn() == Turn.NONE,
                "The games that read this format cannot show rotated frames.");
        Stream.of(scale, padding, trim, drop)
                .forEach(control -> DisabledReasons.set(
                        control.getParent(),
                        destination.equals(PackDestination.GRID),
                        "A grid keeps every cell at its own size and place."));
    }

    /** The options as they are typed. They may not be valid. */
    PackOptions options(PackDestination destination) {
        return new PackOptions(
                PlanCard.parseInteger(limit),
                PlanCard.parseInteger(padding),
                PlanCard.parseInteger(extrude),
                PlanCard.parseInteger(bleed),
                rotate.isSelected() && !rotate.isDisabled(),
                powerOfTwo.isSelected(),
                trim.isSelected(),
                merge.isSelected(),
                destination.isInPlace() ? 1 : PlanCard.parseScale(scale));
    }

    boolean canRotate() {
        return !rotate.isDisabled();
    }

    boolean dropsUnused() {
        return drop.isSelected();
    }

    @Nullable
    AlignmentAnchor anchor() {
        return anchor.getValue().orElse(null);
    }
}
