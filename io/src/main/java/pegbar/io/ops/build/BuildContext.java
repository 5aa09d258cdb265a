package pegbar.io.ops.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pegbar.io.assets.OpenFile;
import pegbar.io.store.UserFolders;
import pegbar.io.write.PlanWriter;

/**
 * What the command or the window lends to a build.
 *
 * @param roots further folders to find sheets in
 * @param openDocuments the files that are being edited, which the result must not break
 * @param unsavedFiles the real paths of the files with unsaved edits, which are never replaced
 */
public record BuildContext(
        UserFolders home, Supplier<List<Path>> roots, List<OpenFile> openDocuments, Set<Path> unsavedFiles) {
    public BuildContext(UserFolders home, Supplier<List<Path>> roots) {
        this(home, roots, List.of(), Set.of());
    }

    /** The same context, which looks in some more folders first. */
    BuildContext withRoots(List<Path> first) {
        return new BuildContext(
                home, () -> Stream.concat(first.stream(), roots.get().stream()).toList(), openDocuments, unsavedFiles);
    }

    PlanWriter writer() {
        return new PlanWriter(home, roots);
    }
}
