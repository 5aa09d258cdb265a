package pegbar.io.song;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Ticks;
import pegbar.model.song.Chart;
import pegbar.model.song.Note;
import pegbar.model.song.Role;
import pegbar.model.song.StagedSong;
import pegbar.model.song.TempoMap;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageMoment;

class ChartFilesTest {
    @TempDir
    Path root;

    private SongMod mod() {
        return new SongMod(root);
    }

    @Test
    void oldPsychLanesFollowTheSectionAndNewOnesDoNot() {
        String sections =
                "{'mustHitSection': false, 'sectionNotes': [[0, 1, 0], [100, 6, 0]]}, {'mustHitSection': true, 'sectionNotes': [[2400, 1, 0]]}";
        assertEquals("0 singDOWN, 1 singUP, 1 singDOWN", notes(mod().psychChart("", sections)));
        assertEquals(
                "1 singDOWN, 0 singUP, 1 singDOWN",
                notes(mod().psychChart("'format': 'psych_v1_convert', ", sections)));
    }

    @Test
    void psychNoteTypesAndGirlfriendSectionsChooseTheSingerAndThePose() {
        assertEquals(
                "2 singLEFT, 0 singLEFT-alt, 2 singLEFT, 1 singLEFT-alt, 1 SILENT, 1 HEY, 1 SILENT",
                notes(mod().psychChart("", """
                {'mustHitSection': true, 'gfSection': true, 'altAnim': true, 'sectionNotes': [[0, 0, 0], [1, 4, 0]]},
                {'mustHitSection': true, 'sectionNotes': [[2, 0, 0, 'GF Sing'], [3, 0, 0, 1], [4, 0, 0, 5], [5, 0, 0, 'Hey!'], [6, 0, 0, 3], [7, -1, 'Hey!', '', '']]}""")));
    }

    @Test
    void vSliceHasDifficultiesVariationsAndTimeSignatures() {
        mod().write("data/songs/tune/tune-metadata-erect.json", """
                {'songName': 'Tune', 'timeChanges': [{'t': 0, 'bpm': 120}, {'t': 2000, 'bpm': 120, 'n': 6, 'd': 8}], 'offsets': {'instrumental': -20, 'vocals': {'hero': 50}},
                 'playData': {'stage': 'hall', 'difficulties': ['erect', 'nightmare'], 'characters': {'player': 'hero', 'opponent': 'rival-big', 'instrumental': 'erect', 'playerVocals': ['hero']}}}""");
        Path file = mod().write("data/songs/tune/tune-chart-erect.json", """
                {'version': '2.0.0', 'notes': {'nightmare': [{'t': 0, 'd': 7, 'k': 'noanim'}], 'erect': [{'t': 0, 'd': 2, 'k': 'alt'}, {'t': 5, 'd': 4, 'k': 'fire'}]}}""");
        Stream.of("Inst", "Inst-erect", "Voices-hero-erect", "Voices-rival-erect", "Voices")
                .forEach(name -> mod().write("songs/tune/" + name + ".ogg", ""));
        ChartFile read = ChartFiles.read(file);
        assertEquals("1 singUP-alt, 0 singLEFT", notes(file));
        assertEquals(List.of("erect", "nightmare"), read.difficulties());
        assertEquals(
                Note.Kind.SILENT,
                ChartFiles.read(file, "nightmare").chart().notes().get(0).kind());
        assertEquals(8, read.chart().tempo().beatAt(Ticks.ofSeconds(3)), 1e-9);
        assertEquals("Inst-erect.ogg -20, Voices-hero-erect.ogg 30, Voices-rival-erect.ogg -20", tracks(read));
        assertTrue(assertThrows(InputException.class, () -> ChartFiles.read(file, "easy"))
                .getMessage()
                .contains("erect, nightmare"));
    }

    @Test
    void codenameHasNoteTypesTogglesAndSeveralCharactersOnALine() {
        mod().write(
                        "songs/tune/events.json",
                        "{'events': [{'time': 300, 'type': 3, 'params': [true, false, 0]}, {'time': 9, 'name': 'Camera Flash'}]}");
        Stream.of("Inst", "Inst-hard", "Voices").forEach(name -> mod().write("songs/tune/song/" + name + ".ogg", ""));
        Path file = mod().codenameChart(
                        "{'time': 0, 'id': 0}, {'time': 100, 'id': 1, 'type': 1}, {'time': 200, 'id': 2, 'type': 2}, {'time': 300, 'id': 3}",
                        "");
        assertEquals("0 singLEFT, 0 singDOWN-alt, 0 SILENT, 0 singRIGHT-alt", notes(file));
        ChartFile read = ChartFiles.read(file);
        assertEquals(
                new Role(1, 1, StageSide.PLAYER, "friend"), read.chart().roles().get(2));
        assertEquals("Inst-hard.ogg 0, Voices.ogg 0", tracks(read));
        assertEquals(List.of("Camera Flash"), read.leftOut());
    }

    @Test
    void aGradualTempoChangeIsLinearInSteps() {
        TempoMap tempo = ChartFiles.read(
                        mod().codenameChart("", "{'time': 600, 'name': 'Continuous BPM Change', 'params': [200, 16]}"))
                .chart()
                .tempo();
        // The integral of 15 / bpm over 16 steps.
        assertEquals(0.6 + 15 * 16 / 100.0 * Math.log(2), Ticks.toSeconds(tempo.timeOfStep(20)), 1e-6);
        assertEquals(200, tempo.bpmAt(Ticks.ofSeconds(3)));
    }

    @Test
    void psychFindsItsMusicByTheSongsNameAndTheCharactersVocalsFile() {
        mod().write("characters/rival.json", "{'vocals_file': 'Deep'}");
        Stream.of("inst", "Voices", "Voices-Opponent", "Voices-Deep")
                .forEach(name -> mod().write("songs/its-a-tune/" + name + ".ogg", ""));
        Path file = mod().write(
                        "data/other/other-hard.json",
                        "{'song': 'It\\u0027s a Tune!', 'bpm': 90, 'player2': 'rival', 'notes': []}");
        assertEquals("inst.ogg 0, Voices.ogg 0, Voices-Deep.ogg 0", tracks(ChartFiles.read(file)));
        assertEquals("It's a Tune! (hard)", ChartFiles.read(file).title());
    }

    @Test
    void aChartAsPeopleSaveItReadsLikeACleanOne() throws IOException {
        Path file = mod().psychChart("", "{'sectionNotes': [[600, 2, 150]]}");
        Chart clean = ChartFiles.read(file).chart();
        String text = Files.readString(file);
        for (String saved : List.of(
                "\uFEFF" + text + "\r\n",
                text + "\0\0\0",
                text.replace("150]", "\"150\", null],"),
                "// mine\n" + text)) {
            Files.writeString(file, saved);
            assertEquals(clean, ChartFiles.read(file).chart(), saved);
        }
        Files.writeString(file, text, StandardCharsets.UTF_16);
        assertEquals(List.of(file), ChartFiles.find(root));
        assertEquals(clean, ChartFiles.read(file).chart());
    }

    @Test
    void badChartsAreRefusedWithThePlace() {
        assertRefused("tune.json:2:2: ", mod().psychChart("", "{'sectionNotes': [\n['soon', 2, 0]]}"));
        assertRefused("more than an hour", mod().psychChart("", "{'sectionNotes': [[0, 2, 1e300]]}"));
        assertRefused("give a tempo", mod().psychChart("'bpm': 0, ", ""));
        assertRefused(
                "cut short",
                mod().write("data/a/a.json", "{'song': {'notes': [{'sectionNotes': []}, {'sectionNotes': [[1, "));
        assertRefused("b-metadata.json", mod().write("data/songs/b/b-chart.json", "{'version': '2.0.0', 'notes': {}}"));
    }

    @Test
    void anyValueMayBeReplacedByAnotherWithoutACrash() throws IOException {
        PlayableCharacter singer = mod().psych("rival", "idle " + SongMod.SING);
        List<Path> files = List.of(
                mod().psychChart(
                                "'events': [[5, [['Camera Follow Pos', '1', '2'], ['Hey!', '0', '1']]]], ",
                                "{'sectionBeats': 4, 'changeBPM': true, 'bpm': 90, 'sectionNotes': [[600, 2, 150, 1]]}"),
                mod().vSliceChart(
                                "{'t': 5, 'd': 4, 'l': 300}",
                                "{'t': 1, 'e': 'SetCameraBop', 'v': {'rate': 2, 'offset': 1}}, {'t': 2, 'e': 'FocusCamera', 'v': {'char': 1, 'duration': 4, 'ease': 'linear'}}"),
                mod().codenameChart(
                                "{'time': 5, 'id': 1, 'sLen': 300, 'type': 1}",
                                "{'time': 6, 'name': 'Continuous BPM Change', 'params': [200, 16]}, {'time': 7, 'name': 'Camera Movement', 'params': [1]}"));
        int read = 0;
        for (Path file : files) {
            String text = Files.readString(file);
            for (Matcher number = Pattern.compile("(?<=[ \\[])\\d+").matcher(text); number.find(); ) {
                for (String value : List.of("null", "-1", "0", "1e300", "-1e300", "1e-300", "\"x\"", "[]", "{}")) {
                    Files.writeString(file, text.substring(0, number.start()) + value + text.substring(number.end()));
                    try {
                        Chart chart = ChartFiles.read(file).chart();
                        Role role = chart.roles().get(0);
                        StageMoment moment = new StagedSong(
                                        chart,
                                        StageDef.empty("", StageEngine.PSYCH),
                                        Map.of(role, singer),
                                        Ticks.ofSeconds(2))
                                .at(Ticks.ofSeconds(1), any -> page -> Optional.empty());
                        assertEquals(1, moment.actors().size());
                        read++;
                    } catch (InputException e) {
                        assertTrue(e.problem().place().line() > 0, e.getMessage());
                    }
                }
            }
        }
        assertTrue(read > 100);
    }

    private static void assertRefused(String words, Path file) {
        String message =
                assertThrows(InputException.class, () -> ChartFiles.read(file)).getMessage();
        assertTrue(message.contains(words), message);
    }

    private static String notes(Path file) {
        return ChartFiles.read(file).chart().notes().stream()
                .map(note -> note.singer() + " "
                        + (note.kind() == Note.Kind.SUNG
                                ? note.pose() + note.suffix()
                                : note.kind().name()))
                .collect(Collectors.joining(", "));
    }

    private static String tracks(ChartFile file) {
        return file.tracks().stream()
                .map(track -> track.file().getFileName() + " " + Math.round(Ticks.toSeconds(track.start()) * 1000))
                .collect(Collectors.joining(", "));
    }

    @Test
    void aVSliceModPlaysNeitherPatchesNorTheChartsThatItWasPortedFrom() {
        Path chart = mod().vSliceChart("", "");
        mod().write("_polymod_meta.json", "{}");
        mod().write("_merge/data/songs/tune/tune-chart.json", "{'notes': {}}");
        mod().write("data/songs/tune/tune-hard.json", "{'song': {'player2': 'dad', 'bpm': 90, 'notes': []}}");
        assertEquals(List.of(chart), ChartFiles.find(root));
    }
}
