package pegbar.ui.shell;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.io.format.Formats;
import pegbar.io.settings.Settings;
import pegbar.samples.Sample;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.widgets.Nodes;

/** The first screen: open something, a sample, or a recent file. */
public final class WelcomeScreen {
    private static final double COVER = 120;
    private static final double CARD = 216;
    private static final int RECENT = 6;

    private final FileOpener opener;
    private final ScrollPane pane;

    public WelcomeScreen(
            UserSettings userSettings, FileOpener opener, ProjectSession projectSession, FileMenu actions) {
        this.opener = opener;
        HBox brand = new HBox(
                16,
                Icon.logo(),
                new VBox(
                        Nodes.label("Pegbar", StyleClass.TITLE),
                        Nodes.label(
                                "Open your game's characters, play them as it will, and save only what changed.",
                                StyleClass.MUTED)));
        brand.setAlignment(Pos.CENTER_LEFT);
        HBox open = new HBox(
                8,
                StyleClass.styled(Nodes.button("Open a File…", actions.open::run), StyleClass.ACCENT),
                Nodes.button("Open a Folder…", actions.openFolder::run),
                Nodes.button("New Scene Project…", projectSession::create),
                Nodes.label("or drop files anywhere in this window", StyleClass.MUTED));
        open.setAlignment(Pos.CENTER_LEFT);
        VBox recent = new VBox(2);
        userSettings
                .values()
                .map(Settings::recent)
                .subscribe(files -> recent.getChildren()
                        .setAll(
                                files.isEmpty()
                                        ? List.of(Nodes.label(
                                                "Psych, V-Slice and Codename characters, their atlases, and characters.ron all open here.",
                                                StyleClass.MUTED))
                                        : files.stream()
                                                .limit(RECENT)
                                                .map(this::recentRow)
                                                .toList()));
        VBox column = new VBox(
                28,
                brand,
                open,
                new VBox(
                        8,
                        Nodes.label("SAMPLES", StyleClass.HEADING),
                        new HBox(16, Sample.ALL.stream().map(this::card).toArray(Node[]::new))),
                new VBox(8, Nodes.label("RECENT", StyleClass.HEADING), recent));
        column.setMaxSize(Sample.ALL.size() * (CARD + 16), Region.USE_PREF_SIZE);
        StackPane centred = new StackPane(column);
        centred.setPadding(new Insets(24));
        pane = new ScrollPane(centred);
        pane.setFitToWidth(true);
        pane.setFitToHeight(true);
    }

    public Node node() {
        return pane;
    }

    private Node card(Sample sample) {
        ImageView cover = new ImageView(new Image(new ByteArrayInputStream(sample.cover())));
        cover.setFitWidth(COVER);
        cover.setFitHeight(COVER);
        VBox content = new VBox(
                4,
                cover,
                Nodes.label(sample.title(), StyleClass.STRONG),
                Nodes.label(sample.description(), StyleClass.MUTED));
        content.setAlignment(Pos.CENTER);
        Button card = Nodes.withIdAndName(
                StyleClass.styled(Nodes.button("", () -> opener.open(sample)), StyleClass.CARD),
                "sample-" + sample.id(),
                "Open the sample " + sample.title());
        card.setGraphic(content);
        card.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        card.setPrefWidth(CARD);
        return card;
    }

    private Node recentRow(Path file) {
        Label name = Nodes.label(String.valueOf(file.getFileName()));
        name.setMinWidth(Region.USE_PREF_SIZE);
        Label folder = Nodes.label(String.valueOf(file.getParent()), StyleClass.MUTED);
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        HBox content = new HBox(
                8,
                (Formats.forFileName(name.getText()).findAny().isPresent() ? Icon.FILE : Icon.FOLDER).node(),
                name,
                folder);
        content.setAlignment(Pos.CENTER_LEFT);
        Button row = StyleClass.styled(Nodes.button("", () -> opener.open(file)), StyleClass.TOOL);
        row.setAccessibleText("Open " + file);
        row.setGraphic(content);
        row.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        row.setPrefWidth(2 * CARD + 16);
        return row;
    }
}
