package pegbar.samples;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * A sample project. Its files are in this jar, and are copied out before they are opened, so that they can be saved.
 *
 * @param files paths under the samples folder; the first is the one to open
 */
public record Sample(String id, String title, String description, List<String> files) {
    public static final Sample JUNO = new Sample(
            "juno",
            "Juno",
            "Two Psych singers, a stage and a song",
            Stream.of(
                            "characters/juno.json",
                            "images/characters/juno.xml",
                            "images/characters/juno.png",
                            "characters/mochi.json",
                            "images/characters/mochi.xml",
                            "images/characters/mochi.png",
                            "images/icons/icon-juno.png",
                            "images/icons/icon-mochi.png",
                            "stages/rooftop.json",
                            "stages/rooftop.lua",
                            "images/rooftop/sky.png",
                            "images/rooftop/far-city.png",
                            "images/rooftop/near-city.png",
                            "images/rooftop/roof.png",
                            "images/rooftop/lights.png",
                            "images/rooftop/speaker.png",
                            "images/rooftop/speaker.xml",
                            "data/night-light/night-light.json",
                            "songs/night-light/Inst.ogg",
                            "songs/night-light/Voices-Opponent.ogg",
                            "songs/night-light/Voices-Player.ogg")
                    .map(file -> "juno/" + file)
                    .toList());
    public static final Sample MEADOW = new Sample(
            "meadow",
            "Meadow",
            "Two walkers in a characters.ron",
            List.of("meadow/assets/characters/characters.ron", "meadow/assets/scout.png", "meadow/assets/witch.png"));
    public static final Sample EMBER = new Sample(
            "ember",
            "Ember",
            "A side-view hero with boxes",
            List.of("ember/ember.character.json", "ember/ember.xml", "ember/ember.png"));
    public static final Sample PIP = new Sample(
            "pip",
            "Pip",
            "Layers and colour zones",
            List.of(
                    "pip/pip.character.json",
                    "pip/skin.json",
                    "pip/body.png",
                    "pip/clothes.png",
                    "pip/hair/long.png",
                    "pip/hair/short.png",
                    "pip/hat/cap.png",
                    "pip/hat/pointed.png"));
    public static final Sample COURTYARD = new Sample(
            "courtyard",
            "Courtyard",
            "A scene with models and scripts",
            Stream.of(
                            Stream.of(
                                    "project.json",
                                    "scenes/main.json",
                                    "scenes/hall.json",
                                    "scripts/Walk.js",
                                    "scripts/Follow.js",
                                    "scripts/Door.js",
                                    "assets/models/courtyard.mtl"),
                            Stream.of("crate", "door", "ground", "hall", "house", "tree")
                                    .map(model -> "assets/models/" + model + ".obj"),
                            Stream.of("crate", "grass", "leaves", "planks", "roof", "stone")
                                    .map(texture -> "assets/models/" + texture + ".png"),
                            PIP.files.stream().map(file -> "assets/characters/" + file))
                    .flatMap(files -> files)
                    .map(file -> "courtyard/" + file)
                    .toList());
    public static final List<Sample> ALL = List.of(JUNO, MEADOW, EMBER, PIP, COURTYARD);

    /** Returns a small picture of the sample, as a PNG. */
    public byte[] cover() {
        return read(id + "/cover.png");
    }

    /**
     * Writes the files that a folder does not have yet, so that edits to earlier copies are kept. Returns the file to
     * open.
     */
    public Path copyTo(Path folder, BiConsumer<Path, byte[]> writer) {
        for (String file : files) {
            if (!Files.exists(folder.resolve(file))) writer.accept(folder.resolve(file), read(file));
        }
        return folder.resolve(files.get(0));
    }

    static byte[] read(String file) {
        try (InputStream in = requireNonNull(Sample.class.getResourceAsStream("projects/" + file), file)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
