package pegbar.io.ops.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.OpenFile;
import pegbar.model.work.Progress;

/** How one kind of export is made. */
public sealed interface ExportSettings permits PackSettings, AnimationSettings {
    /** The value of {@code "kind"} in the file. */
    String kind();

    /** Every key of this kind, in the order of the file. The value is null where the setting has its default. */
    Map<String, @Nullable Object> values();

    /**
     * Tells apart the exports that share an output, such as a folder. It is empty if one export has the whole output.
     */
    Optional<String> partOfOutput(Path output);

    /** Reads the inputs that are characters or atlases. {@code read} is told of any further file that the result depends on. */
    List<OpenFile> open(List<Path> inputs, BuildContext context, Consumer<Path> read);

    /** Plans the export of the files that {@link #open} returned. */
    PlannedExport plan(ExportRequest export, List<OpenFile> files, BuildContext context, Progress progress);
}
