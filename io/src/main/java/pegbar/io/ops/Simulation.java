package pegbar.io.ops;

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
import pegbar.io.store.JsonText;
import pegbar.model.character.CharacterDef;
import pegbar.model.clip.Ticks;
import pegbar.model.field.Decimals;
import pegbar.model.playtest.Key;
import pegbar.model.playtest.Pace;
import pegbar.model.playtest.Playtest;
import pegbar.model.playtest.Quirk;
import pegbar.model.playtest.Variant;

/** The playtest without a window. */
public record Simulation(List<Playtest.State> states, Set<Quirk> quirks) {
    private static final int PLACES = 6;

    /**
     * Runs a file's character.
     *
     * @param presses for each key, the tick from which it is held
     */
    public static Simulation of(
            OpenFile file,
            @Nullable String name,
            Map<Key, Integer> presses,
            int ticks,
            double dt,
            Set<Variant> variants) {
        CharacterDef character = file.character(name);
        if (!Pace.isTunable(character)) {
            throw new InputException(
                    "usage",
                    file.path(),
                    "a " + file.document().format().title()
                            + " has no speed; simulate a characters.ron, or convert it to Pegbar's own format");
        }
        Playtest game = new Playtest(List.of(file.figure(character)), 0, variants);
        List<Playtest.State> states = new ArrayList<>();
        Set<Quirk> quirks = EnumSet.noneOf(Quirk.class);
        for (int tick = 1; tick <= ticks; tick++) {
            int now = tick;
            Function<IntPredicate, Set<Key>> keys = when -> presses.entrySet().stream()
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
                            Double.isFinite(axis.getValue()) ? Decimals.rounded(axis.getValue(), PLACES) : "null");
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            JsonText.strings(
                    json, "quirks", quirks.stream().map(Quirk::explanation).toList());
        });
    }

    public String text() {
        String row = "%6s  %-6s  %-6s  %6s  %10s  %10s\n";
        StringBuilder out =
                new StringBuilder(String.format(Locale.ROOT, row, "tick", "clip", "facing", "index", "x", "y"));
        for (Playtest.State state : states) {
            out.append(String.format(
                    Locale.ROOT,
                    row,
                    state.tick(),
                    state.move().title(),
                    state.facing().id(),
                    state.index(),
                    Decimals.rounded(state.position().x(), 3),
                    Decimals.rounded(state.position().y(), 3)));
        }
        return out.toString();
    }
}
