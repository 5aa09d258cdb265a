package pegbar.io.recovery;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.session.SavedDocument;

/**
 * Everything that is unsaved, with what each file held before, so that it can be merged if the file has changed since.
 *
 * @param project the folder of the scene project that the scenes belong to
 */
public record UnsavedWork(List<Tab> tabs, @Nullable Path project, List<Scene> scenes, List<UnreadableTab> unreadable) {
    /** A tab that is whole in the copy, but needs other files that cannot be read at present. */
    public record UnreadableTab(Path path, String reason) {}

    /** A tab, with the files that it has changed. */
    public record Tab(Path path, List<EditedFile> files) {}

    /** A character or atlas. Its document holds any imported pixels. */
    public record EditedFile(SavedDocument base, Document mine) {
        /** What its file holds now. One that is gone counts as unchanged, unless its folder is gone too. */
        public SavedDocument onDisk() {
            return isGone(base.path()) ? base : SavedDocument.read(base.path());
        }
    }

    /** A scene's text, as it was saved and as it is. */
    public record Scene(Path path, ByteBuffer base, ByteBuffer mine) {
        /** What its file holds now. One that is gone counts as unchanged, unless its folder is gone too. */
        public byte[] onDisk() {
            return isGone(path) ? base().array() : Limits.read(path, Limits.TEXT_BYTES);
        }
    }

    /** A missing folder may be on a drive that is not connected, so nothing is concluded about its files. */
    private static boolean isGone(Path file) {
        return !Files.exists(file) && Files.isDirectory(file.resolveSibling("."));
    }

    public static UnsavedWork of(Tab tab) {
        return new UnsavedWork(List.of(tab), null, List.of(), List.of());
    }

    public static UnsavedWork of(Path project, Scene scene) {
        return new UnsavedWork(List.of(), project, List.of(scene), List.of());
    }

    public List<String> names() {
        return Stream.of(
                        tabs.stream().map(Tab::path),
                        scenes.stream().map(Scene::path),
                        unreadable.stream().map(UnreadableTab::path))
                .flatMap(Function.identity())
                .map(path -> String.valueOf(path.getFileName()))
                .toList();
    }
}
