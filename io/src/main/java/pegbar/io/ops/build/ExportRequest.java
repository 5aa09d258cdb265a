package pegbar.io.ops.build;

import java.nio.file.Path;
import java.util.List;

/** What an export is made from, where it goes, and how. The paths are absolute. */
public record ExportRequest(List<Path> inputs, Path output, ExportSettings settings) {
    public ExportRequest {
        inputs =
                inputs.stream().map(input -> input.toAbsolutePath().normalize()).toList();
        output = output.toAbsolutePath().normalize();
    }

    /** Whether remembering this export takes the place of another one. */
    boolean replaces(ExportRequest other) {
        return output.equals(other.output)
                && settings.partOfOutput(output).equals(other.settings.partOfOutput(output))
                && (settings.partOfOutput(output).isEmpty() || inputs.equals(other.inputs));
    }
}
