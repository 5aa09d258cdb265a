package pegbar.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.draw.View;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.styles.Theme;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.TabSnapshot;

/** Decides what is in the viewport's picture. */
final class ViewportPictureBuilder {

    private static final int REFLECTION_ALPHA = 72;

    private final ImageLoader images;
    private final ViewOptions options;

    ViewportPictureBuilder(ImageLoader images, ViewOptions options) {
        this.images = images;
        this.options = options;
    }

    ViewportPicture compose(
            TabSnapshot shown,
            ViewportItems items,
            boolean showsAids,
            boolean isLetterboxed,
            View view,
            double density,
            Theme theme) {
        PlayableCharacter playable = shown.playable();
        Optional<Pose> pose = items.mainPose();
        List<ViewportPicture.Layer> layers = new ArrayList<>();
        Consumer<ViewportItems.TintedPose> place = tintedPose -> images.newestPagesOf(
                        tintedPose.sheets(), tintedPose.pose().frame())
                .ifPresent(page -> layers.add(new ViewportPicture.Layer(
                        tintedPose.pose(),
                        page,
                        tintedPose.tint(),
                        options.filter.get().orElse(tintedPose.filter()))));
        ObjIntConsumer<Pose> add = (which, tint) -> place.accept(ViewportItems.TintedPose.of(shown, which, tint));
        int tint = options.tintColour();
        boolean showsEffects = showsAids && items.customDrawing() == null;
        if (showsEffects && options.reflection.get()) {
            shown.referenceClip()
                    .flatMap(playable::finalPose)
                    .or(() -> pose)
                    .ifPresent(standing -> pose.ifPresent(now ->
                            add.accept(now.reflected(floorY(shown, standing)), Argb.scale(tint, REFLECTION_ALPHA))));
        }
        items.posesBehind().forEach(place);
        if (items.customDrawing() == null) pose.ifPresent(now -> add.accept(now, tint));

        return new ViewportPicture(
                view,
                density,
                theme.viewport(),
                showsAids && options.checkerboard.get(),
                items.underlays(),
                List.copyOf(layers),
                items.customDrawing(),
                showsEffects ? options.effectChain() : List.of(),
                pose.filter(any -> options.frameBox.get()).map(Pose::box).orElse(Rect.EMPTY),
                pose.map(now -> DecimalText.formatRounded(now.frame().box().width(), 1) + " × "
                                + DecimalText.formatRounded(now.frame().box().height(), 1))
                        .orElse(""),
                showsAids && options.origin.get() ? playable.origin() : null,
                options.pixelGrid.get() ? pose.orElse(null) : null,
                items.overlays(),
                items.hint(),
                isLetterboxed);
    }

    /** The y coordinate of the bottom edge of a pose's lowest visible pixels. */
    private double floorY(TabSnapshot shown, Pose standing) {
        return images.pageOf(shown.sheets(), standing.frame())
                .map(standing::lowestSolidY)
                .orElse(standing.drawnBounds().bottom());
    }
}
