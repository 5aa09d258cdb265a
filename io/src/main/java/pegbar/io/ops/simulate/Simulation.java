package pegbar.io.ops.simulate;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.json.JsonText;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.model.playtest.GameKey;
import pegbar.model.playtest.GameQuirk;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.Playtest;
import pegbar.model.playtest.PlaytestRules;

/** Runs the playtest without a window, and holds its state after each tick. */
public record Simulation(List<Playtest.State> states, Set<GameQuirk> quirks) {
    private static final int PLACES = 6;
    private static final String ROW = "%6s  %-6s  %-6s  %6s  %10s  %10s\n";
    static final String HEADING = String.format(Locale.ROOT, ROW, "tick", "clip", "facing", "index", "x", "y");

    /**
     * Runs a file's character.
     *
     * @param presses for each key, the tick from which it is held
     */
    public static Simulation of(
            OpenFile file,
            @Nullable String name,
            Map<GameKey, Integer> presses,
            int ticks,
            double dt,
            Set<PlaytestRules> variants) {
        CharacterDef character = file.character(name);
        if (!MovementSpeeds.isTunable(character)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file.path(),
                    "a " + file.document().format().title()
                            + " has no speed; simulate a characters.ron, convert it to Pegbar's own format, or use --rules platformer");
        }
        Playtest game = new Playtest(List.of(file.playable(character)), 0, variants);
        List<Playtest.State> states = new ArrayList<>();
        Set<GameQuirk> quirks = EnumSet.noneOf(GameQuirk.class);
        for (int tick = 1; tick <= ticks; tick++) {
            int now = tick;
            Function<IntPredicate, Set<GameKey>> keys = when -> presses.entrySet().stream()
                    .filter(press -> when.test(press.getValue()))
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toSet());
            states.add(game.step(
                    new Playtest.Input(keys.apply(from -> from <= now), keys.apply(from -> from == now), -1),
                    Ticks.ofSeconds(dt)));
            quirks.addAll(game.quirks());
        }
        return new Simulation(states, quirks);
    }

    public String json() {
        return JsonText.of(json -> {
            json.writeArrayFieldStart("ticks");
            for (Playtest.State state : states) {
                json.writeStartObject();
                json.writeNumberField("tick", state.tick());
                json.writeStringField("clip", state.move().title());
                json.writeStringField("facing", state.facing().id());
                json.writeNumberField("index", state.index());
                for (Map.Entry<String, Double> axis : List.of(
                        Map.entry("x", state.position().x()),
                        Map.entry("y", state.position().y()))) {
                    json.writeFieldName(axis.getKey());
                    json.writeNumber(
                            Double.isFinite(axis.getValue())
                                    ? DecimalText.formatRounded(axis.getValue(), PLACES)
                                    : "null");
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            JsonText.strings(
                    json, "quirks", quirks.stream().map(GameQuirk::explanation).toList());
        });
    }

    public String text() {
        StringBuilder out = new StringBuilder(HEADING);
        for (Playtest.State state : states) {
            out.append(row(state.tick(), state.move().title(), state.facing().id(), state.index(), state.position()));
        }
        return out.toString();
    }

    static String row(long tick, String clip, String facing, long index, Vec2 position) {
        return String.format(
                Locale.ROOT,
                ROW,
                tick,
                clip,
                facing,
                index,
                DecimalText.formatRounded(position.x(), 3),
                DecimalText.formatRounded(position.y(), 3));
    }
}
