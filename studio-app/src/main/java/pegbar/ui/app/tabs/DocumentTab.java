package pegbar.ui.app.tabs;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.BorrowedSheets;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.check.FixApplier;
import pegbar.io.ops.edit.AtlasChange;
import pegbar.io.session.OpenFiles;
import pegbar.io.session.SessionTab;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.model.edit.Edit;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;

/** One tab: a view of an open file, with its selection and playhead. */
public final class DocumentTab {
    /** In place of a clip's id, this selects the first clip that has frames. */
    private static final int FIRST_CLIP = Integer.MIN_VALUE;

    private final SessionTab<Document> sessionTab;
    private final OpenFiles openFiles;
    private final OpenTabs tabs;
    private final ImageLoader images;
    private final Notices notices;

    private final Playback playback;
    private final LoadedSheets sheets;
    private final ReadOnlyObjectWrapper<TabSnapshot> shown = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper();
    private final TabViewOptions viewOptions = new TabViewOptions(this::refresh);

    private @Nullable EngineProfile profile;
    private @Nullable Document followed;
    private List<Object> followedInputs = List.of();
    private int characterId;
    private int clipId = FIRST_CLIP;
    private int characterPosition;
    private int clipPosition;
    private int selectionVersion;
    private StageSide side;
    private Facing facing = Facing.DOWN;

    /** {@code newSheets} makes the tab's sheets, and is given what to run whenever they have loaded. */
    DocumentTab(
            SessionTab<Document> sessionTab,
            OpenFiles openFiles,
            OpenTabs tabs,
            ImageLoader images,
            Notices notices,
            FrameClock clock,
            Function<Runnable, LoadedSheets> newSheets) {
        this.sessionTab = sessionTab;
        this.openFiles = openFiles;
        this.tabs = tabs;
        this.images = images;
        this.notices = notices;

        playback = new Playback(clock, this::isLoading);
        sheets = newSheets.apply(this::refresh);
        CharacterDef first = sessionTab.document().characters().get(0);
        side = first.engine().likelySide(first);
    }

    public Path path() {
        return sessionTab.path();
    }

    public String name() {
        return sessionTab.name();
    }

    /** The tab's name, followed by a star if there is unsaved work. */
    public ReadOnlyStringProperty title() {
        return title.getReadOnlyProperty();
    }

    /** A character over a game's file has that file's latest timing here. The next edit puts it into its own file. */
    public Document document() {
        Document own = sessionTab.document();
        List<Object> inputs =
                List.of(own, sheets.asLoaded(own.characters().get(0)).gameAnimations());
        if (followed == null || !inputs.equals(followedInputs)) {
            followedInputs = inputs;
            followed = BorrowedSheets.follow(own, sheets::asLoaded);
        }
        return followed;
    }

    public boolean isUnsaved() {
        return sessionTab.isUnsaved();
    }

    public TabViewOptions viewOptions() {
        return viewOptions;
    }

    /** Changes when another character is selected, but not when a reload gives the same one another id. */
    public int selectionVersion() {
        return selectionVersion;
    }

    public CharacterSheets sheetsOf(CharacterDef character) {
        return sheets.of(character);
    }

    public PlayableCharacter figureOf(CharacterDef character) {
        return new PlayableCharacter(character, sheets.of(character).atlas());
    }

    /** The file's characters as they were last read or saved, by the ids that they have now. */
    public Map<Integer, CharacterDef> savedCharacters() {
        Document disk = sessionTab.saved().document();
        Function<CharacterDef, Object> key = disk.isFromSameRead(document()) ? CharacterDef::id : CharacterDef::name;
        Map<Object, CharacterDef> known =
                disk.characters().stream().collect(Collectors.toMap(key, Function.identity(), (first, later) -> first));
        return document().characters().stream()
                .filter(character -> known.containsKey(key.apply(character)))
                .collect(Collectors.toMap(CharacterDef::id, character -> known.get(key.apply(character))));
    }

    /** Replaces the whole of its own document, as one step. */
    public void editFile(String label, Document next) {
        replace(label, Map.of(path(), next), null);
    }

    LoadedSheets sheets() {
        return sheets;
    }

    public ReadOnlyObjectProperty<TabSnapshot> shown() {
        return shown.getReadOnlyProperty();
    }

    public Playback playback() {
        return playback;
    }

    /** Selects another character, and its clip of the same name if it has one. */
    public void selectCharacter(int id) {
        String name = shown.get().clip().map(Clip::name).orElse("");
        select(
                id,
                document()
                        .character(id)
                        .flatMap(other -> other.clipNamed(name))
                        .map(Clip::id)
                        .orElse(FIRST_CLIP));
    }

    public void selectClip(int id) {
        select(characterId, id);
    }

    public void select(int character, int clip) {
        select(character, clip, Set.of());
    }

    /** Selects a clip, and others that move with it. */
    public void select(int character, int clip, Set<Integer> others) {
        viewOptions.selectionChanged(others, character != characterId || clip != clipId);
        characterId = character;
        clipId = clip;
        endGesture();
        refresh();
    }

    /** Selects a later or earlier clip, wrapping round. */
    public void selectClipBy(int step) {
        List<Clip> clips = shown.get().character().clips();
        if (!clips.isEmpty()) {
            selectClip(
                    clips.get(Math.floorMod(clipPosition + step, clips.size())).id());
        }
    }

    public void setSideAndFacing(StageSide newSide, Facing newFacing) {
        side = newSide;
        facing = newFacing;
        refresh();
    }

    /** Plays by the rules of another engine. Null returns to the rules of the file's own engine. */
    public void setProfile(@Nullable EngineProfile other) {
        profile = other;
        refresh();
    }

    /** Edits the selected character. Edits in a row with an equal {@code gesture} are one step to undo. */
    public void edit(Edit<CharacterDef> edit, @Nullable Object gesture) {
        Document before = document();
        CharacterDef changed = edit.apply(before.character(characterId).orElseThrow());
        before.whyRefused(changed)
                .ifPresentOrElse(
                        why -> notices.say(Severity.NOTE, "Nothing was changed: " + why + "."),
                        () -> replace(edit.label(), Map.of(path(), before.with(changed)), gesture));
    }

    /** Edits the selected clip. */
    public void editClip(String label, UnaryOperator<Clip> change, @Nullable Object gesture) {
        int id = clipId;
        edit(new Edit<>(label, character -> character.withClip(id, change)), gesture);
    }

    /** Replaces frames in the selected character's atlases. */
    public void editFrames(String label, List<Frame> frames, @Nullable Object gesture) {
        replace(label, shown.get().sheets().withFrames(frames), gesture);
    }

    /** Applies a change to an atlas and to the files that follow it, as one step. They are saved with this tab. */
    public void apply(String label, AtlasChange change) {
        for (Path file : change.documents().keySet()) {
            sessionTab.include(
                    file,
                    () -> SavedDocument.of(file, requireNonNull(change.before().get(file))));
        }
        replace(label, change.documents(), null);
        tabs.keepImagesInUse();
        if (!change.brokenClips().isEmpty()) {
            notices.say(
                    Severity.WARNING,
                    "No prefix now finds the same frames for " + String.join(", ", change.brokenClips())
                            + "; undo, or point the animation at other frames.");
        } else {
            announceDependents(change.documents().keySet());
        }
    }

    /** Tells the user which other characters are among some changed files. */
    void announceDependents(Set<Path> changed) {
        List<String> others = changed.stream()
                .filter(file -> !file.equals(path())
                        && !openFiles
                                .document(DocumentKinds.ANIMATION, file)
                                .format()
                                .isAtlas())
                .map(file -> String.valueOf(file.getFileName()))
                .toList();
        if (!others.isEmpty()) {
            notices.say(
                    Severity.NOTE,
                    String.join(", ", others) + (others.size() == 1 ? " follows" : " follow")
                            + " the change, and will be saved with this tab.");
        }
    }

    /** Takes its file and its atlases back to how they were in an earlier snapshot. */
    public void restore(TabSnapshot earlier, Object gesture) {
        Map<Path, Document> all = new HashMap<>(Map.of(path(), earlier.document()));
        earlier.sheets().atlasFiles().stream()
                .filter(atlas -> openFiles.holds(atlas.path()))
                .forEach(atlas -> all.putIfAbsent(atlas.path(), atlas.document()));
        replace("Change", all, gesture);
    }

    /** Makes the next edit a step of its own. */
    public void endGesture() {
        sessionTab.endGesture();
    }

    /** The selected character as it is now, for work on another thread. */
    public OpenFile snapshot() {
        TabSnapshot now = shown.get();
        Document own = now.document().characters().size() == 1
                ? now.document()
                : now.document().withCharacters(List.of(now.character()));
        return new OpenFile(path(), own, Map.of(now.character().id(), now.sheets()), profile);
    }

    /** The same with every character. */
    public OpenFile snapshotOfWholeFile() {
        return new OpenFile(
                path(),
                document(),
                document().characters().stream().collect(Collectors.toMap(CharacterDef::id, sheets::of)),
                profile);
    }

    public SessionTab<Document> sessionTab() {
        return sessionTab;
    }

    /** Applies the fix of one of this file's problems. */
    public void fix(Problem problem) {
        replace(
                requireNonNull(problem.fix()).label(),
                FixApplier.apply(problem, path(), document(), shown.get().sheets()),
                null);
    }

    public Optional<String> undoLabel() {
        return sessionTab.undoLabel();
    }

    public Optional<String> redoLabel() {
        return sessionTab.redoLabel();
    }

    public void undo() {
        sessionTab.undo();
    }

    public void redo() {
        sessionTab.redo();
    }

    /** Its own file, and those of its atlases that are being edited here or in another tab. */
    public Set<Path> files() {
        return sessionTab.files();
    }

    /** The problems that were met in saving or reloading the tab's files. */
    public List<Problem> troubles() {
        return files().stream()
                .flatMap(file -> openFiles.trouble(file).stream())
                .toList();
    }

    boolean hasFindings() {
        TabSnapshot now = shown.get();
        return now != null
                && !(now.problems().isEmpty() && now.acceptedProblems().isEmpty());
    }

    private boolean isLoading() {
        return images.isLoading(shown.get().sheets(), shown.get().timeline().frames());
    }

    Stream<ImageFile> images() {
        return sheets.images();
    }

    void replace(String label, Map<Path, Document> next, @Nullable Object gesture) {
        for (CharacterSheets.AtlasFile atlas : shown.get().sheets().atlasFiles()) {
            if (next.containsKey(atlas.path())
                    && sessionTab.include(atlas.path(), () -> SavedDocument.of(atlas.path(), atlas.document()))) {
                tabs.keepImagesInUse();
            }
        }
        sessionTab.edit(label, next, gesture);
    }

    /** Looks for every sheet again. */
    public void reloadSheets() {
        sheets.invalidate();
        refresh();
    }

    /** Starts the checks that need neighbours or pixels, if this tab is in front. */
    void startSlowChecks() {
        if (this.equals(tabs.active().get()) && shown.get() != null) {
            sheets.startSlowChecks(path(), document(), shown.get().character());
        }
    }

    void refresh() {
        if (!tabs.all().contains(this)) return;
        sheets.update(path(), sessionTab.document());
        Document document = document();
        CharacterDef character = document.character(characterId)
                .orElse(document.characters()
                        .get(Math.min(characterPosition, document.characters().size() - 1)));
        characterPosition = document.characters().indexOf(character);
        List<Clip> clips = character.clips();
        CharacterSheets own = sheets.of(character);
        PlayableCharacter playable = new PlayableCharacter(character, own.atlas(), side, facing, profile);
        Clip clip = (clipId == FIRST_CLIP ? playable.firstClip() : character.clip(clipId))
                .orElse(clips.isEmpty() ? null : clips.get(Math.min(clipPosition, clips.size() - 1)));
        characterId = character.id();
        clipId = clip == null ? 0 : clip.id();
        clipPosition = clip == null ? 0 : clips.indexOf(clip);
        TabSnapshot before = shown.get();
        if (before != null
                && before.document().isFromSameRead(document)
                && before.character().id() != characterId) {
            selectionVersion++;
        }
        TabSnapshot next = new TabSnapshot(
                this,
                document,
                playable,
                own,
                clip,
                tabs.problemFilter()
                        .apply(
                                snapshotOfWholeFile(),
                                sheets.problems(path(), document, playable, troubles().stream()),
                                troubles()));
        title.set(isUnsaved() ? name() + " *" : name());
        playback.show(
                next.timeline(),
                before == null
                        || (before.document().isFromSameRead(document)
                                && (before.character().id() != characterId
                                        || !before.clip()
                                                .map(Clip::id)
                                                .equals(next.clip().map(Clip::id)))));
        shown.set(next);
        startSlowChecks();
    }

    /** Changes the document, and then selects what changed, so that no edit or undo happens out of sight. */
    void changeAndReveal(Runnable change) {
        Document before = document();
        change.run();
        tabs.countEdit();
        List<Map.Entry<Integer, Integer>> changed = new ArrayList<>();
        Map<Integer, CharacterDef> was =
                before.characters().stream().collect(Collectors.toMap(CharacterDef::id, Function.identity()));
        if (!before.isFromSameRead(document())) selectByNames();
        for (CharacterDef now : before.isFromSameRead(document()) ? document().characters() : List.<CharacterDef>of()) {
            CharacterDef old = was.getOrDefault(now.id(), now.withClips(List.of()));
            if (old.equals(now)) continue;
            List<Integer> changedClips = now.clips().stream()
                    .filter(clip -> !old.clips().contains(clip))
                    .map(Clip::id)
                    .toList();
            changed.add(Map.entry(
                    now.id(),
                    changedClips.size() == 1 && viewOptions.alsoSelected().isEmpty() ? changedClips.get(0) : clipId));
        }
        if (changed.size() == 1) {
            characterId = changed.get(0).getKey();
            clipId = changed.get(0).getValue();
        }
        Set<Path> own = files();
        tabs.all().stream()
                .filter(tab -> !Collections.disjoint(tab.files(), own))
                .forEach(DocumentTab::refresh);
    }

    /** Finds the selected character and clip by name, because a file that was read again has new ids. */
    private void selectByNames() {
        TabSnapshot last = shown.get();
        CharacterDef character = document()
                .character(characterId)
                .filter(same -> same.name().equals(last.character().name()))
                .or(() -> document().characters().stream()
                        .filter(other -> other.name().equals(last.character().name()))
                        .findFirst())
                .or(() -> document().character(characterId))
                .orElse(document().characters().get(0));
        characterId = character.id();
        clipId = last.clip()
                .flatMap(clip -> character.clipNamed(clip.name()))
                .map(Clip::id)
                .orElse(clipId);
        viewOptions.renumber(id -> last.character()
                .clip(id)
                .flatMap(clip -> character.clipNamed(clip.name()))
                .map(Clip::id));
    }
}
