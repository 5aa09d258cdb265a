package pegbar.ui.welcome;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import pegbar.io.review.BoardRow;
import pegbar.io.review.ReviewState;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.samples.JobSample;

/** A job that the first screen leads into, with the steps of its guide. */
enum GuidedJob {
    FUNKIN(
            JobSample.FUNKIN,
            "Finish a Funkin' character",
            "Stand Juno on the stage, play the song, and line up the pose that jumps."),
    PLATFORMER(
            JobSample.PLATFORMER,
            "Tune a Godot hero",
            "Play Ember while you change the run and the jump, and send the result to Godot."),
    REVIEW(
            JobSample.REVIEW,
            "Review a cast",
            "Go through five characters, find the two bad frames, and send one report.");

    /**
     * What the user has made of the sample so far.
     *
     * @param characters the characters of the sample's open files, with their unsaved edits
     * @param saved the same characters as they are on the disk
     * @param board the rows of the review board
     */
    record Progress(List<CharacterDef> characters, List<CharacterDef> saved, List<BoardRow> board) {}

    /** One step. A step that only asks the user to look at something is never marked as done. */
    record Step(String title, String text, Predicate<Progress> isDone) {
        Step(String title, String text) {
            this(title, text, progress -> false);
        }
    }

    final JobSample sample;
    final String title;
    final String summary;

    GuidedJob(JobSample sample, String title, String summary) {
        this.sample = sample;
        this.title = title;
        this.summary = summary;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<Step> steps() {
        return switch (this) {
            case FUNKIN -> funkinSteps();
            case PLATFORMER -> platformerSteps();
            case REVIEW -> reviewSteps();
        };
    }

    private static List<Step> funkinSteps() {
        Predicate<CharacterDef> stands =
                juno(juno -> Math.abs(juno.fields().pair(FieldRole.POSITION).y() - 313) <= 30);
        Predicate<CharacterDef> linedUp = juno(juno -> offsetOf(juno, "singUP")
                .flatMap(up -> offsetOf(juno, "idle").map(up::minus))
                .filter(offset -> Math.hypot(offset.x() - 81, offset.y() - 44) <= 6)
                .isPresent());
        Predicate<CharacterDef> coloured =
                juno(juno -> !juno.fields().integers(FieldRole.BAR_COLOUR).equals(List.of(161, 161, 161)));
        return List.of(
                new Step(
                        "Put Juno on the floor",
                        "Juno floats. Drag Juno down until the feet are level with Mochi's, or use the arrow keys.",
                        edited(stands)),
                new Step(
                        "Play the song",
                        "Choose Night Light under Song, at the right, and watch Juno's feet. They jump in one pose. Space pauses."),
                new Step(
                        "Line up the pose",
                        "Press Ctrl+1 for Animate, click singUP, and press A to align its feet. Then press V to return to the stage.",
                        edited(linedUp)),
                new Step(
                        "Colour the health bar",
                        "Juno's half of the bar is grey. Choose File > Health Icon > Take Bar Colour from Icon.",
                        edited(coloured)),
                new Step(
                        "Save",
                        "Press Ctrl+S. Only the values that you changed are written. File > Open Folder opens your own mod.",
                        saved(stands.and(linedUp).and(coloured))));
    }

    private static List<Step> platformerSteps() {
        Predicate<CharacterDef> runs = hero -> hero.clipNamed("run")
                .filter(run -> run.fields().number(FieldRole.FPS) >= 14)
                .isPresent();
        Predicate<CharacterDef> jumps = hero -> PlatformerSettings.canBeHeldBy(hero)
                && PlatformerSettings.of(hero).jumpHeight() > 80;
        return List.of(
                new Step(
                        "Play",
                        "Run with the arrow keys, and jump with Space. This is the hero of a Godot project, and its legs are too slow."),
                new Step(
                        "Speed up the legs",
                        "Press Ctrl+1 for Animate, click run, and set FPS to 20. Ctrl+S then changes that one number in the Godot scene.",
                        saved(runs)),
                new Step(
                        "Raise the jump",
                        "The level's flag is 80 pixels up. Press Ctrl+3, click Tune this hero, and drag Jump height to about 90. Try it, and press Ctrl+S.",
                        saved(jumps)),
                new Step(
                        "Send it to Godot",
                        "Press Ctrl+K, and click Pack. Pegbar writes a new hero scene with your numbers, and a script that moves as it did here."),
                new Step(
                        "Reach the flag",
                        "Right-click hero.png at the left, and choose Show in File Manager. Open that folder in Godot 4, and press F5. The level uses your hero."));
    }

    private static List<Step> reviewSteps() {
        return List.of(
                new Step(
                        "Start the pass",
                        "Nobody has checked these five characters yet. Press Ctrl+Enter to visit them one after another.",
                        progress -> !progress.characters().isEmpty()),
                new Step(
                        "Approve",
                        "Every animation plays in turn. The scout is fine, so press Y. The next character appears at once.",
                        anyRow(row -> row.review().state() == ReviewState.APPROVED)),
                new Step(
                        "Report a bad frame",
                        "The baker has one. Press ] to go to the suspect frame. Press Ctrl+N, type what you see, and press Enter.",
                        anyRow(row -> row.openNotes() > 0)),
                new Step(
                        "Finish the pass",
                        "Press U to mark the baker as Needs work. Then decide about the others with Y or U. One more has a bad frame.",
                        progress -> !progress.board().isEmpty()
                                && progress.board().stream()
                                        .noneMatch(row -> row.review().isLeft())),
                new Step(
                        "Send the report",
                        "Click Report above the board. It saves one web page with your notes and every animation playing."));
    }

    private static Predicate<CharacterDef> juno(Predicate<CharacterDef> test) {
        return character -> character.name().equals("juno") && test.test(character);
    }

    private static Optional<Vec2> offsetOf(CharacterDef character, String animation) {
        return character.clipNamed(animation).map(clip -> clip.fields().pair(FieldRole.OFFSET));
    }

    private static Predicate<Progress> edited(Predicate<CharacterDef> test) {
        return progress -> progress.characters().stream().anyMatch(test);
    }

    private static Predicate<Progress> saved(Predicate<CharacterDef> test) {
        return progress -> progress.saved().stream().anyMatch(test);
    }

    private static Predicate<Progress> anyRow(Predicate<BoardRow> test) {
        return progress -> progress.board().stream().anyMatch(test);
    }
}
