package pegbar.model.playtest;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A designer's playtest: the game, the record of their last run, and the ghost that replays that run with other
 * numbers. It is for one thread.
 */
public final class PlatformerSession {
    /** A run is recorded for ten minutes at most. */
    private static final int MOST_STEPS = 36_000;

    private static final int MOST_SIGNALS = 200;

    private PlatformerHero hero;
    private PlatformerSettings settings;
    private PlatformerSettings ghostSettings;
    private PlatformerCourse course;
    private PlatformerGame game;
    private @Nullable PlatformerGame ghost;
    private final List<PlatformerMotion.Input> recording = new ArrayList<>();
    private List<PlatformerMotion.Input> lastRun = List.of();
    private final Deque<PlatformerGame.Signal> signals = new ArrayDeque<>();
    private boolean replaying;
    private int hits;

    public PlatformerSession(PlatformerHero hero, PlatformerSettings settings) {
        this.hero = hero;
        this.settings = settings;
        ghostSettings = settings;
        course = PlatformerCourse.standard(settings.tileSize(), hero.body());
        game = new PlatformerGame(hero, settings, course);
    }

    /** Goes on with other art or numbers. */
    public void continueWith(PlatformerHero newHero, PlatformerSettings newSettings, PlatformerSettings forGhost) {
        hero = newHero;
        settings = newSettings;
        ghostSettings = forGhost;
        course = PlatformerCourse.standard(settings.tileSize(), hero.body());
        game.continueWith(hero, settings, course);
        if (ghost != null) ghost.continueWith(hero, ghostSettings, course);
    }

    /** Returns to the start. What the player did since the last start becomes the last run. */
    public void restart() {
        if (!replaying && !recording.isEmpty()) lastRun = List.copyOf(recording);
        recording.clear();
        signals.clear();
        hits = 0;
        replaying = false;
        ghost = null;
        game = new PlatformerGame(hero, settings, course);
    }

    public boolean hasRun() {
        return !recording.isEmpty() || !lastRun.isEmpty();
    }

    /** Plays the last run again, for both the hero and the ghost. The player takes over the hero by pressing a key. */
    public void replay() {
        restart();
        replaying = !lastRun.isEmpty();
        if (replaying) ghost = new PlatformerGame(hero, ghostSettings, course);
    }

    public void step(PlatformerMotion.Input player) {
        PlatformerMotion.Input recorded =
                game.steps() < lastRun.size() ? lastRun.get((int) game.steps()) : PlatformerMotion.Input.NONE;
        if (ghost != null) ghost.step(recorded);
        replaying &= player.equals(PlatformerMotion.Input.NONE);
        PlatformerMotion.Input input = replaying ? recorded : player;
        // A run starts with its first key, so that a replay does not start with a wait.
        if (recording.size() < MOST_STEPS && !(recording.isEmpty() && input.equals(PlatformerMotion.Input.NONE))) {
            recording.add(input);
        }
        for (PlatformerGame.Signal signal : game.step(input)) {
            if (signal.isHit()) hits++;
            signals.addLast(signal);
            if (signals.size() > MOST_SIGNALS) signals.removeFirst();
        }
    }

    public PlatformerGame game() {
        return game;
    }

    public Optional<PlatformerGame> ghost() {
        return Optional.ofNullable(ghost);
    }

    public boolean isReplaying() {
        return replaying;
    }

    public PlatformerHero hero() {
        return hero;
    }

    public PlatformerSettings settings() {
        return settings;
    }

    public PlatformerSettings ghostSettings() {
        return ghostSettings;
    }

    public PlatformerCourse course() {
        return course;
    }

    /** The latest events and hits, oldest first. */
    public List<PlatformerGame.Signal> signals() {
        return List.copyOf(signals);
    }

    /** How often the dummy has been hit since the start. */
    public int hits() {
        return hits;
    }
}
