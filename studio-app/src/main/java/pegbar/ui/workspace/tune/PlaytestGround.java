package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.clip.Facing;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.PlayerAction;
import pegbar.ui.viewport.Overlay;

/** The ground that characters are tested on. */
final class PlaytestGround {
    static final int LINE = 0x38191B1F;
    static final int STRONG_LINE = 0x7036393F;
    static final int TEXT = 0xFF8A93A6;
    static final Rect SCREEN = new Rect(-MovementSpeeds.SCREEN_WIDTH / 2, -360, MovementSpeeds.SCREEN_WIDTH, 720);

    private static final int TILE = 32;
    private static final int MOST_LINES = 80;

    private PlaytestGround() {}

    /** Grid lines over an area of the viewport. The viewport's origin shows the point {@code centre} of the game's world, with y down. */
    static List<Overlay> grid(Rect area, Vec2 centre) {
        List<Overlay> lines = new ArrayList<>();
        if (!(centre.length() < Integer.MAX_VALUE)) return lines;
        double tile = TILE
                * Math.pow(
                        2,
                        Math.max(
                                0,
                                Math.ceil(Math.log(Math.max(area.width(), area.height()) / TILE / MOST_LINES)
                                        / Math.log(2))));
        for (long n = (long) Math.ceil((area.x() + centre.x()) / tile); n * tile - centre.x() <= area.right(); n++) {
            lines.add(new Overlay(
                    Overlay.Shape.FILL,
                    new Rect(n * tile - centre.x(), area.y(), 0, area.height()),
                    n % 4 == 0 ? STRONG_LINE : LINE,
                    ""));
        }
        for (long n = (long) Math.ceil((area.y() + centre.y()) / tile); n * tile - centre.y() <= area.bottom(); n++) {
            lines.add(new Overlay(
                    Overlay.Shape.FILL,
                    new Rect(area.x(), n * tile - centre.y(), area.width(), 0),
                    n % 4 == 0 ? STRONG_LINE : LINE,
                    ""));
        }
        return lines;
    }

    /** The bounds of a character's first walk frame, relative to its origin. */
    static Rect walkBounds(PlayableCharacter playable) {
        return Stream.of(PlayerAction.WALK, PlayerAction.IDLE)
                .flatMap(move -> ActionFrames.of(playable, move, Facing.RIGHT).stream())
                .findFirst()
                .map(actionFrames -> actionFrames.poses().get(0).bounds())
                .filter(box -> !box.isEmpty())
                .or(() -> playable.referenceClip()
                        .flatMap(clip -> ActionFrames.of(playable, clip, false))
                        .map(actionFrames -> actionFrames.poses().get(0).bounds())
                        .filter(box -> !box.isEmpty()))
                .orElse(new Rect(-32, -32, 64, 64));
    }

    static double texelSize(PlayableCharacter playable) {
        CharacterDef character = playable.character();
        return playable.filter() != Filter.NEAREST
                ? 0
                : character.fields().has(FieldRole.SCALE)
                        ? character.fields().number(FieldRole.SCALE)
                        : MovementSpeeds.worldScale(character);
    }
}
