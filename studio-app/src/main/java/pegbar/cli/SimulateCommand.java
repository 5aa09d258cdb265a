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
    private static final Pattern PRESS =
            Pattern.compile("(?i)\\s*+(up|down|left|right|shift|space|attack)(?:@([1-9]\\d{0,8}))?\\s*+");

    enum Rules {
        FLAGS,
        STATES
    }

    @Parameters(paramLabel = "FILE", description = "A characters.ron, or one of Pegbar's own characters.")
    private Path file = Path.of("");

    @Option(names = "--character", paramLabel = "NAME", description = "Default: the first.")
    private @Nullable String character;

    @Option(
            names = "--hold",
            split = ",",
            paramLabel = "KEY",
            description =
                    "Up, Down, Left, Right, Shift, Space or Attack, held from tick 1; Shift@8 is held from tick 8.")
    private List<String> keys = new ArrayList<>();

    @Option(names = "--ticks", paramLabel = "N", description = "Default: 60.")
    private int ticks = 60;

    @Option(names = "--dt", paramLabel = "SECONDS", description = "The length of a tick. Default: a sixtieth.")
    private double dt = 1.0 / 60;

    @Option(
            names = "--rules",
            paramLabel = "RULES",
            description = "flags (the default), or states for the playtest option State machine.")
    private Rules rules = Rules.FLAGS;

    @Option(names = "--idle", description = "Loop the Idle clip when standing.")
    private boolean idle;

    @Option(names = "--speed-scaled", description = "Shorten frames as the speed rises above the base speed.")
    private boolean scaled;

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
        Map<GameKey, Integer> presses = new EnumMap<>(GameKey.class);
        for (String key : keys) {
            Matcher press = PRESS.matcher(key);
            if (key.isBlank()) continue;
            if (!press.matches()) {
                throw usage("\"" + key + "\" is not a key; hold Up, Down, Left, Right, Shift, Space or Attack");
            }
            presses.put(
                    GameKey.valueOf(press.group(1).toUpperCase(Locale.ROOT)),
                    press.group(2) == null ? 1 : Integer.parseInt(press.group(2)));
        }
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
