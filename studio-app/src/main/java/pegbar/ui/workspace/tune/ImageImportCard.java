package pegbar.ui.workspace.tune;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFolders;
import pegbar.io.assets.PageStore;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.create.GridImport;
import pegbar.io.write.PlanWriter;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Pose;
import pegbar.model.check.ProblemCode;
import pegbar.model.edit.CharacterAndClipListEdits;
import pegbar.model.geom.Rect;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.GridDetector;
import pegbar.model.grid.LpcLayout;
import pegbar.model.image.Page;
import pegbar.model.raster.Thumbnail;
import pegbar.styles.StyleClass;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;

/** Offers to make a character of an image that has no atlas, and shows the cells that it has found. */
public final class ImageImportCard {
    private static final int PREVIEW = 400;
    private static final int MOST_LINES = 400;

    private final FileOpener opener;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final PlanWriter writer;
    private final ActiveWorkspace workspace;
    private final StackPane holder = new StackPane();
    private final List<TextField> numbers = new ArrayList<>();
    private final TextField list = Nodes.withIdAndName(Nodes.growing(new TextField()), "import-list", "Character list");
    private @Nullable GridImport plan;

    public ImageImportCard(
            OpenTabs tabs,
            FileOpener opener,
            Prompts prompts,
            BackgroundJobs jobs,
            PlanWriter writer,
            ActiveWorkspace workspace) {
        this.writer = writer;
        this.opener = opener;
        this.prompts = prompts;
        this.jobs = jobs;
        this.workspace = workspace;
        holder.setVisible(false);
        holder.setPickOnBounds(false);
        tabs.active().subscribe(editor -> close());
        opener.bareImage().subscribe((before, image) -> {
            if (image == null) return;
            opener.bareImage().set(null);
            jobs.<Runnable>runShortTask(
                    "Looking for the cells",
                    () -> {
                        Page page =
                                PageStore.blocking().load(ImageFile.of(image)).await();
                        Optional<CellLayout> found = GridDetector.propose(Document.baseNameOf(image), page);
                        boolean inGodot = GameFolders.godotProjectOf(image).isPresent();
                        return () -> show(image, page, found, inGodot);
                    },
                    Runnable::run);
        });
    }

    public Node node() {
        return holder;
    }

    private void close() {
        holder.setVisible(false);
        holder.getChildren().clear();
        plan = null;
    }

    /** A Godot project has no use for a Bevy list, so there the card leads to a hero. */
    private void show(Path image, Page page, Optional<CellLayout> found, boolean inGodot) {
        int side = BigInteger.valueOf(page.width())
                .gcd(BigInteger.valueOf(page.height()))
                .intValue();
        CellLayout cells = found.orElse(new CellLayout(side, side, 0, 0));
        Canvas preview = new Canvas(PREVIEW, PREVIEW);
        Label summary =
                Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), "import-words", "What will be written");
        Button write = Nodes.withIdAndName(
                StyleClass.styled(Nodes.button("Add the Character", this::write), StyleClass.ACCENT),
                "import-write",
                "Add the character to the list");
        GridPane form = new GridPane(12, 6);
        numbers.clear();
        List<String> names = List.of("Cell width", "Cell height", "Margin", "Spacing");
        List<Integer> values = List.of(cells.width(), cells.height(), cells.margin(), cells.spacing());
        for (int i = 0; i < names.size(); i++) {
            TextField field = Nodes.withIdAndName(new TextField(values.get(i).toString()), "import-" + i, names.get(i));
            field.setPrefWidth(72);
            numbers.add(field);
            form.addRow(i, Nodes.label(names.get(i), StyleClass.MUTED), field);
        }
        // A tall sheet is shown from the top, as wide as the preview.
        double scale = (double) PREVIEW / page.width();
        Image picture = pictureOf(page);
        Runnable update = () -> {
            int[] n = numbers.stream()
                    .mapToInt(field -> field.getText().strip().matches("\\d{1,5}")
                            ? Integer.parseInt(field.getText().strip())
                            : -1)
                    .toArray();
            CellLayout typed = new CellLayout(n[0], n[1], n[2], n[3]);
            boolean usable =
                    n[0] > 0 && n[1] > 0 && n[2] >= 0 && n[3] >= 0 && typed.columns(page) > 0 && typed.rows(page) > 0;
            plan = usable ? new GridImport(image, page, typed) : null;
            DisabledReasons.set(write, !usable, "Give whole numbers that fit the image.");
            summary.setText(
                    plan == null
                            ? "Give whole numbers that fit the image."
                            : describe(plan, found.isPresent() || !typed.equals(cells)));
            draw(preview.getGraphicsContext2D(), picture, scale);
        };
        numbers.forEach(field -> field.textProperty().subscribe(update));
        update.run();
        Button hero = heroButton(image);
        Button main = inGodot ? StyleClass.styled(hero, StyleClass.ACCENT) : write;
        VBox right = sidePanel(image, inGodot, form, summary, hero);
        Node listRow = listRow(new GridImport(image, page, cells).suggestedFile());
        Nodes.setShown(listRow, !inGodot);
        VBox card = StyleClass.styled(
                new VBox(
                        Nodes.label("New character from " + image.getFileName(), StyleClass.STRONG),
                        Nodes.label(
                                inGodot
                                        ? "This image is in a Godot project. Its rows can become the animations of a hero."
                                        : "This makes a top-down character for a Bevy game. For Godot or another engine, make a hero from its rows.",
                                StyleClass.MUTED),
                        new HBox(16, StyleClass.styled(new StackPane(preview), StyleClass.INSET_AREA), right),
                        listRow,
                        new HBox(8, Nodes.spacer(), Nodes.button("Cancel", this::close), main)),
                StyleClass.CARD,
                StyleClass.FLOATING);
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        card.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) close();
        });
        holder.getChildren().setAll(card);
        holder.setVisible(true);
        main.requestFocus();
    }

    private static Image pictureOf(Page page) {
        WritableImage picture = new WritableImage(PREVIEW, PREVIEW);
        picture.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        PREVIEW,
                        PREVIEW,
                        PixelFormat.getIntArgbPreInstance(),
                        Thumbnail.of(
                                new Pose(new Frame(0, "", 0, page.bounds().toRect(), false, null), new Matrix3x2d()),
                                only -> page,
                                new Rect(0, 0, page.width(), page.width()),
                                PREVIEW,
                                PREVIEW),
                        0,
                        PREVIEW);
        return picture;
    }

    private VBox sidePanel(Path image, boolean inGodot, Node form, Node summary, Button hero) {
        VBox right = new VBox(
                12,
                Nodes.growing(new Region()),
                folderButton(image),
                Nodes.withIdAndName(
                        Nodes.button("Slice It into an Atlas Instead…", () -> slice(image)),
                        "import-atlas",
                        "Slice it into an atlas"));
        if (inGodot) {
            right.getChildren()
                    .add(
                            0,
                            Nodes.wrapped(
                                    "Next, you can correct the cells and name the rows, such as idle, run and jump.\n\nThen try the hero in Tune, and export it as a Godot scene.",
                                    StyleClass.MUTED));
        } else {
            right.getChildren().addAll(0, List.of(form, summary));
            right.getChildren().add(right.getChildren().size() - 2, hero);
            right.setSpacing(8);
        }
        right.setPrefWidth(260);
        return right;
    }

    private Button heroButton(Path image) {
        Button button = Nodes.button("Make a Hero from Its Rows…", () -> {
            close();
            opener.art().set(List.of(image));
        });
        return Nodes.withIdAndName(button, "import-hero", "Make a hero from its rows");
    }

    private Button folderButton(Path image) {
        Button button = Nodes.button("Use Its Whole Folder as Strips…", () -> {
            close();
            opener.art().set(List.of(image.resolveSibling("")));
        });
        return Nodes.withIdAndName(button, "import-folder", "Make one character of all the strips in its folder");
    }

    private Node listRow(Path suggestion) {
        list.setText(suggestion.toString());
        list.setTooltip(new Tooltip("The character is added to this list. The list is made if it does not exist yet."));
        Button choose = Nodes.button(
                "Choose…",
                () -> prompts.characterListToAddTo(suggestion.getParent())
                        .ifPresent(file -> list.setText(file.toString())));
        HBox row = new HBox(
                8,
                Nodes.label("Character list", StyleClass.MUTED),
                list,
                Nodes.withIdAndName(choose, "import-browse", "Choose a list that exists"));
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private void draw(GraphicsContext pen, Image picture, double scale) {
        pen.clearRect(0, 0, PREVIEW, PREVIEW);
        pen.drawImage(picture, 0, 0);
        if (plan == null) return;
        pen.setStroke(Color.rgb(91, 155, 255, 0.6));
        CellLayout cells = plan.cells();
        for (int row = 0; row < Math.min(MOST_LINES, cells.rows(plan.page())) && cells.width() * scale >= 4; row++) {
            for (int column = 0; column < cells.columns(plan.page()); column++) {
                Rect cell = cells.at(row, column).toRect().times(scale);
                pen.strokeRect(
                        Math.rint(cell.x()) + 0.5,
                        Math.rint(cell.y()) + 0.5,
                        Math.rint(cell.right()) - Math.rint(cell.x()),
                        Math.rint(cell.bottom()) - Math.rint(cell.y()));
            }
        }
    }

    private static String describe(GridImport plan, boolean sure) {
        Page page = plan.page();
        CellLayout cells = plan.cells();
        String kind = LpcLayout.of(page.width(), page.height())
                .filter(layout -> cells.equals(new CellLayout(LpcLayout.CELL, LpcLayout.CELL, 0, 0)))
                .map(
                        layout -> layout == LpcLayout.EXPANDED
                                ? "An expanded LPC sheet. Walk, Run and Jump get their own rows."
                                : "A classic LPC sheet. It has no run or jump, so its walk and its spellcast stand in for them.")
                .orElse(
                        sure
                                ? "Walk, Run and Jump get the first rows; drag over cells in the Sheet view to change them."
                                : "No gaps show where the cells are, so their size is a guess.");
        return Nodes.count(cells.columns(page), "column") + ", " + Nodes.count(cells.rows(page), "row") + ". " + kind
                + (cells.isPlain()
                        ? ""
                        : "\n\nThe game knows only square cells with nothing between them, so it gets a copy like that: "
                                + plan.sheet().getFileName() + ".")
                + "\n\nA list that exists is added to, never replaced.";
    }

    private void write() {
        GridImport chosen = requireNonNull(plan);
        String typed = list.getText().strip();
        jobs.runShortTask(
                "Adding the character",
                () -> {
                    Path file = listFile(chosen, typed);
                    boolean existed = Files.exists(file);
                    chosen.write(file, writer);
                    return Map.entry(file, existed);
                },
                written -> {
                    close();
                    opener.open(written.getKey(), editor -> {
                        if (!written.getValue()) return;
                        List<CharacterDef> all = editor.document().characters();
                        editor.editFile(
                                "Add character",
                                editor.document()
                                        .withCharacters(CharacterAndClipListEdits.withCopy(
                                                all, chosen.character(written.getKey()), all.size())));
                    });
                });
    }

    /** A name without a folder lies beside the list that was suggested. */
    private static Path listFile(GridImport chosen, String typed) {
        InputException refusal = new InputException(
                ProblemCode.USAGE,
                chosen.image(),
                "that is no name for a character list; type one that ends with .ron, such as characters.ron");
        if (!typed.toLowerCase(Locale.ROOT).endsWith(".ron")) throw refusal;
        try {
            return FileCache.realPath(chosen.suggestedFile().resolveSibling(typed));
        } catch (InvalidPathException e) {
            refusal.addSuppressed(e);
            throw refusal;
        }
    }

    /** Opens a new, unsaved atlas without frames for the image. The Atlas workspace then offers to slice it. */
    private void slice(Path image) {
        opener.open(
                GridImport.newAtlasPath(image),
                () -> SavedDocument.of(GridImport.newAtlasPath(image), GridImport.newAtlas(image)),
                editor -> {
                    close();
                    workspace.name().set("Atlas");
                });
    }
}
