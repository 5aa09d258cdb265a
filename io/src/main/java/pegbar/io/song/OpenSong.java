package pegbar.io.song;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.lua.LuaSong;
import pegbar.io.stage.OpenStage;
import pegbar.io.stage.StageCast;
import pegbar.io.stage.StageFiles;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.song.Chart;
import pegbar.model.song.Role;
import pegbar.model.song.StagedSong;
import pegbar.model.stage.StageDef;

/**
 * A chart with its stage and its characters.
 *
 * @param cast the characters that were found
 * @param notes what the game would show and Pegbar cannot, in sentences
 */
public record OpenSong(ChartFile file, OpenStage stage, Map<Role, OpenFile> cast, List<String> notes) {
    /**
     * Opens what a chart names. A stage or a character that the mod lacks is left out with a note.
     *
     * @param replacements the ids of characters that take the place of the first character on a side
     * @throws InputException if a replacement does not exist, or if a file is damaged
     */
    public static OpenSong open(ChartFile file, Map<StageSide, String> replacements, FileCache cache) {
        Chart chart = file.chart();
        Map<Role, String> ids = new LinkedHashMap<>();
        chart.roles().forEach(role -> ids.put(role, role.character()));
        replacements.forEach((side, id) -> ids.put(chart.role(side).orElseGet(() -> addedRole(chart, side, id)), id));
        List<String> notes = new ArrayList<>();
        Map<Role, OpenFile> cast = new LinkedHashMap<>();
        ids.forEach((role, id) -> StageCast.find(file.root(), id, cache)
                .ifPresentOrElse(open -> cast.put(role, open), () -> {
                    if (id.equals(replacements.get(role.side()))) throw StageCast.noSuchCharacterError(file.root(), id);
                    notes.add("The mod has no character \"" + id + "\", so it is left out.");
                }));

        Map<StageSide, String> firstIds = new HashMap<>();
        ids.forEach((role, id) -> firstIds.putIfAbsent(role.side(), id));
        Optional<Path> stage = StageFiles.find(file.root(), chart.stage());
        if (stage.isEmpty()) {
            notes.add("The mod has no stage \"" + chart.stage() + "\", so the characters stand on the default points.");
        }
        if (!file.leftOut().isEmpty()) {
            notes.add("These events are not played: " + String.join(", ", file.leftOut()) + ".");
        }
        return new OpenSong(
                file,
                stage.map(path -> OpenStage.open(path, LuaSong.of(chart, firstIds), cache))
                        .orElseGet(() ->
                                OpenStage.empty(chart.stage(), chart.game().stageEngine())),
                Collections.unmodifiableMap(cast),
                notes.stream().distinct().toList());
    }

    /** A role for a side on which the chart has no character. */
    private static Role addedRole(Chart chart, StageSide side, String id) {
        int line = IntStream.range(0, chart.lines().size())
                .filter(index -> chart.lines().get(index).side() == side)
                .findFirst()
                .orElse(chart.lines().size() + StageDef.USUAL_ORDER.indexOf(side));
        return new Role(line, 0, side, id);
    }

    /** Performs the song up to a time. */
    public StagedSong perform(long until) {
        Map<Role, PlayableCharacter> characters = new HashMap<>();
        cast.forEach((role, open) -> characters.put(role, open.playable(open.character(null))));
        return new StagedSong(file.chart(), stage.stage(), characters, until);
    }

    /** The sheets of a role's character. */
    public CharacterSheets sheets(Role role) {
        OpenFile open = Objects.requireNonNull(cast.get(role));
        return open.sheets(open.character(null));
    }

    /** A sentence for each character whose art is missing, so that it cannot sing all its poses. */
    public List<String> missingArt() {
        return cast.entrySet().stream()
                .filter(entry -> !sheets(entry.getKey()).complete()
                        || sheets(entry.getKey()).images().size()
                                < sheets(entry.getKey()).pages().size())
                .map(entry -> "A sheet of \"" + entry.getValue().character(null).fileName()
                        + "\" is missing or damaged, so its animations on that sheet are left out.")
                .distinct()
                .toList();
    }
}
