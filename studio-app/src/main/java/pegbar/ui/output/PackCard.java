package pegbar.ui.output;

import static java.util.Objects.requireNonNull;
import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.ops.CharacterPack;
import pegbar.io.ops.Conversion;
import pegbar.io.ops.LayerBake;
import pegbar.io.ops.OpenFile;
import pegbar.io.ops.PackJob;
import pegbar.io.ops.PackPlan;
import pegbar.io.ops.PackRequest;
import pegbar.io.ops.Repack;
import pegbar.io.pack.AtlasFormat;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.Severity;
import pegbar.model.image.Turn;
import pegbar.model.pack.Anchor;
import pegbar.model.pack.PackOptions;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Card;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.SettingsPerFile;

/** Packs the file in front, or a folder of images. */
public final class PackCard {
    public final Action pack;
    public final Action packFolder;

    private static final int LISTED = 200;

    private final Studio studio;
    private final Card card;
    private final ChoiceBox<Destination> to;
    private final TextField output;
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
    private final ChoiceBox<Optional<Anchor>> anchor;
    private final SettingsPerFile settings;
    private final Node outputRow;
    private final Node anchorRow;

    /** Null while the tab in front is what is packed. */
    private @Nullable Path folder;

    public PackCard(Studio studio) {
        this.studio = studio;
        PackOptions usual = PackOptions.USUAL;
        card = new Card(studio, "pack", this::replan);
        to = card.choice("to", "Pack to", List.of(), Destination::title);
        output = card.text("output", "Output", "");
        limit = card.text("limit", "Size limit", Integer.toString(usual.maxSize()));
        scale = card.text("scale", "Scale", "1");
        padding = card.text("padding", "Padding", Integer.toString(usual.padding()));
        extrude = card.text("extrude", "Extrusion", "0");
        bleed = card.text("bleed", "Colour bleed", "0");
        trim = card.check("trim", "Trim", true);
        merge = card.check("merge", "Merge equal frames", true);
        rotate = card.check("rotate", "Rotate", false);
        powerOfTwo = card.check("pot", "Power of two", false);
        drop = card.check("drop", "Leave out the frames that nothing plays", false);
        anchor = card.choice(
                "anchor",
                "Anchor",
                Stream.concat(
                                Stream.of(Optional.<Anchor>empty()),
                                Stream.of(Anchor.values()).map(Optional::of))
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
        card.row("To", to);
        outputRow = card.row("Output", output, card.browse(output, this::choose));
        card.row("Size limit", limit, Card.word("Scale"), scale);
        card.row("Padding", padding, Card.word("Extrusion"), extrude, Card.word("Colour bleed"), bleed);
        card.row("", trim, merge, rotate, powerOfTwo);
        Node dropRow = card.row("", drop);
        anchorRow = card.row("Sizes", anchor);
        anchorRow.visibleProperty().subscribe(on -> Nodes.show(dropRow, !on));
        to.valueProperty().subscribe((before, now) -> suggest(now));
        card.watch(studio.shown().map(shown -> List.of(shown.document(), shown.sheets())));
        pack = new Action("Pack or Export Atlas…", () -> show(null))
                .key(KeyCode.K, SHORTCUT_DOWN)
                .when(studio.shown().map(shown -> !shown.sheets().pages().isEmpty()));
        packFolder = new Action(
                        "Pack a Folder of Images…",
                        () -> studio.prompts()
                                .folder(
                                        "Choose the folder of frames",
                                        studio.folder().get())
                                .ifPresent(this::show))
                .key(KeyCode.K, SHORTCUT_DOWN, SHIFT_DOWN);
    }

    public Region node() {
        return card.node();
    }

    private void show(@Nullable Path images) {
        folder = images;
        settings.switchTo(source());
        Nodes.show(anchorRow, images != null);
        to.setValue(null);
        to.getItems().setAll(images == null ? Destination.of(studio.current().orElseThrow()) : Destination.ofImages());
        to.getSelectionModel().selectFirst();
        card.show("Pack " + source().getFileName(), "Pack", 580, 470);
    }

    private Path source() {
        return folder != null ? folder : studio.active().get().path();
    }

    private void suggest(@Nullable Destination now) {
        if (now == null) return;
        AtlasFormat format = now.format();
        Nodes.show(outputRow, !now.isInPlace());
        scale.setDisable(now.isInPlace());
        rotate.setDisable(format != null && format.turn() == Turn.NONE);
        String stem = Document.stemOf(source()).replaceFirst("\\.character$", "");
        Stream.of(limit, scale, padding, extrude, bleed, trim, merge, rotate, powerOfTwo, drop)
                .forEach(control -> control.getParent().setDisable(now.equals(Destination.GRID)));
        output.setText(
                now.equals(Destination.GRID)
                        ? "assets/characters/characters.ron"
                        : format == null
                                ? (folder == null ? "packed" : "mod")
                                : (folder == null ? "packed/" : "") + stem + format.ending());
    }

    private Optional<Path> choose() {
        if (to.getValue().equals(Destination.GRID)) {
            return studio.prompts().fileToSave("Choose the character list", source().resolveSibling("characters.ron"));
        }
        return to.getValue().format() == null
                ? studio.prompts()
                        .folder("Choose the mod's folder", studio.folder().get())
                : studio.prompts()
                        .fileToSave(
                                "Choose the atlas's file",
                                source().resolveSibling(Document.stemOf(source())
                                        + to.getValue().format().ending()));
    }

    private void replan() {
        Destination destination = to.getValue();
        PackOptions options = new PackOptions(
                Card.whole(limit),
                Card.whole(padding),
                Card.whole(extrude),
                Card.whole(bleed),
                rotate.isSelected() && !rotate.isDisabled(),
                powerOfTwo.isSelected(),
                trim.isSelected(),
                merge.isSelected(),
                destination.isInPlace() ? 1 : Card.number(scale));
        if (options.objection().isPresent()) {
            card.refuse(Nodes.sentence(options.objection().orElseThrow()));
            return;
        }
        List<Path> roots = studio.roots();
        Path images = folder;
        PackRequest request = new PackRequest(
                options,
                drop.isSelected() && images == null,
                anchor.getValue().orElse(null),
                studio.images()::await,
                () -> roots,
                studio.snapshots());
        if (destination.isInPlace()) {
            planInPlace(request);
            return;
        }
        OpenFile file = images == null ? studio.active().get().snapshot() : null;
        Path source = source();
        String typed = output.getText().strip();
        card.<Runnable>work(
                progress -> {
                    Path out = source.resolveSibling(typed).normalize();
                    AtlasFormat format = destination.format();
                    PackPlan plan = format != null
                            ? PackJob.plan(
                                    Stream.ofNullable(file).toList(),
                                    Stream.ofNullable(images).toList(),
                                    request,
                                    format,
                                    out,
                                    progress)
                            : destination.equals(Destination.GRID)
                                    ? LayerBake.toGrid(requireNonNull(file), request.pages(), out, progress)
                                    : file != null
                                            ? CharacterPack.plan(file, request, out, progress)
                                            : Conversion.ofImages(
                                                    source,
                                                    request,
                                                    null,
                                                    requireNonNull(destination.engine()),
                                                    String.valueOf(source.getFileName()),
                                                    out,
                                                    progress);
                    PlanWriter.standard().check(plan.outputs());
                    List<Path> clashes = plan.outputs().clashes();
                    return () -> offer(plan, clashes, source.resolveSibling(""), format != AtlasFormat.GODOT);
                },
                Runnable::run);
    }

    private void offer(PackPlan plan, List<Path> clashes, Path near, boolean opens) {
        List<Node> lines = lines(plan.summary(), plan.dropped());
        plan.losses().forEach(loss -> lines.add(1, Card.line(Severity.WARNING, loss)));
        lines.add(Card.files(plan.outputs().files(), clashes, near));
        card.offer(lines, clashes.size(), () -> {
            boolean replacing = card.replaces();
            card.carryOut(
                    progress -> {
                        plan.outputs().write(replacing, progress);
                        return plan.file();
                    },
                    file -> {
                        Runnable report = () -> studio.say(
                                Severity.NOTE, "Packed to " + file.getFileName() + ": " + plan.summary() + ".");
                        if (opens) {
                            studio.open(file, editor -> report.run());
                        } else {
                            report.run();
                        }
                    });
        });
    }

    private void planInPlace(PackRequest request) {
        Editor editor = studio.active().get();
        OpenFile file = editor.snapshot();
        card.work(progress -> Repack.of(file, request, progress), repack -> {
            List<Node> lines = lines(repack.summary(), repack.dropped());
            lines.add(
                    1,
                    Nodes.wrapped(
                            "Now: " + PackPlan.summary(file.sheets(file.character(null))) + ".", StyleClass.MUTED));
            card.offer(lines, 0, () -> {
                card.hide();
                editor.apply("Repack", repack.change());
            });
        });
    }

    private static List<Node> lines(String summary, List<String> dropped) {
        List<Node> lines = new ArrayList<>(List.of(Card.good(summary + ".")));
        if (!dropped.isEmpty()) {
            lines.add(Card.line(
                    Severity.WARNING,
                    Nodes.count(dropped.size(), "frame") + " will be left out: "
                            + String.join(", ", dropped.subList(0, Math.min(LISTED, dropped.size())))
                            + (dropped.size() > LISTED ? " and " + (dropped.size() - LISTED) + " more" : "")));
        }
        return lines;
    }
}
