package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.testing.LongRun;

/**
 * Builds random mods with shared sheets and runs random commands on them. Every character that a command was not asked to
 * change must show what it showed. {@code -Dpegbar.randomMods=500} tries more mods.
 */
@LongRun
class RandomCommandsTest {
    private static final List<String> PREFIXES = List.of("idle", "left", "angry", "up");
    private static final List<String> SHEETS = List.of("characters/s", "characters/t", "characters/s-2");

    @TempDir
    Path folder;

    private Random random;
    private TestMod mod;
    private List<Path> sheets;
    private List<Path> characters;

    /** {@code asked} is the character that it is meant to change, or the mod's folder if there is none. */
    private record Command(String kind, Path asked, List<Object> words) {}

    @Test
    void noCommandChangesACharacterThatItWasNotAskedToChange() throws IOException {
        Set<String> succeeded = new TreeSet<>();
        int refused = 0;
        for (int seed = 0; seed < Integer.getInteger("pegbar.randomMods", 12); seed++) {
            buildMod(seed);
            for (int step = 0; step < 10; step++) {
                Command command = command();
                if (runAndCompare(command, "seed " + seed + ", step " + step + ": " + command.words)) {
                    succeeded.add(command.kind);
                } else {
                    refused++;
                }
            }
        }
        assertTrue(
                succeeded.containsAll(Set.of("convert", "fix", "pack atlas", "pack character", "rename", "set")),
                succeeded.toString());
        assertTrue(refused > 0, "some commands must be harmful enough to be refused");
    }

    /** Returns whether the command succeeded. One character may be damaged while it runs, and is repaired afterwards. */
    private boolean runAndCompare(Command command, String where) throws IOException {
        Map<Path, CharacterLook> looks = new HashMap<>();
        characters.forEach(character -> looks.put(character, CharacterLook.of(character)));
        Path damaged = pick(characters);
        String whole = Files.readString(damaged);
        boolean damaging = random.nextInt(5) == 0 && !command.words.contains(damaged) && !command.asked.equals(damaged);
        if (damaging) {
            Files.writeString(damaged, whole.substring(0, whole.stripTrailing().length() - 1));
        }
        Map<Path, String> before = mod.contents();

        TestMod.Result result = mod.run(command.words.toArray());

        assertFalse(result.err().contains("unexpected"), where + "\n" + result.err());
        if (result.status() == 2) assertEquals(before, mod.contents(), where);
        if (damaging) Files.writeString(damaged, whole);
        looks.remove(command.asked);
        looks.forEach((character, look) -> look.assertKeptBy(character, where + " changed " + character));
        return result.status() != 2;
    }

    private void buildMod(int seed) throws IOException {
        random = new Random(seed * 7919L);
        mod = new TestMod(folder.resolve("seed" + seed));
        sheets = new ArrayList<>();
        characters = new ArrayList<>();
        for (String name : SHEETS.subList(0, 2 + random.nextInt(2))) {
            sheets.add(mod.sheet(name, random, PREFIXES.toArray(String[]::new)));
        }
        if (random.nextInt(4) == 0) Files.copy(sheets.get(1), sheets.get(1).resolveSibling("second.xml"));
        for (int i = 0; i < 5; i++) {
            String file = pick(List.of("", "", "week2/", "a/b/")) + "c" + i;
            String sheet = SHEETS.get(random.nextInt(sheets.size()));
            String spelt = random.nextInt(4) == 0 ? sheet.replace("/s", "/s".toUpperCase(Locale.ROOT)) : sheet;
            List<String> shuffled = new ArrayList<>(PREFIXES);
            Collections.shuffle(shuffled, random);
            String[] prefixes = shuffled.subList(0, 1 + random.nextInt(2)).toArray(String[]::new);
            characters.add(
                    switch (random.nextInt(5)) {
                        case 0 -> mod.vslice(file, spelt, prefixes);
                        case 1 -> mod.codename(file, spelt, prefixes);
                        default -> mod.psych(file, spelt, prefixes);
                    });
        }
    }

    private Command command() {
        Path character = pick(characters);
        Path sheet = pick(sheets);
        Path image = sheet.resolveSibling(sheet.getFileName().toString().replace(".xml", ".png"));
        String option =
                pick(List.of("--scale=0.5", "--scale=2", "--drop-unused", "--max-size=40", "--rotate", "--padding=5"));
        String frame = pick(PREFIXES) + "000" + random.nextInt(3);
        return switch (random.nextInt(11)) {
            case 0, 1, 2 -> of("pack character", "pack", character, "-o", mod.root, "--force", option);
            case 3, 4 ->
                of("pack atlas", "pack", sheet, "-o", pick(List.of(sheet, sheet, pick(sheets))), "--force", option);
            case 5 ->
                of("pack as JSON", "pack", pick(sheets), "-o", image.toString().replace(".png", ".json"), "--force");
            case 6 ->
                of(
                        "rename",
                        "set",
                        sheet,
                        "--frame",
                        frame,
                        "name=" + frame.replace("000", pick(List.of("000", "001"))) + pick(List.of("", "x")));
            case 7 -> of("render", "render", character, "-o", image);
            case 8 ->
                of(
                        "convert",
                        "convert",
                        character,
                        "--to",
                        pick(List.of("psych", "vslice", "codename")),
                        "--name",
                        "made",
                        "-o",
                        mod.root,
                        "--force");
            case 9 -> of("fix", "check", mod.root, "--fix");
            default -> new Command("set", character, List.of("set", character, "scale=" + pick(List.of(1, 2))));
        };
    }

    private Command of(String kind, Object... words) {
        return new Command(kind, mod.root, Stream.of(words).toList());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
