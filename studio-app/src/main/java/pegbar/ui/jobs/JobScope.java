package pegbar.ui.jobs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FolderListing;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.ops.render.ExportFolder;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.widgets.Nodes;

/**
 * The characters that a job acts on.
 *
 * @param paths character files, atlases or folders; empty if only sheets that no character uses were chosen
 * @param folder the folder that files are named from, and that default places are found from
 */
record JobScope(String title, List<Path> paths, Path folder) {

    /** The scopes that the user can choose now. The first is the default: the tab, the selection, or the whole game. */
    static List<JobScope> offered(@Nullable DocumentTab front, OpenGame game) {
        List<JobScope> scopes = new ArrayList<>();
        Path folder = game.folder().getValue();
        if (front != null) scopes.add(ofTab(front, folder, game.catalogue().getValue()));
        if (folder == null) return scopes;
        List<CatalogueItem> selected = game.selectedItems();
        if (!selected.isEmpty()) {
            List<Path> characters = selected.stream()
                    .flatMap(item -> charactersOf(item, game.catalogue().getValue()))
                    .distinct()
                    .toList();
            String title = selected.size() == 1 && selected.get(0).isCharacter()
                    ? "Only " + selected.get(0).name() + ", which is selected"
                    : "The selection: " + Nodes.count(characters.size(), "character");
            scopes.add(new JobScope(title, characters, folder));
        }
        scopes.add(new JobScope("All characters in " + folder.getFileName(), List.of(folder), folder));
        return scopes;
    }

    private static JobScope ofTab(DocumentTab tab, @Nullable Path game, @Nullable GameCatalogue catalogue) {
        Path file = tab.path();
        Path folder = game != null && file.startsWith(game) ? game : FolderListing.folderToShowFor(file);
        if (!tab.document().format().isAtlas()) return new JobScope("Only " + tab.name(), List.of(file), folder);
        List<Path> users = Optional.ofNullable(catalogue)
                .flatMap(known -> known.item(file))
                .map(item -> charactersOf(item, catalogue).toList())
                .orElse(List.of(file));
        return new JobScope("The characters that use " + tab.name(), users, folder);
    }

    private static Stream<Path> charactersOf(CatalogueItem item, @Nullable GameCatalogue catalogue) {
        if (item.isCharacter()) return Stream.of(item.file());
        return item.usedBy().stream()
                .filter(user -> catalogue != null
                        && catalogue
                                .item(user)
                                .filter(CatalogueItem::isCharacter)
                                .isPresent());
    }

    /** Whether the user chose a character, by itself or through a folder. */
    boolean includes(Path character) {
        return paths.stream().anyMatch(character::startsWith);
    }

    /** Turns a typed folder into a full path. A relative one starts at the game's folder. */
    Path resolve(String typed) {
        return folder.resolve(typed.strip()).normalize();
    }

    /** A default folder for new files, named like "mymod-exports". It lies beside the game, which does not load it. */
    Path folderBesideGame(String ending) {
        Path exports = ExportFolder.of(folder);
        Path top = exports.resolveSibling("");
        Path mod = exports.endsWith("exports") ? top : folder;
        String name = mod.getFileName() + "-" + ending;
        Path game =
                mod.resolveSibling("").endsWith("mods") ? mod.resolve("../..").normalize() : mod;
        return Files.isWritable(game.resolveSibling("")) ? game.resolveSibling(name) : exports.resolve(name);
    }
}
