package pegbar.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.ops.Conversion;
import pegbar.io.ops.OpenFile;
import pegbar.io.ops.PackRequest;
import pegbar.io.ops.Target;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.pack.PackOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        sortOptions = false,
        description = "Write a character and its sheets for another engine, standing in the same place.")
final class ConvertCommand implements Runnable {
    @Parameters(
            paramLabel = "FILE",
            description = "A character file, or an atlas or a folder of images to make a new character of.")
    private Path file = Path.of("");

    @Option(names = "--to", required = true, paramLabel = "ENGINE", description = "psych, vslice, codename or native.")
    private @Nullable Target target;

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
    private @Nullable Side side;

    @Option(names = "--name", paramLabel = "ID", description = "The new character's name. Default: the file's.")
    private @Nullable String name;

    @Option(names = "--force", description = "Replace files that exist.")
    private boolean force;

    @Option(names = "--dry-run", description = "List the files and what would be lost, and write nothing.")
    private boolean dryRun;

    @Mixin
    private final Common common;

    ConvertCommand(Common common) {
        this.common = common;
    }

    @Override
    public void run() {
        if (Files.isDirectory(Document.mainFile(file))) {
            common.carryOut(
                    Conversion.ofImages(
                            file,
                            PackRequest.of(PackOptions.USUAL, common::roots),
                            side,
                            requireNonNull(target),
                            requireNonNullElse(
                                    name,
                                    String.valueOf(
                                            file.toAbsolutePath().normalize().getFileName())),
                            requireNonNull(mod),
                            new Bar(common.err)),
                    force,
                    dryRun);
            return;
        }
        OpenFile opened = common.open(file);
        CharacterDef character = opened.character(null);
        Figure figure = opened.figure(character);
        Side standing = side != null ? side : Conversion.likelySide(opened.document(), figure);
        Conversion conversion = new Conversion(
                opened.path(),
                opened.document(),
                figure.on(standing),
                opened.sheets(character),
                requireNonNull(target),
                requireNonNullElse(name, character.name()),
                requireNonNull(mod));
        if (side == null) {
            common.err.println(file + ": taken to be the " + standing.id() + "; choose another side with --side");
        }
        conversion
                .losses()
                .forEach(loss -> common.err.println(
                        file + ": for " + requireNonNull(target).title() + ", " + loss));
        common.err.flush();
        common.write(file, conversion.plan(), force, dryRun);
        conversion.files().forEach(common.out::println);
    }
}
