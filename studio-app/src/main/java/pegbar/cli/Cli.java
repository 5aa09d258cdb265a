package pegbar.cli;

import java.io.File;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.gl.context.GlException;
import pegbar.io.InputException;
import pegbar.io.review.FrameAddress;
import pegbar.io.settings.FailureLog;
import pegbar.io.store.UserFolders;
import pegbar.model.character.StageSide;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code pegbar} command. Results go to standard output, and problems to standard error. */
@Command(
        name = "pegbar",
        sortOptions = false,
        versionProvider = VersionProvider.class,
        synopsisSubcommandLabel = "| COMMAND",
        description = "A studio for sprite atlases and character animation. With no command, it opens the window.",
        footer =
                "%nExit status: 0 done; 1 check or play found errors, diff found changes, review --strict found an unapproved character, or build --check found work; 2 bad usage, or input that cannot be used.%nRun 'pegbar COMMAND --help' for a command's options.")
public final class Cli implements Runnable {
    static final int EXIT_PROBLEMS_FOUND = 1;
    static final int EXIT_BAD_INPUT = 2;

    @Parameters(paramLabel = "PATH", description = "Files or a folder to open in the window.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--character",
            paramLabel = "NAME",
            description = "With one file: open it for review at this character,")
    private @Nullable String character;

    @Option(names = "--clip", paramLabel = "NAME", description = "this clip,")
    private @Nullable String clip;

    @Option(names = "--frame", paramLabel = "N", description = "this frame, counted from 0,")
    private @Nullable Integer frame;

    @Option(names = "--side", paramLabel = "SIDE", description = "on this side,")
    private @Nullable StageSide side;

    @Option(names = "--facing", paramLabel = "WAY", description = "and facing this way.")
    private @Nullable Facing facing;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Mixin
    private final CommandContext context;

    private final WindowOpener windowOpener;

    /** Opens the window, and returns when it closes. */
    public interface WindowOpener {
        void open(List<Path> paths, List<Path> assetRoots, FrameAddress at);
    }

    private Cli(CommandContext context, WindowOpener windowOpener) {
        this.context = context;
        this.windowOpener = windowOpener;
    }

    /** Runs a command line, and returns its exit status. */
    public static int run(
            String[] args, PrintWriter out, PrintWriter err, UserFolders home, WindowOpener windowOpener) {
        boolean verbose = List.of(args).contains("--verbose");
        try {
            Optional<Runnable> plain = InspectCommand.ofPlainForm(args, new CommandContext(out, err, home));
            if (args.length == 0 || namesOneFile(args)) {
                plain = Optional.of(
                        () -> windowOpener.open(Stream.of(args).map(Path::of).toList(), List.of(), FrameAddress.NONE));
            }
            plain.ifPresent(Runnable::run);
            int status = plain.isPresent() ? 0 : parseAndRun(args, verbose, out, err, home, windowOpener);
            if (!out.checkError()) return status;
            err.println("pegbar: the output could not be written in full; check that its disk has room,"
                    + " and that the program that reads it is still running");
            return EXIT_BAD_INPUT;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return fail(e, verbose, err, home);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Whether the command line is only a file's name, which needs no parser. No command has a dot in its name. */
    private static boolean namesOneFile(String[] args) {
        return args.length == 1 && args[0].contains(".") && !args[0].startsWith("-") && new File(args[0]).isFile();
    }

    private static int parseAndRun(
            String[] args,
            boolean verbose,
            PrintWriter out,
            PrintWriter err,
            UserFolders home,
            WindowOpener windowOpener) {
        Supplier<CommandContext> common = () -> new CommandContext(out, err, home);
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("inspect", () -> new InspectCommand(common.get()));
        commands.put("set", () -> new SetCommand(common.get()));
        commands.put("render", () -> new RenderCommand(common.get()));
        commands.put("check", () -> new CheckCommand(common.get()));
        commands.put("overview", () -> new OverviewCommand(common.get()));
        commands.put("align", () -> new AlignCommand(common.get()));
        commands.put("convert", () -> new ConvertCommand(common.get()));
        commands.put("unpack", () -> new UnpackCommand(common.get()));
        commands.put("pack", () -> new PackCommand(common.get()));
        commands.put("shrink", () -> new ShrinkCommand(common.get()));
        commands.put("build", () -> new BuildCommand(common.get()));
        commands.put("diff", () -> new DiffCommand(common.get()));
        commands.put("review", () -> new ReviewCommand(common.get()));
        commands.put("sing", () -> new SingCommand(common.get()));
        commands.put("simulate", () -> new SimulateCommand(common.get()));
        commands.put("play", () -> new PlayCommand(common.get()));
        commands.put("serve", () -> new ServeCommand(common.get()));
        commands.put("doctor", () -> new DoctorCommand(common.get()));
        Function<Collection<Supplier<Object>>, CommandLine> parser = some -> {
            CommandLine own = new CommandLine(new Cli(common.get(), windowOpener));
            some.forEach(command -> own.addSubcommand(command.get()));
            return own;
        };
        commands.put("completion", () -> new CompletionCommand(common.get(), () -> parser.apply(commands.values())));
        // Describing a command to the parser takes much of a short run's time, so only the named command is built.
        Supplier<Object> named = args.length == 0 ? null : commands.get(args[0]);
        boolean opensWindow = Stream.of(args).noneMatch(arg -> arg.startsWith("-") || commands.containsKey(arg));
        CommandLine line = parser.apply(named != null ? List.of(named) : opensWindow ? List.of() : commands.values());
        line.setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, given) -> {
                    err.println("pegbar: " + e.getMessage() + "; see '"
                            + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'");
                    return EXIT_BAD_INPUT;
                })
                .setExecutionExceptionHandler((e, failed, parsed) -> fail(e, verbose, err, home));
        // In Git Bash on Windows, the parser would take a pipe or a file for a terminal, and write colour codes to it.
        if (Terminal.charset().isEmpty()) {
            line.setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
        }
        return line.execute(args);
    }

    @Override
    public void run() {
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new InputException(
                        ProblemCode.MISSING_FILE,
                        path,
                        "there is no such file, folder or command; see 'pegbar --help'");
            }
        }
        FrameAddress at = new FrameAddress(character, clip, frame, side, facing);
        if (!at.equals(FrameAddress.NONE)) {
            if (paths.size() != 1) {
                throw new InputException(
                        ProblemCode.USAGE,
                        FilePosition.of("pegbar"),
                        "a clip or a frame belongs to one file; name exactly one");
            }
            at.check(context.open(paths.get(0)));
        }
        windowOpener.open(paths, context.assets(), at);
    }

    private static int fail(Throwable e, boolean verbose, PrintWriter err, UserFolders home) {
        if (e instanceof InputException) {
            err.println(e.getMessage());
        } else if (e instanceof InvalidPathException invalid) {
            err.println(invalid.getInput() + ": this system does not allow such a file name (" + invalid.getReason()
                    + "); choose another name");
        } else if (e instanceof GlException) {
            err.println("pegbar: " + e.getMessage() + "; use --renderer cpu, which draws the same pixels");
        } else if (e instanceof OutOfMemoryError) {
            FailureLog.write(home, e);
            err.println(
                    "pegbar: there is not enough memory; ask for a smaller picture, or raise -Xmx in PEGBAR_JAVA_OPTS");
        } else {
            err.println("pegbar: something unexpected went wrong (" + e + "); "
                    + (FailureLog.write(home, e)
                            ? "report it with " + home.log()
                            : "run it again with --verbose, and report what that prints"));
        }
        if (verbose) e.printStackTrace(err);
        return EXIT_BAD_INPUT;
    }
}
