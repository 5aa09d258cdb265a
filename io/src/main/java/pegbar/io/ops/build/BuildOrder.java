package pegbar.io.ops.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sorts exports so that each comes after the exports that write its sources. */
final class BuildOrder {
    /** For each output, and each folder above one, the exports that write there. */
    private final Map<Path, List<RememberedExport>> writers = new HashMap<>();

    private final Set<RememberedExport> visited = new HashSet<>();
    private final List<RememberedExport> sorted = new ArrayList<>();

    private BuildOrder() {}

    static List<RememberedExport> of(List<RememberedExport> exports) {
        BuildOrder order = new BuildOrder();
        for (RememberedExport export : exports) {
            for (Path output : export.built.files().keySet()) order.addWriter(output, export);
            for (Path at = export.export.output(); at != null; at = at.getParent()) order.addWriter(at, export);
        }
        for (RememberedExport export : exports) order.visit(export);
        return order.sorted;
    }

    private void addWriter(Path path, RememberedExport export) {
        writers.computeIfAbsent(path, key -> new ArrayList<>()).add(export);
    }

    private void visit(RememberedExport export) {
        if (!visited.add(export)) return;
        List<Path> sources = new ArrayList<>(export.export.inputs());
        sources.addAll(export.built.furtherSources());
        for (Path source : sources) {
            for (RememberedExport writer : writers.getOrDefault(source, List.of())) visit(writer);
        }
        sorted.add(export);
    }
}
