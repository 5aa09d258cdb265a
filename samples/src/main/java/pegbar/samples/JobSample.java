package pegbar.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;

/** A small game with work left in it, for practising one job. Each has its own folder, so it never changes a {@link Sample}. */
public enum JobSample {
    /** The Juno sample's mod, in which Juno floats, has a pose that jumps, and has a grey health bar. */
    FUNKIN("rooftop-mod", Sample.JUNO.files()),
    /** A Godot project whose hero has a slow run, and cannot jump up to the flag. */
    PLATFORMER(
            "platformer",
            List.of(
                    "platformer/hero.tscn",
                    "platformer/hero.gd",
                    "platformer/hero.png",
                    "platformer/level.tscn",
                    "platformer/level.gd",
                    "platformer/project.godot")),
    /** Five walkers, of whom two have a bad frame. */
    REVIEW(
            "village",
            List.of(
                    "village/assets/characters/characters.ron",
                    "village/assets/scout.png",
                    "village/assets/baker.png",
                    "village/assets/witch.png",
                    "village/assets/guard.png",
                    "village/assets/wizard.png"));

    private static final String JUNO_FILE = "juno/characters/juno.json";

    /** Juno's finished position, offset of singUP and bar colour, each with the value that takes its place. */
    private static final Map<String, String> UNFINISHED = Map.of(
            "[60, 313]", "[60, 193]",
            "[81, 44]", "[0, 0]",
            "[255, 145, 66]", "[161, 161, 161]");

    private final String folderName;

    @SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
    private final List<String> sources;

    JobSample(String folderName, List<String> sources) {
        this.folderName = folderName;
        this.sources = sources;
    }

    /** The paths of the files in this jar that the game is made from. The first is the one to open. */
    public List<String> sources() {
        return sources;
    }

    /** The path of the job's picture in this jar. */
    public String picturePath() {
        return "job-pictures/" + name().toLowerCase(Locale.ROOT) + ".png";
    }

    /** Returns the job's picture, as a PNG that is five units wide and three high. */
    public byte[] picture() {
        return Sample.read(picturePath());
    }

    /** The game's folder, under the folder that holds the user's copies of the samples. */
    public Path folderIn(Path samples) {
        return samples.resolve(folderName);
    }

    /** Writes the files that the user's copy does not have yet, so that earlier work is kept. Returns the file to open. */
    public Path copyTo(Path samples, BiConsumer<Path, byte[]> writer) {
        Map<String, Path> targets = new LinkedHashMap<>();
        sources.forEach(source ->
                targets.put(source, folderIn(samples).resolve(source.substring(source.indexOf('/') + 1))));
        targets.forEach((source, target) -> {
            if (!Files.exists(target)) writer.accept(target, contents(source));
        });
        return targets.values().iterator().next();
    }

    private static byte[] contents(String source) {
        if (!source.equals(JUNO_FILE)) return Sample.read(source);
        String text = new String(Sample.read(source), UTF_8);
        for (Map.Entry<String, String> change : UNFINISHED.entrySet()) {
            text = text.replace(change.getKey(), change.getValue());
        }
        return text.getBytes(UTF_8);
    }
}
