package pegbar.io.ops.simulate;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.json.JsonText;
import pegbar.io.ops.create.OwnCharacterOver;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.model.playtest.AttackPhases;
import pegbar.model.playtest.GameKey;
import pegbar.model.playtest.JumpArc;
import pegbar.model.playtest.PlatformerCourse;
import pegbar.model.playtest.PlatformerGame;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerMotion;
import pegbar.model.playtest.PlatformerRole;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.model.playtest.PlatformerVariants;

/** Runs the side-view playtest without a window, and holds its state after each tick. */
public record PlatformerSimulation(
        List<Tick> ticks, PlatformerSettings settings, List<AttackPhases> attacks, List<String> warnings) {
    private static final int MOST_STEPS = 10_000_000;

    /** A tick such as 0.01666 is meant as a whole step, so a step may come this part of its length early. */
    private static final double EARLY = 0.01;

    /** The first and the last tick in which a key is held. */
    public record Hold(GameKey key, int from, int to) {}

    /**
     * The hero after one tick.
     *
     * @param position with y up
     */
    public record Tick(
            int tick,
            PlatformerRole role,
            String animation,
            boolean facesLeft,
            int index,
            Vec2 position,
            boolean onFloor,
            List<PlatformerGame.Signal> signals) {}

    /**
     * What to run.
     *
     * @param variant null for the numbers in use
     * @param onCourse whether to use the playtest's course, instead of a level floor
     */
    public record Request(
            @Nullable String character,
            @Nullable String variant,
            List<Hold> holds,
            int ticks,
            double dt,
            boolean onCourse) {}

    /** A game's file plays with the numbers of the character file over it, or else with the proposed ones. */
    public static PlatformerSimulation of(OpenFile given, Request request, FileCache cache) {
        if (request.ticks() * request.dt() > MOST_STEPS * PlatformerMotion.STEP_SECONDS) {
            throw new InputException(
                    ProblemCode.USAGE, given.path(), "the ticks last more than 46 hours; give fewer or shorter ticks");
        }
        CharacterDef chosen = given.character(request.character());
        boolean over = OwnCharacterOver.isNeededBy(given.document(), chosen);
        PageStore pages = PageStore.blocking();
        OpenFile file = over
                ? OwnCharacterOver.of(given, chosen, image -> pages.load(image).await(), cache)
                : given;
        CharacterDef character = over ? file.character(null) : chosen;
        PlatformerSettings settings = request.variant() == null
                ? PlatformerSettings.of(character)
                : PlatformerVariants.settings(
                        character,
                        file.choose(
                                ProblemCode.USAGE,
                                "variant",
                                request.variant(),
                                PlatformerVariants.names(character),
                                name -> name,
                                false));
        PlatformerHero hero = PlatformerHero.of(file.playable(character));
        PlatformerCourse course = request.onCourse()
                ? PlatformerCourse.standard(settings.tileSize(), hero.body())
                : PlatformerCourse.flat(settings.tileSize());
        return new PlatformerSimulation(
                run(new PlatformerGame(hero, settings, course), request),
                settings,
                AttackPhases.allOf(file.playable(character)),
                PlatformerSettings.limitWarnings(character));
    }

    /** A key that is pressed between two steps is seen by the next step, as in the window. */
    private static List<Tick> run(PlatformerGame game, Request request) {
        List<Tick> ticks = new ArrayList<>();
        Set<GameKey> pressed = EnumSet.noneOf(GameKey.class);
        for (int tick = 1; tick <= request.ticks(); tick++) {
            Set<GameKey> held = EnumSet.noneOf(GameKey.class);
            for (Hold hold : request.holds()) {
                if (hold.from() == tick) pressed.add(hold.key());
                if (hold.from() <= tick && tick <= hold.to()) held.add(hold.key());
            }
            List<PlatformerGame.Signal> signals = new ArrayList<>();
            while (game.steps() + 1 <= tick * request.dt() / PlatformerMotion.STEP_SECONDS + EARLY) {
                signals.addAll(game.step(PlatformerMotion.Input.ofKeys(held, pressed)));
                pressed.clear();
            }
            ticks.add(new Tick(
                    tick,
                    game.role(),
                    game.move().map(move -> move.clip().name()).orElse(""),
                    game.facesLeft(),
                    game.frame(),
                    new Vec2(game.feet().x(), 0 - game.feet().y()),
                    game.motion().onFloor(),
                    List.copyOf(signals)));
        }
        return ticks;
    }

    public String json() {
        return JsonText.of(json -> {
            json.writeArrayFieldStart("ticks");
            for (Tick tick : ticks) {
                json.writeStartObject();
                json.writeNumberField("tick", tick.tick());
                json.writeStringField("clip", tick.role().title());
                json.writeStringField("facing", facing(tick));
                json.writeNumberField("index", tick.index());
                number(json, "x", tick.position().x());
                number(json, "y", tick.position().y());
                json.writeStringField("animation", tick.animation());
                json.writeBooleanField("on_floor", tick.onFloor());
                JsonText.strings(json, "events", names(tick, false));
                JsonText.strings(json, "hits", names(tick, true));
                json.writeEndObject();
            }
            json.writeEndArray();
            JsonText.strings(json, "quirks", warnings);
            JumpArc arc = JumpArc.full(settings);
            json.writeObjectFieldStart("jump");
            number(json, "height", arc.height());
            number(json, "reach", arc.reach());
            number(json, "seconds", arc.seconds());
            number(json, "tile_size", settings.tileSize());
            json.writeEndObject();
            json.writeArrayFieldStart("attacks");
            for (AttackPhases attack : attacks) {
                json.writeStartObject();
                json.writeStringField("animation", attack.move().clip().name());
                json.writeNumberField("start_up", attack.startUp());
                json.writeNumberField("active", attack.active());
                json.writeNumberField("recovery", attack.recovery());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    public String text() {
        StringBuilder out = new StringBuilder(Simulation.HEADING);
        for (Tick tick : ticks) {
            out.append(Simulation.row(tick.tick(), tick.role().title(), facing(tick), tick.index(), tick.position()));
        }
        return out.toString();
    }

    private static String facing(Tick tick) {
        return (tick.facesLeft() ? Facing.LEFT : Facing.RIGHT).id();
    }

    private static List<String> names(Tick tick, boolean hits) {
        return tick.signals().stream()
                .filter(signal -> signal.isHit() == hits)
                .map(PlatformerGame.Signal::name)
                .toList();
    }

    private static void number(JsonGenerator json, String key, double value) throws IOException {
        json.writeFieldName(key);
        json.writeNumber(DecimalText.formatRounded(value, 6));
    }
}
