package pegbar.ui.icon;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.joml.Matrix3x2d;
import pegbar.io.assets.CharacterIcon;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.IconLoader;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Pose;
import pegbar.model.edit.Edit;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.Thumbnail;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;

/** Shows the game's health icons as pictures, and gives the chosen one to the active character. */
final class IconChooserCard {
    private static final int PICTURE = 72;
    private static final int MOST = 200;

    private record Choice(String name, CharacterIcon icon, Page picture) {}

    private final OpenTabs tabs;
    private final UserSettings settings;
    private final PlanCard card;
    private final TextField search;

    IconChooserCard(OpenTabs tabs, UserSettings settings, PlanCardFactory cards, Runnable makeOne) {
        this.tabs = tabs;
        this.settings = settings;
        card = cards.create("icons", this::replan);
        search = card.textField("search", "Search the icons", "");
        search.setPromptText("Part of a name");
        Button make = Nodes.button("Make from a Frame…", () -> {
            card.hide();
            makeOne.run();
        });
        make.setMinWidth(Region.USE_PREF_SIZE);
        card.addRow("Search", search, make);
    }

    Node node() {
        return card.node();
    }

    void show() {
        search.setText("");
        card.show("Health icon of " + tabs.current().orElseThrow().character().name(), "Use Icon", 560, 480);
    }

    private void replan() {
        TabSnapshot shown = tabs.current().orElseThrow();
        Path file = shown.editor().path();
        List<Path> roots = settings.roots();
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        card.runInBackground(
                progress -> {
                    IconLoader loader = IconLoader.of(
                                    file, shown.document(), shown.character(), new FileCache(() -> roots))
                            .orElseThrow();
                    List<String> names = loader.names().stream()
                            .filter(name -> name.toLowerCase(Locale.ROOT).contains(wanted))
                            .limit(MOST + 1)
                            .toList();
                    List<Choice> choices = new ArrayList<>();
                    for (String name : names) {
                        progress.report(choices.size(), names.size());
                        CharacterIcon icon = loader.load(name);
                        choices.add(new Choice(name, icon, picture(icon, icon.givenTo(shown.character()))));
                    }
                    return choices;
                },
                choices -> showChoices(shown, choices));
    }

    /** The picture has twice the size at which it is shown, so that it is sharp on any screen. */
    private static Page picture(CharacterIcon icon, CharacterDef character) {
        int side = 2 * PICTURE;
        int[] pixels = IconTools.restingSprite(icon, character)
                .map(sprite -> {
                    Pose pose = new Pose(icon.look(character).orElseThrow().restingFrame(), new Matrix3x2d());
                    return Thumbnail.of(pose, page -> sprite.page(), pose.box(), side, side);
                })
                .orElseGet(() -> new int[side * side]);
        return Page.of(side, side, IntStream.of(pixels).map(Argb::unpremultiply).toArray());
    }

    private void showChoices(TabSnapshot shown, List<Choice> choices) {
        if (choices.isEmpty()) {
            card.showPlan(
                    List.of(Nodes.wrapped(
                            search.getText().isBlank()
                                    ? "This mod has no icons in images/icons. Make one from a frame of the character."
                                    : "No icon has that in its name.")),
                    0,
                    null);
            return;
        }
        FlowPane grid = new FlowPane(4, 4);
        List<Node> lines = new ArrayList<>(List.of(grid));
        if (choices.size() > MOST) {
            lines.add(Nodes.wrapped("There are more icons. Search to find them.", StyleClass.MUTED));
        }
        for (Choice choice : choices.subList(0, Math.min(MOST, choices.size()))) {
            Button button = button(choice);
            button.pseudoClassStateChanged(StyleClass.CHOSEN, choice.name.equals(IconLoader.nameOf(shown.character())));
            button.setOnAction(event -> {
                grid.getChildren()
                        .forEach(other -> other.pseudoClassStateChanged(StyleClass.CHOSEN, other.equals(button)));
                card.showPlan(lines, 0, () -> use(shown, choice));
                button.requestFocus();
            });
            button.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2) card.confirm();
            });
            grid.getChildren().add(button);
        }
        card.showPlan(lines, 0, null);
    }

    private static Button button(Choice choice) {
        ImageView picture = new ImageView(Nodes.image(choice.picture));
        picture.setFitWidth(PICTURE);
        picture.setFitHeight(PICTURE);
        Button button = StyleClass.styled(new Button(choice.name, picture), StyleClass.FRAME_BUTTON);
        button.setMnemonicParsing(false);
        button.setContentDisplay(ContentDisplay.TOP);
        button.setPrefWidth(PICTURE + 24);
        button.setTooltip(new Tooltip(choice.name));
        button.setAccessibleText("Icon " + choice.name);
        return button;
    }

    private void use(TabSnapshot shown, Choice choice) {
        card.hide();
        shown.editor().edit(new Edit<>("Change health icon", choice.icon::givenTo), null);
    }
}
