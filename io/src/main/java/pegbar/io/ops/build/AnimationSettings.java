package pegbar.io.ops.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.LoopChoice;
import pegbar.io.ops.render.OptionParser;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.io.ops.render.RenderOptions;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.image.Argb;
import pegbar.model.work.Progress;

/** The settings of an export of clips as a GIF, an APNG, a strip or numbered PNGs. */
public record AnimationSettings(RenderOptions picture, ExportOptions file) implements ExportSettings {
    static final String KIND = "animation";

    static AnimationSettings read(ExportFields fields) {
        return new AnimationSettings(
                new RenderOptions(
                        fields.text("character").orElse(null),
                        fields.text("clip").orElse(null),
                        null,
                        fields.choice("facing", Facing.values(), Facing.DOWN),
                        fields.choice("side", StageSide.values(), StageSide.OPPONENT),
                        fields.positiveNumber("scale", 1),
                        null,
                        fields.optional("background", OptionParser::parseColour).orElse(Argb.CLEAR),
                        List.of(),
                        null),
                new ExportOptions(
                        fields.choice("format", OutputKind.values(), OutputKind.GIF),
                        fields.flag("all_clips", false),
                        (long) fields.positiveNumber("budget", (double) ExportOptions.DEFAULT_BUDGET),
                        fields.optional("matte", OptionParser::parseColour).orElse(Argb.CLEAR),
                        fields.choice("loop", LoopChoice.values(), LoopChoice.AS_IN_THE_GAME)));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Map<String, @Nullable Object> values() {
        return new SettingValues()
                .put("format", file.kind(), null)
                .put("character", picture.character(), null)
                .put("clip", file.allClips() ? null : picture.clip(), null)
                .put("all_clips", file.allClips(), false)
                .put("facing", picture.facing(), Facing.DOWN)
                .put("side", picture.side(), StageSide.OPPONENT)
                .put("scale", picture.scale(), 1.0)
                .put("budget", file.budget(), ExportOptions.DEFAULT_BUDGET)
                .put("background", Argb.toHex(picture.background()), Argb.toHex(Argb.CLEAR))
                .put("matte", Argb.toHex(file.matte()), Argb.toHex(Argb.CLEAR))
                .put("loop", file.looping(), LoopChoice.AS_IN_THE_GAME)
                .all();
    }

    @Override
    public Optional<String> partOfOutput(Path output) {
        if (file.allClips()) return Optional.of("every animation");
        return file.kind() == OutputKind.NUMBERED ? Optional.of("the animation " + picture.clip()) : Optional.empty();
    }

    @Override
    public List<OpenFile> open(List<Path> inputs, BuildContext context, Consumer<Path> read) {
        return List.of(OpenFile.open(inputs.get(0), context.roots()).withOnlyCharacter(picture.character()));
    }

    @Override
    public PlannedExport plan(ExportRequest export, List<OpenFile> files, BuildContext context, Progress progress) {
        OpenFile source = files.get(0);
        // While a program saves a sheet, the sheet may be missing. That must not give a picture with gaps.
        source.requireCompleteSheets(source.character(null));
        RenderJob job = new RenderJob(source, picture, export.output(), file, PackRequest.decoder());
        return new PlannedExport(job.planOnCpu(), job.notes());
    }
}
