package pegbar.ui.icon;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFolders;
import pegbar.io.assets.IconLoader;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.IconFiles;
import pegbar.io.ops.create.NewIcon;
import pegbar.io.write.PlanWriter;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.check.Severity;
import pegbar.model.check.WindowText;
import pegbar.model.edit.Edit;
import pegbar.model.image.Page;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;

/** Makes a health icon from two frames of the active character, and gives it to that character. */
final class IconMakerCard {
    private record Planned(
            List<Page> pictures, Page image, @Nullable NewIcon icon, String refusal, boolean coversBaseGame) {}

    private final OpenTabs tabs;
    private final ImageLoader images;
    private final UserSettings settings;
    private final Notices notices;
    private final PlanWriter writer;
    private final PlanCard card;
    private final TextField name;
    private final FacePicker normal;
    private final FacePicker losing;

    IconMakerCard(
            OpenTabs tabs,
            ImageLoader images,
            UserSettings settings,
            Notices notices,
            PlanWriter writer,
            PlanCardFactory cards) {
        this.tabs = tabs;
        this.images = images;
        this.settings = settings;
        this.notices = notices;
        this.writer = writer;
        card = cards.create("icon", this::replan);
        name = card.textField("name", "Name of the icon", "");
        card.addRow("Name", name);
        normal = new FacePicker(card, "normal", "Normal");
        losing = new FacePicker(card, "losing", "Losing");
        card.add(new HBox(24, normal.node(), losing.node()));
    }

    Node node() {
        return card.node();
    }

    void show() {
        TabSnapshot shown = tabs.current().orElseThrow();
        // An icon is drawn as the opponent's, and the game mirrors it for the player.
        PlayableCharacter playable = shown.playable().withSide(StageSide.OPPONENT);
        List<Clip> clips = shown.character().clips().stream()
                .filter(clip -> !playable.timeline(clip).isEmpty()
                        && playable.timeline(clip).frames().stream().allMatch(shown.sheets()::canDraw))
                .toList();
        if (clips.isEmpty()) {
            notices.say(
                    Severity.WARNING,
                    "This character has no frames to make an icon from. Give it a sheet and an animation first.");
            return;
        }
        Clip current = shown.clip().filter(clips::contains).orElse(clips.get(0));
        normal.show(
                playable,
                clips,
                current,
                shown.editor().playback().playing().get() ? 0 : tabs.frame().getValue());
        losing.show(
                playable,
                clips,
                clips.stream()
                        .filter(clip ->
                                clip.name().endsWith("miss") || clip.name().equals("sad"))
                        .findFirst()
                        .or(() -> shown.character().clipNamed("singDOWN").filter(clips::contains))
                        .orElse(current),
                0);
        name.setText(shown.character().fileName());
        card.show("Make a health icon for " + shown.character().name(), "Make Icon", 500, 620);
    }

    private void replan() {
        TabSnapshot shown = tabs.current().orElseThrow();
        List<FacePicker.Face> faces = List.of(normal.face(), losing.face());
        Path file = shown.editor().path();
        EngineLayout layout = shown.document().format().layout().orElseThrow();
        String id = name.getText().strip();
        List<Path> roots = settings.roots();
        card.runInBackground(
                progress -> {
                    IntFunction<Page> pages = shown.sheets().pixels(images::await);
                    List<Page> pictures =
                            faces.stream().map(face -> face.picture(pages)).toList();
                    Page image = NewIcon.draw(
                            faces.stream().map(FacePicker.Face::cell).toList(), pages);
                    FileCache cache = new FileCache(() -> roots);
                    try {
                        NewIcon icon = NewIcon.plan(file, layout, id, image, cache);
                        IconLoader loader = new IconLoader(file, layout, cache);
                        return new Planned(
                                pictures,
                                image,
                                icon,
                                "",
                                !Files.exists(icon.file())
                                        && (loader.comesWithGame(id)
                                                || loader.find(id).isPresent()));
                    } catch (InputException e) {
                        return new Planned(
                                pictures, image, null, WindowText.of(e.problem().message()), false);
                    }
                },
                planned -> showPlan(shown, layout, id, planned));
    }

    private void showPlan(TabSnapshot shown, EngineLayout layout, String id, Planned planned) {
        normal.showPicture(planned.pictures.get(0));
        losing.showPicture(planned.pictures.get(1));
        NewIcon icon = planned.icon;
        if (icon == null) {
            card.showError(Nodes.sentence(planned.refusal));
            return;
        }
        ImageView preview = new ImageView(Nodes.image(planned.image));
        preview.setAccessibleText("The new icon");
        preview.setFitHeight(100);
        preview.setPreserveRatio(true);
        List<Path> clashes = icon.plan().conflictingFiles();
        List<Node> lines = new ArrayList<>(List.of(new HBox(
                16, preview, PlanLines.fileList(icon.plan().files(), clashes, GameFolders.rootOf(icon.file())))));
        if (!icon.users().isEmpty()) {
            lines.add(PlanLines.line(
                    Severity.WARNING,
                    "the icon that exists is used by "
                            + icon.users().stream()
                                    .map(user -> String.valueOf(user.getFileName()))
                                    .collect(Collectors.joining(", "))));
        }
        if (planned.coversBaseGame) {
            lines.add(PlanLines.line(
                    Severity.WARNING, "the game has an icon of this name, and the new one will be shown in its place"));
        }
        IconFiles contents =
                new IconFiles(id, planned.image.width(), planned.image.height(), Atlas.EMPTY, Optional.empty());
        card.showPlan(lines, clashes.size(), () -> {
            boolean replace = card.isReplaceConfirmed();
            card.runAndClose(progress -> icon.write(writer, replace), notes -> {
                shown.editor()
                        .edit(
                                new Edit<>("Change health icon", character -> layout.withIcon(character, contents)),
                                null);
                tabs.reloadSheets();
                notices.sayNotes(notes);
            });
        });
    }
}
