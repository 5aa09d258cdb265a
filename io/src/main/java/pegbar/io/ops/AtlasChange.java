package pegbar.io.ops;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.edit.Sequences;

/**
 * An edit to one atlas, with what it does to other files.
 *
 * @param before each of those files as it was
 * @param lost the clips that cannot go on playing what they played
 */
public record AtlasChange(Map<Path, Document> documents, Map<Path, Document> before, List<String> lost) {
    /**
     * Works out how the characters that use an atlas, and the packs that are linked to it, follow its frames.
     *
     * @param open every document that is being edited
     * @throws InputException if two frames would have one name, or the format cannot hold a name
     */
    public static AtlasChange of(
            Sheets sheets, Sheets.AtlasFile file, Document after, Users users, Map<Path, Document> open) {
        Atlas old = file.document().atlas();
        new Sequences(old, false).clash(after.atlas()).ifPresent(name -> {
            throw new InputException(
                    "bad-value", file.path(), "two frames would be called \"" + name + "\"; choose another name");
        });
        Document.read(file.path(), after.bytes());
        List<String> lost = new ArrayList<>();
        Map<Path, Document> documents = new LinkedHashMap<>(users.following(open, file.path(), after, lost::add));
        documents.put(file.path(), after);
        Map<Path, Document> before = new HashMap<>();
        users.files().forEach(user -> before.put(user.path(), user.document()));
        Map<Integer, String> names = after.atlas().frames().stream().collect(Collectors.toMap(Frame::id, Frame::name));
        Map<String, List<String>> changes = old.frames().stream()
                .collect(Collectors.toMap(
                        Frame::name,
                        frame -> Stream.ofNullable(names.get(frame.id())).toList(),
                        (first, later) -> first));
        for (Sheets.AtlasFile other : sheets.atlasFiles()) {
            before.put(other.path(), other.document());
            Atlas listed = Sequences.listed(
                    other.document().atlas(), name -> changes.getOrDefault(name, List.of(name)).stream());
            if (!other.path().equals(file.path())
                    && !listed.equals(other.document().atlas())) {
                documents.put(other.path(), other.document().with(listed));
            }
        }
        return new AtlasChange(documents, before, lost);
    }
}
