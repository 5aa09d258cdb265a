package pegbar.ui.state;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.DiskCopy;
import pegbar.io.workspace.Sheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.clip.Facing;
import pegbar.model.edit.Edit;

/** One tab: a view of an open file, with its selection and playhead. */
public final class Editor {
    private final Studio studio;
    private final Playback playback = new Playback(this::isLoading);
    private final LoadedSheets sheets;
    private final ReadOnlyObjectWrapper<Shown> shown = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper title = new ReadOnlyStringWrapper();
    private DiskCopy disk;
    private int characterId;
    private int clipId;
    private int clipPosition;
    private Side side;
    private Facing facing = Facing.DOWN;

    Editor(Studio studio, DiskCopy disk, Map<Integer, Sheets> found) {
        this.studio = studio;
        this.disk = disk;
        this.sheets = new LoadedSheets(studio, disk.document(), found);
        CharacterDef first = disk.document().characters().get(0);
        side = first.engine().likelySide(first);
    }

    public Path path() {
        return disk.path();
    }

    public String name() {
        return String.valueOf(path().getFileName());
    }

    /** Its name, marked if there is unsaved work. */
    public ReadOnlyStringProperty title() {
        return title.getReadOnlyProperty();
    }

    public Document document() {
        return requireNonNull(studio.history().documents().get(path()));
    }

    public boolean isUnsaved() {
        return !document().holdsTheSameAs(disk.document());
    }

    public ReadOnlyObjectProperty<Shown> shown() {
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
                        .orElse(0));
    }

    public void selectClip(int id) {
        select(characterId, id);
    }

    public void select(int character, int clip) {
        characterId = character;
        clipId = clip;
        studio.history().endGesture();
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

    public void stand(Side newSide, Facing newFacing) {
        side = newSide;
        facing = newFacing;
        refresh();
    }

    /** Edits the selected character. Edits in a row with an equal {@code gesture} are one step to undo. */
    public void edit(Edit<CharacterDef> edit, @Nullable Object gesture) {
        Document before = document();
        replace(
                edit.label(),
                before.with(edit.apply(before.character(characterId).orElseThrow())),
                gesture);
    }

    public Optional<String> undoLabel() {
        return studio.history().undoLabel(path());
    }

    public Optional<String> redoLabel() {
        return studio.history().redoLabel(path());
    }

    public void undo() {
        travel(() -> studio.history().undo(path()));
    }

    public void redo() {
        travel(() -> studio.history().redo(path()));
    }

    DiskCopy disk() {
        return disk;
    }

    private boolean isLoading() {
        return studio.images()
                .isLoading(shown.get().sheets(), shown.get().timeline().frames());
    }

    Stream<ImageFile> images() {
        return sheets.images();
    }

    void saved(DiskCopy copy) {
        disk = copy;
        studio.history().endGesture();
        refresh();
    }

    void replace(String label, Document next, @Nullable Object gesture) {
        travel(() -> studio.history()
                .commit(
                        new Edit<>(label, all -> {
                            Map<Path, Document> changed = new HashMap<>(all);
                            changed.put(path(), next);
                            return changed;
                        }),
                        gesture));
    }

    /** Looks for every sheet again. */
    void reloadSheets() {
        sheets.invalidate();
        refresh();
    }

    void refresh() {
        if (!studio.editors().contains(this)) return;
        Document document = document();
        CharacterDef character =
                document.character(characterId).orElse(document.characters().get(0));
        List<Clip> clips = character.clips();
        Clip clip = character
                .clip(clipId)
                .orElse(clips.isEmpty() ? null : clips.get(Math.min(clipPosition, clips.size() - 1)));
        characterId = character.id();
        clipId = clip == null ? 0 : clip.id();
        clipPosition = Math.max(0, clips.indexOf(clip));
        sheets.update(path(), document, this::refresh);
        Sheets own = sheets.of(character);
        Shown before = shown.get();
        Shown next = new Shown(
                this, document, new Figure(character, own.atlas(), side, facing), own, clip, sheets.problems(document));
        title.set(isUnsaved() ? name() + " *" : name());
        playback.show(
                next.timeline(),
                before == null
                        || before.character().id() != characterId
                        || !before.clip().map(Clip::id).equals(next.clip().map(Clip::id)));
        shown.set(next);
    }

    /** Changes the document, and then selects what changed, so that no edit or undo happens out of sight. */
    private void travel(Runnable change) {
        Document before = document();
        change.run();
        List<Map.Entry<Integer, Integer>> touched = new ArrayList<>();
        for (CharacterDef now : document().characters()) {
            CharacterDef old =
                    now.id() < before.characters().size() ? before.characters().get(now.id()) : now;
            if (old.equals(now)) continue;
            List<Integer> changedClips = now.clips().stream()
                    .filter(clip -> !old.clips().contains(clip))
                    .map(Clip::id)
                    .toList();
            touched.add(Map.entry(now.id(), changedClips.size() == 1 ? changedClips.get(0) : clipId));
        }
        if (touched.size() == 1) {
            characterId = touched.get(0).getKey();
            clipId = touched.get(0).getValue();
        }
        refresh();
    }
}
