package pegbar.io.pack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasRewriter;
import pegbar.io.format.Document;
import pegbar.io.format.PageRef;
import pegbar.io.image.ImageFile;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.SplitLayers;
import pegbar.model.atlas.Tag;
import pegbar.model.check.ProblemCode;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.PackedLayout;
import pegbar.model.work.Progress;

/**
 * An atlas that is packed to the format that it already has. The result is the source's text with new rectangles, so
 * names, layout, settings and unknown fields all stay.
 */
public final class OwnFormatPack {
    /** An id that no tag of a file has, which marks a tag as new. */
    private static final int NEW_TAG = Integer.MAX_VALUE;

    private final CharacterSheets sheets;
    private final AtlasOutput format;
    private final List<FrameImage> pieces = new ArrayList<>();

    /** The frames to pack. A frame's id is its position in the source, or a later one if it comes from elsewhere. */
    private Atlas atlas;

    private List<Tag> splitTags = List.of();

    /**
     * Chooses the frames.
     *
     * @param source the pieces of every frame of {@code sheets}
     * @param kept which of them stay, by position
     * @param added frames from other inputs, already fitted to the format, which go at the end
     * @param positionKeys whether to name the frames "0", "1" and so on, unless their names tell their layers
     */
    public OwnFormatPack(
            CharacterSheets sheets,
            FrameBundle source,
            IntPredicate kept,
            FrameBundle added,
            AtlasOutput format,
            boolean positionKeys) {
        this.sheets = sheets;
        this.format = format;
        sheets.atlasFiles().forEach(file -> rewriter(file.document()).checkPackable());
        int count = source.images.size();
        Atlas rest = FrameBundle.keeping(sheets.atlas(), kept);
        List<Tag> tags = new ArrayList<>(rest.tags());
        int start = rest.frames().size();
        for (Tag tag : added.origin.originalAtlas().tags()) {
            tags.add((tag.isRange() ? tag.withRange(start + tag.from(), start + tag.to()) : tag).withId(NEW_TAG));
        }
        if (!added.origin.originalAtlas().tags().isEmpty()) {
            tags.replaceAll(tag -> tag.id() < 0 ? tag.withId(NEW_TAG) : tag);
        }
        int lastPage = sheets.pages().size() - 1;
        atlas = new SequenceEdits(rest.withTags(tags), false)
                .appended(IntStream.range(0, added.images.size())
                        .mapToObj(i -> added.images.get(i).frame(count + i, lastPage, 0, 0, format.turn()))
                        .toList());
        if (positionKeys && SplitLayers.of(atlas).isEmpty()) {
            List<Frame> named = atlas.frames();
            atlas = atlas.withFrames(IntStream.range(0, named.size())
                    .mapToObj(i -> named.get(i).withName(Integer.toString(i)))
                    .toList());
        }
        new SequenceEdits(rest, false).findDuplicateName(atlas).ifPresent(name -> {
            throw new InputException(
                    ProblemCode.BAD_VALUE,
                    sourceFile(0).path(),
                    "it already has a frame called \"" + name
                            + "\", so nothing was written; rename the new frame, or pack to a new file");
        });
        for (Frame frame : atlas.frames()) {
            FrameImage piece =
                    frame.id() < count ? source.images.get(frame.id()) : added.images.get(frame.id() - count);
            pieces.add(piece.withName(frame.name()));
        }
    }

    /** Whether sheets can be written in a format by patching their own text. */
    public static boolean applies(CharacterSheets sheets, AtlasOutput format) {
        return !sheets.atlasFiles().isEmpty()
                && sheets.atlasFiles().stream()
                        .allMatch(file -> AtlasRewriter.of(file.document())
                                .filter(rewriter -> rewriter.canWrite(format))
                                .isPresent());
    }

    public List<FrameImage> pieces() {
        return List.copyOf(pieces);
    }

    /** Lays out {@link #images} once they are trimmed and scaled. */
    public PackedPages pack(List<FrameImage> sized, PackOptions options, Progress progress) {
        List<Frame> before = atlas.frames();
        ListedAnimationPages.Result result = ListedAnimationPages.pack(
                sized,
                format.hasFilePerPage() ? atlas.tags() : List.of(),
                order -> new PackedLayout(
                        order.images(),
                        piece -> sourcePage(
                                        before.get(order.sources().get(piece)).page())
                                .settings(),
                        order.pageStarts(),
                        options,
                        format.turn(),
                        format.hasFilePerPage(),
                        progress));
        ListedAnimationPages order = result.order();
        List<Frame> frames = new ArrayList<>();
        for (int i = 0; i < order.sources().size(); i++) {
            Frame frame = before.get(order.sources().get(i));
            String name = order.images().get(i).name();
            frames.add(
                    name.equals(frame.name())
                            ? frame
                            : frame.withName(name)
                                    .withId(sheets.atlas().frames().size() + before.size() + i));
        }
        atlas = atlas.withFrames(frames).withTags(format.hasFilePerPage() ? order.tags() : atlas.tags());
        splitTags = result.splitTags();
        return new PackedPages(
                result.packing(), piece -> sourcePage(frames.get(piece).page()));
    }

    /** The lists of names that {@link #pack} could not keep on one page. */
    public List<Tag> splitTags() {
        return splitTags;
    }

    /** The frames and tags as they will be written. */
    public Atlas atlas() {
        return atlas;
    }

    /** Where the images go. An atlas that is packed onto itself keeps the names of its PNG images. */
    public List<Path> images(int count, Path out) {
        List<Path> old = sheets.images().stream()
                .map(ImageFile::path)
                .filter(path -> path.toString().toLowerCase(Locale.ROOT).endsWith(".png"))
                .toList();
        return paths(isInPlace(out) && old.size() == sheets.pages().size() ? old : List.of(), count, out, ".png");
    }

    /** The contents of the atlas's files, {@code out} first. */
    public Map<Path, byte[]> descriptions(PackedPages packed, double scale, Path out) {
        int count = packed.packing().pages().size();
        List<Path> images = images(count, out);
        boolean apart = format.hasFilePerPage();
        List<Path> files = new ArrayList<>(paths(
                isInPlace(out)
                        ? sheets.atlasFiles().stream()
                                .map(CharacterSheets.AtlasFile::path)
                                .toList()
                        : List.of(),
                apart ? count : 1,
                out,
                format.fileEnding()));
        files.set(0, out);
        List<Frame> placed = packed.packing().frames();

        Map<Path, byte[]> texts = new LinkedHashMap<>();
        for (int i = 0; i < files.size(); i++) {
            int index = i;
            Path file = files.get(index);
            CharacterSheets.AtlasFile template =
                    sourceFile(atlas.frames().get(packed.firstPiece(index)).page());
            IntPredicate holds = page -> !apart || page == index;
            List<Tag> tags = (apart ? ListedAnimationPages.tagsOnPage(atlas.tags(), placed, index) : atlas.tags())
                    .stream()
                            .map(tag -> hasTag(template.document(), tag) ? tag : tag.withId(NEW_TAG))
                            .toList();
            List<Frame> frames = frames(
                    placed.stream().filter(frame -> holds.test(frame.page())).toList(), template, apart);
            List<PageRef> pages = IntStream.range(0, count)
                    .filter(holds)
                    .mapToObj(page -> packed.page(page, imageName(file, images.get(page))))
                    .toList();
            List<String> links = files.stream()
                    .filter(other -> !other.equals(file))
                    .map(other -> relative(file, other))
                    .toList();
            Atlas own = new Atlas(
                    frames,
                    tags,
                    atlas.slices().stream().map(slice -> slice.scaledBy(scale)).toList());
            texts.put(
                    file,
                    rewriter(template.document()).bytes(own, pages, AtlasRewriter.Changes.of(format, scale, links)));
        }
        return texts;
    }

    /** Gives packed frames the ids that they have in a file, or new ones if they come from another file. */
    private List<Frame> frames(List<Frame> placed, CharacterSheets.AtlasFile template, boolean apart) {
        List<Frame> source = sheets.atlas().frames();
        int firstNew = template.document().nextFrameId();
        return placed.stream()
                .map(frame -> {
                    int position = atlas.frames().get(frame.id()).id();
                    boolean own = position < source.size()
                            && sourceFile(source.get(position).page()).path().equals(template.path());
                    return frame.withId(own ? source.get(position).id() : firstNew + frame.id())
                            .withPage(apart ? 0 : frame.page());
                })
                .toList();
    }

    private static boolean hasTag(Document document, Tag tag) {
        return document.atlas().tags().stream()
                .anyMatch(own -> own.id() == tag.id() && own.name().equals(tag.name()));
    }

    /** How a file names an image. If the file already finds this image, its spelling stays. */
    private String imageName(Path file, Path image) {
        Path real = FileCache.realPath(file);
        boolean found = sheets.pages().size() == 1
                && sourceFile(0).path().equals(real)
                && sheets.image(0).orElseThrow().path().equals(image);
        return found ? sourcePage(0).image() : relative(file, image);
    }

    private static String relative(Path from, Path to) {
        return SlashPaths.relativePath(
                folder(from).resolve(String.valueOf(from.getFileName())),
                folder(to).resolve(String.valueOf(to.getFileName())));
    }

    private static Path folder(Path file) {
        return FileCache.realPath(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }

    /** The old paths, and then as many new ones beside {@code out} as are needed. */
    private static List<Path> paths(List<Path> old, int count, Path out, String ending) {
        List<Path> paths = old.stream().distinct().limit(count).collect(Collectors.toCollection(ArrayList::new));
        Set<Path> taken = paths.stream().map(FileCache::realPath).collect(Collectors.toCollection(HashSet::new));
        for (int page = paths.size(); paths.size() < count; page++) {
            Path path = AtlasFileTexts.pageFile(out, page, ending);
            if (taken.add(FileCache.realPath(path))) paths.add(path);
        }
        return paths;
    }

    private boolean isInPlace(Path out) {
        return sourceFile(0).path().equals(FileCache.realPath(out));
    }

    private CharacterSheets.AtlasFile sourceFile(int page) {
        return sheets.atlasFile(page).orElseThrow();
    }

    private PageRef sourcePage(int page) {
        return sourceFile(page).document().pages().get(sheets.pages().get(page).pageInAtlas());
    }

    private static AtlasRewriter rewriter(Document document) {
        return AtlasRewriter.of(document).orElseThrow();
    }
}
