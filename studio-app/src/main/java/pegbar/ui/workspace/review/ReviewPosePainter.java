package pegbar.ui.workspace.review;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.character.Pose;
import pegbar.model.compare.PixelDifference;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Flip;
import pegbar.model.draw.View;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.viewport.ViewportItems;

/** Draws poses in the chosen display mode. The draw lists that it returns never change, so the render thread can replay them. */
final class ReviewPosePainter {
    static final DrawList EMPTY = painter -> {};

    private static final ColourTransform ALPHA =
            ColourTransform.multiply(0, 0, 0, 1).then(ColourTransform.add(1, 1, 1, 0));
    private static final ColourTransform SILHOUETTE = ColourTransform.multiply(0, 0, 0, 64);
    private static final long KEPT_BYTES = 128 << 20;

    private final ReviewViewModel model;
    private final ImageLoader images;
    private final Map<List<Object>, PixelDifference> differences = new LinkedHashMap<>(16, 0.75f, true);

    ReviewPosePainter(ReviewViewModel model, ImageLoader images) {
        this.model = model;
        this.images = images;
        model.characterPixels.subscribe(() -> trimCache(0));
    }

    /** The background for the chosen background option and display mode. */
    ViewportItems.CustomDrawing backgroundDrawing() {
        Page picture = model.background.get() == ReviewViewModel.BackgroundChoice.PICTURE ? model.backdrop.get() : null;
        int colour = model.displayMode.get() == ReviewViewModel.DisplayMode.ALPHA
                ? Argb.BLACK
                : model.displayMode.get() == ReviewViewModel.DisplayMode.SILHOUETTE
                                || model.background.get() == ReviewViewModel.BackgroundChoice.LIGHT
                        ? 0xFFF4F4F4
                        : model.background.get() == ReviewViewModel.BackgroundChoice.DARK ? 0xFF0C0C0E : Argb.CLEAR;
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

    DrawList drawPlain(CharacterSheets sheets, Filter filter, Pose pose, int tint) {
        return images.pagesOf(sheets, pose.frame())
                .<DrawList>map(pages -> painter -> {
                    painter.setFilter(filter);
                    pose.paint(painter, page -> requireNonNull(pages.get(page)), tint);
                })
                .orElse(EMPTY);
    }

    /** Draws a pose in the chosen display mode. {@code before} is the previous frame, for showing the difference. */
    DrawList of(CharacterSheets sheets, Filter filter, Pose pose, Pose before) {
        if (model.displayMode.get() == ReviewViewModel.DisplayMode.ART) {
            return drawPlain(sheets, filter, pose, Argb.WHITE);
        }
        if (model.displayMode.get() == ReviewViewModel.DisplayMode.CHANGE) {
            return differenceBetween(sheets, before, sheets, pose)
                    .map(ReviewPosePainter::drawDifference)
                    .orElse(EMPTY);
        }
        ColourTransform transform = model.displayMode.get() == ReviewViewModel.DisplayMode.ALPHA ? ALPHA : SILHOUETTE;
        return sprite(sheets, pose)
                .<DrawList>map(sprite -> painter -> {
                    painter.setFilter(Filter.NEAREST);
                    painter.draw(sprite, pose.matrix(), transform, Argb.WHITE);
                })
                .orElse(EMPTY);
    }

    Optional<PixelDifference> differenceBetween(CharacterSheets oldSheets, Pose old, CharacterSheets sheets, Pose now) {
        return sprite(oldSheets, old)
                .flatMap(before -> sprite(sheets, now).map(after -> {
                    trimCache(KEPT_BYTES);
                    return differences.computeIfAbsent(
                            List.of(before, old.matrix(), after, now.matrix()),
                            key -> PixelDifference.of(before, old.matrix(), after, now.matrix()));
                }));
    }

    static DrawList drawDifference(PixelDifference difference) {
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

    private Optional<Sprite> sprite(CharacterSheets sheets, Pose pose) {
        return images.pageOf(sheets, pose.frame()).map(pose.frame()::sprite);
    }

    private void trimCache(long keep) {
        long bytes = differences.values().stream()
                .mapToLong(known -> known.picture().bytes())
                .sum();
        for (Iterator<PixelDifference> oldest = differences.values().iterator(); bytes > keep; oldest.remove()) {
            Page picture = oldest.next().picture();
            bytes -= picture.bytes();
            images.forget(picture);
        }
    }
}
