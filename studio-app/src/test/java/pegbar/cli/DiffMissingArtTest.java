package pegbar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.testing.TestRequirements;

/** Art that cannot be read is reported as that. It is never "no change", and never a change of pixels. */
class DiffMissingArtTest {
    private static final String HERO = "characters/hero.json";
    private static final String IMAGE = "images/characters/hero.png";
    private static final String ATLAS = "images/characters/hero.xml";

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Path old;
    private Path now;

    @BeforeEach
    void twoBuilds() {
        old = build("old", "0,0");
        now = build("new", "0,0");
    }

    private Path build(String name, String offsets) {
        Path mod = folder.resolve(name);
        Fixtures.character(
                mod,
                HERO,
                Fixtures.psych("", "idle:i:0,0", "singUP:u:" + offsets),
                "name='i0000' x='0' y='0' width='4' height='4'",
                "name='i0001' x='4' y='0' width='4' height='4'",
                "name='u0000' x='8' y='0' width='4' height='4'");
        return mod;
    }

    private int run(Object... args) {
        Stream.of(out, err).forEach(text -> text.getBuffer().setLength(0));
        return Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> {});
    }

    private JsonNode assertKinds(int status, List<String> kinds, Object... args) throws IOException {
        assertEquals(
                status,
                run(Stream.concat(Stream.of("diff", "--json"), Stream.of(args)).toArray()),
                () -> out + "\n" + err);
        JsonNode json = new ObjectMapper().readTree(out.toString());
        assertEquals(kinds, json.path("changes").findValuesAsText("kind"), () -> out + "\n" + err);
        return json;
    }

    /** Cuts off the pixels of a PNG, and leaves its header whole. */
    private static void truncate(Path png) throws IOException {
        Files.write(png, Arrays.copyOf(Files.readAllBytes(png), 50));
    }

    private void damage(String how, Path mod) throws IOException {
        switch (how) {
            case "no image" -> Files.delete(mod.resolve(IMAGE));
            case "text for an image" -> Files.writeString(mod.resolve(IMAGE), "This is not a picture of any kind.");
            case "half an image" -> truncate(mod.resolve(IMAGE));
            case "no atlas" -> Files.delete(mod.resolve(ATLAS));
            case "empty atlas" -> Files.writeString(mod.resolve(ATLAS), "");
            default -> {
                Files.delete(mod.resolve(ATLAS));
                Files.delete(mod.resolve(IMAGE));
            }
        }
    }

    @Test
    void everyKindOfDamageOnEitherSideOrBothIsOneEntry() throws IOException {
        for (String how :
                List.of("no image", "text for an image", "half an image", "no atlas", "empty atlas", "neither")) {
            Path broken = build(how, "0,0");
            Path alsoBroken = build(how + " too", "0,0");
            damage(how, broken);
            damage(how, alsoBroken);
            for (List<Path> pair : List.of(List.of(old, broken), List.of(broken, old), List.of(broken, alsoBroken))) {
                for (String part : List.of(HERO, "")) {
                    assertKinds(
                            2,
                            List.of("missing"),
                            pair.get(0).resolve(part),
                            pair.get(1).resolve(part));
                    assertTrue(out.toString().contains("image missing"), out::toString);
                }
            }
        }
    }

    @Test
    void theTextAndTheReportSayItAndNeverNoChange() throws IOException {
        truncate(now.resolve(IMAGE));
        Path report = folder.resolve("report.html");
        assertEquals(2, run("diff", old.resolve(HERO), now.resolve(HERO), "--report", report));
        assertEquals(1, out.toString().lines().count(), out::toString);
        for (String said : List.of(out + "" + err, Files.readString(report))) {
            assertTrue(said.contains("image missing or unreadable in the new version") && said.contains("hero.png"));
            assertFalse(said.contains("No change"));
        }
        String page = Files.readString(report);
        assertTrue(page.contains("\"stateTitle\":\"Not compared\"") && page.contains("\"changes\":[]"));
    }

    @Test
    void anAtlasOrALoneCopyWithoutItsImageIsNotUnchanged() throws IOException {
        Files.delete(old.resolve(IMAGE));
        assertKinds(2, List.of("missing"), old.resolve(ATLAS), now.resolve(ATLAS));
        Path lone = Files.copy(now.resolve(HERO), folder.resolve("copy.json"));
        assertKinds(2, List.of("missing"), lone, now.resolve(HERO));
    }

    @Test
    void charactersThatShareAMissingImageShareOneEntry() throws IOException {
        for (Path mod : List.of(old, now)) {
            Fixtures.write(mod.resolve("characters/week2/twin.json"), Files.readString(mod.resolve(HERO)));
        }
        Files.delete(now.resolve(IMAGE));
        JsonNode entry = assertKinds(2, List.of("missing"), old, now).at("/changes/0");
        assertTrue(entry.get("file").asText().endsWith(HERO));
        assertTrue(entry.get("message").asText().endsWith("week2/twin.json"), entry::toString);
    }

    @Test
    void aMoveIsStillFoundWithoutPixels() throws IOException {
        Files.delete(build("new", "3,0").resolve(IMAGE));
        JsonNode json = assertKinds(2, List.of("missing", "moved"), old, now);
        assertEquals(-3, json.at("/changes/1/dx").asInt());
    }

    @Test
    void everyFileOfAFolderIsComparedOrNamed() throws IOException {
        for (Path mod : List.of(old, now)) {
            Fixtures.image(mod.resolve("images/icon.png"), 4, 4);
            Fixtures.write(mod.resolve("readme.md"), "The same");
        }
        assertKinds(0, List.of(), old, now);
        assertEquals("", err.toString());
        Fixtures.image(now.resolve("images/icon.png"), 4, 5);
        Fixtures.write(old.resolve("songs/gone.ogg"), "A song");
        JsonNode json = assertKinds(1, List.of("pixels"), old, now);
        assertEquals(1, json.get("not_compared").size());
        assertTrue(json.at("/not_compared/0").asText().endsWith("songs/gone.ogg"));
        assertTrue(err.toString().contains("gone.ogg"), err::toString);
        Fixtures.write(now.resolve("images/icon.png"), "No longer an image");
        assertKinds(2, List.of("missing"), old, now);
    }

    @Test
    void anAnimatedPngIsNotJudgedByItsFirstFrame() throws IOException {
        for (Path mod : List.of(old, now)) {
            assertEquals(0, run("set", mod.resolve(HERO), "--clip", "idle", "fps=" + (mod.equals(old) ? 5 : 10)));
            assertEquals(0, run("render", mod.resolve(HERO), "-o", mod.resolve("film.apng")));
            Files.move(mod.resolve("film.apng"), mod.resolve("film.png"));
        }
        JsonNode json = assertKinds(1, List.of("timing"), old, now);
        assertTrue(json.at("/not_compared/0").asText().endsWith("film.png"), json::toString);
        assertEquals(2, run("diff", old.resolve("film.png"), now.resolve("film.png")));
    }

    @Test
    void aCharacterThatWasEmptiedIsNotPassedOver() throws IOException {
        Fixtures.write(now.resolve(HERO), "");
        assertKinds(2, List.of("missing"), old, now);
    }

    @Test
    void aRevisionWithoutTheImageIsNamedAsGitNamesIt() throws Exception {
        Fixtures.write(now.resolve("same.txt"), "The same");
        Fixtures.write(now.resolve("script.lua"), "old");
        truncate(now.resolve(IMAGE));
        git("init");
        git("add", ".");
        git("-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--no-gpg-sign", "-m", "First");
        Fixtures.write(build("new", "0,0").resolve("script.lua"), "new");
        JsonNode json = assertKinds(2, List.of("missing"), now, "--rev", "HEAD");
        assertTrue(json.at("/changes/0/message").asText().contains("HEAD:images"), out::toString);
        assertEquals(1, json.get("not_compared").size(), out::toString);
    }

    @Test
    void checkingPixelsFailsOnArtThatCannotBeRead() throws IOException {
        for (String how : List.of("no image", "text for an image", "half an image", "no atlas", "empty atlas")) {
            Path broken = build(how, "0,0");
            damage(how, broken);
            assertEquals(1, run("check", broken, "--pixels"), how);
            assertTrue(out.toString().contains(how.contains("image") ? "hero.png" : "hero.xml"), out::toString);
        }
    }

    private void git(String... args) throws Exception {
        Process git = new ProcessBuilder(
                        Stream.concat(Stream.of(TestRequirements.program("git").toString()), Stream.of(args))
                                .toList())
                .directory(now.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(git.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, git.waitFor(), said);
    }
}
