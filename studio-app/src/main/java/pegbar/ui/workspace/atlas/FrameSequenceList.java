package pegbar.ui.workspace.atlas;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.edit.SequenceEdits;

/** The frames of a tab's sheets, in sequences. */
final class FrameSequenceList {
    static final FrameSequenceList EMPTY = new FrameSequenceList(List.of());

    final List<Row> rows;
    final Map<FrameEntry.Key, FrameEntry> entries = new LinkedHashMap<>();

    private final Map<List<Object>, List<FrameEntry>> byRect = new HashMap<>();

    /** One sequence. */
    record Row(SequenceEdits.Group group, List<FrameEntry> entries) {
        CharacterSheets.AtlasFile file() {
            return entries.get(0).file();
        }

        String title() {
            return group.name().isBlank() ? "(no name)" : group.name();
        }
    }

    private FrameSequenceList(List<Row> rows) {
        this.rows = rows;
        rows.forEach(row -> row.entries.forEach(entry -> entries.put(entry.key(), entry)));
        entries.values()
                .forEach(entry -> byRect.computeIfAbsent(place(entry), key -> new ArrayList<>())
                        .add(entry));
    }

    static FrameSequenceList of(CharacterSheets sheets) {
        List<Row> rows = new ArrayList<>();
        for (CharacterSheets.AtlasFile file :
                sheets.atlasFiles().stream().distinct().toList()) {
            int first = sheets.firstPage(file.path());
            for (SequenceEdits.Group group : sequences(file).groups()) {
                if (!group.frames().isEmpty()) {
                    rows.add(new Row(
                            group,
                            group.frames().stream()
                                    .map(frame -> new FrameEntry(file, first, frame))
                                    .toList()));
                }
            }
        }
        return new FrameSequenceList(rows);
    }

    static SequenceEdits sequences(CharacterSheets.AtlasFile file) {
        return new SequenceEdits(
                file.document().atlas(), file.document().format().findsFramesByPrefix());
    }

    /** The frames that have a frame's rectangle, itself included. */
    List<FrameEntry> framesSharingRect(FrameEntry entry) {
        return entry.frame().isBlank() ? List.of(entry) : byRect.getOrDefault(place(entry), List.of(entry));
    }

    /** The frames of each rectangle. */
    Collection<List<FrameEntry>> framesByRect() {
        return byRect.values();
    }

    private static List<Object> place(FrameEntry entry) {
        return List.of(entry.combinedFrame().page(), entry.frame().rect());
    }
}
