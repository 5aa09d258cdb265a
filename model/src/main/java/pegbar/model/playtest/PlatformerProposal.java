package pegbar.model.playtest;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/** Proposes where a new side-view hero stands, how large its body is, and numbers that suit its size. */
public final class PlatformerProposal {
    private static final int SOLID_ALPHA = 128;

    /** A hero is usually about this many tiles high. */
    private static final double TILES_HIGH = 1.6;

    private PlatformerProposal() {}

    /** Whether a character should open in the side view, instead of the top-down one. */
    public static boolean isSideView(CharacterDef character) {
        if (PlatformerSettings.areStatedBy(character) || !MovementSpeeds.isTunable(character)) return true;
        return PlatformerSettings.canBeHeldBy(character)
                && character.clips().stream().noneMatch(PlatformerRole::movesUpOrDown)
                && (PlatformerRole.JUMP.findByName(character).isPresent() || runsWithoutWalking(character));
    }

    /** The top-down game needs a walk, so it could not move such a character's legs. */
    private static boolean runsWithoutWalking(CharacterDef character) {
        return PlatformerRole.RUN.findByName(character).isPresent()
                && character.clips().stream()
                        .noneMatch(clip -> clip.name().toLowerCase(Locale.ROOT).contains("walk"));
    }

    /** Numbers for a hero of this height: it runs 8 tiles a second, and jumps 3.5 tiles. */
    public static PlatformerSettings settingsFor(double bodyHeight) {
        double tile = Math.pow(2, Math.rint(Math.log(Math.max(8, bodyHeight / TILES_HIGH)) / Math.log(2)));
        return PlatformerSettings.DEFAULTS
                .with(PlatformerNumber.TILE_SIZE, tile)
                .with(PlatformerNumber.SPEED, 8 * tile)
                .with(PlatformerNumber.JUMP_HEIGHT, 3.5 * tile)
                .with(PlatformerNumber.FALL_MULTIPLIER, 1.5);
    }

    /**
     * Stands one of Pegbar's own characters on the solid pixels of its idle pose, and gives it a body and numbers.
     *
     * @param pixels the page that a frame's sprite takes; empty if its image is missing
     */
    public static CharacterDef of(PlayableCharacter playable, Function<Frame, Optional<Page>> pixels) {
        CharacterDef character = playable.character();
        Optional<Pose> idle = PlatformerHero.of(playable)
                .move(PlatformerRole.IDLE)
                .flatMap(move -> move.poses().stream()
                        .filter(pose -> !pose.frame().isBlank())
                        .findFirst());
        if (idle.isEmpty()) return PlatformerSettings.DEFAULTS.putIn(character);
        Pose pose = idle.get();
        Rect solid = pixels.apply(pose.frame())
                .map(page -> solidBounds(pose.frame().sprite(page)))
                .filter(bounds -> !bounds.isEmpty())
                .orElse(pose.frame().drawnBounds());
        // Games mirror a frame about its middle, so that stays the axis unless the art lies far from it.
        double middle = pose.frame().box().centre().x();
        double axis = Math.abs(middle - solid.centre().x()) <= solid.width() / 4
                ? middle
                : Math.rint(solid.centre().x());
        Vec2 shift = new Vec2(axis, solid.bottom()).minus(pose.toBoxPoint(Vec2.ZERO));
        Rect size = solid.under(pose.matrix());
        Vec2 feet = character.fields().pair(FieldRole.FEET).plus(shift);
        return settingsFor(size.height())
                .putIn(character)
                .with(FieldRole.FEET, FieldValue.of(OffsetEdits.roundOffNoise(feet)))
                .with(
                        PlatformerHero.BODY_SIZE,
                        FieldValue.of(new Vec2(size.width() * PlatformerHero.BODY_SHARE, size.height()).rint()));
    }

    private static Rect solidBounds(Sprite sprite) {
        Rect drawn = sprite.drawn();
        Rect solid = Rect.EMPTY;
        for (double y = drawn.y(); y < drawn.bottom(); y++) {
            double left = drawn.x();
            double right = drawn.right();
            while (left < right && sprite.colourAt(new Vec2(left, y)) >>> 24 < SOLID_ALPHA) left++;
            while (left < right && sprite.colourAt(new Vec2(right - 1, y)) >>> 24 < SOLID_ALPHA) right--;
            solid = solid.union(Rect.ofEdges(left, y, right, y + 1));
        }
        return solid;
    }
}
