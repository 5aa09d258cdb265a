package pegbar.model.align;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipSuggestions;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;

/**
 * Repairs a character's clips and offsets after its sheet was exported again, by finding the old pixels in the new
 * sheet.
 */
public final class ReexportRepair {
    /** The confidence that a redrawn pose needs to count as the same pose. */
    private static final double MIN_CONFIDENCE = 0.8;

    private static final int MOST_ROWS = 1000;

    /**
     * A character with one version of its sheets. {@code pages} returns empty for a frame whose pixels are not
     * available.
     */
    public record Version(PlayableCharacter playable, Function<Frame, Optional<Page>> pages) {}

    /**
     * The repaired character, the number of clips that now use other frames, and the number of clips that were moved.
     */
    public record Repair(CharacterDef character, int redirectedClips, int movedClips) {}

    private final Version before;
    private final Version after;
    private final Function<Frame, Optional<FrameFingerprint>> oldFingerprints;
    private final Function<Frame, Optional<FrameFingerprint>> newFingerprints;
    private PlayableCharacter playable;

    private ReexportRepair(Version before, Version after) {
        this.before = before;
        this.after = after;
        oldFingerprints = fingerprints(before);
        newFingerprints = fingerprints(after);
        playable = after.playable;
    }

    /**
     * Repairs a character, given two versions of it. The result is empty if nothing needs repair, or nothing can be
     * repaired.
     */
    public static Optional<Repair> repair(Version before, Version after) {
        return new ReexportRepair(before, after).run();
    }

    private Optional<Repair> run() {
        List<Clip> clips = before.playable.character().clips();
        int redirected = 0;
        int moved = 0;
        for (Clip clip : clips) redirected += put(redirect(clip));
        for (Clip clip : clips) moved += put(move(clip));
        return redirected + moved == 0
                ? Optional.empty()
                : Optional.of(new Repair(playable.character(), redirected, moved));
    }

    private int put(Optional<Clip> repaired) {
        CharacterDef was = playable.character();
        repaired.ifPresent(clip -> playable = playable.with(was.withClip(clip.id(), old -> clip)));
        return was.equals(playable.character()) ? 0 : 1;
    }

    /**
     * Returns the clip changed to use its old pictures, if it has lost them and most of them are elsewhere in the
     * sheet.
     */
    private Optional<Clip> redirect(Clip clip) {
        Set<Long> wanted = hashes(before.playable.timeline(clip).frames(), oldFingerprints);
        ToLongFunction<Clip> found = tried -> hashes(playable.timeline(tried).frames(), newFingerprints).stream()
                .filter(wanted::contains)
                .count();
        if (wanted.isEmpty() || 2 * found.applyAsLong(clip) > wanted.size()) return Optional.empty();
        Stream<Clip> tries;
        if (clip.fields().has(FieldRole.START_ROW)) {
            int rows = after.pages
                            .apply(before.playable.timeline(clip).frames().get(0))
                            .map(Page::height)
                            .orElse(0)
                    / Math.max(1, playable.character().fields().count(FieldRole.TILE_SIZE));
            tries = IntStream.range(0, Math.min(MOST_ROWS, rows))
                    .mapToObj(row -> clip.with(FieldRole.START_ROW, FieldValue.of(row)));
        } else {
            tries = FrameSequence.of(playable.atlas()).stream()
                    .map(sequence -> ClipSuggestions.withSequence(clip, sequence, playable.atlas()))
                    .map(whole -> clip.fields().integers(FieldRole.INDICES).isEmpty()
                            ? whole
                            : whole.with(
                                    FieldRole.INDICES,
                                    FieldValue.of(clip.fields().integers(FieldRole.INDICES))));
        }
        PlayableCharacter stays = playable;
        return tries.map(tried -> Map.entry(
                        tried,
                        hashes(
                                        stays.with(stays.character().withClip(clip.id(), old -> tried))
                                                .timeline(tried)
                                                .frames(),
                                        newFingerprints)
                                .stream()
                                .filter(wanted::contains)
                                .count()))
                .filter(entry -> 2 * entry.getValue() > wanted.size())
                .reduce((a, b) -> b.getValue() > a.getValue() ? b : a)
                .map(Map.Entry::getKey);
    }

    /** Returns the clip with an offset that undoes the movement of most of its pictures. */
    private Optional<Clip> move(Clip old) {
        Clip clip = playable.character().clip(old.id()).orElseThrow();
        if (!clip.fields().has(FieldRole.OFFSET)) return Optional.empty();
        List<Pose> were = before.playable.poses(old);
        List<Pose> are = playable.poses(clip);
        Map<Vec2, Integer> votes = new LinkedHashMap<>();
        for (int i = 0; i < are.size(); i++) {
            Pose now = are.get(i);
            Stream<Pose> candidates = Stream.concat(were.stream().skip(i).limit(1), were.stream());
            newFingerprints
                    .apply(now.frame())
                    .flatMap(fingerprint -> candidates
                            .flatMap(was -> oldFingerprints
                                    .apply(was.frame())
                                    .filter(other -> other.hash() == fingerprint.hash())
                                    .map(other -> other.visibleBounds()
                                            .centre()
                                            .under(was.matrix())
                                            .minus(fingerprint
                                                    .visibleBounds()
                                                    .centre()
                                                    .under(now.matrix())))
                                    .stream())
                            .findFirst())
                    .ifPresent(by -> votes.merge(OffsetEdits.roundOffNoise(by), 1, Integer::sum));
        }
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .or(() -> byFeet(old, clip))
                .flatMap(by -> OffsetEdits.alignPoint(playable, clip.id(), Vec2.ZERO, by)
                        .apply(playable.character())
                        .clip(clip.id()));
    }

    private Optional<Vec2> byFeet(Clip old, Clip clip) {
        return before.playable
                .finalPose(old)
                .flatMap(was -> playable.finalPose(clip)
                        .flatMap(now -> before.pages
                                .apply(was.frame())
                                .flatMap(oldPage -> after.pages
                                        .apply(now.frame())
                                        .map(page -> new FootPositions(
                                                        was.frame().sprite(oldPage), List.of())
                                                .find(now.frame().sprite(page))
                                                .get(0)))
                                .filter(match -> match.confidence() >= MIN_CONFIDENCE)
                                .map(match -> Vec2.ZERO
                                        .under(was.matrix())
                                        .minus(match.shift().under(now.matrix())))));
    }

    private static Set<Long> hashes(List<Frame> frames, Function<Frame, Optional<FrameFingerprint>> fingerprints) {
        return frames.stream()
                .flatMap(frame -> fingerprints.apply(frame).stream())
                .map(FrameFingerprint::hash)
                .collect(Collectors.toSet());
    }

    private static Function<Frame, Optional<FrameFingerprint>> fingerprints(Version version) {
        Map<Frame, Optional<FrameFingerprint>> known = new HashMap<>();
        return frame -> known.computeIfAbsent(
                frame.withoutIdentity(),
                same -> same.isBlank()
                        ? Optional.empty()
                        : version.pages.apply(same).flatMap(page -> FrameFingerprint.of(same.sprite(page))));
    }
}
