package pegbar.model.atlas;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.model.geom.Rect;

/** Prefixes and indices, by the worked table of the format page. */
public class FrameLookupRulesTest {
    /** An atlas of 1 x 1 frames; {@code stem#n} stands for n frames numbered from 0000. */
    public static Atlas atlas(String... names) {
        List<Frame> frames = new ArrayList<>();
        for (String name : names) {
            int hash = name.indexOf('#');
            List<String> all = hash < 0
                    ? List.of(name)
                    : IntStream.range(0, Integer.parseInt(name.substring(hash + 1)))
                            .mapToObj(i -> String.format(Locale.ROOT, "%s%04d", name.substring(0, hash), i))
                            .toList();
            all.forEach(
                    one -> frames.add(new Frame(frames.size(), one, 0, new Rect(frames.size(), 0, 1, 1), false, null)));
        }
        return new Atlas(frames);
    }

    private static List<String> names(List<Frame> frames) {
        return frames.stream().map(Frame::name).toList();
    }

    @Test
    void missFramesFallBetweenTheFirstTwoOfTheirPose() {
        Atlas atlas = atlas("BF NOTE LEFT#15", "BF NOTE LEFT MISS#34");
        List<String> found = names(FrameLookupRules.FLIXEL.byPrefix(atlas, "BF NOTE LEFT"));
        assertEquals(49, found.size());
        assertEquals(
                List.of("BF NOTE LEFT0000", "BF NOTE LEFT MISS0000", "BF NOTE LEFT MISS0033", "BF NOTE LEFT0001"),
                Stream.of(0, 1, 34, 35).map(found::get).toList());
        assertEquals(
                15, FrameLookupRules.FLIXEL.byPrefix(atlas, "BF NOTE LEFT0").size());
        assertEquals(
                List.of("BF NOTE LEFT0000", "BF NOTE LEFT0001"),
                names(FrameLookupRules.FLIXEL.byIndices(atlas, "BF NOTE LEFT", List.of(0, 1), "")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Idle instance 10001,Idle instance 10000 | Idle  | Idle instance 10001,Idle instance 10000 |",
                "a10.png,a2.png             | a     | a2.png,a10.png         |",
                "walk-2,walk-1,walk-3       | walk  | walk-1,walk-2,walk-3   | walk-3,walk-2,walk-1",
                "walk-2,walk-1,walk-3       | walk- | walk-1,walk-2,walk-3   |",
                "run_2,run_1                | run   | run_2,run_1            |",
                "run_2,run_1                | run_  | run_1,run_2            |",
                "hit10000,hit10001,hit20000 | hit1  | hit10000,hit10001      |",
                "a0x10,a 11,a010            | a     | a010,a 11,a0x10        |",
                "b1.png,b30000,b25          | b     | b25,b1.png,b30000      |",
                "a1,A0,a1                   | a     | a1                     |",
            })
    void prefixes(String frames, String prefix, String current, String older) {
        Atlas atlas = atlas(frames.split(","));
        assertEquals(current, String.join(",", names(FrameLookupRules.FLIXEL.byPrefix(atlas, prefix))));
        assertEquals(
                older == null ? current : older,
                String.join(",", names(FrameLookupRules.FLIXEL_BEFORE_5_7.byPrefix(atlas, prefix))));
    }

    @Test
    void anIndexIsTheNumberInTheName() {
        Atlas instances = atlas("Idle instance 1#2");
        for (String prefix : List.of("Idle", "Idle instance ")) {
            assertEquals(List.of(), FrameLookupRules.FLIXEL.byIndices(instances, prefix, List.of(0, 1), ""));
        }
        assertEquals(
                2,
                FrameLookupRules.FLIXEL
                        .byIndices(instances, "Idle instance 1", List.of(0, 1), "")
                        .size());
        assertEquals(
                List.of("a2.png"),
                names(FrameLookupRules.FLIXEL.byIndices(atlas("a10.png", "a2.png"), "a", List.of(2), "")));
        assertEquals(
                List.of("a2R"), names(FrameLookupRules.FLIXEL.byIndices(atlas("a2L", "a2R"), "a", List.of(2), "R")));
        assertEquals(
                List.of("g0001", "g0000", "g0001"),
                names(FrameLookupRules.FLIXEL.byIndices(atlas("g#30"), "g", List.of(30, 1, 0, 1), "")));
    }

    @Test
    void repeatedNamesCountOnceInASheetButAgainInTheNext() {
        assertEquals(
                List.of(0, 1),
                FrameLookupRules.FLIXEL.byPrefix(Atlas.combine(List.of(atlas("a0", "a0"), atlas("a0"))), "").stream()
                        .map(Frame::page)
                        .toList());
        Atlas withBlank =
                new Atlas(List.of(atlas("a0").frames().get(0), new Frame(1, "a0", 0, Rect.EMPTY, false, null)));
        assertEquals(2, FrameLookupRules.FLIXEL.byPrefix(withBlank, "a").size());
        assertEquals(
                1, FrameLookupRules.FLIXEL_BEFORE_5_7.byPrefix(withBlank, "a").size());
    }

    @Test
    void aLargeAtlasFindsWhatAScanFinds() {
        Random random = new Random(6);
        Supplier<String> word = () -> random.ints(random.nextInt(5), 0, 4)
                .mapToObj(letter -> "a 0\uffff".substring(letter, letter + 1))
                .collect(Collectors.joining());
        Atlas atlas = new Atlas(IntStream.range(0, 800)
                .mapToObj(id -> new Frame(id, word.get(), 0, new Rect(0, 0, 1, 1), false, null))
                .toList());
        Stream.generate(word)
                .limit(200)
                .forEach(prefix -> assertEquals(
                        atlas.frames().stream()
                                .filter(frame -> frame.name().startsWith(prefix))
                                .toList(),
                        atlas.framesStartingWith(prefix)));
    }
}
