package pegbar.io.pack;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.format.Format;
import pegbar.model.check.Place;
import pegbar.model.convert.Losses;
import pegbar.model.field.Decimals;
import pegbar.model.field.Value;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.pack.Anchor;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.Piece;
import pegbar.model.pack.Pieces;
import pegbar.model.work.Progress;

/** Suits frames to a format, so that they play as they did, and names what the format cannot hold. */
public final class Tailor {

    private Tailor() {}

    /** Takes away the fields of one source that mean nothing in a format. */
    public static Bundle stripped(Bundle bundle, AtlasFormat format, Losses losses) {
        Format source = bundle.origin.spelling();
        boolean same = source != null && format.isReadAs(source);
        if (bundle.origin.scale() != 1 && !same) {
            losses.add("the scale that the atlas states is left behind", Decimals.plain(bundle.origin.scale()));
        }
        if (format != AtlasFormat.ASEPRITE) {
            bundle.origin.stated().slices().forEach(slice -> losses.add("slices are left behind", slice.name()));
            bundle.nameTagData(losses);
        }
        if (same) return bundle;
        return bundle.with(bundle.pieces.stream()
                .map(piece -> {
                    piece.traits()
                            .extras()
                            .keySet()
                            .forEach(key -> losses.add("these fields of frames are left behind", key));
                    // Flixel ignores a Sparrow atlas's pivots, so they must not start to move its frames elsewhere.
                    boolean ignored = source == Format.SPARROW && piece.traits().pivot() != null;
                    if (ignored) losses.add("pivots, which Flixel ignores, are left behind", piece.name());
                    return piece.with(piece.traits()
                            .withExtras(Map.of())
                            .withPivot(ignored ? null : piece.traits().pivot()));
                })
                .toList());
    }

    /** Gives frames the boxes, names and order that a format needs. */
    public static Bundle fitted(Bundle source, AtlasFormat format, Losses losses) {
        Bundle bundle = format == AtlasFormat.SPARROW ? source : source.withoutBlanks();
        if (!format.playsByPivots() && bundle.origin.format() != Format.SPARROW) {
            bundle = pivotsBaked(bundle, format, losses);
        }
        if (format == AtlasFormat.GODOT) bundle = bundle.with(Pieces.inOneBox(bundle.pieces, Anchor.TOP_LEFT));
        if (format == AtlasFormat.ASEPRITE) return Naming.inRanges(bundle, losses);
        for (Run run : format.holdsTiming() ? List.<Run>of() : bundle.runs) {
            if (!run.seconds().isEmpty()) {
                losses.add("it holds no timing, so set the rates and loops in the game", run.name());
            }
        }
        bundle = bundle.with(bundle.pieces.stream()
                .map(piece -> piece.with(piece.traits().lasting(0)))
                .toList());
        return format == AtlasFormat.GODOT ? bundle : Naming.byNames(bundle, format, losses);
    }

    /** Trims and scales. {@code margin} is the clear edge that trimming leaves. */
    public static List<Piece> sized(
            List<Piece> pieces, PackOptions options, int margin, Place place, Progress progress) {
        UnaryOperator<Piece> trim = piece -> options.trim() ? piece.trimmed(margin) : piece;
        List<Piece> trimmed = Pieces.changed(pieces, progress.part(0, 30), trim);
        // Nothing that cannot fit is ever made, however large it would be.
        refuseOversize(
                trimmed,
                piece -> (options.trim()
                                ? new Rect(
                                        piece.left(),
                                        piece.top(),
                                        piece.cut().width(),
                                        piece.cut().height())
                                : piece.bounds())
                        .times(options.scale()),
                options,
                place);
        if (options.trim() && options.scale() == 1) return trimmed;
        return Pieces.changed(trimmed, progress.part(30, 100), piece -> {
            Piece scaled = options.scale() == 1 ? piece : piece.scaled(options.scale());
            return options.trim() ? scaled : scaled.untrimmed();
        });
    }

    private static void refuseOversize(
            List<Piece> pieces, Function<Piece, Rect> size, PackOptions options, Place place) {
        List<String> large = new ArrayList<>();
        for (Piece piece : pieces) {
            IntRect area = size.apply(piece).outer();
            if (!piece.cut().isEmpty() && !options.holds(area.width(), area.height())) {
                large.add("\"" + piece.name() + "\" (" + area.width() + " x " + area.height() + ")");
            }
        }
        if (large.isEmpty()) return;
        throw new InputException(
                "does-not-fit",
                place,
                "a page of " + options.side() + " x " + options.side()
                        + (options.extrude() > 0 ? ", less the extrusion," : "") + " cannot hold "
                        + String.join(", ", large)
                        + ", so nothing was written; raise the size limit, or lower the scale");
    }

    /** Where pivots hold the frames of animations in place, one box does so instead. */
    private static Bundle pivotsBaked(Bundle bundle, AtlasFormat format, Losses losses) {
        List<Piece> all = new ArrayList<>(bundle.pieces);
        List<Integer> moving = format == AtlasFormat.GODOT
                ? IntStream.range(0, all.size()).boxed().toList()
                : bundle.runs.stream()
                        .filter(run -> run.pieces().size() > 1)
                        .flatMap(run -> run.pieces().stream())
                        .distinct()
                        .toList();
        if (moving.stream().map(all::get).map(Tailor::pivot).distinct().count() > 1) {
            Bundle.inOneBox(all, moving, Tailor::pivot);
        }
        if (format == AtlasFormat.SPARROW) return bundle.with(all);
        all.replaceAll(piece -> {
            if (piece.traits().pivot() == null) return piece;
            Vec2 pivot = pivot(piece);
            losses.add(
                    "it holds no pivots, so set the origin in the game",
                    "(" + Value.of(pivot).display() + ")");
            return piece.with(piece.traits().withPivot(null));
        });
        return bundle.with(all);
    }

    private static Vec2 pivot(Piece piece) {
        return requireNonNullElse(piece.traits().pivot(), Vec2.ZERO).rint();
    }
}
