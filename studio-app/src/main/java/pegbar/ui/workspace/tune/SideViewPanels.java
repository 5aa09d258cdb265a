package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.playtest.JumpArc;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerNumber;
import pegbar.model.playtest.PlatformerProposal;
import pegbar.model.playtest.PlatformerRole;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.model.playtest.PlatformerVariants;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldBinding;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.inspector.SliderRow;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;

/** The side view's two panels: the roles and the body at the left, and the variants and the numbers at the right. */
final class SideViewPanels {
    private final SideViewModel model;
    private final Function<FieldBinding, FieldRow> fieldRows;
    private final Runnable focusGame;
    private final List<Action> variantTools;
    private final Action openOwnFile;
    private final Action export;
    private final VBox left = new VBox();
    private final VBox right = new VBox();
    private final Region leftPane = scrolling(left);
    private final Region rightPane = scrolling(right);
    private final List<BiConsumer<SideViewModel.Subject, TabSnapshot>> refreshers = new ArrayList<>();
    private Object builtFor = "";
    private boolean showing;

    /** {@code variantTools} are the actions that add and delete a variant. */
    SideViewPanels(
            SideViewModel model,
            Function<FieldBinding, FieldRow> fieldRows,
            List<Action> variantTools,
            Action openOwnFile,
            Action export,
            Runnable focusGame) {
        this.model = model;
        this.fieldRows = fieldRows;
        this.variantTools = variantTools;
        this.openOwnFile = openOwnFile;
        this.export = export;
        this.focusGame = focusGame;
        model.subject.subscribe(this::show);
        right.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            if (right.getScene().getFocusOwner() instanceof Slider) focusGame.run();
        });
    }

    Region left() {
        return leftPane;
    }

    Region right() {
        return rightPane;
    }

    private void show() {
        SideViewModel.Subject subject = model.subject.get();
        TabSnapshot shown = model.tab().getValue();
        Object shape = subject == null || shown == null
                ? ""
                : List.of(shown.editor(), subject.file(), subject.editable(), subject.hasVariants());
        if (!shape.equals(builtFor)) {
            builtFor = shape;
            refreshers.clear();
            left.getChildren().clear();
            right.getChildren().clear();
            if (subject != null && shown != null) build(subject, shown);
        }
        if (subject == null || shown == null) return;
        showing = true;
        refreshers.forEach(refresher -> refresher.accept(subject, shown));
        showing = false;
    }

    private void build(SideViewModel.Subject subject, TabSnapshot shown) {
        if (shown.document().characters().size() > 1) section(left, Nodes.header("Hero"), heroChoice());
        section(
                left,
                Nodes.header("Roles"),
                Stream.of(PlatformerRole.values()).map(this::roleChoice).toArray(Node[]::new));
        if (!subject.editable()) {
            addOffer(subject, shown);
            return;
        }
        section(
                left,
                Nodes.header("Body"),
                field(model.bindBodySize()),
                field(model.bindField(
                        subject.character().fields().spec(FieldRole.FEET).orElseThrow())),
                field(model.bindField(
                        subject.character().fields().spec(FieldRole.FLIP).orElseThrow())));
        addVariants(subject.hasVariants());
        double tile = Math.max(
                PlatformerSettings.of(subject.character()).tileSize(),
                PlatformerProposal.settingsFor(
                                PlatformerHero.of(subject.playable()).body().height())
                        .tileSize());
        section(
                right,
                Nodes.header("Run and jump", exportButton()),
                slider(PlatformerNumber.SPEED, 0, 20 * tile, 0),
                slider(PlatformerNumber.ACCELERATION_SECONDS, 0, 1, 2),
                slider(PlatformerNumber.JUMP_HEIGHT, 0, 8 * tile, 0),
                slider(PlatformerNumber.JUMP_SECONDS, 0.1, 1, 2),
                slider(PlatformerNumber.FALL_MULTIPLIER, 0.5, 4, 1),
                slider(PlatformerNumber.SHORT_HOP, 0, 1, 2),
                slider(PlatformerNumber.COYOTE_SECONDS, 0, 0.3, 2),
                slider(PlatformerNumber.JUMP_BUFFER_SECONDS, 0, 0.3, 2),
                field(model.bind(PlatformerNumber.TILE_SIZE)),
                jumpFacts());
    }

    private Node exportButton() {
        Node button = export.toolButton("Export…");
        button.setId("export-hero");
        return button;
    }

    private void addOffer(SideViewModel.Subject subject, TabSnapshot shown) {
        Label why =
                Nodes.wrapped(shown.editor().name() + " cannot hold a hero's numbers, boxes or events. They go into "
                        + subject.file().getFileName()
                        + " beside it, which uses the same frames. Your game's file stays as it is.");
        Button open = Nodes.withIdAndName(
                Nodes.button("Tune this hero", () -> {
                    openOwnFile.run();
                    focusGame.run();
                }),
                "open-own-file",
                openOwnFile.text());
        open.getStyleClass().add(StyleClass.ACCENT);
        open.setTooltip(
                new Tooltip("Opens " + subject.file().getFileName() + ". A new file is written when you save."));
        Label origin = Nodes.withIdAndName(
                Nodes.wrapped(model.originOfNumbers), "numbers-origin", "Where the numbers come from");
        Nodes.setShown(origin, !model.originOfNumbers.isEmpty());
        section(right, Nodes.header("Run and jump"), why, open, origin, jumpFacts());
    }

    private void addVariants(boolean several) {
        Node header = Nodes.header(
                "Variants",
                variantTools.get(0).toolButton(Icon.ADD),
                variantTools.get(1).toolButton(Icon.DELETE));
        if (!several) {
            section(right, header, Nodes.wrapped("Add a variant to compare two sets of numbers.", StyleClass.MUTED));
            return;
        }
        ChoiceBox<String> inUse = choice("variant", "In use", "The numbers that the hero plays with.", model::switchTo);
        ChoiceBox<String> ghost = choice(
                "ghost-variant", "Ghost", "The numbers that the ghost replays your run with.", model.ghostVariant::set);
        refreshers.add((subject, shown) -> {
            List<String> names = PlatformerVariants.names(subject.character());
            String current = PlatformerVariants.inUse(subject.character());
            fill(inUse, names, current);
            fill(ghost, names.stream().filter(name -> !name.equals(current)).toList(), model.ghostVariant.get());
        });
        section(
                right,
                header,
                FieldRow.line("In use", inUse),
                field(model.bindVariantName()),
                FieldRow.line("Ghost", ghost));
    }

    private Node heroChoice() {
        ChoiceBox<String> box = choice("side-hero", "Hero", "The character of this file that is played.", name -> {
            TabSnapshot shown = model.tab().getValue();
            shown.document().characters().stream()
                    .filter(character -> character.name().equals(name))
                    .findFirst()
                    .ifPresent(character -> shown.editor().selectCharacter(character.id()));
        });
        refreshers.add((subject, shown) -> fill(
                box,
                shown.document().characters().stream().map(CharacterDef::name).toList(),
                shown.character().name()));
        return FieldRow.line("Character", box);
    }

    /** The empty name stands for the animation that is found by name. */
    private Node roleChoice(PlatformerRole role) {
        ChoiceBox<String> box = choice(
                "role-" + role.key(),
                role.title(),
                "The animation that plays for " + role.key() + ".",
                name -> model.edit("Assign " + role.key(), character -> role.assign(character, name), null));
        Node line = FieldRow.line(role.title(), box);

        refreshers.add((subject, shown) -> {
            CharacterDef character = subject.character();
            String found = role.findByName(character)
                    .map(clip -> clip.name() + " (by name)")
                    .orElse("Not found");
            box.setConverter(new StringConverter<>() {
                @Override
                public String toString(@Nullable String name) {
                    return name == null || name.isEmpty() ? found : name.equals(PlatformerRole.NO_CLIP) ? "None" : name;
                }

                @Override
                public String fromString(String text) {
                    return text;
                }
            });
            List<String> names = Stream.concat(
                            Stream.of("", PlatformerRole.NO_CLIP),
                            character.clips().stream().map(Clip::name))
                    .distinct()
                    .toList();
            fill(box, names, names.contains(role.assignedIn(character)) ? role.assignedIn(character) : "");
            box.getTooltip()
                    .setText("The animation that plays for " + role.key() + ": "
                            + role.shownClipOf(character).map(Clip::name).orElse("none"));
            DisabledReasons.set(box, !subject.editable(), "Click Tune this hero to assign the roles.");
        });
        return line;
    }

    private Node jumpFacts() {
        Label facts = Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), "jump-facts", "The jump's size");
        refreshers.add((subject, shown) -> {
            PlatformerSettings settings = PlatformerSettings.of(subject.character());
            JumpArc arc = JumpArc.full(settings);
            double tile = settings.tileSize();
            facts.setText("Height " + SideViewContent.length(arc.height(), tile) + "\nReach "
                    + SideViewContent.length(arc.reach(), tile) + ", in " + DecimalText.formatRounded(arc.seconds(), 2)
                    + " s\nA tap rises "
                    + SideViewContent.length(JumpArc.tapped(settings).height(), tile)
                    + "\nTake-off " + Math.round(settings.jumpSpeed()) + " px/s, gravity "
                    + Math.round(settings.gravity()) + " px/s²");
        });
        return facts;
    }

    private Node slider(PlatformerNumber number, double least, double most, int places) {
        SliderRow row = new SliderRow(model.bind(number), least, most, places);
        refreshers.add((subject, shown) -> row.refresh(Optional.ofNullable(
                        shown.editor().savedCharacters().get(shown.character().id()))
                .map(saved -> PlatformerVariants.settings(saved, PlatformerVariants.inUse(shown.character())))
                .map(saved -> FieldValue.of(saved.get(number)))));
        return row.node();
    }

    private Node field(FieldBinding binding) {
        FieldRow row = fieldRows.apply(binding);
        refreshers.add((subject, shown) -> row.refresh(shown));
        return row.node();
    }

    private ChoiceBox<String> choice(String id, String name, String help, Consumer<String> onChosen) {
        ChoiceBox<String> box = Nodes.withIdAndName(Nodes.growing(new ChoiceBox<>()), id, name);
        box.setMaxWidth(Double.MAX_VALUE);
        box.setTooltip(new Tooltip(help));
        box.valueProperty().subscribe((before, now) -> {
            if (!showing && now != null) Platform.runLater(() -> onChosen.accept(now));
        });
        // Otherwise the next Space would open the list again, instead of jumping.
        box.setOnHidden(event -> focusGame.run());
        return box;
    }

    private static void fill(ChoiceBox<String> box, List<String> items, String value) {
        if (!box.getItems().equals(items)) box.getItems().setAll(items);
        box.setValue(value);
    }

    private static void section(VBox panel, Node header, Node... rows) {
        VBox form = StyleClass.styled(new VBox(rows), StyleClass.FORM);
        panel.getChildren().addAll(header, form);
    }

    private static Region scrolling(VBox content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }
}
