package pegbar.io.song;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.FileCache;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.catalogue.GameScanner;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.rules.Finding;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;

class ChartCheckTest {
    @TempDir
    Path root;

    private SongMod mod() {
        return new SongMod(root);
    }

    @Test
    void aMissingCharacterStageAndPoseAreWarningsAtTheirPlace() {
        mod().psych("rival", "idle singUP");
        mod().psych("heros", "idle");
        Path chart = mod().psychChart(
                        "\n'stage': 'moon', ",
                        "{'sectionNotes': [[0, 2, 0], [1500, 2, 0, 1], [1800, 0, 0, 'No Animation']]}");
        List<Problem> problems = problems(chart);
        assertEquals(
                List.of("missing-stage moon", "missing-pose rival: singUP-alt", "missing-character hero"),
                summary(chart));
        assertTrue(problems.stream().allMatch(problem -> problem.severity() == Severity.WARNING));
        assertEquals(2, problems.get(0).place().line());
        assertTrue(
                problems.get(1).message().contains("first at 1.5 s"),
                problems.get(1).message());
        assertTrue(
                problems.get(2).message().contains("did you mean \"heros\"?"),
                problems.get(2).message());
    }

    @Test
    void whatTheBaseGameSuppliesIsNotMissing() {
        assertEquals(
                List.of(),
                summary(
                        mod().write(
                                        "data/a/a.json",
                                        "{'song': 'a', 'bpm': 90, 'stage': 'limo', 'player1': 'bf-car', 'player2': 'mom-car', 'notes': [{'sectionNotes': [[0, 0, 0]]}]}")));
    }

    @Test
    void aHiddenGirlfriendIsNotNeeded() {
        mod().write(
                        "stages/cave.json",
                        "{'defaultZoom': 1, 'boyfriend': [0, 0], 'girlfriend': [0, 0], 'opponent': [0, 0], 'hide_girlfriend': true}");
        assertEquals(
                List.of(),
                summary(
                        mod().write(
                                        "data/a/a.json",
                                        "{'song': 'a', 'bpm': 90, 'stage': 'cave', 'player2': 'dad', 'gfVersion': 'nobody', 'notes': []}")));
    }

    @Test
    void afterAChangeOfCharacterTheNewOneMustHaveThePoses() {
        mod().psych("hero", "idle");
        mod().psych("rival", "idle singUP");
        mod().psych("beast", "idle singUP");
        assertEquals(
                List.of("missing-pose beast: singLEFT"),
                summary(mod().psychChart(
                                "'events': [[500, [['Change Character', 'dad', 'beast']]]], ",
                                "{'sectionNotes': [[0, 2, 0], [600, 0, 0]]}")));
    }

    @Test
    void everyDifficultyIsCheckedAndAnAlternatePoseMayFallBack() {
        mod().vSlice("hero", "idle singLEFT");
        mod().vSlice("rival", "idle");
        Path chart = mod().vSliceChart("{'t': 0, 'd': 0, 'k': 'alt'}], 'hard': [{'t': 0, 'd': 7}", "");
        assertEquals(List.of("missing-pose rival: singRIGHT"), summary(chart));
    }

    @Test
    void aChartIsInTheOverviewAndUsesItsCharacters() {
        mod().psych("hero", "idle");
        mod().psych("rival", "idle");
        mod().psychChart("", "");
        GameCatalogue game = new GameScanner(root, List::of).scan();
        Path chart = FileCache.realPath(root.resolve("data/tune/tune.json"));
        Path hero = FileCache.realPath(root.resolve("characters/hero.json"));
        assertEquals("chart", game.item(chart).orElseThrow().kind().id());
        assertTrue(game.item(chart).orElseThrow().uses().contains(hero));
        assertEquals(List.of(chart), game.item(hero).orElseThrow().usedBy());
    }

    private List<Problem> problems(Path chart) {
        return CheckJob.check(List.of(root), new CheckJob.Options(false, 0, null), List.of()).findings().stream()
                .filter(finding -> finding.origin().equals(chart))
                .map(Finding::problem)
                .toList();
    }

    private List<String> summary(Path chart) {
        return problems(chart).stream()
                .map(problem -> problem.code().id() + " " + problem.value())
                .toList();
    }
}
