package pegbar.ui.workspace.tune;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.create.OwnCharacterOver;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.ProblemCode;
import pegbar.model.edit.Edit;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerMotion;
import pegbar.model.playtest.PlatformerNumber;
import pegbar.model.playtest.PlatformerProposal;
import pegbar.model.playtest.PlatformerSession;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.model.playtest.PlatformerVariants;
import pegbar.ui.app.OwnCharacterOpener;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldBinding;
import pegbar.ui.widgets.Nodes;

/**
 * The state of the side-view playtest. A game's file cannot hold the numbers, so it is played through Pegbar's own
 * character over it, which the user opens to change them.
 */
public final class SideViewModel {
    /**
     * The character that is played.
     *
     * @param file the file that holds its numbers, or that will hold them
     * @param editable whether that file is the one in the active tab
     */
    record Subject(Path file, PlayableCharacter playable, CharacterSheets sheets, boolean editable) {
        CharacterDef character() {
            return playable.character();
        }

        boolean hasVariants() {
            return PlatformerVariants.names(character()).size() > 1;
        }
    }

    /** Null while the side view is hidden, or while a game's file is being prepared. */
    final ObjectProperty<Subject> subject = new SimpleObjectProperty<>();

    final ObservableValue<Boolean> isEditable = subject.map(Subject::editable).orElse(false);
    final ObservableValue<Boolean> hasVariants =
            subject.map(Subject::hasVariants).orElse(false);
    final BooleanProperty hasRun = new SimpleBooleanProperty();
    final BooleanProperty showsBoxes = new SimpleBooleanProperty(true);
    final BooleanProperty showsArc = new SimpleBooleanProperty(true);

    /** The variant that the ghost plays. It is the one that was in use before, unless the user chooses another. */
    final ObjectProperty<String> ghostVariant = new SimpleObjectProperty<>("");

    /** Why a game's file cannot be played; empty if it can. */
    final ObjectProperty<String> trouble = new SimpleObjectProperty<>("");

    /** Where the numbers of a game's file come from, as a sentence. It is empty once the hero has a file of its own. */
    String originOfNumbers = "";

    private final OpenTabs tabs;
    private final OwnCharacterOpener ownCharacters;
    private final BackgroundJobs jobs;
    private Subscription following = Subscription.EMPTY;
    private @Nullable PlatformerSession session;
    private Object preparedFor = "";
    private @Nullable Path sessionFile;
    private String variantInUse = "";

    public SideViewModel(OpenTabs tabs, OwnCharacterOpener ownCharacters, BackgroundJobs jobs) {
        this.tabs = tabs;
        this.ownCharacters = ownCharacters;
        this.jobs = jobs;
        ghostVariant.subscribe(() -> Optional.ofNullable(subject.get()).ifPresent(this::updateSession));
    }

    /** The active tab, whether or not the side view shows. */
    ObservableValue<TabSnapshot> tab() {
        return tabs.snapshot();
    }

    void setInUse(boolean inUse) {
        following.unsubscribe();
        preparedFor = "";
        subject.set(null);
        following = inUse ? tabs.snapshot().subscribe(this::follow) : Subscription.EMPTY;
    }

    Optional<PlatformerSession> session() {
        return Optional.ofNullable(subject.get() == null ? null : session);
    }

    void step(PlatformerMotion.Input input) {
        session().ifPresent(running -> {
            running.step(input);
            hasRun.set(running.hasRun());
        });
    }

    void openOwnFile() {
        tabs.current().ifPresent(shown -> ownCharacters.open(shown, tab -> {}));
    }

    void edit(String label, UnaryOperator<CharacterDef> change, @Nullable Object gesture) {
        if (!isEditable.getValue()) return;
        tabs.current().ifPresent(shown -> shown.editor().edit(new Edit<>(label, change::apply), gesture));
    }

    /** Switches in a row are one step to undo. */
    void switchTo(String variant) {
        edit("Switch variant", character -> PlatformerVariants.switchTo(character, variant), PlatformerVariants.IN_USE);
    }

    void switchToNextVariant() {
        Optional.ofNullable(subject.get()).ifPresent(now -> switchTo(PlatformerVariants.next(now.character())));
    }

    /** An export carries the numbers only if the file states them, and a new character plays without stating any. */
    void keepNumbers() {
        if (subject.get() == null
                || PlatformerSettings.areStatedBy(subject.get().character())) return;
        Edit<CharacterDef> keep = PlatformerSettings.keepInFile();
        edit(keep.label(), keep::apply, null);
    }

    void fitNumbersToHero() {
        session()
                .ifPresent(running -> edit(
                        "Fit numbers to the hero",
                        character -> PlatformerVariants.withSettings(
                                character,
                                PlatformerProposal.settingsFor(
                                        running.hero().body().height())),
                        null));
    }

    FieldBinding bind(PlatformerNumber number) {
        return FieldBinding.inCharacter(
                tabs,
                "side",
                number.spec(),
                shown -> Optional.of(
                        FieldValue.of(PlatformerSettings.of(shown.character()).get(number))),
                (character, value) -> {
                    double typed = ((FieldValue.NumberValue) value).number();
                    if (typed != number.limited(typed)) {
                        throw refusal("it must be from " + DecimalText.format(number.least()) + " to "
                                + DecimalText.format(number.most()));
                    }
                    return PlatformerVariants.withSettings(
                            character, PlatformerSettings.of(character).with(number, typed));
                });
    }

    /** Connects a control to the body's size. It shows the measured size until the file states one. */
    FieldBinding bindBodySize() {
        return FieldBinding.inCharacter(
                tabs,
                "side",
                PlatformerHero.BODY_SIZE,
                shown -> {
                    Rect body = PlatformerHero.of(shown.playable()).body();
                    return Optional.of(FieldValue.of(new Vec2(body.width(), body.height())));
                },
                (character, value) -> character.with(PlatformerHero.BODY_SIZE, value));
    }

    FieldBinding bindVariantName() {
        return FieldBinding.inCharacter(
                tabs,
                "side",
                FieldSpec.text("name", FieldRole.OTHER, "", "Name", "The name of the variant in use."),
                shown -> Optional.of(FieldValue.of(PlatformerVariants.inUse(shown.character()))),
                (character, value) -> {
                    String name = value.display().strip();
                    if (name.equals(PlatformerVariants.inUse(character))) return character;
                    if (name.isEmpty() || PlatformerVariants.names(character).contains(name)) {
                        throw refusal("give a name that no other variant has");
                    }
                    return PlatformerVariants.rename(character, name);
                });
    }

    FieldBinding bindField(FieldSpec spec) {
        return FieldBinding.inCharacter(
                tabs,
                "side",
                spec,
                shown -> Optional.of(shown.character().fields().get(spec)),
                (character, value) -> character.with(spec, value));
    }

    private InputException refusal(String remedy) {
        return new InputException(
                ProblemCode.BAD_VALUE, tabs.current().orElseThrow().editor().path(), "it cannot be that; " + remedy);
    }

    private void follow(@Nullable TabSnapshot shown) {
        if (shown == null || !OwnCharacterOver.isNeededBy(shown.document(), shown.character())) {
            preparedFor = "";
            trouble.set("");
            show(shown == null ? null : new Subject(shown.editor().path(), shown.playable(), shown.sheets(), true));
            return;
        }
        Object wanted = List.of(shown.editor(), shown.character(), shown.sheets());
        if (wanted.equals(preparedFor)) return;
        preparedFor = wanted;
        trouble.set("");
        show(null);
        Supplier<OpenFile> work = ownCharacters.prepare(shown);
        jobs.<Runnable>runWithoutProgress(
                () -> {
                    try {
                        OpenFile own = work.get();
                        String origin = Files.exists(own.path()) ? "" : describeOrigin(shown);
                        return () -> showOver(own, origin);
                    } catch (InputException e) {
                        return () -> trouble.set(Nodes.sentence(e.problem().message()));
                    }
                },
                result -> {
                    if (wanted.equals(preparedFor)) result.run();
                });
    }

    private static String describeOrigin(TabSnapshot shown) {
        return shown.document()
                .movementOf(shown.character())
                .map(read -> "The run speed and the jump are those of " + read.script() + ".")
                .orElse("Pegbar has proposed this jump for the hero's size. It is not your game's.");
    }

    /** If the file over the game's is open in a tab, its unsaved numbers count. */
    private void showOver(OpenFile own, String origin) {
        originOfNumbers = tabs.tabOf(own.path()).isPresent() ? "" : origin;
        CharacterDef character = own.character(null);
        show(tabs.tabOf(own.path())
                .map(tab -> tab.shown().get())
                .map(open -> new Subject(own.path(), open.playable(), open.sheets(), false))
                .orElse(new Subject(own.path(), own.playable(character), own.sheets(character), false)));
    }

    private void show(@Nullable Subject next) {
        if (next != null) {
            List<String> names = PlatformerVariants.names(next.character());
            String inUse = PlatformerVariants.inUse(next.character());
            String ghost = inUse.equals(variantInUse) ? ghostVariant.get() : variantInUse;
            variantInUse = inUse;
            ghostVariant.set(
                    names.contains(ghost) && !ghost.equals(inUse) ? ghost : PlatformerVariants.next(next.character()));
            updateSession(next);
        }
        subject.set(next);
    }

    private void updateSession(Subject played) {
        PlatformerHero hero = PlatformerHero.of(played.playable());
        PlatformerSettings settings = PlatformerSettings.of(played.character());
        if (session == null || !played.file().equals(sessionFile)) session = new PlatformerSession(hero, settings);
        sessionFile = played.file();
        session.continueWith(hero, settings, PlatformerVariants.settings(played.character(), ghostVariant.get()));
    }
}
