package pegbar.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.image.ImageDecoders;
import pegbar.io.ops.batch.BatchJob;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.pack.LooseImages;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.grid.StripName;
import pegbar.model.pack.PackOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        sortOptions = false,
        description = "Write a character, or all those of a mod, for another engine, standing in the same place.")
final class ConvertCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "FILE",
            description = "A character, a mod's folder, or an atlas or a folder of images to make a character of.")
    private Path file = Path.of("");

    @Option(
            names = "--to",
            required = true,
            paramLabel = "ENGINE",
            converter = OptionConverters.EngineLayoutConverter.class,
            completionCandidates = OptionConverters.EngineLayoutIds.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private @Nullable EngineLayout target;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The mod's folder.")
    private @Nullable Path mod;

    @Option(
            names = "--side",
            paramLabel = "SIDE",
            description = "opponent, player or girlfriend. Default: the one that it seems to be made for.")
    private @Nullable StageSide side;

    @Option(names = "--name", paramLabel = "ID", description = "The new character's name. Default: the file's.")
    private @Nullable String name;

    @Option(names = "--force", description = "Replace files that exist.")
    private boolean force;

    @Option(names = "--dry-run", description = "List the files and what would be lost, and write nothing.")
    private boolean dryRun;

    @Mixin
    private final StripCuttingOptions strips = new StripCuttingOptions();

    @Mixin
    private final CommandContext context;

    ConvertCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (!Files.isDirectory(Document.mainFile(file)) || !BatchJob.holdsCharacters(file)) {
            convertOne();
            return 0;
        }
        if (name != null) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file,
                    "the characters of a folder keep their names; leave --name out, or name one character's file");
        }
        return BatchOutput.runAndPrint(
                BatchJob.convert(
                        List.of(file), requireNonNull(target), requireNonNull(mod), side, force, context::roots),
                dryRun,
                context);
    }

    private void convertOne() {
        boolean isFolder = Files.isDirectory(Document.mainFile(file));
        boolean isStrip = !isFolder
                && LooseImages.isImage(file)
                && !ImageDecoders.mayBeAnimated(file)
                && (strips.values().cell() != null
                        || StripName.of(Document.baseNameOf(file)).isPresent());
        if (isFolder || isStrip) {
            context.reportAndWrite(
                    Conversion.ofImages(
                            file,
                            PackRequest.of(PackOptions.DEFAULT, context::roots).with(strips.values()),
                            side,
                            requireNonNull(target),
                            requireNonNullElse(
                                    name,
                                    isStrip
                                            ? StripName.animationNames(List.of(Document.baseNameOf(file)))
                                                    .get(0)
                                            : String.valueOf(file.toAbsolutePath()
                                                    .normalize()
                                                    .getFileName())),
                            requireNonNull(mod),
                            new ProgressBar(context.err)),
                    force,
                    dryRun);
            return;
        }
        OpenFile opened = context.open(file);
        CharacterDef character = opened.character(null);
        PlayableCharacter playable = opened.playable(character);
        StageSide chosenSide = side != null ? side : Conversion.likelySide(opened.document(), playable);
        Conversion conversion = new Conversion(
                opened.path(),
                opened.document(),
                playable.withSide(chosenSide),
                opened.sheets(character),
                requireNonNull(target),
                requireNonNullElse(name, character.name()),
                requireNonNull(mod));
        if (side == null) {
            context.err.println(file + ": taken to be the " + chosenSide.id() + "; choose another side with --side");
        }
        conversion
                .losses()
                .forEach(loss -> context.err.println(
                        file + ": for " + requireNonNull(target).title() + ", " + loss));
        context.err.flush();
        context.write(file, conversion.plan(), force, dryRun);
        conversion.files().forEach(context.out::println);
    }
}
