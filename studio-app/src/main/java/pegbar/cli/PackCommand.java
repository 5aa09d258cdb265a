package pegbar.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ListResourceBundle;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Formats;
import pegbar.io.ops.build.BuildContext;
import pegbar.io.ops.build.ExportRecording;
import pegbar.io.ops.build.ExportRequest;
import pegbar.io.ops.build.PackSettings;
import pegbar.io.ops.pack.PackPlan;
import pegbar.model.pack.AlignmentAnchor;
import pegbar.model.pack.PackOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "pack",
        sortOptions = false,
        description = "Pack folders of images, atlases or a character. Every clip plays as it did.")
final class PackCommand implements Runnable {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = "Folders of images, images, atlases or characters.")
    private List<Path> inputs = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description =
                    "NAME${bundle:endings}; for a character, also the mod's folder; for a layered one, also characters.ron.")
    private Path out = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "F",
            converter = OptionConverters.AtlasOutputConverter.class,
            completionCandidates = OptionConverters.AtlasOutputIds.class,
            description = "One of ${COMPLETION-CANDIDATES}. Default: the atlas's own, or by OUT's ending.")
    private @Nullable AtlasOutput format;

    @Option(names = "--max-size", paramLabel = "N", description = "The longest side of a page. Default: 8192.")
    private int maxSize = PackOptions.DEFAULT.maxSize();

    @Option(names = "--padding", paramLabel = "N", description = "Clear pixels between frames. Default: 2.")
    private int padding = PackOptions.DEFAULT.padding();

    @Option(names = "--extrude", paramLabel = "N", description = "Repeat each frame's edge this far outwards.")
    private int extrude;

    @Option(names = "--bleed", paramLabel = "N", description = "Spread colours this far into clear pixels.")
    private int bleed;

    @Option(names = "--rotate", description = "Let frames be stored turned.")
    private boolean rotate;

    @Option(names = "--pot", description = "Make the pages' sides powers of two.")
    private boolean powerOfTwo;

    @Option(
            names = "--scale",
            paramLabel = "K",
            converter = OptionConverters.ScaleConverter.class,
            description = "Resample the frames, such as 0.5 or 50%%. A character keeps its size and place.")
    private double scale = 1;

    @Option(names = "--no-trim", description = "Store each frame's whole box.")
    private boolean untrimmed;

    @Option(names = "--no-merge", description = "Store equal frames apart.")
    private boolean unmerged;

    @Option(
            names = "--anchor",
            paramLabel = "AT",
            converter = OptionConverters.AnchorConverter.class,
            description = "Give a sequence's images one box, held at top-left, centre or bottom.")
    private @Nullable AlignmentAnchor anchor;

    @Option(names = "--drop-unused", description = "Leave out, and list, the frames that no character or tag plays.")
    private boolean dropUnused;

    @Option(names = "--character", paramLabel = "NAME", description = "Of a file with several. Default: the first.")
    private @Nullable String character;

    @Option(names = "--remember", description = "Record this export in pegbar.exports.json, for 'pegbar build'.")
    private boolean remember;

    @Option(names = "--force", description = "Replace files that exist.")
    private boolean force;

    @Option(names = "--dry-run", description = "List the files and what would be lost, and write nothing.")
    private boolean dryRun;

    @Mixin
    private final LayerOverrideOptions overrides = new LayerOverrideOptions();

    @Mixin
    private final StripCuttingOptions strips = new StripCuttingOptions();

    @Mixin
    private final CommandContext context;

    PackCommand(CommandContext context) {
        this.context = context;
    }

    /** Gives the help text the endings of the registered formats. */
    @Spec
    void describeEndings(CommandSpec spec) {
        spec.resourceBundle(new ListResourceBundle() {
            @Override
            protected Object[][] getContents() {
                return new Object[][] {{"endings", Formats.describeOutputEndings()}};
            }
        });
    }

    @Override
    public void run() {
        PackSettings settings = new PackSettings(
                format,
                new PackOptions(maxSize, padding, extrude, bleed, rotate, powerOfTwo, !untrimmed, !unmerged, scale),
                dropUnused,
                anchor,
                character,
                overrides.values(),
                strips.values());
        BuildContext build = new BuildContext(context.home, context::roots);
        // Asking for the folders of --assets also checks that they exist.
        List<Path> assets = context.assets();
        ExportRecording recording =
                remember ? ExportRecording.start(new ExportRequest(inputs, out, settings), assets, build) : null;
        PackPlan plan = settings.planPack(
                inputs, settings.open(inputs, build, read -> {}), out, build, new ProgressBar(context.err));
        if (recording != null) recording.checkRepeatable(plan.outputs());
        context.reportAndWrite(plan, force, dryRun);
        if (recording == null || dryRun) return;
        recording.remember(ExportRecording.outputsOf(plan.outputs()));
        context.out.println("Remembered in " + recording.file().path());
    }
}
