package pegbar.io.song;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.format.Document;
import pegbar.io.stage.StageCast;
import pegbar.io.stage.StageDocument;
import pegbar.io.stage.StageFiles;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.check.NearestName;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;
import pegbar.model.song.Chart;
import pegbar.model.song.Note;
import pegbar.model.song.Role;
import pegbar.model.song.SongEvent;
import pegbar.model.song.SongGame;

/**
 * Finds what a chart names and its mod lacks. It reads no sheet and no sound.
 *
 * @param uses the files of the stage and the characters that were found
 * @param problems warnings, because the games put something else in the place of what is missing
 */
public record ChartCheck(List<Path> uses, List<Problem> problems) {
    /** Checks every difficulty in a chart's file. */
    public static ChartCheck of(ChartFile file, FileCache cache) {
        Set<Path> uses = new LinkedHashSet<>();
        List<Problem> problems = new ArrayList<>();
        Chart chart = file.chart();
        Optional<Path> stage = StageFiles.find(file.root(), chart.stage());
        stage.ifPresent(uses::add);
        if (stage.isEmpty() && !StageFiles.isSuppliedByGame(chart.game().stageEngine(), chart.stage())) {
            problems.add(
                    missing(ProblemCode.MISSING_STAGE, file, "stage", chart.stage(), StageFiles.inGameOf(file.root())));
        }
        List<Chart> charts = file.difficulties().size() < 2
                ? List.of(chart)
                : file.difficulties().stream()
                        .map(name -> ChartFiles.read(file.file(), name).chart())
                        .toList();
        boolean girlfriendHidden = stage.filter(ChartCheck::hidesGirlfriend).isPresent();
        Map<String, Optional<Path>> found = new HashMap<>();
        for (Map.Entry<Role, NavigableMap<Long, String>> part :
                castOverTime(chart).entrySet()) {
            Role role = part.getKey();
            boolean isShown = !(girlfriendHidden && role.side() == StageSide.GIRLFRIEND);
            Map<String, Map<String, Long>> sung = sungPoses(charts, role, part.getValue());
            for (String id : new LinkedHashSet<>(part.getValue().values())) {
                Optional<Path> character = found.computeIfAbsent(id, any -> StageCast.fileOf(file.root(), id));
                character.ifPresent(uses::add);
                if (isShown && character.isPresent()) {
                    missingPoses(file, role, id, character.get(), sung.getOrDefault(id, Map.of()), cache)
                            .ifPresent(problems::add);
                } else if (isShown && !BaseGameCharacters.has(chart.game(), id)) {
                    problems.add(missing(
                            ProblemCode.MISSING_CHARACTER, file, "character", id, StageCast.inGameOf(file.root())));
                }
            }
        }
        return new ChartCheck(List.copyOf(uses), problems.stream().distinct().toList());
    }

    /** For each role, the id of its character from each time on. */
    private static Map<Role, NavigableMap<Long, String>> castOverTime(Chart chart) {
        Map<Role, NavigableMap<Long, String>> cast = new LinkedHashMap<>();
        for (Role role : chart.roles()) {
            NavigableMap<Long, String> ids = new TreeMap<>(Map.of(Long.MIN_VALUE, role.character()));
            for (SongEvent event : chart.events()) {
                if (event instanceof SongEvent.ChangeCharacter change
                        && change.line() == role.line()
                        && !change.character().isEmpty()) {
                    ids.put(change.time(), change.character());
                }
            }
            cast.put(role, ids);
        }
        return cast;
    }

    /** For each character of a role, the poses that it sings, with the time at which each is first sung. */
    private static Map<String, Map<String, Long>> sungPoses(
            List<Chart> charts, Role role, NavigableMap<Long, String> ids) {
        Map<String, Map<String, Long>> sung = new HashMap<>();
        charts.stream()
                .flatMap(chart -> chart.notes().stream())
                .filter(note -> note.singer() == role.line() && note.kind() == Note.Kind.SUNG)
                .forEach(note -> sung.computeIfAbsent(
                                Objects.requireNonNull(ids.floorEntry(note.time()))
                                        .getValue(),
                                any -> new TreeMap<>())
                        // Only Psych fails to play the plain pose in the place of a missing alternate one.
                        .merge(
                                note.pose() + (charts.get(0).game() == SongGame.PSYCH ? note.suffix() : ""),
                                note.time(),
                                Math::min));
        return sung;
    }

    private static Optional<Problem> missingPoses(
            ChartFile file, Role role, String id, Path path, Map<String, Long> sung, FileCache cache) {
        List<CharacterDef> characters;
        try {
            characters = cache.document(path).characters();
        } catch (InputException e) {
            // The character's own check reports that it is damaged.
            return Optional.empty();
        }
        if (characters.isEmpty()) return Optional.empty();
        PlayableCharacter character = new PlayableCharacter(characters.get(0), Atlas.EMPTY).withSide(role.side());
        NavigableMap<String, Long> lacking = new TreeMap<>();
        sung.forEach((pose, time) -> lacking.put(character.nameOnThisSide(pose), time));
        lacking.keySet().removeIf(pose -> character.character().clipNamed(pose).isPresent());
        if (lacking.isEmpty()) return Optional.empty();
        String poses = String.join(", ", lacking.keySet());
        return Optional.of(Problem.warning(
                        ProblemCode.MISSING_POSE,
                        file.placeOf(id),
                        "\"" + id + "\" has no " + poses + ", which this chart makes it sing, first at "
                                + DecimalText.formatRounded(Ticks.toSeconds(Collections.min(lacking.values())), 1)
                                + " s; add "
                                + (lacking.size() == 1 ? "that animation" : "those animations")
                                + " to the character, or change the notes")
                .withValue(id + ": " + poses));
    }

    private static boolean hidesGirlfriend(Path stage) {
        try {
            return !StageFiles.isScript(stage)
                    && !StageDocument.read(stage)
                            .stage()
                            .slot(StageSide.GIRLFRIEND)
                            .look()
                            .visible();
        } catch (InputException e) {
            return false;
        }
    }

    private static Problem missing(ProblemCode code, ChartFile file, String what, String id, List<Path> known) {
        String hint = NearestName.of(id, known, Document::baseNameOf)
                .map(near -> "did you mean \"" + Document.baseNameOf(near) + "\"?")
                .orElse("add it to the mod, or correct the name");
        return Problem.warning(
                        code,
                        file.placeOf(id),
                        "the " + what + " \"" + id + "\" is neither in the mod nor in the base game; " + hint)
                .withValue(id);
    }
}
