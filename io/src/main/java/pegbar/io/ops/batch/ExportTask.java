package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.clip.Facing;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;

/** Exports the clips of each character as {@code FOLDER/CHARACTER/CHARACTER-CLIP}, on the side that it was made for. */
record ExportTask(OutputKind kind, @Nullable String clip, double scale, Path folder) implements BatchTask {
    @Override
    public String title(String characters) {
        return "Export " + characters;
    }

    @Override
    public boolean makesOnlyPictures() {
        return true;
    }

    @Override
    public PreparedWrite prepare(List<Path> group, CharacterSelection selection, Progress progress) {
        OpenFile file = selection.open(group.get(0));
        WritePlan plan = WritePlan.forRender();
        List<String> notes = new ArrayList<>();
        Function<ImageFile, Page> pages = PackRequest.decoder();
        SafeFileNames names = new SafeFileNames();
        for (CharacterDef character : file.document().characters()) {
            if (clip != null && character.clipNamed(clip).isEmpty()) continue;
            file.requireCompleteSheets(character);
            String name = names.reserveUniquePath(SafeFileNames.sanitise(character.name()), "");
            String stem = clip == null ? name : name + "-" + SafeFileNames.sanitise(clip);
            RenderJob render = new RenderJob(
                    file,
                    new RenderOptions(
                            character.name(),
                            clip,
                            null,
                            Facing.DOWN,
                            character.engine().likelySide(character),
                            scale,
                            null,
                            Argb.CLEAR,
                            List.of(),
                            null),
                    kind == OutputKind.NUMBERED
                            ? folder.resolve(name)
                            : folder.resolve(name).resolve(stem + kind.fileEnding()),
                    new ExportOptions(kind, clip == null, ExportOptions.DEFAULT_BUDGET, Argb.CLEAR),
                    pages);
            plan.putAll(render.planOnCpu());
            notes.addAll(render.notes());
        }
        return plan.files().isEmpty()
                ? PreparedWrite.skipped("it has no animation \"" + clip + "\"")
                : PreparedWrite.withSameImages(plan, notes, file);
    }
}
