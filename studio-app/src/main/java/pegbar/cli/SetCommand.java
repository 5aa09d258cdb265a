package pegbar.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.AtlasChange;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.io.rules.Rules;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Problem;
import pegbar.model.edit.CharacterResizer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "set", sortOptions = false, description = "Change values in place, and nothing else in the file.")
final class SetCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "FILE", description = "A character file or an atlas.")
    private Path file = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "KEY=VALUE",
            description = "Keys are the file's own: frame_time=0.07, offsets=5,-6.")
    private List<String> pairs = new ArrayList<>();

    @Option(names = "--character", paramLabel = "NAME", description = "Which character, if the file has several.")
    private @Nullable String character;

    @Option(names = "--clip", paramLabel = "NAME", description = "The clip whose keys are set.")
    private @Nullable String clip;

    @Option(
            names = "--frame",
            paramLabel = "NAME",
            description =
                    "The frame whose keys are set: its name in an atlas, or its position from 0 in a clip that lists its frames.")
    private @Nullable String frame;

    @Mixin
    private final CommandContext context;

    SetCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        OpenFile before = PlanWriter.runWithRetry(this::readAndWrite);
        if (frame == null) printEffects(before, context.open(file).document());
        Set<String> known =
                Rules.checkText(before).stream().map(Problem::message).collect(Collectors.toSet());
        context.report(Rules.checkText(context.open(file)).stream()
                .filter(problem -> !known.contains(problem.message()))
                .toList());
    }

    /** Applies the change and saves it. Returns the file as it was before. */
    private OpenFile readAndWrite() {
        OpenFile before = context.open(file);
        if (frame != null && (clip == null || before.document().format().isAtlas())) {
            AtlasChange change = FieldAssignments.applyToFrameAndDependents(before, frame, pairs, context::roots);
            WritePlan plan = change.plan(before.path());
            context.write(file, plan, true, false);
            plan.files().stream()
                    .filter(other -> !other.equals(FileCache.realPath(before.path())))
                    .forEach(other -> context.err.println(other + ": changed too, so that it plays the same frames"));
        } else {
            Document edited = frame != null && clip != null
                    ? FieldAssignments.applyToListedFrame(before, character, clip, frame, pairs)
                    : FieldAssignments.applyToCharacter(before, character, clip, pairs);
            context.writer().write(WritePlan.forEdit().putEdit(before.path(), before.document(), edited));
        }
        return before;
    }

    /**
     * Prints the side effects of the change. Only the named keys are set, so a new scale can move the feet and misalign
     * poses.
     */
    private void printEffects(OpenFile before, Document edited) {
        CharacterDef old = before.character(character);
        PlayableCharacter was = before.playableOnLikelySide(old);
        edited.characters().stream()
                .filter(now -> now.id() == old.id())
                .flatMap(now -> CharacterResizer.effects(was, was.with(now)).stream())
                .forEach(context.out::println);
    }
}
