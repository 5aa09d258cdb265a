package pegbar.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import pegbar.model.character.CharacterDef;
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
    private static final int GHOST = 0x5A36485A;
    private static final int EARLIER = 0x50502828;
    private static final int LATER = 0x50285030;
    private static final int REFLECTION_ALPHA = 72;

    private final Images images;
    private final ViewOptions options;

    Composer(Images images, ViewOptions options) {
        this.images = images;
        this.options = options;
    }

    StagePicture compose(Shown shown, int index, View view, double density, Theme theme) {
        Figure figure = shown.figure();
        Optional<Pose> pose = shown.pose(index);
        List<StagePicture.Layer> layers = new ArrayList<>();
        ObjIntConsumer<Pose> add = (which, tint) -> images.pageOf(shown.sheets(), which.frame())
                .ifPresent(page -> layers.add(new StagePicture.Layer(which, page, tint)));
        int tint = options.tintColour();
        if (options.reflection.get()) {
            reference(figure)
                    .or(() -> pose)
                    .ifPresent(standing -> pose.ifPresent(now ->
                            add.accept(now.reflected(floor(shown, standing)), Argb.scale(tint, REFLECTION_ALPHA))));
        }
        if (options.ghost.get()) reference(figure).ifPresent(ghost -> add.accept(ghost, GHOST));
        if (options.onionSkin.get()) {
            shown.pose(index - 1).ifPresent(earlier -> add.accept(earlier, EARLIER));
            shown.pose(index + 1).ifPresent(later -> add.accept(later, LATER));
        }
        pose.ifPresent(now -> add.accept(now, tint));
        IntRect game = options.resolution.get();
        return new StagePicture(
                view,
                density,
                theme.viewport(),
                options.checkerboard.get(),
                options.filter.get().orElse(figure.filter()),
                List.copyOf(layers),
                options.chain(),
                pose.filter(any -> options.frameBox.get()).map(Pose::box).orElse(Rect.EMPTY),
                pose.map(now -> Decimals.plain(now.frame().box().width()) + " × "
                                + Decimals.plain(now.frame().box().height()))
                        .orElse(""),
                options.origin.get() ? figure.origin() : null,
                options.pixelGrid.get() ? pose.orElse(null) : null,
                options.gameView.get() ? game.width() + " × " + game.height() : "");
    }

    /** The pose that others are set against: the last frame of idle, or of the first clip that plays. */
    private static Optional<Pose> reference(Figure figure) {
        CharacterDef character = figure.character();
        return Stream.concat(
                        character.engine().usualClipNames().stream()
                                .limit(1)
                                .flatMap(name -> character.clipNamed(name).stream()),
                        character.clips().stream())
                .flatMap(clip -> figure.timeline(clip).frames().stream()
                        .filter(frame -> !frame.isBlank())
                        .reduce((a, b) -> b)
                        .map(frame -> figure.pose(clip, frame))
                        .stream())
                .findFirst();
    }

    /** Where a pose's lowest visible pixels end. */
    private double floor(Shown shown, Pose standing) {
        return images.pageOf(shown.sheets(), standing.frame())
                .map(standing::soleOn)
                .orElse(standing.drawn().bottom());
    }
}
