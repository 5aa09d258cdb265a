package pegbar.ui.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.ops.create.OwnCharacterOver;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.TabSnapshot;

/** Opens Pegbar's own character over the game's file of a tab. A new one stays unsaved until the user saves it. */
public record OwnCharacterOpener(FileOpener opener, ImageLoader images, UserSettings settings) {
    /** Returns the work that reads or makes the character. Call this on the JavaFX thread, and the work on another. */
    public Supplier<OpenFile> prepare(TabSnapshot shown) {
        OpenFile game = shown.editor().snapshotOfWholeFile();
        List<Path> roots = settings.roots();
        return () -> OwnCharacterOver.of(game, shown.character(), images::await, new FileCache(() -> roots));
    }

    public void open(TabSnapshot shown, Consumer<DocumentTab> then) {
        Supplier<OpenFile> work = prepare(shown);
        opener.open(
                shown.editor().path(),
                () -> {
                    OpenFile own = work.get();
                    return Files.exists(own.path())
                            ? SavedDocument.read(own.path())
                            : SavedDocument.of(own.path(), own.document());
                },
                then);
    }
}
