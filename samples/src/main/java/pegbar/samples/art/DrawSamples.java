package pegbar.samples.art;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import pegbar.samples.JobSample;

/** Draws every sample into the folder that it is given. The song needs the program {@code oggenc}, from vorbis-tools. */
public final class DrawSamples {
    private DrawSamples() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (Map.Entry<String, byte[]> file : files().entrySet()) {
            Path path = Path.of(args[0]).resolve(file.getKey());
            Files.createDirectories(requireNonNull(path.getParent()));
            Files.write(path, file.getValue());
        }
        for (Map.Entry<String, byte[]> sound : sounds().entrySet()) {
            encode(sound.getValue(), Path.of(args[0]).resolve(sound.getKey()));
        }
    }

    /** The samples of each sound, before they are encoded. */
    static Map<String, byte[]> sounds() {
        return Map.of(
                "juno/songs/night-light/Inst.ogg",
                JunoSong.instrumental(),
                "juno/songs/night-light/Voices-Opponent.ogg",
                JunoSong.voice(Singer.JUNO),
                "juno/songs/night-light/Voices-Player.ogg",
                JunoSong.voice(Singer.MOCHI));
    }

    private static void encode(byte[] samples, Path file) throws IOException, InterruptedException {
        Files.createDirectories(requireNonNull(file.getParent()));
        Process encoder = new ProcessBuilder(
                        "oggenc",
                        "--quiet",
                        "--raw",
                        "--raw-chan=1",
                        "--raw-rate=" + JunoSong.RATE,
                        "--quality=1",
                        "--serial=1",
                        "--output=" + file,
                        "-")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream input = encoder.getOutputStream()) {
            input.write(samples);
        }
        if (encoder.waitFor() != 0) throw new IOException("oggenc could not write " + file);
    }

    private static void addJunosGame(Map<String, byte[]> all) throws IOException {
        for (Singer singer : Singer.values()) {
            JunoSheet sheet = new JunoSheet(singer);
            all.put(
                    "juno/characters/" + singer.id() + ".json",
                    sheet.psychJson().getBytes(UTF_8));
            all.put(
                    "juno/images/characters/" + singer.id() + ".xml",
                    sheet.sparrowXml().getBytes(UTF_8));
            all.put("juno/images/characters/" + singer.id() + ".png", png(sheet.page()));
            all.put("juno/images/icons/icon-" + singer.id() + ".png", png(JunoArt.icon(singer)));
        }
        for (Map.Entry<String, BufferedImage> image : RooftopStage.images().entrySet()) {
            all.put("juno/images/rooftop/" + image.getKey() + ".png", png(image.getValue()));
        }
        all.put("juno/images/rooftop/speaker.xml", RooftopStage.speakerXml().getBytes(UTF_8));
        all.put("juno/stages/rooftop.json", RooftopStage.JSON.getBytes(UTF_8));
        all.put("juno/stages/rooftop.lua", RooftopStage.SCRIPT.getBytes(UTF_8));
        all.put("juno/data/night-light/night-light.json", JunoSong.chart().getBytes(UTF_8));
    }

    private static void addJobs(Map<String, byte[]> all) throws IOException {
        PlatformerProject.texts().forEach((file, text) -> all.put("platformer/" + file, text.getBytes(UTF_8)));
        all.put("platformer/hero.png", png(EmberSheet.page()));
        all.put(
                "village/assets/characters/characters.ron",
                VillageCast.charactersRon().getBytes(UTF_8));
        for (Map.Entry<String, BufferedImage> sheet : VillageCast.sheets().entrySet()) {
            all.put("village/assets/" + sheet.getKey() + ".png", png(sheet.getValue()));
        }
        all.put(JobSample.FUNKIN.picturePath(), png(JobPictures.funkin()));
        all.put(JobSample.PLATFORMER.picturePath(), png(JobPictures.platformer()));
        all.put(JobSample.REVIEW.picturePath(), png(JobPictures.review()));
    }

    static Map<String, byte[]> files() throws IOException {
        BufferedImage scout = PixelCharacterArt.SCOUT.sheet();
        BufferedImage witch = PixelCharacterArt.WITCH.sheet();
        Map<String, byte[]> all = new HashMap<>(Map.of(
                "juno/cover.png",
                        png(JunoArt.draw(Singer.JUNO, JunoPose.idle(1), 0.36).getSubimage(20, 14, 240, 240)),
                "meadow/assets/characters/characters.ron",
                        PixelCharacterArt.charactersRon().getBytes(UTF_8),
                "meadow/assets/scout.png", png(scout),
                "meadow/assets/witch.png", png(witch),
                "meadow/cover.png", png(pair(scout, witch))));
        addJunosGame(all);
        addJobs(all);
        all.put("ember/ember.character.json", EmberSheet.CHARACTER.getBytes(UTF_8));
        all.put("ember/ember.xml", EmberSheet.sparrowXml().getBytes(UTF_8));
        all.put("ember/ember.png", png(EmberSheet.page()));
        all.put("ember/cover.png", png(EmberSheet.cover()));
        Map<String, BufferedImage> layers = LayeredCharacterArt.sheets();
        for (Map.Entry<String, BufferedImage> layer : layers.entrySet()) {
            all.put("pip/" + layer.getKey(), png(layer.getValue()));
        }
        all.put("pip/pip.character.json", LayeredCharacterArt.character().getBytes(UTF_8));
        all.put("pip/skin.json", LayeredCharacterArt.skins().getBytes(UTF_8));
        all.put(
                "pip/cover.png",
                png(pair(
                        LayeredCharacterArt.layeredCell(layers, "body", "hair/short"),
                        LayeredCharacterArt.layeredCell(layers, "body", "clothes", "hair/long", "hat/cap"))));
        for (String file : List.copyOf(all.keySet())) {
            if (file.startsWith("pip/") && !file.endsWith("cover.png")) {
                all.put("courtyard/assets/characters/" + file, all.get(file));
            }
        }
        CourtyardScene.texts().forEach((file, text) -> all.put("courtyard/" + file, text.getBytes(UTF_8)));
        for (Map.Entry<String, BufferedImage> texture :
                CourtyardScene.textures().entrySet()) {
            all.put("courtyard/assets/models/" + texture.getKey() + ".png", png(texture.getValue()));
        }
        all.put(
                "courtyard/cover.png",
                png(CourtyardScene.cover(
                        LayeredCharacterArt.layeredCell(layers, "body", "clothes", "hair/long", "hat/cap"))));
        return all;
    }

    private static BufferedImage pair(BufferedImage left, BufferedImage right) {
        BufferedImage cover = new BufferedImage(240, 240, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = cover.createGraphics();
        int cell = PixelCharacterArt.CELL;
        g.drawImage(left.getSubimage(2 * cell, 2 * cell, cell, cell), -38, 24, 3 * cell, 3 * cell, null);
        g.drawImage(right.getSubimage(2 * cell, cell, cell, cell), 80, 24, 3 * cell, 3 * cell, null);
        g.dispose();
        return cover;
    }

    private static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }
}
