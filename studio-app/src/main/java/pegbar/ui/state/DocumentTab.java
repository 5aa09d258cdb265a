package pegbar.ui.state;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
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
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.check.FixApplier;
import pegbar.io.ops.edit.AtlasChange;
import pegbar.io.session.SavedDocument;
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

/** One tab: a view of an open file, with its selection and playhead. */
public final class DocumentTab {
    /** In place of a clip's id, this selects the first clip that has frames. */
    private static final int FIRST_CLIP = Integer.MIN_VALUE;

    private final Studio studio;
    private final Playback playback;
    private final LoadedSheets sheets;
    private final ReadOnlyObjectWrapper<TabSnapshot> shown = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper();
    private final TabViewOptions viewOptions = new TabViewOptions(this::refresh);

    /** Atlases that this tab has changed, whether or not it still uses them. */
    private final Set<Path> touched = new LinkedHashSet<>();

    private Path path;
    private @Nullable EngineProfile profile;
    private int characterId;
    private int clipId = FIRST_CLIP;
    private int characterPosition;
    private int clipPosition;
    private int visits;
    private StageSide side;
    private Facing facing = Facing.DOWN;

    DocumentTab(Studio studio, SavedDocument disk, Map<Integer, CharacterSheets> found) {
        this.studio = studio;
        playback = new Playback(studio.clock(), this::isLoading);
        this.path = disk.path();
        this.sheets = new LoadedSheets(studio, disk.document(), found, this::refresh);
        CharacterDef first = disk.document().characters().get(0);
        side = first.engine().likelySide(first);
    }

    public Path path() {
        return path;
    }

    public String name() {
        return String.valueOf(path().getFileName());
    }

    /** Its name, marked if there is unsaved work. */
    public ReadOnlyStringProperty title() {
        return title.getReadOnlyProperty();
    }

    public Document document() {
        return studio.files().document(path);
    }

    public boolean isUnsaved() {
        return !document().hasSameValues(studio.files().disk(path).document())
                || files().stream().anyMatch(studio.files()::isUnsaved);
    }

    public TabViewOptions viewOptions() {
        return viewOptions;
    }

    /** Changes when another character is selected, but not when a reload gives the same one another id. */
    public int selectionVersion() {
        return visits;
    }

    public CharacterSheets sheetsOf(CharacterDef character) {
        return sheets.of(character);
    }

    public PlayableCharacter figureOf(CharacterDef character) {
        return new PlayableCharacter(character, sheets.of(character).atlas());
    }

    /** The file's characters as they were last read or saved, by the ids that they have now. */
    public Map<Integer, CharacterDef> savedCharacters() {
        Document disk = studio.files().disk(path).document();
        Function<CharacterDef, Object> key = disk.isFromSameRead(document()) ? CharacterDef::id : CharacterDef::name;
        Map<Object, CharacterDef> known =
                disk.characters().stream().collect(Collectors.toMap(key, Function.identity(), (first, later) -> first));
        return document().characters().stream()
                .filter(character -> known.containsKey(key.apply(character)))
                .collect(Collectors.toMap(CharacterDef::id, character -> known.get(key.apply(character))));
    }

    /** Replaces the whole of its own document, as one step. */
    public void editFile(String label, Document next) {
        replace(label, Map.of(path, next), null);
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

    /** Plays by other rules than the file's own engine has; null returns to those. */
    public void setProfile(@Nullable EngineProfile other) {
        profile = other;
        refresh();
    }

    /** Edits the selected character. Edits in a row with an equal {@code gesture} are one step to undo. */
    public void edit(Edit<CharacterDef> edit, @Nullable Object gesture) {
        Document before = document();
        replace(
                edit.label(),
                Map.of(
                        path,
                        before.with(edit.apply(before.character(characterId).orElseThrow()))),
                gesture);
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
            if (!studio.files().holds(file)) {
                studio.files()
                        .hold(SavedDocument.of(
                                file, requireNonNull(change.before().get(file))));
            }
            touched.add(file);
        }
        replace(label, change.documents(), null);
        studio.tabs().keepImagesInUse();
        List<String> others = change.documents().entrySet().stream()
                .filter(entry ->
                        !entry.getValue().format().isAtlas() && !entry.getKey().equals(path))
                .map(entry -> String.valueOf(entry.getKey().getFileName()))
                .toList();
        if (!change.brokenClips().isEmpty()) {
            studio.notices()
                    .say(
                            Severity.WARNING,
                            "No prefix now finds the same frames for " + String.join(", ", change.brokenClips())
                                    + "; undo, or point the clip at other frames.");
        } else if (!others.isEmpty()) {
            studio.notices()
                    .say(
                            Severity.NOTE,
                            String.join(", ", others) + (others.size() == 1 ? " follows" : " follow")
                                    + " the change, and will be saved with this tab.");
        }
    }

    /** Takes its file and its atlases back to how they were in an earlier snapshot. */
    public void restore(TabSnapshot earlier, Object gesture) {
        Map<Path, Document> all = new HashMap<>(Map.of(path, earlier.document()));
        earlier.sheets().atlasFiles().stream()
                .filter(atlas -> studio.files().holds(atlas.path()))
                .forEach(atlas -> all.putIfAbsent(atlas.path(), atlas.document()));
        replace("Change", all, gesture);
    }

    /** Makes the next edit a step of its own. */
    public void endGesture() {
        studio.files().history().endGesture();
    }

    /** The selected character as it is now, for work on another thread. */
    public OpenFile snapshot() {
        TabSnapshot now = shown.get();
        Document own = now.document().characters().size() == 1
                ? now.document()
                : now.document().withCharacters(List.of(now.character()));
        return new OpenFile(path, own, Map.of(now.character().id(), now.sheets()), profile);
    }

    /** The same with every character. */
    public OpenFile snapshotOfWholeFile() {
        return new OpenFile(
                path,
                document(),
                document().characters().stream().collect(Collectors.toMap(CharacterDef::id, sheets::of)),
                profile);
    }

    /** Finds its sheets again before anything else happens. */
    void findSheetsNow() {
        sheets.adopt(
                document(),
                OpenFile.resolve(path, document(), studio.settings()::roots).sheets());
    }

    /** Applies the fix of one of this file's problems. */
    public void fix(Problem problem) {
        replace(
                requireNonNull(problem.fix()).label(),
                FixApplier.apply(problem, path, document(), shown.get().sheets()),
                null);
    }

    public Optional<String> undoLabel() {
        return studio.files().history().undoLabel(path);
    }

    public Optional<String> redoLabel() {
        return studio.files().history().redoLabel(path);
    }

    public void undo() {
        changeAndReveal(() -> studio.files().history().undo(path));
    }

    public void redo() {
        changeAndReveal(() -> studio.files().history().redo(path));
    }

    /** Its own file, and those of its atlases that are being edited here or in another tab. */
    Set<Path> files() {
        return Stream.of(Stream.of(path), touched.stream(), sheets.atlases())
                .flatMap(Function.identity())
                .filter(studio.files()::holds)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private boolean isLoading() {
        return studio.images()
                .isLoading(shown.get().sheets(), shown.get().timeline().frames());
    }

    Stream<ImageFile> images() {
        return sheets.images();
    }

    void movedTo(Path other) {
        path = other;
    }

    void replace(String label, Map<Path, Document> next, @Nullable Object gesture) {
        Map<Path, Document> changes = new HashMap<>(next);
        for (CharacterSheets.AtlasFile atlas : shown.get().sheets().atlasFiles()) {
            Document edited = changes.get(atlas.path());
            if (edited == null) continue;
            if (!studio.files().holds(atlas.path())) {
                studio.files().hold(SavedDocument.of(atlas.path(), atlas.document()));
            }
            if (touched.add(atlas.path())) studio.tabs().keepImagesInUse();
        }
        changeAndReveal(() -> studio.files().commit(label, changes, gesture, path));
    }

    /** Looks for every sheet again. */
    void reloadSheets() {
        sheets.invalidate();
        refresh();
    }

    /** Starts the checks that need neighbours or pixels, if this tab is in front. */
    void startDeepChecks() {
        if (this.equals(studio.tabs().active().get()) && shown.get() != null) {
            sheets.lookDeeper(path, document(), shown.get().character());
        }
    }

    void refresh() {
        if (!studio.tabs().all().contains(this)) return;
        Document document = document();
        CharacterDef character = document.character(characterId)
                .orElse(document.characters()
                        .get(Math.min(characterPosition, document.characters().size() - 1)));
        characterPosition = document.characters().indexOf(character);
        List<Clip> clips = character.clips();
        sheets.update(path, document);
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
            visits++;
        }
        TabSnapshot next = new TabSnapshot(
                this,
                document,
                playable,
                own,
                clip,
                sheets.problems(
                        path,
                        document,
                        playable,
                        files().stream().flatMap(file -> studio.files().trouble(file).stream())));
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
        startDeepChecks();
    }

    /** Changes the document, and then selects what changed, so that no edit or undo happens out of sight. */
    void changeAndReveal(Runnable change) {
        Document before = document();
        change.run();
        studio.saving().edited();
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
        studio.tabs().all().stream()
                .filter(editor -> !Collections.disjoint(editor.files(), own))
                .forEach(DocumentTab::refresh);
    }

    /** A file that was read again has new ids. */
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
