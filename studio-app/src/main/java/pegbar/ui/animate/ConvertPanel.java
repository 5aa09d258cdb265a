package pegbar.ui.animate;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import pegbar.io.format.Format;
import pegbar.io.ops.Conversion;
import pegbar.io.ops.Target;
import pegbar.io.workspace.FolderListing;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.model.field.Role;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Card;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.SettingsPerFile;

/** Converts the character in front, or makes a new one of an atlas. It shows what it will write and lose before it does. */
final class ConvertPanel {
    final Action convert;
    final Action create;

    private final Studio studio;
    private final Card card;
    private final ChoiceBox<Target> target;
    private final ChoiceBox<Side> side;
    private final TextField name;
    private final TextField folder;
    private final SettingsPerFile settings;

    ConvertPanel(Studio studio) {
        this.studio = studio;
        card = new Card(studio, "convert", this::replan);
        target = card.choice("engine", "Engine", List.of(Target.values()), Target::title);
        side = card.choice(
                "side",
                "Side",
                List.of(Side.values()),
                one -> one.name().charAt(0) + one.id().substring(1));
        name = card.text("name", "Name", "");
        folder = card.text("folder", "Mod folder", "");
        folder.setPromptText("The folder to write into");
        card.row("Engine", target);
        card.row("Side", side);
        card.row("Name", name);
        card.row(
                "Mod folder",
                folder,
                card.browse(
                        folder,
                        () -> studio.prompts()
                                .folder(
                                        "Choose the mod's folder",
                                        studio.folder().get())));
        card.watch(studio.shown().map(shown -> List.of(shown.character(), shown.sheets())));
        settings = new SettingsPerFile(target.valueProperty(), folder.textProperty());
        convert = new Action("Convert to Another Engine…", this::show)
                .key(KeyCode.E, SHORTCUT_DOWN)
                .when(studio.shown().map(shown -> shown.figure().engine().hasSides()));
        create = new Action("New Character from This Atlas…", this::show)
                .key(KeyCode.N, SHORTCUT_DOWN, SHIFT_DOWN)
                .when(studio.shown().map(shown -> shown.document().format().isAtlas()));
    }

    Node node() {
        return card.node();
    }

    void show() {
        Shown shown = studio.current().orElseThrow();
        boolean atlas = shown.document().format().isAtlas();
        if (!settings.switchTo(shown.editor().path())) {
            target.setValue(shown.document().format() == Format.PSYCH ? Target.VSLICE : Target.PSYCH);
        }
        side.setValue(
                atlas
                        ? Conversion.likelySide(shown.document(), shown.figure())
                        : shown.figure().side());
        name.setText(shown.character().name());
        if (folder.getText().isEmpty() && atlas) {
            folder.setText(FolderListing.homeOf(shown.editor().path()).toString());
        }
        card.show(
                (atlas ? "New character from " : "Convert ") + shown.editor().name(),
                atlas ? "Create" : "Convert",
                480,
                440);
    }

    private void replan() {
        Shown shown = studio.current().orElseThrow();
        Figure figure = shown.figure().on(side.getValue()).under(null);
        Target engine = target.getValue();
        String id = name.getText().strip();
        String typed = folder.getText().strip();
        Path from = shown.editor().path();
        card.<Runnable>work(
                progress -> {
                    Path mod = from.resolveSibling(typed).normalize();
                    Conversion planned =
                            new Conversion(from, shown.document(), figure, shown.sheets(), engine, id, mod);
                    if (!typed.isEmpty()) PlanWriter.standard().check(planned.plan());
                    List<Path> clashes = typed.isEmpty() ? List.of() : planned.clashes();
                    return () -> offer(shown, planned, mod, clashes);
                },
                Runnable::run);
    }

    private void offer(Shown shown, Conversion planned, Path mod, List<Path> clashes) {
        List<Node> lines = new ArrayList<>();
        if (shown.document().format().isAtlas()) {
            lines.add(Nodes.label("CLIPS", StyleClass.HEADING));
            lines.add(Nodes.wrapped(planned.character().clips().stream()
                    .map(clip -> clip.name() + "  ←  " + clip.fields().text(Role.PREFIX))
                    .limit(40)
                    .collect(Collectors.joining("\n"))));
        } else if (planned.losses().isEmpty()) {
            lines.add(Card.good("Nothing is lost. Every frame and the camera stay where they are."));
        }
        planned.losses().forEach(loss -> lines.add(Card.line(Severity.WARNING, loss)));
        lines.add(Card.files(planned.files(), clashes, mod));
        card.offer(lines, clashes.size(), folder.getText().isBlank() ? null : () -> write(planned));
    }

    private void write(Conversion plan) {
        boolean replacing = card.replaces();
        Side standing = side.getValue();
        card.carryOut(
                progress -> {
                    plan.write(replacing);
                    return plan.file();
                },
                file -> studio.open(file, editor -> editor.stand(standing, Facing.DOWN)));
    }
}
