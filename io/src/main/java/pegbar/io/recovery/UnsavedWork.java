package pegbar.io.recovery;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.document.DocumentKind;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.EditedFile;

/** Unsaved edits, with what each file held before them, so that they can be merged if the file has changed since. */
public record UnsavedWork(List<Tab> tabs, List<UnreadableTab> unreadable) {
    /** A tab that is complete in the copy, but needs other files that cannot be read at present. */
    public record UnreadableTab(Path path, String reason) {}

    /**
     * A tab, with the files that it has changed.
     *
     * @param project the folder of the project that must be open to show the tab; null if it needs none
     */
    public record Tab(
            DocumentKind<?> kind, Path path, @Nullable Path project, List<EditedFile<?>> files) {
        /** The tab of a character file or an atlas. */
        public Tab(Path path, List<EditedFile<?>> files) {
            this(DocumentKinds.ANIMATION, path, null, files);
        }
    }

    public UnsavedWork(List<Tab> tabs) {
        this(tabs, List.of());
    }

    public static UnsavedWork of(Tab tab) {
        return new UnsavedWork(List.of(tab));
    }

    /** The file names of all the tabs. */
    public List<String> names() {
        return Stream.concat(tabs.stream().map(Tab::path), unreadable.stream().map(UnreadableTab::path))
                .map(path -> String.valueOf(path.getFileName()))
                .toList();
    }
}
