package pegbar.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.align.AutoAlign;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.StageSide;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "align",
        sortOptions = false,
        description = "Set offsets so that poses stand where the reference pose stands.")
final class AlignCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A character file.")
    private Path file = Path.of("");

    @Option(
            names = "--to",
            paramLabel = "CLIP",
            description = "The reference. Default: idle, or the first clip that plays.")
    private @Nullable String to;

    @Option(names = "--clip", paramLabel = "NAME", description = "A clip to align. Repeatable. Default: all.")
    private List<String> clips = new ArrayList<>();

    @Option(
            names = "--side",
            paramLabel = "SIDE",
            description = "Where it stands: player, opponent or girlfriend. Default: a guess from the file.")
    private @Nullable StageSide side;

    @Option(names = "--dry-run", description = "Show the offsets, and change nothing.")
    private boolean dryRun;

    @Mixin
    private final CommandContext context;

    AlignCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        context.out.print(PlanWriter.runWithRetry(this::readAndWrite).text());
    }

    private AutoAlign readAndWrite() {
        OpenFile opened = context.open(file);
        AutoAlign align = AutoAlign.of(opened, to, clips, side);
        Document aligned =
                opened.document().with(align.edit().apply(align.playable().character()));
        if (!dryRun) context.writer().write(WritePlan.forEdit().putEdit(opened.path(), opened.document(), aligned));
        return align;
    }
}
