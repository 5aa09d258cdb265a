package pegbar.ui.review;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.io.workspace.Sheets;
import pegbar.model.character.Pose;
import pegbar.model.compare.Difference;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Flip;
import pegbar.model.draw.View;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.ui.state.Images;
import pegbar.ui.viewport.Staging;

/** Turns poses into drawing, through the chosen lens. What it gives is fixed, so the render thread can replay it. */
final class Lenses {
    static final DrawList NOTHING = painter -> {};

    private static final ColourTransform ALPHA =
            ColourTransform.multiply(0, 0, 0, 1).then(ColourTransform.add(1, 1, 1, 0));
    private static final ColourTransform SILHOUETTE = ColourTransform.multiply(0, 0, 0, 64);
    private static final long KEPT_BYTES = 128 << 20;

    private final Lightbox box;
    private final Images images;
    private final Map<List<Object>, Difference> differences = new LinkedHashMap<>(16, 0.75f, true);

    Lenses(Lightbox box) {
        this.box = box;
        images = box.studio.images();
        box.footage.subscribe(() -> forget(0));
    }

    /** The ground that the options and the lens call for. */
    Staging.Painting ground() {
        Page picture = box.ground.get() == Lightbox.Ground.PICTURE ? box.backdrop.get() : null;
        int colour = box.lens.get() == Lightbox.Lens.ALPHA
                ? Argb.BLACK
                : box.lens.get() == Lightbox.Lens.SILHOUETTE || box.ground.get() == Lightbox.Ground.LIGHT
                        ? 0xFFF4F4F4
                        : box.ground.get() == Lightbox.Ground.DARK ? 0xFF0C0C0E : Argb.CLEAR;
        return (painter, view) -> {
            Rect all = view.clip().toRect();
            painter.setView(new View(1, 0, 0, view.clip()));
            if (colour != Argb.CLEAR) painter.fillRect(all.x(), all.y(), all.width(), all.height(), colour);
            if (picture != null && colour == Argb.CLEAR) {
                double scale = Math.max(all.width() / picture.width(), all.height() / picture.height());
                painter.setFilter(Filter.LINEAR);
                painter.draw(
                        Sprite.of(picture),
                        all.centre().x() - scale * picture.width() / 2,
                        all.centre().y() - scale * picture.height() / 2,
                        scale,
                        Flip.NONE,
                        Argb.WHITE);
            }
            painter.setView(view);
        };
    }

    DrawList plain(Sheets sheets, Filter filter, Pose pose, int tint) {
        return images.pagesOf(sheets, pose.frame())
                .<DrawList>map(pages -> painter -> {
                    painter.setFilter(filter);
                    pose.paint(painter, page -> requireNonNull(pages.get(page)), tint);
                })
                .orElse(NOTHING);
    }

    /** {@code before} is the frame before it, in the same place. */
    DrawList of(Sheets sheets, Filter filter, Pose pose, Pose before) {
        if (box.lens.get() == Lightbox.Lens.ART) return plain(sheets, filter, pose, Argb.WHITE);
        if (box.lens.get() == Lightbox.Lens.CHANGE) {
            return between(sheets, before, sheets, pose).map(Lenses::drawn).orElse(NOTHING);
        }
        ColourTransform transform = box.lens.get() == Lightbox.Lens.ALPHA ? ALPHA : SILHOUETTE;
        return sprite(sheets, pose)
                .<DrawList>map(sprite -> painter -> {
                    painter.setFilter(Filter.NEAREST);
                    painter.draw(sprite, pose.matrix(), transform, Argb.WHITE);
                })
                .orElse(NOTHING);
    }

    Optional<Difference> between(Sheets oldSheets, Pose old, Sheets sheets, Pose now) {
        return sprite(oldSheets, old)
                .flatMap(before -> sprite(sheets, now).map(after -> {
                    forget(KEPT_BYTES);
                    return differences.computeIfAbsent(
                            List.of(before, old.matrix(), after, now.matrix()),
                            key -> Difference.of(before, old.matrix(), after, now.matrix()));
                }));
    }

    static DrawList drawn(Difference difference) {
        Rect place = difference.place();
        Page picture = difference.picture();
        return painter -> {
            painter.setFilter(Filter.NEAREST);
            painter.draw(
                    Sprite.of(picture),
                    new Matrix3x2d(
                            place.width() / picture.width(),
                            0,
                            0,
                            place.height() / picture.height(),
                            place.x(),
                            place.y()),
                    ColourTransform.NONE,
                    Argb.WHITE);
        };
    }

    private Optional<Sprite> sprite(Sheets sheets, Pose pose) {
        return images.pageOf(sheets, pose.frame()).map(pose.frame()::sprite);
    }

    private void forget(long keep) {
        long bytes = differences.values().stream()
                .mapToLong(known -> known.picture().bytes())
                .sum();
        for (Iterator<Difference> oldest = differences.values().iterator(); bytes > keep; oldest.remove()) {
            Page picture = oldest.next().picture();
            bytes -= picture.bytes();
            images.forget(picture);
        }
    }
}
