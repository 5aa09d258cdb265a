package pegbar.io.ops;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pegbar.io.format.Document;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.draw.Filter;
import pegbar.model.work.Progress;

/**
 * A file's atlases packed anew where they are, as an edit.
 *
 * @param dropped the names of the frames that are left out
 */
public record Repack(AtlasChange change, String summary, List<String> dropped) {
    /** Each atlas keeps its own frames, so that every game finds them as before. */
    public static Repack of(OpenFile file, PackRequest request, Progress progress) {
        CharacterDef character = file.character(null);
        Sheets sheets = file.wholeSheets(character);
        Users users = request.users(sheets, file.path());
        Set<Frame> used = request.dropUnused() ? users.used(sheets) : Set.of();
        Map<Path, Document> documents = new LinkedHashMap<>();
        Map<Path, Document> before = new HashMap<>();
        List<String> lost = new ArrayList<>();
        List<Sheets.AtlasFile> atlases = sheets.atlasFiles().stream().distinct().toList();
        boolean smooth = file.figure(character).filter() == Filter.LINEAR
                && sheets.atlasFiles().get(0).document().format().isFlixels();
        for (int i = 0; i < atlases.size(); i++) {
            Sheets.AtlasFile atlas = atlases.get(i);
            int first = sheets.firstPage(atlas.path());
            Document packed = new PageEdits(sheets, atlas, request.pages())
                    .repacked(
                            frame -> used.isEmpty() || used.contains(frame.onPage(first + frame.page())),
                            request.options(),
                            smooth,
                            progress.part(100 * i / atlases.size(), 100 * (i + 1) / atlases.size()));
            // Only a clip that counts positions in the atlas can notice that frames are gone.
            AtlasChange change =
                    AtlasChange.of(sheets, atlas, packed, used.isEmpty() ? new Users(List.of()) : users, Map.of());
            change.documents()
                    .forEach((path, document) ->
                            documents.merge(path, document, (old, now) -> path.equals(atlas.path()) ? now : old));
            before.putAll(change.before());
            lost.addAll(change.lost());
        }
        return new Repack(
                new AtlasChange(documents, before, lost),
                PackPlan.summary(sheets.with(documents)),
                sheets.atlas().frames().stream()
                        .filter(frame -> !used.isEmpty() && !used.contains(frame))
                        .map(Frame::name)
                        .toList());
    }
}
