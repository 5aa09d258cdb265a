package pegbar.model.hud;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Flip;
import pegbar.model.draw.Painter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/** The health bar with both icons. It is drawn in the 1280 x 720 view, which the stage's camera does not move. */
public record HealthBar(HealthBarStyle style, Side opponent, Side player) {
    public static final int OPPONENT_COLOUR = 0xFFFF0000;
    public static final int PLAYER_COLOUR = 0xFF66FF33;

    private static final Vec2 USUAL_FRAME = new Vec2(601, 19);
    private static final int PLACEHOLDER_COLOUR = 0xFFA1A1A1;

    /**
     * One character's part of the bar. A plain disc is drawn for an icon without a look or without pixels.
     *
     * @param colour the character's colour, or null for the game's own
     * @param frame the mod's image of the bar's frame, or null for a plain black one
     */
    public record Side(
            @Nullable IconLook look,
            @Nullable Page pixels,
            @Nullable Integer colour,
            @Nullable Page frame) {
        /** A side that has no character. */
        public static final Side EMPTY = new Side(null, null, null, null);
    }

    /** Draws the bar, with animated icons on their first frames. */
    public void paint(Painter painter, double health, double secondsSinceBeat) {
        paint(painter, health, secondsSinceBeat, 0);
    }

    /**
     * Draws the bar under the painter's current view, and leaves the painter with nearest sampling.
     *
     * @param health the player's health, from 0 to 2
     * @param secondsSinceBeat infinite for icons at rest
     * @param ticks the time that animated icons have played
     */
    public void paint(Painter painter, double health, double secondsSinceBeat, long ticks) {
        double percent = Math.max(0, Math.min(100, health * 50));
        Page image = player.frame != null ? player.frame : opponent.frame;
        Rect frame = image == null
                ? style.frame(USUAL_FRAME.x(), USUAL_FRAME.y())
                : style.frame(image.width(), image.height());
        Rect fill = style.fill(frame);
        double meeting = fill.x() + fill.width() * (100 - percent) / 100;

        painter.setFilter(Filter.NEAREST);
        if (image == null) {
            painter.fillRect(frame.x(), frame.y(), frame.width(), frame.height(), Argb.BLACK);
        } else if (!style.hasFrameInFront()) {
            painter.draw(Sprite.of(image), frame.x(), frame.y());
        }
        painter.fillRect(
                fill.x(),
                fill.y(),
                meeting - fill.x(),
                fill.height(),
                Objects.requireNonNullElse(opponent.colour, OPPONENT_COLOUR));
        painter.fillRect(
                meeting,
                fill.y(),
                fill.right() - meeting,
                fill.height(),
                Objects.requireNonNullElse(player.colour, PLAYER_COLOUR));
        if (image != null && style.hasFrameInFront()) painter.draw(Sprite.of(image), frame.x(), frame.y());

        IconPainter icons = new IconPainter(painter, style, frame, meeting, style.bop(secondsSinceBeat), ticks);
        icons.paint(player, true, percent);
        icons.paint(opponent, false, 100 - percent);
        painter.setFilter(Filter.NEAREST);
    }

    private record IconPainter(
            Painter painter, HealthBarStyle style, Rect bar, double meeting, double bop, long ticks) {
        void paint(Side side, boolean isPlayer, double percent) {
            IconLook look = side.look;
            if (look == null || side.pixels == null) {
                paintPlaceholder(isPlayer);
                return;
            }
            IconLook.State state = look.stateAt(percent);
            Frame frame = state.frames().frames().get(state.frames().indexAt(ticks));
            double grown = look.bops() ? bop : 1;
            double scale = look.scale() * grown;
            Rect box = look.restingFrame().box();
            Vec2 corner = style.iconCorner(
                            bar, meeting, isPlayer, new Vec2(box.width(), box.height()).times(scale), grown)
                    .minus(look.offset())
                    .minus(state.offset().times(scale));
            painter.setFilter(look.filter());
            painter.draw(
                    frame.sprite(side.pixels),
                    corner.x(),
                    corner.y(),
                    scale,
                    look.mirrored() == isPlayer ? Flip.NONE : Flip.HORIZONTAL,
                    Argb.WHITE);
        }

        private void paintPlaceholder(boolean isPlayer) {
            double size = HealthBarStyle.ICON_SIZE * bop;
            Vec2 corner = style.iconCorner(bar, meeting, isPlayer, new Vec2(size, size), bop);
            Rect disc = new Rect(corner.x(), corner.y(), size, size).grown(-size / 4, -size / 4);
            painter.fillEllipse(disc, PLACEHOLDER_COLOUR);
            painter.strokeEllipse(disc, 4, Argb.BLACK);
        }
    }
}
