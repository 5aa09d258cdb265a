package pegbar.io.ops.pack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.AtlasChange;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.draw.Filter;
import pegbar.model.image.Turn;
import pegbar.model.work.Progress;

/**
 * A file's atlases packed anew where they are, as an edit.
 *
 * @param droppedFrames the names of the frames that are left out
 * @param losses what the user should know about the result, in words
 */
public record RepackEdit(AtlasChange change, String summary, List<String> droppedFrames, List<String> losses) {
    /** Each atlas keeps its own frames, so that every game finds them as before. */
    public static RepackEdit of(OpenFile file, PackRequest request, Progress progress) {
        CharacterDef character = file.character(null);
        CharacterSheets sheets = file.requireCompleteSheets(character);
        AtlasDependents users = request.users(sheets, file.path());
        Set<Frame> used = request.dropUnused() ? users.usedFrames(sheets) : Set.of();
        Map<Path, Document> documents = new LinkedHashMap<>();
        Map<Path, Document> before = new HashMap<>();
        List<String> lost = new ArrayList<>();
        ConversionLosses losses = new ConversionLosses();
        List<CharacterSheets.AtlasFile> atlases =
                sheets.atlasFiles().stream().distinct().toList();
        boolean smooth = file.playable(character).filter() == Filter.LINEAR
                && sheets.atlasFiles().get(0).document().format().findsFramesByPrefix();
        for (int i = 0; i < atlases.size(); i++) {
            CharacterSheets.AtlasFile atlas = atlases.get(i);
            int first = sheets.firstPage(atlas.path());
            Document packed = new PageEdits(sheets, atlas, request.pages())
                    .repack(
                            frame -> used.isEmpty() || used.contains(frame.withPage(first + frame.page())),
                            request.options(),
                            smooth,
                            progress.subRange(100 * i / atlases.size(), 100 * (i + 1) / atlases.size()));
            // A character's file tells which game it is for, but a bare atlas may be for any engine.
            AtlasOutput.of(packed)
                    .filter(own ->
                            file.document().format().isAtlas() || !own.format().findsFramesByPrefix())
                    .ifPresent(own ->
                            EngineFiles.reportRotation(own, packed.atlas().frames(), losses));
            if (request.options().rotate()
                    && AtlasOutput.of(packed)
                            .filter(own -> own.turn() == Turn.NONE)
                            .isPresent()) {
                losses.add(PackJob.NO_ROTATION, "all");
            }
            // Only a clip that counts positions in the atlas can notice that frames are gone.
            AtlasChange change = AtlasChange.of(
                    sheets, atlas, packed, used.isEmpty() ? new AtlasDependents(List.of()) : users, Map.of());
            change.documents()
                    .forEach((path, document) ->
                            documents.merge(path, document, (old, now) -> path.equals(atlas.path()) ? now : old));
            before.putAll(change.before());
            lost.addAll(change.brokenClips());
        }
        return new RepackEdit(
                new AtlasChange(documents, before, lost),
                PackPlan.summary(sheets.with(documents)),
                sheets.atlas().frames().stream()
                        .filter(frame -> !used.isEmpty() && !used.contains(frame))
                        .map(Frame::name)
                        .toList(),
                losses.lines());
    }
}
