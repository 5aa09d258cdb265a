package pegbar.model.playtest;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * The art, boxes and events of a side-view hero. Everything faces right, with the feet at 0, 0 and y down.
 *
 * @param moves what each role shows. A role with nothing to show is absent.
 * @param body the rectangle that meets floors and walls
 */
public record PlatformerHero(Map<PlatformerRole, Move> moves, Rect body) {
    public static final FieldSpec BODY_SIZE = FieldSpec.pair(
            "stats.body_size",
            FieldRole.PLATFORMER,
            "Body size",
            "The width and height that meet floors and walls, in stage pixels. 0, 0 measures the idle animation.");

    /** A frame's box includes arms and weapons, so a measured body is only this share of its width. */
    static final double BODY_SHARE = 0.7;

    /** One clip, ready to play. */
    public record Move(Clip clip, Timeline timeline, List<Pose> poses, List<Integer> order, List<ClipMarker> markers) {
        public static Optional<Move> of(PlayableCharacter playable, Clip clip) {
            PlayableCharacter right = playable.withFacing(Facing.RIGHT);
            return ActionFrames.of(right, clip, PlatformerRole.facesLeft(clip))
                    .map(frames -> new Move(
                            clip, frames.timeline(), frames.poses(), right.playOrder(clip), ClipMarker.of(clip)));
        }

        /** The events, boxes and points at a position of the timeline. Their areas are in the hero's coordinates. */
        public List<ClipMarker> markersAt(int index) {
            return markers.stream()
                    .filter(marker -> index < order.size() && marker.covers(order.get(index)))
                    .map(marker ->
                            marker.withArea(marker.area().under(poses.get(index).matrix())))
                    .toList();
        }

        public List<ClipMarker> boxesAt(int index, String kind) {
            return markersAt(index).stream()
                    .filter(marker ->
                            marker.role() == FieldRole.BOXES && marker.kind().equals(kind))
                    .toList();
        }
    }

    public static PlatformerHero of(PlayableCharacter playable) {
        Map<PlatformerRole, Move> moves = new EnumMap<>(PlatformerRole.class);
        for (PlatformerRole role : PlatformerRole.values()) {
            role.shownClipOf(playable.character())
                    .flatMap(clip -> Move.of(playable, clip))
                    .ifPresent(move -> moves.put(role, move));
        }
        List<Double> stated =
                ((FieldValue.NumberList) playable.character().fields().get(BODY_SIZE)).numbers();
        Vec2 measured = Optional.ofNullable(moves.get(PlatformerRole.IDLE))
                .map(PlatformerHero::measure)
                .orElse(new Vec2(12, 24));
        double width = Math.max(1, stated.get(0) > 0 ? stated.get(0) : measured.x());
        double height = Math.max(1, stated.get(1) > 0 ? stated.get(1) : measured.y());
        return new PlatformerHero(Map.copyOf(moves), new Rect(-width / 2, -height, width, height));
    }

    public Optional<Move> move(PlatformerRole role) {
        return Optional.ofNullable(moves.get(role));
    }

    private static Vec2 measure(Move idle) {
        Rect hurt = idle.boxesAt(0, "hurt").stream().map(ClipMarker::area).reduce(Rect.EMPTY, Rect::union);
        Rect art = idle.poses().get(0).drawnBounds();
        return hurt.isEmpty()
                ? new Vec2(Math.rint(art.width() * BODY_SHARE), -art.y())
                : new Vec2(hurt.width(), -hurt.y());
    }
}
