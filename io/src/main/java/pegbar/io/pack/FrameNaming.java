package pegbar.io.pack;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasOutput.Animations;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.Format;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.FrameNumbers;
import pegbar.model.atlas.Tag;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.pack.FrameImage;

/** Names and orders frames so that a format's games find each animation as it was. Names that will do are kept. */
final class FrameNaming {
    private static final int DIGITS = 4;
    private static final Pattern INDEXED = Pattern.compile(".*\\S_\\d{1,9}");

    private static final String RENAMED = "frames are named after their animations, by which the game will find them";

    private FrameNaming() {}

    /** Arranges frames for an output in which names, or lists of names, say what plays. */
    static FrameBundle arrangeByNames(FrameBundle source, AtlasOutput format, ConversionLosses losses) {
        boolean byPrefix = format.animations() == Animations.PREFIXES;
        Format from = source.origin.format();
        if (byPrefix && from != null && from.findsFramesByPrefix()) return source;
        boolean indexed = format.animations() == Animations.INDEXED_NAMES;
        FrameBundle distinct = unique(source, indexed ? FrameNaming::withoutColons : UnaryOperator.identity(), losses);
        // Prefixes and indices need the number at the end of a name, so even a file such as 01_idle gets another name.
        FrameNumbers numbers =
                new FrameNumbers(distinct.images.stream().map(FrameImage::name).toList());
        Predicate<FrameImage> misnumbered = piece -> (byPrefix || indexed) && numbers.isInner(piece.name());
        FrameBundle bundle = byPrefix
                        && distinct.origin.keepsNames()
                        && distinct.images.stream().anyMatch(misnumbered)
                ? new FrameBundle(
                        distinct.images, BundleAnimation.groupByNames(distinct.images, false), distinct.origin)
                : distinct;
        Map<List<Integer>, String> implied = BundleAnimation.groupByNames(bundle.images, byPrefix).stream()
                .collect(Collectors.toMap(BundleAnimation::pieces, BundleAnimation::name));
        Predicate<BundleAnimation> found = run -> (bundle.origin.keepsNames()
                        && !run.isDeclared()
                        && (run.pieces().size() == 1
                                || !misnumbered.test(
                                        bundle.images.get(run.pieces().get(0)))))
                || (implied.containsKey(run.pieces())
                        && (!run.isDeclared() || run.name().equals(implied.get(run.pieces())))
                        && (!indexed
                                || from == format.format()
                                || run.pieces().size() == 1
                                || run.pieces().stream()
                                        .allMatch(place -> INDEXED.matcher(
                                                        bundle.images.get(place).name())
                                                .matches())));
        if (format.animations() == Animations.NAME_LISTS || format.animations() == Animations.NAMES_OR_LISTS) {
            return withLists(bundle, format, found);
        }
        return renamed(
                        bundle,
                        found,
                        indexed ? name -> withoutColons(name) + "_" : FrameNames::stem,
                        indexed ? 1 : DIGITS,
                        losses)
                .withTags(Atlas.EMPTY);
    }

    /** Gives animations lists of names, if the format wants them or the names would not do. */
    private static FrameBundle withLists(FrameBundle bundle, AtlasOutput format, Predicate<BundleAnimation> found) {
        boolean listed = format.animations() == Animations.NAME_LISTS
                || !bundle.animations.stream().allMatch(found)
                || (bundle.origin.format() == format.format()
                        && !bundle.origin.originalAtlas().tags().isEmpty());
        List<Tag> tags = bundle.animations.stream()
                .filter(run -> listed && (run.isDeclared() || run.pieces().size() > 1 || !found.test(run)))
                .map(run -> Tag.ofNames(
                        0,
                        run.name(),
                        run.pieces().stream()
                                .map(place -> bundle.images.get(place).name())
                                .toList()))
                .toList();
        return bundle.withTags(new Atlas(List.of(), tags, List.of()));
    }

    /** Arranges frames for an output whose animations are ranges of frames with a duration each. */
    static FrameBundle arrangeInRanges(FrameBundle source, ConversionLosses losses) {

        FrameBundle bundle = unique(source, UnaryOperator.identity(), losses);
        Atlas stated = bundle.origin.originalAtlas();
        if (stated.tags().stream().anyMatch(Tag::isRange)
                && bundle.images.stream().allMatch(piece -> piece.attributes().millis() > 0)) {
            return bundle;
        }
        Map<Integer, Long> uses = bundle.animations.stream()
                .flatMap(run -> run.pieces().stream())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        FrameBundle renamed = renamed(
                bundle,
                run -> run.pieces().stream().allMatch(place -> uses.getOrDefault(place, 0L) == 1),
                FrameNames::stem,
                DIGITS,
                losses);
        List<FrameImage> pieces = new ArrayList<>();
        List<Tag> tags = new ArrayList<>();
        Set<Integer> placed = new HashSet<>();
        for (BundleAnimation run : renamed.animations) {
            tags.add(Tag.ofRange(
                    tags.size(),
                    run.name(),
                    pieces.size(),
                    pieces.size() + run.pieces().size() - 1,
                    Tag.DIRECTIONS.get(0),
                    run.loops() ? 0 : 1));
            double time = 0;
            for (int i = 0; i < run.pieces().size(); i++) {
                long start = Math.round(1000 * time);
                time += run.secondsOf(i);
                FrameImage piece = renamed.images.get(run.pieces().get(i));
                pieces.add(piece.with(piece.attributes()
                        .withDuration((int) Math.max(1, Math.round(1000 * time) - start))));
            }
            placed.addAll(run.pieces());
        }
        IntStream.range(0, renamed.images.size())
                .filter(place -> !placed.contains(place))
                .mapToObj(renamed.images::get)
                .forEach(piece -> pieces.add(piece.with(piece.attributes().withDuration(100))));
        return new FrameBundle(pieces, List.of(), bundle.origin).withTags(new Atlas(List.of(), tags, List.of()));
    }

    /** Gives each animation that would not be found frames of its own, named after it and numbered from 0. */
    private static FrameBundle renamed(
            FrameBundle bundle,
            Predicate<BundleAnimation> found,
            UnaryOperator<String> stemOf,
            int digits,
            ConversionLosses losses) {
        Map<Boolean, List<BundleAnimation>> runs = bundle.animations.stream().collect(Collectors.partitioningBy(found));
        Set<Integer> replaced = requireNonNull(runs.get(false)).stream()
                .flatMap(run -> run.pieces().stream())
                .collect(Collectors.toCollection(HashSet::new));
        requireNonNull(runs.get(true)).forEach(run -> run.pieces().forEach(replaced::remove));
        Set<String> stems = IntStream.range(0, bundle.images.size())
                .filter(place -> !replaced.contains(place))
                .mapToObj(place ->
                        FrameNames.split(bundle.images.get(place).name()).stem())
                .collect(Collectors.toCollection(HashSet::new));
        if (requireNonNull(runs.get(false)).isEmpty()) return bundle;
        List<FrameImage> pieces = new ArrayList<>();
        List<BundleAnimation> result = new ArrayList<>();
        Map<Integer, Integer> moved = new HashMap<>();
        IntUnaryOperator keep = place -> moved.computeIfAbsent(place, old -> {
            pieces.add(bundle.images.get(old));
            return pieces.size() - 1;
        });
        for (BundleAnimation run : bundle.animations) {
            if (found.test(run)) {
                result.add(run.withPieces(keep));
                continue;
            }
            losses.add(RENAMED, run.name());
            String stem = stemOf.apply(run.name());
            for (int n = 2; !stems.add(stem); n++) stem = stemOf.apply(run.name() + n);
            int start = pieces.size();
            for (int place : run.pieces()) {
                pieces.add(bundle.images
                        .get(place)
                        .withoutField("index")
                        .withName(stem + FrameNames.padded((long) pieces.size() - start, digits)));
            }
            result.add(
                    run.withPieces(IntStream.range(start, pieces.size()).boxed().toList()));
        }
        IntStream.range(0, bundle.images.size())
                .filter(place -> !replaced.contains(place))
                .filter(place -> !moved.containsKey(place))
                .forEach(place -> pieces.add(bundle.images.get(place)));
        return new FrameBundle(pieces, result, bundle.origin.reordered());
    }

    private static FrameBundle unique(FrameBundle bundle, UnaryOperator<String> allowed, ConversionLosses losses) {
        Set<String> given = bundle.images.stream().map(FrameImage::name).collect(Collectors.toSet());
        Set<String> taken = new HashSet<>();
        Map<String, Integer> repeats = new HashMap<>();
        return bundle.with(bundle.images.stream()
                .map(piece -> {
                    String name = allowed.apply(piece.name());
                    if (!name.equals(piece.name())) {
                        losses.add(
                                "a name cannot be empty, or have a colon or outer spaces, so these change",
                                piece.name());
                    }
                    if (taken.contains(name)) {
                        losses.add("a name can be used only once, so repeats of these change", piece.name());
                    }
                    String free = name;
                    while ((given.contains(free) && !free.equals(piece.name())) || !taken.add(free)) {
                        free = name + " (" + (1 + repeats.merge(name, 1, Integer::sum)) + ")";
                    }
                    return piece.withName(free);
                })
                .toList());
    }

    private static String withoutColons(String name) {
        return name.isBlank() ? "_" : name.strip().replaceAll("[:\\r\\n]", "-");
    }
}
