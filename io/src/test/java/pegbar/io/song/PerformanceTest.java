package pegbar.io.song;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Ticks;
import pegbar.model.geom.Vec2;
import pegbar.model.song.CameraState;
import pegbar.model.song.Chart;
import pegbar.model.song.Note;
import pegbar.model.song.Performance;
import pegbar.model.song.Role;
import pegbar.model.song.SingingCharacter;
import pegbar.model.song.SongCamera;
import pegbar.model.song.SongGame;
import pegbar.model.song.StrumLine;
import pegbar.model.song.TempoMap;

/** The expected times are worked out by hand from each game's rules. */
class PerformanceTest {
    @TempDir
    Path root;

    private SongMod mod() {
        return new SongMod(root);
    }

    @Test
    void aPsychPoseLasts660MillisecondsAndDoesNotWaitForTheBeat() {
        assertEquals(
                "0 idle, 600 singLEFT, 1260 idle, 2400 idle",
                starts(
                        mod().psychChart("", "{'sectionNotes': [[600, 0, 0]]}"),
                        mod().psych("rival", "idle singLEFT"),
                        2.4));
    }

    @Test
    void psychDancesRightFirstAndTheOthersLeft() {
        Path chart = mod().psychChart("", "");
        assertEquals("0 danceRight, 600 danceLeft", starts(chart, mod().psych("a", "danceLeft danceRight"), 1));
        assertEquals("0 danceLeft, 600 danceRight", starts(chart, mod().vSlice("b", "danceLeft danceRight"), 1));
        assertEquals("0 danceLeft, 600 danceRight", starts(chart, mod().codename("c", "danceLeft danceRight"), 1));
    }

    @Test
    void aSustainFollowsEachGamesRule() {
        Path chart = mod().psychChart("", "{'sectionNotes': [[300, 2, 450]]}");
        assertEquals(
                "0 idle, 300 singUP, 450 singUP, 600 singUP, 1260 idle",
                starts(chart, mod().psych("a", "idle singUP"), 1.3));
        assertEquals(
                "0 idle, 300 singUP-hold, 1260 idle", starts(chart, mod().psych("b", "idle singUP singUP-hold"), 1.3));
        assertEquals(
                "0 idle, 300 singUP, 450 singUP, 600 singUP, 1200 idle",
                starts(chart, mod().codename("c", "idle singUP"), 1.3));
        assertEquals(
                "0 idle, 300 singUP, 700 singUP-hold, 1350 singUP-end, 1750 idle",
                starts(chart, mod().vSlice("d", "idle singUP singUP-hold singUP-end"), 2));
    }

    @Test
    void aMissingAlternatePoseKeepsTheOldClipInPsychAndFallsBackElsewhere() {
        Path chart =
                mod().psychChart("", "{'altAnim': true, 'sectionNotes': [[300, 2, 0], [450, 1, 0, 'No Animation']]}");
        assertEquals(
                "0 idle, 300 singUP-alt", starts(chart, mod().psych("a", "idle singDOWN-alt singUP singUP-alt"), 0.5));
        assertEquals("0 idle", starts(chart, mod().psych("b", "idle singUP"), 0.5));
        assertEquals("0 idle, 300 singUP", starts(chart, mod().vSlice("c", "idle singUP"), 0.5));
        assertEquals("0 idle, 300 singUP", starts(chart, mod().codename("d", "idle singUP"), 0.5));
    }

    @Test
    void aTempoChangeShortensPosesAndBeats() {
        Path chart = mod().psychChart(
                        "", "{'sectionNotes': []}, {'changeBPM': true, 'bpm': 200, 'sectionNotes': [[2400, 2, 0]]}");
        assertEquals(
                "0 idle, 1200 idle, 2400 singUP, 2730 idle, 3600 idle",
                starts(chart, mod().psych("a", "idle singUP"), 3.7));
    }

    @Test
    void psychLeavesAMissWhenItsClipEndsForTheLastFrameOfIdle() {
        SingingCharacter singer = new SingingCharacter(mod().psych("a", "idle singUPmiss"));
        singer.press("singUP", true);
        singer.advance(Ticks.ofSeconds(0.39));
        assertEquals("singUPmiss", singer.clipName());
        singer.advance(Ticks.ofSeconds(0.02));
        assertEquals("idle", singer.clipName());
        assertEquals("f0003", singer.pose().orElseThrow().frame().name());
    }

    @Test
    void psychsCameraFollowsTheSectionsAndBopsOnceTheOpponentHasSung() {
        Chart chart = ChartFiles.read(mod().psychChart(
                                "", "{'sectionNotes': [[600, 0, 0]]}, {'mustHitSection': true}, {'gfSection': true}"))
                .chart();
        SongCamera camera = camera(chart);
        assertEquals(new CameraState(0, new Vec2(0, 50), 0.9), camera.at(Ticks.ofSeconds(2)));
        CameraState later = camera.at(Ticks.ofSeconds(3.4));
        assertEquals(1, later.focusLine());
        assertEquals(1000 * (1 - Math.exp(-2.4)), later.centre().x(), 1e-6);
        assertEquals(0.9 + 0.015 * Math.exp(-3.125), later.zoom(), 1e-9);
        assertEquals(2, camera.at(Ticks.ofSeconds(4.8)).focusLine());
    }

    @Test
    void vSlicesCameraTweensAndZooms() {
        SongCamera camera = camera(ChartFiles.read(mod().vSliceChart("", """
                {'t': 0, 'e': 'SetCameraBop', 'v': {'rate': 0}},
                {'t': 600, 'e': 'FocusCamera', 'v': {'char': 0, 'x': 200, 'ease': 'quadIn', 'duration': 4}},
                {'t': 600, 'e': 'ZoomCamera', 'v': {'zoom': 2, 'mode': 'stage', 'ease': 'linear', 'duration': 4}},
                {'t': 2000, 'e': 'FocusCamera', 'v': 2}""")).chart());
        assertEquals(300, camera.at(Ticks.ofSeconds(0.9)).centre().x(), 1e-6);
        assertEquals(1.35, camera.at(Ticks.ofSeconds(0.9)).zoom(), 1e-6);
        assertEquals(
                1200 + 800 * 0.04,
                camera.at(Ticks.ofSeconds(2 + 1 / 60.0)).centre().x(),
                1e-6);
    }

    @Test
    void theCameraLeavesItsStartingPointDuringTheCountdown() {
        SongCamera camera = new SongCamera(
                ChartFiles.read(mod().codenameChart("", "")).chart(),
                new SongCamera.Setup(line -> Vec2.ZERO, 1, 1, Optional.of(new Vec2(1000, 0))));
        // Five beats at 100 a minute are 180 frames, and each frame closes 4% of the gap.
        assertEquals(1000 * Math.pow(0.96, 180), camera.at(0).centre().x(), 1e-6);
    }

    /** The Sing mode plays forward in uneven frames. The performance is asked for the same moments in any order. */
    @Test
    void aMomentIsTheSameWhetherItWasPlayedToOrJumpedTo() {
        String clips = " singUP-loop singUP-hold singLEFT-end " + SongMod.SING;
        List<PlayableCharacter> characters = List.of(
                mod().psych("a", "idle" + clips),
                mod().psych("b", "danceLeft danceRight" + clips),
                mod().vSlice("c", "danceLeft danceRight" + clips),
                mod().codename("d", "idle" + clips));
        Random random = new Random(19);
        for (int round = 0; round < 40; round++) {
            PlayableCharacter character = characters.get(round % characters.size());
            SingingCharacter live = new SingingCharacter(character);
            List<Note> notes = new ArrayList<>();
            Map<Long, String> played = new HashMap<>();
            long time = 0;
            for (int frame = 0; frame < 500; frame++) {
                long elapsed = 1 + random.nextInt((int) Ticks.ofSeconds(0.08));
                time += elapsed;
                live.advance(elapsed);
                if (random.nextInt(20) == 0) {
                    Note note = new Note(time, 0, random.nextInt(4), 0, 0, "", Note.Kind.SUNG);
                    notes.add(note);
                    live.press(note.pose(), false);
                    live.release(note.pose());
                }
                played.put(
                        time,
                        live.clipName() + live.pose().orElseThrow().frame().name());
            }
            Chart chart = new Chart(
                    "",
                    SongGame.PSYCH,
                    "",
                    "",
                    "",
                    List.of(new StrumLine(StageSide.OPPONENT, List.of("x"))),
                    notes,
                    TempoMap.constant(100),
                    List.of());
            Role role = chart.roles().get(0);
            Performance performance = new Performance(chart, Map.of(role, character));
            played.forEach((moment, shown) -> assertEquals(
                    shown,
                    performance.clipAt(role, moment).orElseThrow().clip().name()
                            + performance
                                    .poseAt(role, moment)
                                    .orElseThrow()
                                    .frame()
                                    .name()));
        }
    }

    private static SongCamera camera(Chart chart) {
        return new SongCamera(
                chart, new SongCamera.Setup(line -> new Vec2(1000.0 * line, 50), 0.9, 1, Optional.empty()));
    }

    /** The clips that a character starts as the opponent, with their times in milliseconds. */
    private static String starts(Path file, PlayableCharacter character, double seconds) {
        Chart chart = ChartFiles.read(file).chart();
        return new Performance(chart, Map.of(chart.roles().get(0), character))
                .clipStarts().stream()
                        .filter(start -> start.time() <= Ticks.ofSeconds(seconds))
                        .map(start -> Math.round(Ticks.toSeconds(start.time()) * 1000) + " " + start.clip())
                        .collect(Collectors.joining(", "));
    }
}
