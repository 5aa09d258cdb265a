package pegbar.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.draw.View;
import pegbar.model.field.Decimals;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.styles.Theme;
import pegbar.ui.state.Images;
import pegbar.ui.state.Shown;

/** Decides what is in the viewport's picture. */
final class Composer {

    private static final int REFLECTION_ALPHA = 72;

    private final Images images;
    private final ViewOptions options;

    Composer(Images images, ViewOptions options) {
        this.images = images;
        this.options = options;
    }

    StagePicture compose(Shown shown, Staging staging, boolean aided, View view, double density, Theme theme) {
        Figure figure = shown.figure();
        Optional<Pose> pose = staging.lead();
        List<StagePicture.Layer> layers = new ArrayList<>();
        Consumer<Staging.Actor> place = actor -> images.pagesOf(
                        actor.sheets(), actor.pose().frame())
                .ifPresent(page -> layers.add(new StagePicture.Layer(
                        actor.pose(), page, actor.tint(), options.filter.get().orElse(actor.filter()))));
        ObjIntConsumer<Pose> add = (which, tint) -> place.accept(Staging.Actor.of(shown, which, tint));
        int tint = options.tintColour();
        boolean dressed = aided && staging.painting() == null;
        if (dressed && options.reflection.get()) {
            shown.reference()
                    .flatMap(figure::settled)
                    .or(() -> pose)
                    .ifPresent(standing -> pose.ifPresent(now ->
                            add.accept(now.reflected(floor(shown, standing)), Argb.scale(tint, REFLECTION_ALPHA))));
        }
        staging.behind().forEach(place);
        if (staging.painting() == null) pose.ifPresent(now -> add.accept(now, tint));
        IntRect game = options.resolution.get();
        return new StagePicture(
                view,
                density,
                theme.viewport(),
                aided && options.checkerboard.get(),
                staging.ground(),
                List.copyOf(layers),
                staging.painting(),
                dressed ? options.chain() : List.of(),
                pose.filter(any -> options.frameBox.get()).map(Pose::box).orElse(Rect.EMPTY),
                pose.map(now -> Decimals.rounded(now.frame().box().width(), 1) + " × "
                                + Decimals.rounded(now.frame().box().height(), 1))
                        .orElse(""),
                aided && options.origin.get() ? figure.origin() : null,
                options.pixelGrid.get() ? pose.orElse(null) : null,
                staging.overlays(),
                staging.hint(),
                aided && options.gameView.get() ? game.width() + " × " + game.height() : "");
    }

    /** Where a pose's lowest visible pixels end. */
    private double floor(Shown shown, Pose standing) {
        return images.pageOf(shown.sheets(), standing.frame())
                .map(standing::soleOn)
                .orElse(standing.drawn().bottom());
    }
}
