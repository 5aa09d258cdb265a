package pegbar.io.pack;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.FrameImages;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.PackedLayout;
import pegbar.model.work.Progress;

/** Frames that have been cut out, with what their source says of them. Immutable. */
public final class FrameBundle {
    final List<FrameImage> images;
    final List<BundleAnimation> animations;
    final Origin origin;

    /**
     * Where pieces come from.
     *
     * @param format of their atlas; null for loose images and for characters
     * @param keepsNames whether they are files, whose names are never changed to suit animations
     * @param originalAtlas the tags and slices of their atlas, for as long as the pieces are in its order
     * @param scale the scale that their atlas says it was made at
     */
    record Origin(@Nullable Format format, boolean keepsNames, Atlas originalAtlas, double scale, boolean smooth) {
        static final Origin FILES = new Origin(null, true, Atlas.EMPTY, 1, false);

        /** The format in whose spelling the pieces' extra fields are. Loose images have only those of nine-patches. */
        @Nullable
        Format spelling() {
            return keepsNames
                    ? Formats.atlases()
                            .filter(one -> one.has(FormatTrait.NINE_PATCHES))
                            .findFirst()
                            .orElse(null)
                    : format;
        }

        /** Whether the pieces come from an atlas whose format has a trait. */
        boolean has(FormatTrait trait) {
            return format != null && format.has(trait);
        }

        Origin reordered() {
            return new Origin(format, keepsNames, Atlas.EMPTY, scale, smooth);
        }
    }

    FrameBundle(List<FrameImage> images, List<BundleAnimation> animations, Origin origin) {
        this.images = List.copyOf(images);
        this.animations = List.copyOf(animations);
        this.origin = origin;
    }

    /** Every frame of some sheets, which must all have their images. */
    public static FrameBundle ofSheets(
            CharacterSheets sheets, boolean smooth, Function<ImageFile, Page> pages, Progress progress) {
        Optional<Document> first = sheets.atlasFiles().stream().findFirst().map(file -> file.document());
        Format format = first.map(Document::format).orElse(null);
        Atlas atlas = sheets.atlas();
        return new FrameBundle(
                FrameImages.of(atlas.frames(), frame -> sheets.pixels(frame, pages), progress),
                BundleAnimation.of(atlas, format != null && format.findsFramesByPrefix()),
                new Origin(format, false, atlas, first.map(Document::scale).orElse(1.0), smooth));
    }

    /** Joins several bundles. If animations of different parts have one name, each gets its part's title before that name. */
    public static FrameBundle of(List<FrameBundle> parts, List<String> titles, ConversionLosses losses) {
        if (parts.isEmpty()) return new FrameBundle(List.of(), List.of(), Origin.FILES);
        if (parts.size() == 1) return parts.get(0);
        Map<String, Long> uses = parts.stream()
                .flatMap(part ->
                        part.animations.stream().map(BundleAnimation::name).distinct())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        Set<String> taken = new HashSet<>(uses.keySet());
        List<FrameImage> pieces = new ArrayList<>();
        Map<String, BundleAnimation> runs = new LinkedHashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            FrameBundle part = parts.get(i);
            int start = pieces.size();
            for (BundleAnimation run : part.animations) {
                String name = run.name();
                if (uses.getOrDefault(name, 0L) > 1 || runs.containsKey(name)) {
                    name = FrameNames.uniqueName(titles.get(i) + "_" + name, taken);
                    taken.add(name);
                    losses.add(
                            "several inputs have an animation of one name, so these are named after their files", name);
                }
                runs.put(
                        name,
                        new BundleAnimation(
                                name,
                                run.withPieces(place -> start + place).pieces(),
                                run.seconds(),
                                run.loops(),
                                run.isDeclared() || !name.equals(run.name())));
            }
            part.origin.originalAtlas().slices().forEach(slice -> losses.add("slices are left behind", slice.name()));
            part.nameTagData(losses);
            pieces.addAll(part.images);
        }
        Origin first = parts.get(0).origin;
        boolean oneScale = parts.stream().allMatch(part -> part.origin.scale == first.scale);
        if (!oneScale) parts.forEach(part -> part.withoutStatedScale(losses));
        return new FrameBundle(
                pieces,
                List.copyOf(runs.values()),
                new Origin(null, false, Atlas.EMPTY, oneScale ? first.scale : 1, first.smooth));
    }

    /** Names the tags whose text is about to be lost. */
    void nameTagData(ConversionLosses losses) {
        origin.originalAtlas.tags().stream()
                .filter(tag -> tag.userData().containsKey("data"))
                .forEach(tag -> losses.add("the user data of these tags is left behind", tag.name()));
    }

    public List<FrameImage> images() {
        return images;
    }

    public List<BundleAnimation> animations() {
        return animations;
    }

    /** The animations, also after they have been arranged as ranges of frames. */
    public List<BundleAnimation> listedAnimations() {
        return !animations.isEmpty()
                ? animations
                : origin.originalAtlas.tags().stream()
                        .map(tag -> new BundleAnimation(
                                tag.name(),
                                IntStream.rangeClosed(tag.from(), tag.to())
                                        .boxed()
                                        .toList(),
                                List.of(),
                                tag.repeat() == 0,
                                true))
                        .toList();
    }

    /** The same pieces with the tags and slices of an atlas. */
    FrameBundle withTags(Atlas tags) {
        return new FrameBundle(
                images, animations, new Origin(origin.format, origin.keepsNames, tags, origin.scale, origin.smooth));
    }

    /** Forgets the scale that the source states. Engines differ in what they make of it, and PixiJS resizes the art by it. */
    public FrameBundle withoutStatedScale(ConversionLosses losses) {
        if (origin.scale == 1) return this;
        losses.add("the scale that the atlas states is left behind", DecimalText.format(origin.scale));
        return new FrameBundle(
                images,
                animations,
                new Origin(origin.format, origin.keepsNames, origin.originalAtlas, 1, origin.smooth));
    }

    /** Lays out the pieces, once they are trimmed and scaled, so that each list of names lies on one page if it can. */
    public ListedAnimationPages.Result layOut(PackOptions options, AtlasOutput format, Progress progress) {
        return ListedAnimationPages.pack(
                images,
                format.hasFilePerPage() ? origin.originalAtlas.tags() : List.of(),
                order -> new PackedLayout(
                        order.images(),
                        image -> "",
                        order.pageStarts(),
                        options,
                        format.turn(),
                        format.hasFilePerPage(),
                        progress));
    }

    /** The pieces in the order that {@link #layOut} has chosen. */
    public FrameBundle in(ListedAnimationPages order) {
        if (order.tags().isEmpty()) return this;
        Map<Integer, Integer> places = new HashMap<>();
        IntStream.range(0, order.sources().size())
                .forEach(i -> places.putIfAbsent(order.sources().get(i), i));
        return new FrameBundle(
                        order.images(),
                        animations.stream()
                                .map(run -> run.withPieces(old -> requireNonNull(places.get(old))))
                                .toList(),
                        origin)
                .withTags(origin.originalAtlas.withTags(order.tags()));
    }

    public FrameBundle with(List<FrameImage> changed) {
        return new FrameBundle(changed, animations, origin);
    }

    /** Keeps only some of the pieces, by their positions. Each animation keeps those of its pieces that remain. */
    public FrameBundle withOnlyPieces(IntPredicate kept) {
        Map<Integer, Integer> places = new LinkedHashMap<>();
        IntStream.range(0, images.size()).filter(kept).forEach(old -> places.put(old, places.size()));
        if (places.size() == images.size()) return this;
        Atlas stated = origin.originalAtlas.frames().size() == images.size()
                ? keeping(origin.originalAtlas, kept)
                : Atlas.EMPTY;
        return new FrameBundle(
                places.keySet().stream().map(images::get).toList(),
                animations.stream()
                        .map(run -> {
                            List<Integer> left = IntStream.range(0, run.pieces().size())
                                    .filter(i -> places.containsKey(run.pieces().get(i)))
                                    .boxed()
                                    .toList();
                            return new BundleAnimation(
                                    run.name(),
                                    left.stream()
                                            .map(i -> requireNonNull(
                                                    places.get(run.pieces().get(i))))
                                            .toList(),
                                    run.seconds().isEmpty()
                                            ? List.of()
                                            : left.stream().map(run::secondsOf).toList(),
                                    run.loops(),
                                    run.isDeclared());
                        })
                        .filter(run -> !run.pieces().isEmpty())
                        .toList(),
                new Origin(origin.format, origin.keepsNames, stated, origin.scale, origin.smooth));
    }

    /** An atlas with only some frames, by their positions, which become their ids. Tags and slices follow. */
    static Atlas keeping(Atlas atlas, IntPredicate kept) {
        List<Frame> frames = atlas.frames();
        Atlas numbered = atlas.withFrames(IntStream.range(0, frames.size())
                .mapToObj(i -> frames.get(i).withId(i))
                .toList());
        return new SequenceEdits(numbered, false)
                .without(IntStream.range(0, frames.size())
                        .filter(kept.negate())
                        .boxed()
                        .collect(Collectors.toSet()));
    }

    /** Gives one box to the pieces of each animation that needs it. */
    public FrameBundle withSharedBoxes(Predicate<List<FrameImage>> needed, Function<FrameImage, Vec2> point) {
        List<FrameImage> all = new ArrayList<>(images);
        for (BundleAnimation run : animations) {
            if (needed.test(run.pieces().stream().map(all::get).toList())) inOneBox(all, run.pieces(), point);
        }
        return with(all);
    }

    /** Gives each blank frame a clear pixel, in the box of its animation. */
    public FrameBundle withoutBlanks() {
        List<FrameImage> all = new ArrayList<>(images);
        for (BundleAnimation run : animations) {
            run.pieces().stream()
                    .map(images::get)
                    .filter(piece -> !piece.block().isEmpty())
                    .findFirst()
                    .ifPresent(like -> run.pieces().stream()
                            .filter(place -> all.get(place).block().isEmpty())
                            .forEach(place -> all.set(
                                    place, all.get(place).withBox(new IntRect(0, 0, like.width(), like.height())))));
        }
        all.replaceAll(piece -> piece.block().isEmpty() ? piece.withBox(new IntRect(0, 0, 1, 1)) : piece);
        return with(all);
    }

    static void inOneBox(List<FrameImage> all, List<Integer> places, Function<FrameImage, Vec2> point) {
        List<FrameImage> boxed =
                FrameImages.inOneBox(places.stream().map(all::get).toList(), point);
        for (int i = 0; i < places.size(); i++) all.set(places.get(i), boxed.get(i));
    }
}
