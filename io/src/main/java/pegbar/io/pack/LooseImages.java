package pegbar.io.pack;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.image.ForeignImages;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngDecoder;
import pegbar.io.store.Slashes;
import pegbar.io.workspace.FolderListing;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.Traits;
import pegbar.model.image.Page;
import pegbar.model.pack.Cut;
import pegbar.model.pack.Piece;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Reads image files as frames. Each is trimmed as it is read, and equal ones are held once. */
public final class LooseImages {
    private static final List<String> ENDINGS = List.of(".png", ".gif", ".jpg", ".jpeg", ".bmp");
    private static final int DIGITS = 4;

    /** The files by their names, which are their paths under their folders, without extensions. */
    private final List<Map.Entry<String, Path>> files = new ArrayList<>();

    /** Lists folders and files. The pages that are about to be written are no frames, so they are passed over. */
    public LooseImages(List<Path> inputs, Predicate<Path> passedOver) {
        List<List<Map.Entry<String, Path>>> lists = inputs.stream()
                .map(input -> Files.isDirectory(input)
                        ? under(input, passedOver)
                        : List.of(Map.entry(Document.stemOf(input), input)))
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
        files.sort(Map.Entry.<String, Path>comparingByKey(FrameNames::compare).thenComparing(Map.Entry::getValue));
        if (files.isEmpty()) {
            throw new InputException(
                    "no-frames",
                    inputs.get(0),
                    "it holds no PNG, GIF, JPEG or BMP images; choose the folder with the frames");
        }
    }

    public static boolean isImage(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return ENDINGS.stream().anyMatch(name::endsWith);
    }

    /** An image of any kind, or the first frame of an animated one. */
    public static Page firstPicture(Path file) {
        byte[] bytes = Limits.read(file, Limits.IMAGE_BYTES);
        if (ImageFile.isPng(bytes)) return ImageFile.of(file).decode(page -> {}, () -> {});
        List<Page> first = new ArrayList<>();
        ForeignImages.read(file, bytes, (page, millis) -> {
            if (first.isEmpty()) first.add(page);
        });
        return first.get(0);
    }

    public List<Path> files() {
        return files.stream().map(Map.Entry::getValue).toList();
    }

    /** {@code sequences} names the images of each subfolder after it, with four digits, as Sparrow wants. */
    public Bundle read(boolean trim, boolean sequences, Progress progress) {
        // A held pose is the same file many times over, and is decoded once.
        Map<ByteBuffer, Integer> known = new ConcurrentHashMap<>();
        Map<Cut, Cut> cuts = new ConcurrentHashMap<>();
        Map<Integer, List<Piece>> read = new ConcurrentHashMap<>();
        List<Integer> sources = Parallel.map(files.size(), progress, i -> {
            Path file = files.get(i).getValue();
            byte[] bytes = Limits.read(file, Limits.IMAGE_BYTES);
            Integer same = known.putIfAbsent(ByteBuffer.wrap(bytes), i);
            if (same == null) read.put(i, decode(file, bytes, trim, cuts));
            return same == null ? i : same;
        });
        List<Piece> pieces = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < files.size(); i++) {
            String name = files.get(i).getKey();
            List<Piece> frames = requireNonNull(read.get(sources.get(i)));
            String folder = sequences ? name.substring(0, Math.max(0, name.lastIndexOf('/'))) : "";
            for (int frame = 0; frame < frames.size(); frame++) {
                pieces.add(frames.get(frame)
                        .named(
                                !folder.isEmpty()
                                        ? folder + FrameNames.padded(counts.merge(folder, 1, Integer::sum) - 1L, DIGITS)
                                        : frames.size() > 1
                                                ? FrameNames.stem(name) + FrameNames.padded(frame, DIGITS)
                                                : name));
            }
        }
        return new Bundle(pieces, Run.byNames(pieces, sequences), Bundle.Origin.FILES);
    }

    private static List<Piece> decode(Path file, byte[] bytes, boolean trim, Map<Cut, Cut> cuts) {
        List<Piece> pieces = new ArrayList<>();
        ObjIntConsumer<Page> add = (page, millis) -> {
            Piece piece = trim ? Piece.of("", page).trimmed(0) : Piece.of("", page);
            pieces.add(new Piece(
                    "",
                    cuts.computeIfAbsent(piece.cut(), Function.identity()),
                    piece.left(),
                    piece.top(),
                    piece.width(),
                    piece.height(),
                    Traits.NONE.lasting(millis)));
        };
        if (ImageFile.isPng(bytes)) {
            add.accept(new PngDecoder(file, bytes).decode(), 0);
        } else {
            ForeignImages.read(file, bytes, add);
        }
        return pieces;
    }

    private static List<Map.Entry<String, Path>> under(Path folder, Predicate<Path> passedOver) {
        List<Map.Entry<String, Path>> found = new ArrayList<>();
        for (Path file : FolderListing.filesUnder(folder, true, LooseImages::isImage, problem -> {
            throw new InputException(problem);
        })) {
            String name = Slashes.of(folder.relativize(file));
            if (!passedOver.test(file)) found.add(Map.entry(name.substring(0, name.lastIndexOf('.')), file));
        }
        return found;
    }
}
