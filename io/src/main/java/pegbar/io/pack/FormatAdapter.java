package pegbar.io.pack;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasOutput.Animations;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.Format;
import pegbar.io.format.FormatTrait;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.pack.AlignmentAnchor;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.FrameImages;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/** Suits frames to a format, so that they play as they did, and names what the format cannot hold. */
public final class FormatAdapter {

    private FormatAdapter() {}

    /** Takes away the fields of one source that mean nothing in a format. */
    public static FrameBundle removeUnsupportedFields(FrameBundle whole, AtlasOutput format, ConversionLosses losses) {
        Format source = whole.origin.spelling();
        boolean same = source != null && format.format() == source;
        FrameBundle bundle = same ? whole : whole.withoutStatedScale(losses);
        if (!format.format().has(FormatTrait.SLICES)) {
            bundle.origin.originalAtlas().slices().forEach(slice -> losses.add("slices are left behind", slice.name()));
            bundle.nameTagData(losses);
        }
        if (same) return bundle;
        return bundle.with(bundle.images.stream()
                .map(piece -> {
                    piece.attributes()
                            .extras()
                            .keySet()
                            .forEach(key -> losses.add("these fields of frames are left behind", key));
                    // Flixel ignores a Sparrow atlas's pivots, so they must not start to move its frames elsewhere.
                    boolean ignored = source != null
                            && source.has(FormatTrait.IGNORES_PIVOTS)
                            && piece.attributes().pivot() != null;
                    if (ignored) losses.add("pivots, which Flixel ignores, are left behind", piece.name());
                    return piece.with(piece.attributes()
                            .withExtras(Map.of())
                            .withPivot(ignored ? null : piece.attributes().pivot()));
                })
                .toList());
    }

    /** Gives frames the boxes, names and order that a format needs. */
    public static FrameBundle adaptFrames(FrameBundle source, AtlasOutput format, ConversionLosses losses) {
        return adaptFrames(source, format, false, losses);
    }

    /** {@code positionKeys} asks for frames in ranges to be named "0", "1" and so on. */
    public static FrameBundle adaptFrames(
            FrameBundle source, AtlasOutput format, boolean positionKeys, ConversionLosses losses) {
        FrameBundle bundle = format.format().has(FormatTrait.BLANK_FRAMES) ? source : source.withoutBlanks();
        if (!format.format().has(FormatTrait.USES_PIVOTS) && !bundle.origin.has(FormatTrait.IGNORES_PIVOTS)) {
            bundle = replacePivotsWithOneBox(bundle, format, losses);
        }
        if (format.format().has(FormatTrait.ONE_BOX)) {
            bundle = bundle.with(FrameImages.inOneBox(bundle.images, AlignmentAnchor.TOP_LEFT));
        }
        if (format.animations() == Animations.TAG_RANGES) {
            // Names that are about to be replaced need no report.
            return positionKeys
                    ? PhaserTags.adapt(FrameNaming.arrangeInRanges(bundle, new ConversionLosses()))
                    : FrameNaming.arrangeInRanges(bundle, losses);
        }
        for (BundleAnimation run : format.canStoreTiming() ? List.<BundleAnimation>of() : bundle.animations) {
            // The rate of a strip was never in its file, so nothing is lost.
            if (!run.seconds().isEmpty() && !(bundle.origin.keepsNames() && run.isDeclared())) {
                losses.add("it holds no timing, so set the FPS and loops in the game", run.name());
            }
        }
        bundle = bundle.with(bundle.images.stream()
                .map(piece -> piece.with(piece.attributes().withDuration(0)))
                .toList());
        return format.animations() == Animations.TIMED_LISTS
                ? bundle
                : FrameNaming.arrangeByNames(bundle, format, losses);
    }

    /** Trims and scales. {@code margin} is the clear edge that trimming leaves. */
    public static List<FrameImage> trimAndScale(
            List<FrameImage> pieces, PackOptions options, int margin, FilePosition place, Progress progress) {
        UnaryOperator<FrameImage> trim = piece -> options.trim() ? piece.trimmed(margin) : piece;
        List<FrameImage> trimmed = FrameImages.transformAll(pieces, progress.subRange(0, 30), trim);
        // Nothing that cannot fit is ever made, however large it would be.
        refuseOversize(
                trimmed,
                piece -> (options.trim()
                                ? new Rect(
                                        piece.left(),
                                        piece.top(),
                                        piece.block().width(),
                                        piece.block().height())
                                : piece.bounds())
                        .times(options.scale()),
                options,
                place);
        if (options.trim() && options.scale() == 1) return trimmed;
        return FrameImages.transformAll(trimmed, progress.subRange(30, 100), piece -> {
            FrameImage scaled = options.scale() == 1 ? piece : piece.scaled(options.scale());
            return options.trim() ? scaled : scaled.untrimmed();
        });
    }

    private static void refuseOversize(
            List<FrameImage> pieces, Function<FrameImage, Rect> size, PackOptions options, FilePosition place) {
        List<String> large = new ArrayList<>();
        for (FrameImage piece : pieces) {
            IntRect area = size.apply(piece).outer();
            if (!piece.block().isEmpty() && !options.canFit(area.width(), area.height())) {
                large.add("\"" + piece.name() + "\" (" + area.width() + " x " + area.height() + ")");
            }
        }
        if (large.isEmpty()) return;
        throw new InputException(
                ProblemCode.DOES_NOT_FIT,
                place,
                "a page of " + options.effectiveMaxSide() + " x " + options.effectiveMaxSide()
                        + (options.extrude() > 0 ? ", less the extrusion," : "") + " cannot hold "
                        + String.join(", ", large)
                        + ", so nothing was written; raise the size limit, or lower the scale");
    }

    /** Where pivots hold the frames of animations in place, one box does so instead. */
    private static FrameBundle replacePivotsWithOneBox(
            FrameBundle bundle, AtlasOutput format, ConversionLosses losses) {
        List<FrameImage> all = new ArrayList<>(bundle.images);
        List<Integer> moving = format.format().has(FormatTrait.ONE_BOX)
                ? IntStream.range(0, all.size()).boxed().toList()
                : bundle.animations.stream()
                        .filter(run -> run.pieces().size() > 1)
                        .flatMap(run -> run.pieces().stream())
                        .distinct()
                        .toList();
        if (moving.stream().map(all::get).map(FormatAdapter::pivot).distinct().count() > 1) {
            FrameBundle.inOneBox(all, moving, FormatAdapter::pivot);
        }
        if (format.format().has(FormatTrait.IGNORES_PIVOTS)) return bundle.with(all);
        all.replaceAll(piece -> {
            if (piece.attributes().pivot() == null) return piece;
            Vec2 pivot = pivot(piece);
            losses.add(
                    "this format cannot mark the feet or a pivot, so set the origin in the game to this point of the frame",
                    "(" + FieldValue.of(pivot).display() + ")");
            return piece.with(piece.attributes().withPivot(null));
        });
        return bundle.with(all);
    }

    private static Vec2 pivot(FrameImage piece) {
        return requireNonNullElse(piece.attributes().pivot(), Vec2.ZERO).rint();
    }
}
