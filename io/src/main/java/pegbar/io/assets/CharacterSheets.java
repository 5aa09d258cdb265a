package pegbar.io.assets;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.Document;
import pegbar.io.format.PageRef;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;
import pegbar.model.playtest.GameAnimation;
import pegbar.model.raster.ComposedFrameBaker;

/**
 * A character's frames and images, as far as they were found.
 *
 * @param atlas every sheet's frames, pooled; none for a grid
 * @param pages every sheet's, in order
 * @param complete whether every atlas was found and read
 * @param files the atlases and images that were used
 * @param missingFiles where the files that are missing would belong
 * @param problems those met in finding them
 * @param gameAnimations those of the game's file that the character lies over, if it does
 */
public record CharacterSheets(
        Atlas atlas,
        List<Image> pages,
        boolean complete,
        List<Path> files,
        List<Path> missingFiles,
        List<Problem> problems,
        List<GameAnimation> gameAnimations) {
    public CharacterSheets(
            Atlas atlas,
            List<Image> pages,
            boolean complete,
            List<Path> files,
            List<Path> missingFiles,
            List<Problem> problems) {
        this(atlas, pages, complete, files, missingFiles, problems, List.of());
    }

    /**
     * A page's image.
     *
     * @param name as the game would ask for it
     * @param file null if it is missing or cannot be read
     * @param atlas null for a grid, or if it is missing or cannot be read
     * @param pageInAtlas its number among the pages of that atlas
     * @param key what the listed frames of the clips call its sheet
     * @param cuts the frames that the character's own file cuts from it
     */
    public record Image(
            String name,
            @Nullable ImageFile file,
            @Nullable AtlasFile atlas,
            int pageInAtlas,
            String key,
            List<Frame> cuts) {
        public Image(String name, @Nullable ImageFile file, @Nullable AtlasFile atlas, int pageInAtlas) {
            this(name, file, atlas, pageInAtlas, "", List.of());
        }

        /** The same image, with the key and the cuts of the reference that found it. */
        Image foundBy(SheetRef ref) {
            return new Image(
                    name,
                    file,
                    atlas,
                    pageInAtlas,
                    ref.key(),
                    ref.cuts() == null ? List.of() : ref.cuts().frames(size()));
        }

        public IntRect size() {
            return file == null ? IntRect.EMPTY : new IntRect(0, 0, file.width(), file.height());
        }
    }

    /** An atlas under its real path. */
    public record AtlasFile(Path path, Document document) {}

    public static CharacterSheets of(
            List<Image> pages, boolean complete, List<Path> files, List<Path> awaited, List<Problem> problems) {
        List<Integer> firsts = IntStream.range(0, pages.size())
                .filter(page -> pages.get(page).pageInAtlas == 0)
                .boxed()
                .toList();
        return new CharacterSheets(
                Atlas.combine(
                                firsts.stream()
                                        .map(pages::get)
                                        .map(page ->
                                                page.atlas == null ? new Atlas(page.cuts) : page.atlas.document.atlas())
                                        .toList(),
                                firsts)
                        .withSheetKeys(pages.stream().map(Image::key).toList()),
                List.copyOf(pages),
                complete,
                List.copyOf(files),
                List.copyOf(awaited),
                List.copyOf(problems));
    }

    public Optional<ImageFile> image(int page) {
        return page < pages.size() ? Optional.ofNullable(pages.get(page).file) : Optional.empty();
    }

    /** Whether every image that a frame draws from was found. */
    public boolean canDraw(Frame frame) {
        return frame.pages().allMatch(page -> image(page).isPresent());
    }

    /** The pixels of each page, which must have been found. */
    public IntFunction<Page> pixels(Function<ImageFile, Page> decoder) {
        return page -> decoder.apply(image(page).orElseThrow());
    }

    /** The page that {@link Frame#sprite} takes for a frame: its sheet's, or for a composed frame one that is drawn now. */
    public Page pixels(Frame frame, Function<ImageFile, Page> decoder) {
        if (frame.rig().isEmpty()) return pixels(decoder).apply(frame.page());
        if (!Limits.allowsImage((long) frame.rect().width(), (long) frame.rect().height())) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    files.get(0),
                    "the frame \"" + frame.name() + "\" would be more than " + Limits.imageLimitText()
                            + "; look for a part that lies far from the rest");
        }
        return ComposedFrameBaker.of(frame, pixels(decoder));
    }

    /** A character on these sheets, for comparing and reviewing. A missing image gives no pixels. */
    public CharacterPixels characterPixels(PlayableCharacter playable, Function<ImageFile, Page> decoder) {
        return new CharacterPixels(
                playable, frame -> canDraw(frame) ? Optional.of(pixels(frame, decoder)) : Optional.empty());
    }

    public List<ImageFile> images() {
        return IntStream.range(0, pages.size())
                .mapToObj(this::image)
                .flatMap(Optional::stream)
                .toList();
    }

    public Optional<AtlasFile> atlasFile(int page) {
        return page < pages.size() ? Optional.ofNullable(pages.get(page).atlas) : Optional.empty();
    }

    public List<AtlasFile> atlasFiles() {
        return IntStream.range(0, pages.size())
                .filter(page -> pages.get(page).pageInAtlas == 0)
                .mapToObj(this::atlasFile)
                .flatMap(Optional::stream)
                .toList();
    }

    /** The same sheets, with the atlases that are being edited in place of those on the disk. */
    public CharacterSheets with(Map<Path, Document> open) {
        List<Image> now = new ArrayList<>();
        for (int first = 0; first < pages.size(); first++) {
            Image page = pages.get(first);
            Document edited = page.atlas == null ? null : open.get(page.atlas.path);
            if (page.atlas == null || edited == null || edited.equals(page.atlas.document)) {
                now.add(page);
                continue;
            }
            AtlasFile atlas = new AtlasFile(page.atlas.path, edited);
            for (int own = 0; page.pageInAtlas == 0 && own < edited.pages().size(); own++) {
                PageRef ref = edited.pages().get(own);
                Image found = own < page.atlas.document.pages().size()
                        ? pages.get(first + own)
                        : new Image(ref.image(), null, atlas, own);
                now.add(new Image(
                        found.name,
                        ref.unsaved() == null ? found.file : ref.unsaved().premultiplied(ref.premultiplied()),
                        atlas,
                        own,
                        page.key,
                        List.of()));
            }
        }
        return now.equals(pages) ? this : of(now, complete, files, missingFiles, problems);
    }

    /** The atlases that hold some frames, with those frames in place of the ones that have their ids. */
    public Map<Path, Document> withFrames(List<Frame> frames) {
        Map<Path, Document> changed = new LinkedHashMap<>();
        frames.stream()
                .collect(Collectors.groupingBy(
                        frame -> atlasFile(frame.page()).orElseThrow().path,
                        LinkedHashMap::new,
                        Collectors.toMap(Frame::id, this::inItsFile, (first, later) -> later)))
                .forEach((path, own) -> {
                    Document before = atlasFile(firstPage(path)).orElseThrow().document;
                    changed.put(
                            path,
                            before.with(before.atlas()
                                    .withFrames(before.atlas().frames().stream()
                                            .map(old -> own.getOrDefault(old.id(), old))
                                            .toList())));
                });
        return changed;
    }

    /** Where the pages of an atlas start among them all. */
    public int firstPage(Path atlas) {
        return IntStream.range(0, pages.size())
                .filter(page ->
                        atlasFile(page).filter(file -> file.path.equals(atlas)).isPresent())
                .findFirst()
                .orElseThrow();
    }

    /** A frame of the pool, with the page that its own atlas gives it. */
    private Frame inItsFile(Frame frame) {
        return frame.withPage(pages.get(frame.page()).pageInAtlas);
    }

    /** The refusal of a job that needs every atlas and image of the file at a path. */
    public InputException incompleteError(Path file) {
        return new InputException(problems.stream()
                .min(Comparator.comparing(Problem::severity))
                .orElse(Problem.error(
                        ProblemCode.MISSING_FILE,
                        FilePosition.of(file.toString()),
                        "it names no sheet; give it one first")));
    }

    /** Whether two loadings found the same files with the same contents. */
    public boolean isSameOnDisk(CharacterSheets other) {
        Function<CharacterSheets, List<?>> texts = sheets -> sheets.atlasFiles().isEmpty()
                ? sheets.atlas.frames()
                : sheets.atlasFiles().stream()
                        .map(file -> List.of(ByteBuffer.wrap(file.document.bytes()), file.document.companionFiles()))
                        .toList();
        return files.equals(other.files)
                && gameAnimations.equals(other.gameAnimations)
                && images().equals(other.images())
                && texts.apply(this).equals(texts.apply(other));
    }

    /** Whether an atlas or image that an earlier loading had is now missing or unreadable. */
    public boolean hasLostFilesSince(CharacterSheets earlier) {
        return IntStream.range(0, Math.min(pages.size(), earlier.pages.size()))
                .anyMatch(page -> (image(page).isEmpty() && earlier.image(page).isPresent())
                        || (atlasFile(page).isEmpty() && earlier.atlasFile(page).isPresent()));
    }

    /** Whether the atlas of a frame can be given trim values. */
    public boolean canStoreTrim(Frame frame) {
        return atlasFile(frame.page())
                .filter(file -> file.document.can(AtlasAbility.TRIM) && file.document.can(AtlasAbility.EDITS))
                .isPresent();
    }
}
