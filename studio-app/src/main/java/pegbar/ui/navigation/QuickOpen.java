package pegbar.ui.navigation;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import pegbar.io.assets.FolderListing;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.ops.create.GridImport;
import pegbar.io.paths.SlashPaths;
import pegbar.io.scene.Project;
import pegbar.styles.StyleClass;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.navigation.FileSearch.Candidate;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** Opens a file of the open game, or a recent file, by a part of its name. */
public final class QuickOpen {
    private final OpenTabs tabs;
    private final OpenGame game;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final SearchBox<Candidate> box;
    /** The recent files that were not on the disk at the last look. */
    private Set<Path> missing = Set.of();
    /** The files of the game that can be opened but are not in its catalogue: projects, and images without an atlas. */
    private List<Path> otherFiles = List.of();

    private List<Candidate> candidates = List.of();

    public QuickOpen(
            OpenTabs tabs,
            FileOpener opener,
            OpenGame game,
            UserSettings settings,
            BackgroundJobs jobs,
            Runnable afterHiding) {
        this.tabs = tabs;
        this.game = game;
        this.settings = settings;
        this.jobs = jobs;
        box = new SearchBox<>(
                "quick-open",
                "Open a file by name",
                640,
                query -> FileSearch.find(query, candidates),
                QuickOpen::row,
                chosen -> opener.open(chosen.path()),
                afterHiding);
        game.folder().subscribe(folder -> otherFiles = List.of());
        game.catalogue().subscribe((before, now) -> refresh());
    }

    public Node node() {
        return box.node();
    }

    public Action action() {
        return new Action("Open by Name…", this::show).withShortcut(KeyCode.P, KeyCombination.SHORTCUT_DOWN);
    }

    private void show() {
        Path folder = game.folder().getValue();
        candidates = listCandidates();
        box.show(
                "Type part of a file's name or folder",
                folder == null ? "No recent file matches. Open a game's folder to search it." : "No file matches");
        List<Path> recent = settings.get().recent();
        jobs.runShortTask(
                "Looking for recent files",
                () -> recent.stream().filter(file -> !Files.exists(file)).toList(),
                gone -> {
                    missing = Set.copyOf(gone);
                    refresh();
                });
        if (folder == null) return;
        jobs.runLongTask(
                "Looking for images",
                () -> FolderListing.filesUnder(folder, true, QuickOpen::opensWithoutAtlas, unreadable -> {}),
                found -> {
                    if (folder.equals(game.folder().getValue())) otherFiles = found;
                    refresh();
                });
    }

    private static boolean opensWithoutAtlas(Path file) {
        return file.endsWith(Project.FILE)
                || (GridImport.isImage(file) && GridImport.atlasOf(file).isEmpty());
    }

    private void refresh() {
        if (!box.node().isVisible()) return;
        candidates = listCandidates();
        box.refresh();
    }

    /** Lists recent files first, then characters, atlases and the rest. The file in front is the last recent one. */
    private List<Candidate> listCandidates() {
        GameCatalogue catalogue = game.catalogue().getValue();
        DocumentTab front = tabs.active().get();
        Stream<Path> recent = Stream.concat(
                        settings.get().recent().stream().filter(file -> !missing.contains(file)),
                        tabs.all().stream().map(DocumentTab::path))
                .sorted(Comparator.comparing(file -> front != null && file.equals(front.path())));
        Stream<Path> ofGame = Stream.ofNullable(catalogue)
                .flatMap(all -> all.items().stream())
                .sorted(Comparator.comparing(CatalogueItem::kind))
                .map(CatalogueItem::file);
        Map<Path, Candidate> all = new LinkedHashMap<>();
        recent.forEach(file -> all.computeIfAbsent(file, key -> describe(file, true)));
        Stream.concat(ofGame, otherFiles.stream())
                .forEach(file -> all.computeIfAbsent(file, key -> describe(file, false)));
        return List.copyOf(all.values());
    }

    private Candidate describe(Path file, boolean isRecent) {
        Path root = game.folder().getValue();
        Path parent = requireNonNullElse(file.getParent(), file);
        String folder = SlashPaths.of(root != null && parent.startsWith(root) ? root.relativize(parent) : parent);
        Optional<CatalogueItem> item =
                Optional.ofNullable(game.catalogue().getValue()).flatMap(all -> all.item(file));
        String kind = item.map(found -> Nodes.title(found.kind()))
                .or(() -> tabs.tabOf(file).map(tab -> tab.document().format().isAtlas() ? "Atlas" : "Character"))
                .orElse(file.endsWith(Project.FILE) ? "Scene project" : GridImport.isImage(file) ? "Image" : "File");
        return new Candidate(file, folder, kind, isRecent);
    }

    private static Node row(Candidate file) {
        Label name = Nodes.label(file.name());
        Label folder = Nodes.label(file.folder(), StyleClass.MUTED);
        Label kind = Nodes.label((file.isRecent() ? "Recent  ·  " : "") + file.kind(), StyleClass.MUTED);
        name.setMinWidth(Region.USE_PREF_SIZE);
        kind.setMinWidth(Region.USE_PREF_SIZE);
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        HBox row = new HBox(8, name, folder, Nodes.spacer(), kind);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
