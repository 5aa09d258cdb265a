package pegbar.ui.atlas;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pegbar.io.workspace.Sheets;
import pegbar.model.edit.Sequences;

/** The frames of a tab's sheets, in sequences. */
final class Listing {
    static final Listing EMPTY = new Listing(List.of());

    final List<Row> rows;
    final Map<Entry.Key, Entry> entries = new LinkedHashMap<>();

    private final Map<List<Object>, List<Entry>> byRect = new HashMap<>();

    /** One sequence. */
    record Row(Sequences.Group group, List<Entry> entries) {
        Sheets.AtlasFile file() {
            return entries.get(0).file();
        }

        String title() {
            return group.name().isBlank() ? "(no name)" : group.name();
        }
    }

    private Listing(List<Row> rows) {
        this.rows = rows;
        rows.forEach(row -> row.entries.forEach(entry -> entries.put(entry.key(), entry)));
        entries.values()
                .forEach(entry -> byRect.computeIfAbsent(place(entry), key -> new ArrayList<>())
                        .add(entry));
    }

    static Listing of(Sheets sheets) {
        List<Row> rows = new ArrayList<>();
        for (Sheets.AtlasFile file : sheets.atlasFiles().stream().distinct().toList()) {
            int first = sheets.firstPage(file.path());
            for (Sequences.Group group : sequences(file).groups()) {
                if (!group.frames().isEmpty()) {
                    rows.add(new Row(
                            group,
                            group.frames().stream()
                                    .map(frame -> new Entry(file, first, frame))
                                    .toList()));
                }
            }
        }
        return new Listing(rows);
    }

    static Sequences sequences(Sheets.AtlasFile file) {
        return new Sequences(file.document().atlas(), file.document().format().isFlixels());
    }

    /** The frames that have a frame's rectangle, itself included. */
    List<Entry> sharing(Entry entry) {
        return entry.frame().isBlank() ? List.of(entry) : byRect.getOrDefault(place(entry), List.of(entry));
    }

    /** The frames of each rectangle. */
    Collection<List<Entry>> rectangles() {
        return byRect.values();
    }

    private static List<Object> place(Entry entry) {
        return List.of(entry.pooled().page(), entry.frame().rect());
    }
}
