package pegbar.ui.welcome;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleExpression;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.TextAlignment;
import javafx.util.Duration;
import pegbar.io.format.Formats;
import pegbar.io.settings.Settings;
import pegbar.samples.Sample;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ShortcutDispatcher;

/** The first screen: the user's own game and recent files at the left, and three guided jobs and the samples at the right. */
public final class WelcomeScreen {
    private static final double SIDEBAR = 272;
    private static final double MARGIN = 32;
    private static final double GAP = 16;
    private static final double NARROWEST = 540;
    private static final double WIDEST = 1172;
    private static final double COVER = 72;
    private static final int RECENT = 7;

    private final UserSettings settings;
    private final FileOpener opener;
    private final GuideViewModel guide;
    private final BackgroundJobs jobs;
    private final Action openFolder;
    private final Action openFile;
    private final StackPane root;

    public WelcomeScreen(
            UserSettings settings,
            FileOpener opener,
            GuideViewModel guide,
            BackgroundJobs jobs,
            Action openFolder,
            Action openFile) {
        this.settings = settings;
        this.opener = opener;
        this.guide = guide;
        this.jobs = jobs;
        this.openFolder = openFolder;
        this.openFile = openFile;
        root = new StackPane() {
            // A window that starts with a file hides this screen before its first layout, and so never builds it.
            @Override
            protected void layoutChildren() {
                if (isVisible() && getChildren().isEmpty()) {
                    getChildren().add(build());
                    applyCss();
                    takeKeys();
                }
                super.layoutChildren();
            }
        };
        root.setId("welcome");
        root.visibleProperty().subscribe((before, visible) -> {
            root.requestLayout();
            if (visible) Platform.runLater(this::takeKeys);
        });
        for (GuidedJob job : GuidedJob.values()) ShortcutDispatcher.reserveKey(root, keyOf(job));
        root.setOnKeyPressed(event -> Stream.of(GuidedJob.values())
                .filter(job -> new KeyCodeCombination(keyOf(job)).match(event))
                .forEach(guide::start));
    }

    private static KeyCode keyOf(GuidedJob job) {
        return switch (job) {
            case FUNKIN -> KeyCode.DIGIT1;
            case PLATFORMER -> KeyCode.DIGIT2;
            case REVIEW -> KeyCode.DIGIT3;
        };
    }

    /** Takes the keyboard, unless a card or a field that is in view has it. */
    private void takeKeys() {
        Node owner = root.getScene() == null ? null : root.getScene().getFocusOwner();
        if (owner == null
                || Stream.iterate(owner, Objects::nonNull, Node::getParent).anyMatch(node -> !node.isVisible())) {
            root.requestFocus();
        }
    }

    public Node node() {
        return root;
    }

    private Node build() {
        DoubleExpression width = Bindings.createDoubleBinding(
                () -> Math.max(NARROWEST, Math.min(WIDEST, root.getWidth() - SIDEBAR - 2 * MARGIN)),
                root.widthProperty());
        VBox column = new VBox(
                MARGIN,
                section(
                        "Try a job",
                        "Each job opens your own copy of a sample, and guides you through five short steps.",
                        Stream.of(GuidedJob.values())
                                .map(job -> jobCard(job, share(width, GuidedJob.values().length)))),
                section(
                        "Explore a sample",
                        "Change whatever you like. Your copy is kept for your next visit.",
                        Sample.ALL.stream().map(sample -> sampleCard(sample, share(width, Sample.ALL.size())))));
        column.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane centred = new StackPane(column);
        centred.setPadding(new Insets(GAP, 0, GAP, 0));
        return new HBox(
                StyleClass.styled(scrolling(sidebar()), StyleClass.WELCOME_SIDEBAR), Nodes.growing(scrolling(centred)));
    }

    private static ScrollPane scrolling(Region content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setFitToHeight(true);
        if (content.getPrefWidth() > 0) pane.setMinWidth(content.getPrefWidth());
        return pane;
    }

    /** The width of one of several cards in a row, in whole pixels. */
    private static DoubleExpression share(DoubleExpression row, int cards) {
        return Bindings.createDoubleBinding(() -> Math.floor((row.get() - (cards - 1) * GAP) / cards), row);
    }

    private static Node section(String title, String hint, Stream<Node> cards) {
        return new VBox(
                12,
                new VBox(
                        2,
                        Nodes.label(title, StyleClass.STRONG, StyleClass.GAME_NAME),
                        Nodes.label(hint, StyleClass.MUTED)),
                new HBox(GAP, cards.toArray(Node[]::new)));
    }

    private Region sidebar() {
        HBox brand = new HBox(12, Icon.logo(), Nodes.label("Pegbar", StyleClass.TITLE));
        brand.setAlignment(Pos.CENTER_LEFT);
        VBox recent = new VBox(2);
        settings.values()
                .map(Settings::recent)
                .subscribe(files -> recent.getChildren()
                        .setAll(
                                files.isEmpty()
                                        ? List.of(Nodes.wrapped(
                                                "Funkin' mods, Godot, Phaser and Bevy games, Aseprite files, atlases and sprite sheets all open here.",
                                                StyleClass.MUTED))
                                        : files.stream()
                                                .limit(RECENT)
                                                .map(this::recentRow)
                                                .toList()));
        VBox sidebar = new VBox(
                24,
                new VBox(
                        12,
                        brand,
                        Nodes.wrapped(
                                "Open your game's characters, play them as it will, and save only what changed.",
                                StyleClass.MUTED)),
                new VBox(
                        8,
                        StyleClass.styled(
                                openButton("open-game", "Open Your Game's Folder…", openFolder), StyleClass.ACCENT),
                        openButton("open-file", "Open a File…", openFile),
                        Nodes.label("Or drop files anywhere in this window.", StyleClass.MUTED)),
                new VBox(8, Nodes.label("RECENT", StyleClass.HEADING), recent));
        sidebar.setPadding(new Insets(MARGIN, 24, GAP, 24));
        sidebar.setPrefWidth(SIDEBAR);
        return sidebar;
    }

    private static Button openButton(String id, String text, Action action) {
        Button button = Nodes.withIdAndName(Nodes.button(text, action::run), id, text);
        button.setTooltip(new Tooltip(text + "  (" + action.shortcut() + ")"));
        button.setMaxWidth(Double.MAX_VALUE);
        button.setMinHeight(MARGIN);
        for (GuidedJob job : GuidedJob.values()) ShortcutDispatcher.reserveKey(button, keyOf(job));
        return button;
    }

    private Node jobCard(GuidedJob job, DoubleExpression width) {
        DoubleExpression inside = width.subtract(2);
        ImageView picture = picture(job.sample::picture, inside);
        picture.fitHeightProperty().bind(Bindings.createDoubleBinding(() -> Math.floor(inside.get() * 0.6), inside));
        // The clip is taller than the picture, so only the top corners are round.
        Rectangle corners = new Rectangle();
        corners.widthProperty().bind(inside);
        corners.heightProperty().bind(inside);
        corners.setArcWidth(14);
        corners.setArcHeight(14);
        picture.setClip(corners);
        Label key = Nodes.label(keyOf(job).getName(), StyleClass.KEY_CAP);
        key.setMinWidth(Region.USE_PREF_SIZE);
        VBox words = new VBox(
                4,
                new HBox(8, Nodes.wrapped(job.title, StyleClass.STRONG, StyleClass.JOB_TITLE), Nodes.spacer(), key),
                Nodes.wrapped(job.summary, StyleClass.MUTED));
        words.setPadding(new Insets(12, 14, 14, 14));
        return card("job-" + job.id(), job.title, new VBox(picture, words), width, () -> guide.start(job));
    }

    private Node sampleCard(Sample sample, DoubleExpression width) {
        ImageView cover = picture(sample::cover, new SimpleDoubleProperty(COVER));
        cover.setFitHeight(COVER);
        Label description = Nodes.wrapped(sample.description(), StyleClass.MUTED);
        description.setTextAlignment(TextAlignment.CENTER);
        VBox content = new VBox(4, cover, Nodes.label(sample.title(), StyleClass.STRONG), description);
        content.setAlignment(Pos.TOP_CENTER);
        content.setPadding(new Insets(12, 10, 12, 10));
        return card(
                "sample-" + sample.id(),
                "Open the sample " + sample.title(),
                content,
                width,
                () -> opener.open(sample));
    }

    private static Button card(String id, String name, VBox content, DoubleExpression width, Runnable work) {
        Button card = Nodes.withIdAndName(
                StyleClass.styled(Nodes.button("", work), StyleClass.CARD, StyleClass.WELCOME_CARD), id, name);
        card.setTooltip(new Tooltip(name));
        // A button does not tell its graphic how wide it is, so the text would not wrap without this.
        content.prefWidthProperty().bind(width.subtract(2));
        content.setMinWidth(Region.USE_PREF_SIZE);
        content.setMaxWidth(Region.USE_PREF_SIZE);
        card.setGraphic(new Group(content));
        card.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        card.setMaxHeight(Double.MAX_VALUE);
        return card;
    }

    /** A view whose picture is decoded on another thread, and shrunk smoothly to the pixels that it covers. */
    private ImageView picture(Supplier<byte[]> png, DoubleExpression width) {
        ImageView view = new ImageView();
        Runnable decode = () -> {
            double pixels = width.get() * root.getScene().getWindow().getOutputScaleX();
            jobs.runWithoutProgress(
                    () -> new Image(new ByteArrayInputStream(png.get()), pixels, 0, true, true), view::setImage);
        };
        decode.run();
        PauseTransition resized = new PauseTransition(Duration.millis(200));
        resized.setOnFinished(event -> {
            if (root.getScene() != null) decode.run();
        });
        view.fitWidthProperty().bind(width);
        view.fitWidthProperty().subscribe((before, now) -> resized.playFromStart());
        return view;
    }

    private Node recentRow(Path file) {
        Label name = Nodes.label(String.valueOf(file.getFileName()));
        Label folder = Nodes.label(String.valueOf(file.getParent()), StyleClass.MUTED);
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        HBox content = new HBox(
                8,
                (Formats.forFileName(name.getText()).findAny().isPresent() ? Icon.FILE : Icon.FOLDER).node(),
                new VBox(name, folder));
        content.setAlignment(Pos.CENTER_LEFT);
        content.setPrefWidth(SIDEBAR - 60);
        Button row = StyleClass.styled(Nodes.button("", () -> opener.open(file)), StyleClass.TOOL);
        row.setAccessibleText("Open " + file);
        row.setTooltip(new Tooltip(file.toString()));
        row.setGraphic(content);
        row.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        row.setMinHeight(Region.USE_PREF_SIZE);
        return row;
    }
}
