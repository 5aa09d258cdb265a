package pegbar.io.ops.create;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.format.NumberedImages;
import pegbar.io.image.ImageDecoders;
import pegbar.io.image.ImageFile;
import pegbar.io.pack.LooseImages;
import pegbar.io.paths.SlashPaths;
import pegbar.model.check.ProblemCode;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.GridDetector;
import pegbar.model.grid.StripDetector;
import pegbar.model.grid.StripName;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;

/** Looks at a folder of art as it is downloaded, and proposes how to cut its images. It writes nothing. */
public final class ArtFolder {
    /** A folder with more entries than this is not the art of one character. */
    private static final int MOST_ENTRIES = 5000;

    private static final int DEPTH = 4;

    /** The limits for the images whose cells are proposed and shown. */
    private static final int MOST_STRIPS = 100;

    private static final long MOST_PIXELS = 1L << 26;

    /**
     * An image that may be a strip.
     *
     * @param cells what Pegbar proposes; one cell if the image seems to be one picture
     * @param fromName whether the file's name gives the cells
     */
    public record Strip(Path file, Page page, CellLayout cells, boolean fromName) {
        boolean isWhole() {
            return cells.columns(page) * cells.rows(page) == 1;
        }

        Strip whole() {
            return new Strip(file, page, new CellLayout(page.width(), page.height(), 0, 0), false);
        }
    }

    private ArtFolder() {}

    /** Whether a folder holds some PNG or GIF images, and nothing that may be an atlas or a character. */
    public static boolean holdsOnlyArt(Path folder) {
        List<Path> files = filesUnder(folder, DEPTH);
        long images = files.stream()
                .filter(file -> file.toString().matches("(?is).*\\.(png|gif|webp)"))
                .count();
        return images > 0
                && files.stream().filter(LooseImages::isImage).count() < 2 * images
                && files.stream().noneMatch(ArtFolder::isAtlasOrCharacter);
    }

    /** Whether a folder is more than a source of frames: it holds an atlas, a character or no image, or it is very large. */
    static boolean mayBeGame(Path folder) {
        List<Path> files = filesUnder(folder, DEPTH);
        return files.stream().noneMatch(LooseImages::givesFrames)
                || files.stream().anyMatch(ArtFolder::isAtlasOrCharacter);
    }

    /** Whether some images are all numbered frames of one folder. */
    static boolean areNumberedFrames(List<Path> images) {
        Path folder = images.get(0).toAbsolutePath().resolveSibling("");
        Set<Path> frames = new HashSet<>(numberedFrames(folder, filesUnder(folder, 1)));
        return images.stream().map(Path::toAbsolutePath).allMatch(frames::contains)
                && animationOf(images.get(0)).isPresent();
    }

    /** If all the images of a folder are numbered frames, gives the first, through which they are opened. */
    public static Optional<Path> firstFrame(Path folder) {
        List<Path> files = filesUnder(folder, DEPTH);
        List<Path> frames = numberedFrames(folder, files);
        return files.stream().filter(LooseImages::isImage).count() == frames.size()
                        && files.stream().noneMatch(ArtFolder::isAtlasOrCharacter)
                ? frames.stream().findFirst()
                : Optional.empty();
    }

    /** The file to open as an animation in place of an image: the image if it moves, or the first frame of its sequence. */
    public static Optional<Path> animationOf(Path image) {
        if (ImageDecoders.mayBeAnimated(image)) return Optional.of(image);
        Path folder = image.toAbsolutePath().resolveSibling("");
        List<Path> frames = numberedFrames(folder, filesUnder(folder, 1));
        // The sheets hero1.png and hero2.png are numbered too, but each holds a grid of frames.
        return frames.contains(image.toAbsolutePath())
                        && !(GridImport.isImage(image) && isGrid(LooseImages.firstPicture(image)))
                ? Optional.of(frames.get(0))
                : Optional.empty();
    }

    /** Proposes cells for each still image of a folder that is not one of some numbered frames. */
    public static List<Strip> strips(Path folder, Progress progress) {
        return strips(List.of(folder), progress);
    }

    /** The same for some images and folders. */
    public static List<Strip> strips(List<Path> inputs, Progress progress) {
        List<Path> files = new LooseImages(inputs, file -> false).files();
        Set<Path> frames = new HashSet<>();
        files.stream()
                .collect(Collectors.groupingBy(file -> file.resolveSibling("")))
                .forEach((parent, own) -> frames.addAll(numberedFrames(parent, own)));
        List<Path> stills = files.stream()
                .filter(file ->
                        LooseImages.isImage(file) && !frames.contains(file) && !ImageDecoders.mayBeAnimated(file))
                .toList();
        if (stills.size() > MOST_STRIPS
                || stills.stream()
                                .mapToLong(file -> ImageFile.of(file).memoryBytes() / 4)
                                .sum()
                        > MOST_PIXELS) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    inputs.size() == 1 ? inputs.get(0) : inputs.get(0).resolveSibling(""),
                    "it holds more images than one character's strips; choose the folder of one character");
        }
        List<Strip> strips = new ArrayList<>();
        for (Path file : stills) {
            progress.report(strips.size(), stills.size());
            strips.add(propose(file));
        }
        // An image as large as the cells of the others is one frame, even if it has gaps.
        Set<CellLayout> sizes = strips.stream()
                .filter(strip -> !strip.isWhole())
                .map(Strip::cells)
                .collect(Collectors.toSet());
        strips.replaceAll(strip -> !strip.fromName && sizes.contains(strip.whole().cells) ? strip.whole() : strip);
        return List.copyOf(strips);
    }

    private static Strip propose(Path file) {
        List<Page> pictures = new ArrayList<>();
        ImageDecoders.frames(file, Limits.read(file, Limits.IMAGE_BYTES), (page, millis) -> pictures.add(page));
        Page page = pictures.get(0);
        String name = Document.baseNameOf(file);
        return new Strip(
                file,
                page,
                GridDetector.propose(name, page).orElse(new CellLayout(page.width(), page.height(), 0, 0)),
                StripName.of(name)
                        .flatMap(strip -> strip.cells(page.width(), page.height()))
                        .isPresent());
    }

    /** The numbered frames that lie directly in a folder. There are none if they are strips, as Attack_1 and Attack_2 are. */
    private static List<Path> numberedFrames(Path folder, List<Path> files) {
        List<Path> numbered = NumberedImages.among(files.stream()
                        .filter(file -> folder.equals(file.getParent()))
                        .map(file -> String.valueOf(file.getFileName()))
                        .toList())
                .stream()
                .map(folder::resolve)
                .toList();
        return numbered.stream().allMatch(ArtFolder::isStrip) ? List.of() : numbered;
    }

    private static boolean isStrip(Path image) {
        ImageFile size = ImageFile.of(image);
        return size.width() >= 1.5 * size.height()
                && StripDetector.of(LooseImages.firstPicture(image)).isPresent();
    }

    private static boolean isGrid(Page page) {
        return GridDetector.of(page).filter(cells -> cells.columns(page) > 2).isPresent();
    }

    private static boolean isAtlasOrCharacter(Path file) {
        if (Formats.forFileName(String.valueOf(file.getFileName())).findAny().isEmpty()
                || !GameFileSearch.mayBeSupportedFile(file)) {
            return false;
        }
        try {
            // Packs often include the Aseprite file that their strips were exported from.
            return !Document.read(file).format().has(FormatTrait.OWN_IMAGE);
        } catch (InputException e) {
            return e.problem().code() != ProblemCode.UNKNOWN_FORMAT;
        }
    }

    /** The files that are not hidden. There are none if the folder is too large, or cannot be read. */
    private static List<Path> filesUnder(Path folder, int depth) {
        try (Stream<Path> all = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> entries = all.limit(MOST_ENTRIES + 1L).toList();
            return entries.size() > MOST_ENTRIES
                    ? List.of()
                    : entries.stream()
                            .filter(file -> Files.isRegularFile(file)
                                    && !("/" + SlashPaths.of(folder.relativize(file))).contains("/."))
                            .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }
}
