package pegbar.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.ops.simulate.PlatformerSimulation;
import pegbar.io.ops.simulate.Simulation;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.playtest.GameKey;
import pegbar.model.playtest.PlaytestRules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", sortOptions = false, description = "Run the playtest without a window.")
final class SimulateCommand implements Runnable {
    private static final int MOST_TICKS = 1_000_000;
    private static final Pattern PRESS = Pattern.compile(
            "(?i)\\s*+(up|down|left|right|shift|space|attack)(?:@([1-9]\\d{0,8})(?:-([1-9]\\d{0,8}))?)?\\s*+");

    enum Rules {
        FLAGS,
        STATES,
        PLATFORMER
    }

    @Parameters(
            paramLabel = "FILE",
            description = "A characters.ron, or one of Pegbar's own characters. The platformer takes any character.")
    private Path file = Path.of("");

    @Option(names = "--character", paramLabel = "NAME", description = "Default: the first.")
    private @Nullable String character;

    @Option(
            names = "--hold",
            split = ",",
            paramLabel = "KEY",
            description =
                    "Up, Down, Left, Right, Shift, Space or Attack, held from tick 1; Shift@8 is held from tick 8."
                            + " In the platformer, Space@8-11 is released after tick 11.")
    private List<String> keys = new ArrayList<>();

    @Option(names = "--ticks", paramLabel = "N", description = "Default: 60.")
    private int ticks = 60;

    @Option(names = "--dt", paramLabel = "SECONDS", description = "The length of a tick. Default: a sixtieth.")
    private double dt = 1.0 / 60;

    @Option(
            names = "--rules",
            paramLabel = "RULES",
            description =
                    "flags (the default), states for the playtest option State machine, or platformer for the side view.")
    private Rules rules = Rules.FLAGS;

    @Option(names = "--idle", description = "Loop the Idle clip when standing.")
    private boolean idle;

    @Option(names = "--speed-scaled", description = "Shorten frames as the speed rises above the base speed.")
    private boolean scaled;

    @Option(names = "--variant", paramLabel = "NAME", description = "The platformer's numbers. Default: those in use.")
    private @Nullable String variant;

    @Option(names = "--course", description = "Play the platformer on the playtest's course, not on a level floor.")
    private boolean course;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private final CommandContext context;

    SimulateCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        if (ticks < 0 || ticks > MOST_TICKS) {
            throw usage("--ticks is " + ticks + "; give a number from 0 to " + MOST_TICKS);
        }
        if (!(dt > 0) || Double.isInfinite(dt)) {
            throw usage("--dt is " + dt + "; give the seconds that a tick lasts, such as 0.02");
        }
        List<PlatformerSimulation.Hold> holds = new ArrayList<>();
        for (String key : keys) {
            Matcher press = PRESS.matcher(key);
            if (key.isBlank()) continue;
            if (!press.matches()) {
                throw usage("\"" + key + "\" is not a key; hold Up, Down, Left, Right, Shift, Space or Attack");
            }
            int from = press.group(2) == null ? 1 : Integer.parseInt(press.group(2));
            int to = press.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(press.group(3));
            if (to < from) throw usage("\"" + key + "\" ends before it starts; give the first tick, and then the last");
            holds.add(
                    new PlatformerSimulation.Hold(GameKey.valueOf(press.group(1).toUpperCase(Locale.ROOT)), from, to));
        }
        if (rules == Rules.PLATFORMER) {
            runPlatformer(holds);
        } else {
            runTopDown(holds);
        }
    }

    private void runPlatformer(List<PlatformerSimulation.Hold> holds) {
        PlatformerSimulation simulation = PlatformerSimulation.of(
                context.open(file),
                new PlatformerSimulation.Request(character, variant, holds, ticks, dt, course),
                new FileCache(context::roots));
        context.out.print(json ? simulation.json() : simulation.text());
        context.out.flush();
        if (!json) simulation.warnings().forEach(context.err::println);
    }

    private void runTopDown(List<PlatformerSimulation.Hold> holds) {
        if (variant != null || course || holds.stream().anyMatch(hold -> hold.to() < Integer.MAX_VALUE)) {
            throw usage("--variant, --course and released keys are for the side view; add --rules platformer");
        }
        Map<GameKey, Integer> presses = new EnumMap<>(GameKey.class);
        holds.forEach(hold -> presses.put(hold.key(), hold.from()));
        Set<PlaytestRules> variants = EnumSet.of(PlaytestRules.ATTACK);
        if (rules == Rules.STATES) variants.add(PlaytestRules.STATES);
        if (idle) variants.add(PlaytestRules.IDLE);
        if (scaled) variants.add(PlaytestRules.SPEED_SCALED);
        Simulation simulation = Simulation.of(context.open(file), character, presses, ticks, dt, variants);
        context.out.print(json ? simulation.json() : simulation.text());
        context.out.flush();
        if (!json) simulation.quirks().forEach(quirk -> context.err.println(quirk.explanation()));
    }

    private static InputException usage(String message) {
        return new InputException(ProblemCode.USAGE, FilePosition.of("pegbar"), message);
    }
}
