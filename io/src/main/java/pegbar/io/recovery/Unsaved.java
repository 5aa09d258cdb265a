package pegbar.io.recovery;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.ops.DiskCopy;

/**
 * Everything that is unsaved, with what each file held before, so that it can be merged if the file has changed since.
 *
 * @param project the folder of the stage project that the scenes belong to
 */
public record Unsaved(List<Tab> tabs, @Nullable Path project, List<Scene> scenes, List<Unreadable> unreadable) {
    /** A tab that is whole in the copy, but needs other files that cannot be read at present. */
    public record Unreadable(Path path, String why) {}

    /** A tab, with the files that it has changed. */
    public record Tab(Path path, List<Edited> files) {}

    /** A character or atlas. Its document holds any imported pixels. */
    public record Edited(DiskCopy base, Document mine) {}

    /** A scene's text, as it was saved and as it is. */
    public record Scene(Path path, ByteBuffer base, ByteBuffer mine) {}

    public List<String> names() {
        return Stream.of(
                        tabs.stream().map(Tab::path),
                        scenes.stream().map(Scene::path),
                        unreadable.stream().map(Unreadable::path))
                .flatMap(Function.identity())
                .map(path -> String.valueOf(path.getFileName()))
                .toList();
    }
}
