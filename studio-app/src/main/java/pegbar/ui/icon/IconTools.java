package pegbar.ui.icon;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterIcon;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.IconLoader;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.hud.BarColour;
import pegbar.model.image.Sprite;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.IconActions;
import pegbar.ui.widgets.PlanCardFactory;

/** The health icon's two cards, and its actions. */
public final class IconTools {
    private final OpenTabs tabs;
    private final BackgroundJobs jobs;
    private final UserSettings settings;
    private final Notices notices;
    private final IconChooserCard chooser;
    private final IconMakerCard maker;
    private final IconActions actions;

    public IconTools(
            OpenTabs tabs,
            BackgroundJobs jobs,
            ImageLoader images,
            UserSettings settings,
            Notices notices,
            PlanWriter writer,
            PlanCardFactory cards) {
        this.tabs = tabs;
        this.jobs = jobs;
        this.settings = settings;
        this.notices = notices;
        maker = new IconMakerCard(tabs, images, settings, notices, writer, cards);
        chooser = new IconChooserCard(tabs, settings, cards, maker::show);
        actions = new IconActions(
                forField(FieldRole.ICON, "Choose Health Icon…", chooser::show),
                forField(FieldRole.ICON, "Make Health Icon from a Frame…", maker::show),
                forField(FieldRole.BAR_COLOUR, "Take Bar Colour from Icon", this::takeColour));
    }

    public IconActions actions() {
        return actions;
    }

    public List<Node> cards() {
        return List.of(chooser.node(), maker.node());
    }

    private Action forField(FieldRole role, String name, Runnable work) {
        return new Action(name, work)
                .enabledWhen(
                        tabs.snapshot()
                                .map(shown -> shown.isFunkinCharacter()
                                        && shown.character().fields().has(role)
                                        && shown.document().format().layout().isPresent()),
                        "This is only for Friday Night Funkin' characters whose game has this setting.");
    }

    private void takeColour() {
        TabSnapshot shown = tabs.current().orElseThrow();
        CharacterDef character = shown.character();
        Path file = shown.editor().path();
        List<Path> roots = settings.roots();
        jobs.runShortTask(
                "Reading the icon",
                () -> IconLoader.of(file, shown.document(), character, new FileCache(() -> roots))
                        .flatMap(loader -> restingSprite(loader.load(IconLoader.nameOf(character)), character))
                        .flatMap(BarColour::commonestIn),
                colour -> colour.ifPresentOrElse(
                        found -> setColour(shown, found),
                        () -> notices.say(
                                Severity.WARNING,
                                "The icon has no picture to take a colour from. Choose or make an icon first.")));
    }

    private void setColour(TabSnapshot start, int colour) {
        if (!tabs.all().contains(start.editor())) return;
        FieldSpec spec = start.character().fields().spec(FieldRole.BAR_COLOUR).orElseThrow();
        start.editor()
                .edit(
                        CharacterEdits.set(
                                spec, spec.kind().parse(BarColour.toHex(colour)).orElseThrow()),
                        null);
    }

    /** Decodes an icon's normal face. It is empty if the image is missing or damaged. */
    static Optional<Sprite> restingSprite(CharacterIcon icon, CharacterDef character) {
        try {
            return Optional.ofNullable(icon.image())
                    .flatMap(image -> icon.look(character)
                            .map(look -> look.restingFrame().sprite(image.decode(page -> {}, () -> {}))));
        } catch (InputException e) {
            return Optional.empty();
        }
    }
}
