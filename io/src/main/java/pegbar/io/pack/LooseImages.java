package pegbar.io.pack;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.aseprite.AsepriteSheet;
import pegbar.io.aseprite.AsepriteSprite;
import pegbar.io.assets.FolderListing;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageDecoders;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.atlas.FrameNames;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.grid.CellLayout;
import pegbar.model.image.Page;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.FrameImages;
import pegbar.model.pack.PixelArt;
import pegbar.model.pack.PixelBlock;
import pegbar.model.pack.Strips;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Reads image files as frames, and cuts strips. Each frame is trimmed as it is read, and equal ones are held once. */
public final class LooseImages {
    private static final int DIGITS = 4;

    /** The files by their names, which are their paths under their folders, without extensions. */
    private final List<Map.Entry<String, Path>> files = new ArrayList<>();

    /** What else the folders hold, by its paths under them. */
    private final List<String> unused = new ArrayList<>();

    private final StripOptions options;
    private final StripFiles strips;

    /**
     * The frames of one animation in a file, or of a whole file.
     *
     * @param tag the name that an Aseprite file gives them, or the name of a strip; empty for any others
     */
    private record Frames(String tag, List<FrameImage> pieces, boolean loops, boolean isStrip) {}

    /** Lists folders and files. The pages that are about to be written are no frames, so they are passed over. */
    public LooseImages(List<Path> inputs, Predicate<Path> passedOver) {
        this(inputs, passedOver, StripOptions.DEFAULT);
    }

    public LooseImages(List<Path> inputs, Predicate<Path> passedOver, StripOptions options) {
        this.options = options;
        List<List<Map.Entry<String, Path>>> lists = inputs.stream()
                .map(input -> Files.isDirectory(input)
                        ? under(input, passedOver.or(options.leftOut()::contains))
                        : List.of(Map.entry(Document.baseNameOf(input), input)))
                .toList();
        boolean clash = lists.stream()
                        .flatMap(list -> list.stream().map(Map.Entry::getKey).distinct())
                        .distinct()
                        .count()
                < lists.stream()
                        .mapToLong(list ->
                                list.stream().map(Map.Entry::getKey).distinct().count())
                        .sum();
        for (int i = 0; i < inputs.size(); i++) {
            Path whole = inputs.get(i).toAbsolutePath().normalize();
            String folder = clash
                    ? requireNonNullElse(Files.isDirectory(whole) ? whole : whole.getParent(), whole)
                                    .getFileName() + "/"
                    : "";
            lists.get(i).forEach(file -> files.add(Map.entry(folder + file.getKey(), file.getValue())));
        }
        files.sort(Map.Entry.<String, Path>comparingByKey(FrameNames::compareNaturally)
                .thenComparing(Map.Entry::getValue));
        if (files.isEmpty()) {
            throw new InputException(
                    ProblemCode.NO_FRAMES,
                    inputs.get(0),
                    "it holds no " + ImageDecoders.KINDS
                            + " images and no Aseprite files; choose the folder with the frames");
        }
        strips = new StripFiles(files(), options);
    }

    public static boolean isImage(Path file) {
        return ImageDecoders.hasImageName(file);
    }

    /** Whether a file in a folder of frames is read: an image, or an Aseprite file. */
    public static boolean givesFrames(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return isImage(file) || name.endsWith(".ase") || name.endsWith(".aseprite");
    }

    /** An image of any kind, or the first frame of an animated one. */
    public static Page firstPicture(Path file) {
        return ImageDecoders.texture(file, Limits.read(file, Limits.IMAGE_BYTES));
    }

    /** Names every file of the folders that gives no frames and, after reading, the strips that were not cut. */
    public void nameUnused(ConversionLosses losses) {
        strips.nameUncut(losses);
        if (!unused.isEmpty()) {
            losses.add("these are hidden, or are not images, so they are not used", String.join(", ", unused));
        }
    }

    public List<Path> files() {
        return files.stream().map(Map.Entry::getValue).toList();
    }

    /** {@code sequences} names the images of each subfolder after it, with four digits, as Sparrow wants. */
    public FrameBundle read(boolean trim, boolean sequences, Progress progress) {
        return read(trim, sequences, true, progress);
    }

    /** Without {@code oneGround}, the frames of each strip keep the size of its cells. */
    public FrameBundle read(boolean trim, boolean sequences, boolean oneGround, Progress progress) {
        // A held pose is the same file many times over, and is decoded once.
        Map<ByteBuffer, Integer> known = new ConcurrentHashMap<>();
        Map<PixelBlock, PixelBlock> cuts = new ConcurrentHashMap<>();
        Map<Integer, List<Frames>> read = new ConcurrentHashMap<>();
        List<Integer> sources = Parallel.map(files.size(), progress, i -> {
            Path file = files.get(i).getValue();
            byte[] bytes = Limits.read(file, Limits.IMAGE_BYTES);
            boolean guides = files.get(i).getKey().endsWith(NinePatch.ENDING);
            Integer same = guides || strips.mayCut(file) ? null : known.putIfAbsent(ByteBuffer.wrap(bytes), i);
            UnaryOperator<FrameImage> shared = whole -> {
                FrameImage piece = trim ? whole.trimmed(0) : whole;
                PixelBlock cut = cuts.computeIfAbsent(piece.block(), Function.identity());
                return new FrameImage(
                        "", cut, piece.left(), piece.top(), piece.width(), piece.height(), piece.attributes());
            };
            if (same == null) read.put(i, decode(file, bytes, guides, shared));
            return same == null ? i : same;
        });
        List<List<Frames>> decoded = sources.stream().map(read::get).collect(Collectors.toCollection(ArrayList::new));
        arrangeStrips(decoded, oneGround);
        List<FrameImage> pieces = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        Set<Integer> playedOnce = new HashSet<>();
        Set<Integer> inStrips = new HashSet<>();
        for (int i = 0; i < files.size(); i++) {
            for (Frames frames : decoded.get(i)) {
                if (!frames.loops) playedOnce.add(pieces.size());
                if (frames.isStrip) inStrips.add(pieces.size());
                pieces.addAll(named(frames, files.get(i).getKey(), sequences, counts));
            }
        }
        List<BundleAnimation> runs = BundleAnimation.groupByNames(pieces, sequences).stream()
                .map(run -> {
                    boolean isStrip = inStrips.contains(run.pieces().get(0));
                    return new BundleAnimation(
                            run.name(),
                            run.pieces(),
                            isStrip
                                    ? Collections.nCopies(run.pieces().size(), 1 / options.fps())
                                    : seconds(run, pieces),
                            run.loops() && run.pieces().stream().noneMatch(playedOnce::contains),
                            isStrip || run.isDeclared());
                })
                .toList();
        return new FrameBundle(
                pieces, runs, new FrameBundle.Origin(null, true, Atlas.EMPTY, 1, !PixelArt.isLikely(pieces)));
    }

    /** The times of an animation's frames; none unless each of them has one. */
    private static List<Double> seconds(BundleAnimation run, List<FrameImage> pieces) {
        List<Double> seconds = run.pieces().stream()
                .map(place -> pieces.get(place).attributes().millis() / 1000.0)
                .toList();
        return seconds.contains(0.0) ? List.of() : seconds;
    }

    /** Names the strips of each character, and stands them on one ground. */
    private void arrangeStrips(List<List<Frames>> decoded, boolean oneGround) {
        Map<Integer, String> paths = new LinkedHashMap<>();
        List<String> others = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            // The rows of a sheet already have their names, and share their ground.
            if (decoded.get(i).stream().anyMatch(frames -> frames.isStrip && frames.tag.isEmpty())) {
                paths.put(i, files.get(i).getKey());
            } else {
                others.add(files.get(i).getKey());
            }
        }
        Set<String> taken = StripFiles.namesOfOthers(others);
        for (List<Integer> group : StripFiles.byCharacter(paths)) {
            List<String> names =
                    StripFiles.animationNames(group.stream().map(paths::get).toList(), taken);
            List<List<FrameImage>> own =
                    group.stream().map(i -> decoded.get(i).get(0).pieces).toList();
            List<FrameImage> all = own.stream().flatMap(List::stream).toList();
            int idle = IntStream.range(0, names.size())
                    .filter(i -> names.get(i).toLowerCase(Locale.ROOT).contains("idle"))
                    .findFirst()
                    .orElse(0);
            List<FrameImage> placed =
                    oneGround ? Strips.onOneGround(all, own.get(idle).get(0)) : all;
            int start = 0;
            for (int i = 0; i < group.size(); i++) {
                int end = start + own.get(i).size();
                decoded.set(group.get(i), List.of(new Frames(names.get(i), placed.subList(start, end), true, true)));
                start = end;
            }
        }
    }

    /** {@code counts} holds how many frames each subfolder has had so far. */
    private static List<FrameImage> named(Frames frames, String file, boolean sequences, Map<String, Integer> counts) {
        boolean tagged = !frames.tag.isEmpty();
        String name = frames.isStrip ? frames.tag : tagged ? file + "_" + frames.tag : file;
        String folder = sequences && !tagged ? name.substring(0, Math.max(0, name.lastIndexOf('/'))) : "";
        List<FrameImage> named = new ArrayList<>();
        for (FrameImage piece : frames.pieces) {
            String own = name;
            if (!folder.isEmpty()) {
                own = folder + FrameNames.padded(counts.merge(folder, 1, Integer::sum) - 1L, DIGITS);
            } else if (tagged || frames.pieces.size() > 1) {
                own = FrameNames.stem(name) + FrameNames.padded(named.size(), DIGITS);
            } else if (piece.attributes().extras().containsKey("split")) {
                own = name.substring(0, name.length() - NinePatch.ENDING.length());
            }
            named.add(piece.withName(own));
        }
        return named;
    }

    private List<Frames> decode(Path file, byte[] bytes, boolean guides, UnaryOperator<FrameImage> shared) {
        if (AsepriteSprite.hasSignature(bytes)) {
            return tags(new AsepriteSheet(AsepriteSprite.read(file, bytes)), shared);
        }
        List<FrameImage> pieces = new ArrayList<>();
        List<Frames> strip = new ArrayList<>();
        ImageDecoders.frames(file, bytes, (page, millis) -> {
            CellLayout cells =
                    guides || millis > 0 ? null : strips.cellsOf(file, page).orElse(null);
            if (cells != null) {
                Limits.checkPackedFrames(
                        (long) cells.columns(page) * cells.rows(page), FilePosition.of(file.toString()));
                Map<String, List<FrameImage>> cut = options.rows().isEmpty()
                        ? Map.of("", Strips.cut(page, cells))
                        : Strips.cutRows(page, cells, options.rows());
                cut.forEach((name, frames) ->
                        strip.add(new Frames(name, frames.stream().map(shared).toList(), true, true)));
                return;
            }
            Optional<FrameImage> patch = guides && millis == 0 ? NinePatch.of(page) : Optional.empty();
            pieces.add(shared.apply(
                    patch.orElseGet(() -> FrameImage.of("", page).with(FrameAttributes.NONE.withDuration(millis)))));
            Limits.checkPackedFrames(pieces.size(), FilePosition.of(file.toString()));
        });
        return strip.isEmpty() ? List.of(new Frames("", pieces, true, false)) : strip;
    }

    /** The frames of each tag in the order of playing, and then those that are in no tag. */
    private static List<Frames> tags(AsepriteSheet sheet, UnaryOperator<FrameImage> shared) {
        Page page = sheet.page();
        return sheet.atlas("frame").animations().stream()
                .map(animation -> new Frames(
                        animation.tag() == null ? "" : animation.name(),
                        FrameImages.of(animation.playOrder(), frame -> page, Progress.NONE).stream()
                                .map(shared)
                                .toList(),
                        animation.loops(),
                        false))
                .toList();
    }

    private List<Map.Entry<String, Path>> under(Path folder, Predicate<Path> passedOver) {
        List<Map.Entry<String, Path>> found = new ArrayList<>();
        List<Path> others = new ArrayList<>();

        for (Path file : FolderListing.filesUnder(folder, true, LooseImages::givesFrames, others::add, problem -> {
            throw new InputException(problem);
        })) {
            String name = SlashPaths.of(folder.relativize(file));
            if (!passedOver.test(file)) found.add(Map.entry(name.substring(0, name.lastIndexOf('.')), file));
        }
        others.stream()
                .filter(file -> !isSidecar(file))
                .sorted()
                .forEach(file -> unused.add(SlashPaths.of(folder.relativize(file))));
        return found;
    }

    /** An engine keeps such a file beside each image, so nobody expects frames from it. */
    private static boolean isSidecar(Path file) {
        return Formats.all().stream()
                .flatMap(format -> format.sidecarEndings().stream())
                .anyMatch(file.toString()::endsWith);
    }
}
