package pegbar.io.ops.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.ops.convert.CharacterPack;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.io.ops.pack.LayerBake;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.LayerOverrides;
import pegbar.io.ops.render.OptionParser;
import pegbar.io.pack.LooseImages;
import pegbar.io.pack.StripOptions;
import pegbar.model.check.ProblemCode;
import pegbar.model.pack.AlignmentAnchor;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/**
 * The settings of a pack.
 *
 * @param format null to choose by the inputs and the output's name
 * @param character which character of a file with several is packed; null for the first
 */
public record PackSettings(
        @Nullable AtlasOutput format,
        PackOptions options,
        boolean dropUnused,
        @Nullable AlignmentAnchor anchor,
        @Nullable String character,
        LayerOverrides overrides,
        StripOptions strips)
        implements ExportSettings {
    static final String KIND = "pack";

    /** Makes settings that cut the images whose names give their cells. */
    public PackSettings(
            @Nullable AtlasOutput format,
            PackOptions options,
            boolean dropUnused,
            @Nullable AlignmentAnchor anchor,
            @Nullable String character,
            LayerOverrides overrides) {
        this(format, options, dropUnused, anchor, character, overrides, StripOptions.DEFAULT);
    }

    static PackSettings read(ExportFields fields) {
        PackOptions usual = PackOptions.DEFAULT;
        return new PackSettings(
                fields.optional(
                                "format",
                                typed -> OptionParser.parseEnum(
                                        typed, Formats.outputs().toArray(AtlasOutput[]::new), AtlasOutput::toString))
                        .orElse(null),
                new PackOptions(
                        fields.integer("max_size", usual.maxSize()),
                        fields.integer("padding", usual.padding()),
                        fields.integer("extrude", 0),
                        fields.integer("bleed", 0),
                        fields.flag("rotate", false),
                        fields.flag("pot", false),
                        fields.flag("trim", true),
                        fields.flag("merge", true),
                        fields.positiveNumber("scale", 1)),
                fields.flag("drop_unused", false),
                fields.optional("anchor", typed -> OptionParser.parseEnum(typed, AlignmentAnchor.values()))
                        .orElse(null),
                fields.text("character").orElse(null),
                new LayerOverrides(fields.texts("variants"), fields.texts("zones")),
                new StripOptions(
                        fields.flag("cut", true),
                        fields.optional("cell", StripOptions::requireCell).orElse(null),
                        Map.of(),
                        Set.of(),
                        fields.positiveNumber("fps", StripOptions.DEFAULT.fps())));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Map<String, @Nullable Object> values() {
        return new SettingValues()
                .put("format", format == null ? null : format.toString(), null)
                .put("character", character, null)
                .put("max_size", options.maxSize(), PackOptions.DEFAULT.maxSize())
                .put("padding", options.padding(), PackOptions.DEFAULT.padding())
                .put("extrude", options.extrude(), 0)
                .put("bleed", options.bleed(), 0)
                .put("rotate", options.rotate(), false)
                .put("pot", options.powerOfTwo(), false)
                .put("trim", options.trim(), true)
                .put("merge", options.merge(), true)
                .put("scale", options.scale(), 1.0)
                .put("drop_unused", dropUnused, false)
                .put("anchor", anchor, null)
                .put("cut", strips.byName(), true)
                .put("cell", strips.cell() == null ? null : StripOptions.formatCell(strips.cell()), null)
                .put("fps", strips.fps(), StripOptions.DEFAULT.fps())
                .put("variants", overrides.variants(), List.of())
                .put("zones", overrides.zones(), List.of())
                .all();
    }

    @Override
    public Optional<String> partOfOutput(Path output) {
        return format == null && AtlasOutput.of(output).isEmpty()
                ? Optional.of(Objects.toString(character, ""))
                : Optional.empty();
    }

    /** Whether an output is a list of grid characters, to which a pack adds one entry. */
    public static boolean isCharacterList(Path output) {
        return Formats.characterFormatWith(FormatTrait.GRID_CLIPS).matchesFileName(output.toString());
    }

    @Override
    public List<OpenFile> open(List<Path> inputs, BuildContext context, Consumer<Path> read) {
        List<OpenFile> files = inputs.stream()
                .filter(input -> !isLoose(input))
                .map(input -> overrides.applyTo(
                        OpenFile.open(input, context.roots()).withOnlyCharacter(character),
                        new FileCache(context.roots()),
                        read))
                .toList();
        for (OpenFile file : files) {
            if (dropUnused && file.document().format().isAtlas()) {
                AtlasDependents.of(file.sheets(file.character(null)), file.path(), context.roots())
                        .files()
                        .forEach(user -> read.accept(user.path()));
            }
        }
        return files;
    }

    @Override
    public PlannedExport plan(ExportRequest export, List<OpenFile> files, BuildContext context, Progress progress) {
        PackPlan plan = planPack(export.inputs(), files, export.output(), context, progress);
        return new PlannedExport(plan.outputs(), plan.losses());
    }

    /** Plans an atlas, a character in a mod's folder, or an entry in a character list, as the name of {@code out} asks. */
    public PackPlan planPack(
            List<Path> inputs, List<OpenFile> files, Path out, BuildContext context, Progress progress) {
        PackRequest request = new PackRequest(
                options, dropUnused, anchor, PackRequest.decoder(), context.roots(), context.openDocuments(), strips);
        boolean oneFile = inputs.size() == 1 && files.size() == 1;
        if (oneFile && isCharacterList(out)) return LayerBake.toGrid(files.get(0), request.pages(), out, progress);
        AtlasOutput chosen =
                format != null ? format : PackJob.defaultFormat(files, out).orElse(null);
        if (oneFile
                && AtlasOutput.of(out).isEmpty()
                && !files.get(0).document().format().isAtlas()) {
            if (chosen != null && !chosen.equals(Formats.sheetOutput())) {
                throw new InputException(
                        ProblemCode.USAGE,
                        out,
                        "a character's new sheets are " + Formats.sheetOutput().title()
                                + "; choose no format (no --format on the command line), or name a file to bake its animations into");
            }
            return CharacterPack.plan(files.get(0), request, out, progress);
        }
        if (chosen == null) {
            throw new InputException(
                    ProblemCode.USAGE,
                    out,
                    "only one character is packed into a folder; end the name with " + Formats.describeOutputEndings());
        }
        return PackJob.plan(
                files, inputs.stream().filter(PackSettings::isLoose).toList(), request, chosen, out, progress);
    }

    private static boolean isLoose(Path input) {
        return LooseImages.isImage(input) || Files.isDirectory(Document.mainFile(input));
    }
}
