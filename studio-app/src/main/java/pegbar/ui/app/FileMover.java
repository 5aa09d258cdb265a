package pegbar.ui.app;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.ops.batch.FileMove;
import pegbar.io.session.Session;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;

/**
 * Renames or moves a file while the window is open. The tabs that the move touches are saved first, and are then read
 * again from the new place. Their undo steps are dropped, because those steps refer to the old names.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
public final class FileMover {
    private record Reread(SavedDocument<Document> contents, Map<Integer, CharacterSheets> sheets) {}

    private final Session session;
    private final OpenTabs tabs;
    private final SaveActions saving;
    private final UserSettings settings;
    private final Notices notices;
    private final PlanWriter writer;
    private final ActiveWorkspace workspace;

    FileMover(
            Session session,
            OpenTabs tabs,
            SaveActions saving,
            UserSettings settings,
            Notices notices,
            PlanWriter writer,
            ActiveWorkspace workspace) {
        this.workspace = workspace;
        this.session = session;
        this.tabs = tabs;
        this.saving = saving;
        this.settings = settings;
        this.notices = notices;
        this.writer = writer;
    }

    /** Plans a move from the files as they are on the disk. Any thread. */
    public FileMove plan(Path from, Path to) {
        return FileMove.plan(from, to, settings::roots);
    }

    /** The tabs that must be saved before a move. */
    public List<DocumentTab> unsavedTabs(FileMove move) {
        return touchedTabs(move).stream().filter(DocumentTab::isUnsaved).toList();
    }

    private List<DocumentTab> touchedTabs(FileMove move) {
        Set<Path> changed = Stream.concat(move.moves().keySet().stream(), move.rewritten().stream())
                .map(FileCache::realPath)
                .collect(Collectors.toSet());
        return tabs.all().stream()
                .filter(tab ->
                        Stream.concat(tab.files().stream(), sheetFiles(tab)).anyMatch(changed::contains))
                .toList();
    }

    private static Stream<Path> sheetFiles(DocumentTab tab) {
        return tab.document().characters().stream()
                .flatMap(character -> tab.sheetsOf(character).files().stream())
                .map(FileCache::realPath);
    }

    /**
     * Saves the tabs that {@code shown} touches, and moves the file. If a save is cancelled or fails, nothing moves.
     * The move is planned again after the saves, because they change the files that it rewrites.
     */
    public void move(Path from, Path to, FileMove shown, Consumer<FileMove> then) {
        List<Path> toSave = unsavedTabs(shown).stream().map(DocumentTab::path).toList();
        session.whenDone(
                saving.saveEach(toSave), () -> session.useDisk(() -> plan(from, to), move -> write(move, then)));
    }

    private void write(FileMove move, Consumer<FileMove> then) {
        List<DocumentTab> unsaved = unsavedTabs(move);
        if (!unsaved.isEmpty()) {
            notices.say(
                    Severity.WARNING,
                    "Nothing was moved, because " + unsaved.get(0).name()
                            + " has unsaved edits. Save it, and try again.");
            return;
        }
        Map<Path, Path> moves = new HashMap<>();
        move.moves().forEach((old, now) -> moves.put(FileCache.realPath(old), now));
        Map<Path, Path> newPaths = touchedTabs(move).stream()
                .map(DocumentTab::path)
                .collect(Collectors.toMap(path -> path, path -> moves.getOrDefault(path, path)));
        session.useDisk(
                () -> {
                    move.write(writer);
                    Map<Path, Reread> reread = new HashMap<>();
                    newPaths.forEach((old, now) -> reread.put(old, read(now)));
                    return reread;
                },
                reread -> {
                    replaceTabs(reread);
                    then.accept(move);
                });
    }

    private Reread read(Path file) {
        SavedDocument<Document> contents = SavedDocument.read(file);
        return new Reread(
                contents,
                OpenFile.resolve(contents.path(), contents.document(), settings::roots)
                        .sheets());
    }

    /** A tab that was edited while the files were written is left as it is, so that the edit is not lost. */
    private void replaceTabs(Map<Path, Reread> reread) {
        List<DocumentTab> before = List.copyOf(tabs.all());
        DocumentTab front = tabs.active().get();
        String workspaceName = workspace.name().get();
        Map<DocumentTab, Reread> replaced = new HashMap<>();
        reread.forEach((path, contents) ->
                tabs.tabOf(path).filter(tab -> !tab.isUnsaved()).ifPresent(tab -> replaced.put(tab, contents)));
        // All old tabs close first, because the session keeps a shared file for as long as any tab holds it.
        replaced.keySet().forEach(tabs::discard);
        List<DocumentTab> order = new ArrayList<>();
        for (DocumentTab old : before) {
            Reread contents = replaced.get(old);
            DocumentTab tab = contents == null ? old : reopen(old, contents);
            if (old.equals(front)) tabs.active().set(tab);
            order.add(tab);
        }
        tabs.all().sort(Comparator.comparing(order::indexOf));
        workspace.name().set(workspaceName);
    }

    private DocumentTab reopen(DocumentTab old, Reread file) {
        DocumentTab tab = tabs.tabOf(file.contents.path()).orElseGet(() -> tabs.add(file.contents, file.sheets));
        TabSnapshot was = old.shown().get();
        List<CharacterDef> cast = tab.document().characters();
        CharacterDef character =
                cast.get(Math.max(0, Math.min(was.document().characters().indexOf(was.character()), cast.size() - 1)));
        was.clip()
                .flatMap(clip -> character.clipNamed(clip.name()))
                .ifPresent(clip -> tab.select(character.id(), clip.id()));
        if (!tab.path().equals(old.path())) settings.rememberRecent(tab.path());
        return tab;
    }
}
