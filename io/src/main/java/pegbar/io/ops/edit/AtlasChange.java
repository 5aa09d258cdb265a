package pegbar.io.ops.edit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.Document;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.check.ProblemCode;
import pegbar.model.edit.SequenceEdits;

/**
 * An edit to one atlas, with the changes that it causes in other files.
 *
 * @param before each of those files before the edit
 * @param brokenClips the clips that can no longer play the same frames
 */
public record AtlasChange(Map<Path, Document> documents, Map<Path, Document> before, List<String> brokenClips) {
    /**
     * Works out how to update the characters that use an atlas, and the packs that are linked to it, after its frames
     * change.
     *
     * @param open every document that is being edited
     * @throws InputException if two frames would have the same name, or the format cannot hold a name
     */
    public static AtlasChange of(
            CharacterSheets sheets,
            CharacterSheets.AtlasFile file,
            Document after,
            AtlasDependents users,
            Map<Path, Document> open) {
        Atlas old = file.document().atlas();
        new SequenceEdits(old, false).findDuplicateName(after.atlas()).ifPresent(name -> {
            throw new InputException(
                    ProblemCode.BAD_VALUE,
                    file.path(),
                    "two frames would be called \"" + name + "\"; choose another name");
        });
        Document.read(file.path(), after.bytes());
        List<String> lost = new ArrayList<>();
        Map<Path, Document> documents =
                new LinkedHashMap<>(users.updateForRenamedFrames(open, file.path(), after, lost::add));
        documents.put(file.path(), after);
        Map<Path, Document> before = new HashMap<>();
        users.files().forEach(user -> before.put(user.path(), user.document()));
        Map<Integer, String> names = after.atlas().frames().stream().collect(Collectors.toMap(Frame::id, Frame::name));
        Map<String, List<String>> changes = old.frames().stream()
                .collect(Collectors.toMap(
                        Frame::name,
                        frame -> Stream.ofNullable(names.get(frame.id())).toList(),
                        (first, later) -> first));
        for (CharacterSheets.AtlasFile other : sheets.atlasFiles()) {
            before.put(other.path(), other.document());
            Atlas listed = SequenceEdits.withTagNamesReplaced(
                    other.document().atlas(), name -> changes.getOrDefault(name, List.of(name)).stream());
            if (!other.path().equals(file.path())
                    && !listed.equals(other.document().atlas())) {
                documents.put(other.path(), other.document().with(listed));
            }
        }
        refuseHarmToOtherFiles(file.path(), after, open);
        return new AtlasChange(documents, before, lost);
    }

    /**
     * Throws if new pixels would cover the frames of a second atlas of the same image, because such an edit could never
     * be saved.
     */
    private static void refuseHarmToOtherFiles(Path atlas, Document after, Map<Path, Document> open) {
        if (after.unsavedImages().isEmpty()) return;
        WritePlan save = WritePlan.forEdit().put(atlas, after.bytes());
        open.forEach(save::addOpenDocument);
        after.unsavedImages().forEach(image -> save.put(image.path(), image.read()));
        PlanWriter.refuseIfHarmful(save, List::of);
    }

    /** Returns the plan that saves the change at once. Throws if a clip can no longer play the same frames. */
    public WritePlan plan(Path atlas) {
        if (!brokenClips.isEmpty()) {
            throw new InputException(
                    ProblemCode.IN_USE,
                    atlas,
                    "these animations would no longer play the same frames, so nothing was written: "
                            + String.join(", ", brokenClips)
                            + "; keep the frame in its sequence, or change those animations first");
        }
        WritePlan plan = WritePlan.forEdit();
        documents.forEach((path, after) -> plan.putEdit(path, requireNonNull(before.get(path)), after));
        return plan;
    }
}
