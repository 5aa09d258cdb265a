package pegbar.model.align;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/** Decides whether to move a clip and how far, from where the reference's feet are found in each of its frames. */
public final class PoseAligner {
    private static final int NEIGHBOURS = 3;

    /** Feet that were drawn again count as planted if they stay within this share of the reach during a clip. */
    private static final double PLANTED = 0.75;

    private static final Pattern PLAYER_NAME = Pattern.compile("(?i)^bf|player|playable");

    /**
     * The choices that the user made, which need not be guessed.
     *
     * @param side whether the user chose or saw the character's side
     * @param clips whether the user picked these clips, and so wants their offsets replaced
     */
    public record Chosen(boolean side, boolean clips) {}

    /**
     * The feet as found at one position of a clip's timeline.
     *
     * @param ambiguous whether the feet fit as well in another place of the same frame
     */
    private record FoundFeet(int index, FootMatch match, Vec2 move, boolean ambiguous) {
        boolean isSure() {
            return match.confidence() >= AlignmentResult.MIN_CONFIDENCE;
        }
    }

    private final PlayableCharacter playable;
    private final Clip reference;
    private final Pose target;
    private final FootPositions feet;
    private final boolean referenceFloats;
    private final Chosen chosen;
    private final Function<Pose, Optional<Sprite>> sprites;

    private PoseAligner(
            PlayableCharacter playable, Clip reference, Chosen chosen, Function<Pose, Optional<Sprite>> sprites) {
        this.playable = playable;
        this.reference = reference;
        this.chosen = chosen;
        this.sprites = sprites;
        target = playable.finalPose(reference).orElseThrow();
        List<Pose> all = playable.poses(reference).stream()
                .filter(pose -> !pose.frame().isBlank())
                .toList();
        List<Sprite> neighbours = FootPositions.sample(all, NEIGHBOURS).stream()
                .flatMap(pose -> sprites.apply(pose).stream())
                .toList();
        feet = new FootPositions(sprites.apply(target).orElseThrow(), neighbours);
        referenceFloats = neighbours.stream()
                .map(feet::find)
                .anyMatch(places ->
                        places.stream().allMatch(match -> match.shift().length() > feet.reach()));
    }

    /**
     * Aligns clips with the final pose of the reference clip.
     *
     * @param pages returns a frame's page, or empty if its image is missing
     */
    public static List<AlignmentResult> align(
            PlayableCharacter playable,
            Clip reference,
            List<Clip> clips,
            Chosen chosen,
            Function<Frame, Optional<Page>> pages) {
        Function<Pose, Optional<Sprite>> sprites = pose -> pose.drawnBounds().isEmpty()
                ? Optional.empty()
                : pages.apply(pose.frame()).map(pose.frame()::sprite);
        if (playable.finalPose(reference).flatMap(sprites).isEmpty()) {
            return clips.stream().map(clip -> leftAlone(clip, 0, "")).toList();
        }
        return clips.parallelStream()
                .map(new PoseAligner(playable, reference, chosen, sprites)::align)
                .toList();
    }

    private AlignmentResult align(Clip clip) {
        List<List<FoundFeet>> frames = findFeet(clip);
        if (frames.isEmpty()) return leftAlone(clip, 0, "");
        List<FoundFeet> all = frames.stream().map(places -> places.get(0)).toList();
        // Only three frames may propose a move, because among many frames one is likely to fit by chance.
        List<FoundFeet> proposers = List.of(all.get(0), all.get(all.size() / 2), all.get(all.size() - 1));
        List<FoundFeet> sure = proposers.stream().filter(FoundFeet::isSure).toList();
        FoundFeet last = sure.isEmpty() ? all.get(all.size() - 1) : sure.get(sure.size() - 1);
        boolean fineTuning = last.match.exact() && sheetLength(last.move) <= feet.reach();
        for (FoundFeet one : frames.stream().flatMap(List::stream).toList()) {
            if (one.isSure()
                    && (roundsToZero(one.move.over(OffsetEdits.movementPerUnit(playable, clip)))
                            || (!fineTuning && sheetLength(one.move) <= feet.reach() / 4))) {
                return leftAlone(clip, one.match.confidence(), "");
            }
        }
        if (sure.isEmpty()) return leftAlone(clip, last.match.confidence(), "");
        if (last.ambiguous) {
            return leftAlone(clip, 0, "its feet fit in more than one place");
        }
        if (sheetLength(sure.get(0).move.minus(last.move)) > feet.reach()) {
            return leftAlone(clip, 0, "its feet move during the animation");
        }
        // A character that floats or sways has no one right place, so its author's choice cannot be found.
        if (!chosen.clips && !last.match.exact() && (referenceFloats || wanders(proposers, last))) {
            return leftAlone(clip, 0, "its feet do not stand still; align it by itself to move it anyway");
        }
        if (dependsOnUnknownSide(clip, last)) {
            return leftAlone(
                    clip,
                    0,
                    "its offset depends on the side that it stands on; choose a side (--side on the command line)");
        }
        if (!chosen.clips
                && !last.match.exact()
                && sheetLength(last.move) > feet.reach()
                && clip.fields().pair(FieldRole.OFFSET).length() > 0) {
            return leftAlone(clip, 0, "its offset may be meant; align this animation by itself to replace it");
        }
        return new AlignmentResult(clip.id(), last.move, last.match.confidence(), "");
    }

    private boolean wanders(List<FoundFeet> frames, FoundFeet last) {
        return frames.stream().anyMatch(one -> sheetLength(one.move.minus(last.move)) > PLANTED * feet.reach());
    }

    /** Finds the places where the feet fit in each frame that can be compared with the reference, in timeline order. */
    private List<List<FoundFeet>> findFeet(Clip clip) {
        List<Pose> poses = playable.poses(clip);
        Map<Frame, Optional<List<FootMatch>>> matches = new HashMap<>();
        List<List<FoundFeet>> all = new ArrayList<>();
        for (int i = 0; i < poses.size(); i++) {
            Pose pose = poses.get(i);
            if (pose.matrix().m00() != target.matrix().m00()
                    || pose.matrix().m11() != target.matrix().m11()) continue;
            Optional<List<FootMatch>> found = matches.computeIfAbsent(
                    pose.frame().withoutIdentity(), frame -> sprites.apply(pose).map(feet::find));
            int index = i;
            found.ifPresent(places -> all.add(places.stream()
                    .map(match -> new FoundFeet(index, match, move(target, pose, match), places.size() > 1))
                    .toList()));
        }
        return all;
    }

    /**
     * Returns true if the move depends on a side that is in doubt. Psych and V-Slice mirror each frame inside its own
     * box, so an offset that is right on one side is wrong on the other. The side is in doubt if the clip is already
     * aligned on the other side, or if the file has signs of both sides.
     */
    private boolean dependsOnUnknownSide(Clip clip, FoundFeet seen) {
        if (chosen.side || !playable.engine().hasSides() || playable.engine().mirrorsSides()) return false;
        PlayableCharacter other =
                playable.withSide(playable.side() == StageSide.PLAYER ? StageSide.OPPONENT : StageSide.PLAYER);
        Vec2 there =
                move(other.finalPose(reference).orElseThrow(), other.poses(clip).get(seen.index), seen.match);
        if (sheetLength(there.minus(seen.move)) <= feet.reach()) return false;
        if (sheetLength(there) <= feet.reach()
                && clip.fields().pair(FieldRole.OFFSET).length() > 0) return true;
        boolean shownMirrored = target.matrix().m00() < 0;
        boolean namedAsPlayer = playable.side() != StageSide.PLAYER
                && PLAYER_NAME.matcher(playable.character().fileName()).find();
        return !playable.character().fields().hasExplicitValue(FieldRole.MADE_AS_PLAYER)
                && (shownMirrored || namedAsPlayer);
    }

    private static Vec2 move(Pose target, Pose pose, FootMatch match) {
        return Vec2.ZERO.under(target.matrix()).minus(match.shift().under(pose.matrix()));
    }

    /** Returns the length in sheet pixels of a movement in world coordinates. */
    private double sheetLength(Vec2 move) {
        return move.length() / Math.hypot(target.matrix().m00(), target.matrix().m01());
    }

    private static boolean roundsToZero(Vec2 steps) {
        return Math.abs(steps.x()) <= 0.5 && Math.abs(steps.y()) <= 0.5;
    }

    private static AlignmentResult leftAlone(Clip clip, double confidence, String doubt) {
        return new AlignmentResult(clip.id(), Vec2.ZERO, confidence, doubt);
    }
}
