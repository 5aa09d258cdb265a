package pegbar.io.ops.pack;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasRewriter;
import pegbar.io.format.Document;
import pegbar.io.format.PageRef;
import pegbar.io.image.ImageFile;
import pegbar.io.pack.AtlasFileTexts;
import pegbar.io.pack.FormatAdapter;
import pegbar.io.pack.LooseImages;
import pegbar.io.pack.PackedPages;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.atlas.FrameNames;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Turn;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.FrameImages;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.PackedLayout;
import pegbar.model.pack.PageInsertion;
import pegbar.model.work.Progress;

/** Changes to an open atlas that reach its images. The new pixels stay with the document until it is saved. */
public record PageEdits(CharacterSheets sheets, CharacterSheets.AtlasFile file, Function<ImageFile, Page> pages) {
    private static final int USUAL_MILLIS = 100;

    /** New frames on a page of the atlas, with ids and no place in the list yet, and the pages that hold them. */
    private record AddedFrames(List<Frame> frames, List<PageRef> pages) {}

    /** Reads images and GIFs, and folders of them, as frames that this atlas can hold. */
    public List<FrameImage> read(List<Path> images) {
        return read(images, new ConversionLosses());
    }

    /** Reads images, and names the files in their folders that are not used. */
    public List<FrameImage> read(List<Path> images, ConversionLosses unused) {
        LooseImages loose = new LooseImages(images, image -> false);
        loose.nameUnused(unused);
        return loose.read(document().can(AtlasAbility.TRIM), document().format().findsFramesByPrefix(), Progress.NONE)
                .images();
    }

    /** Pieces with the names of frames replace those. The rest go at the end. */
    public Document mergeFrames(List<FrameImage> pieces) {
        Atlas atlas = document().atlas();
        Map<String, Frame> known = atlas.frames().stream()
                .collect(Collectors.toMap(frame -> bare(frame.name()), Function.identity(), (first, later) -> first));
        AddedFrames addedFrames = add(pieces, document().pages().size() - 1, null);
        Map<Integer, Frame> replacing = new HashMap<>();
        Map<String, Frame> fresh = new LinkedHashMap<>();
        for (Frame frame : addedFrames.frames) {
            Frame old = known.get(bare(frame.name()));
            if (old == null) {
                fresh.put(frame.name(), frame);
            } else {
                replacing.put(old.id(), frame);
            }
        }
        return document()
                .with(
                        new SequenceEdits(replaceFrames(atlas, replacing), findsFramesByPrefix())
                                .appended(List.copyOf(fresh.values())),
                        addedFrames.pages);
    }

    /** Gives frames new pictures in turn. If there are fewer pictures than frames, they start again. */
    public Document replaceFrames(List<Frame> frames, List<FrameImage> pieces) {
        AddedFrames addedFrames = add(
                pieces.subList(0, Math.min(pieces.size(), frames.size())),
                frames.get(0).page(),
                null);
        return document()
                .with(
                        replaceFrames(
                                document().atlas(),
                                IntStream.range(0, frames.size())
                                        .boxed()
                                        .collect(Collectors.toMap(
                                                i -> frames.get(i).id(),
                                                i -> addedFrames.frames.get(i % addedFrames.frames.size())))),
                        addedFrames.pages);
    }

    /** Cuts one of the atlas's frames out of its page. */
    public FrameImage imageOf(Frame frame) {
        return FrameImage.of(frame, pages.apply(image(frame.page())));
    }

    /**
     * Gives new pixels to frames that show the same pixels now. Each frame keeps its box, and its own place in that box.
     *
     * @param lead the frame in whose box {@code painted} is placed
     * @param reuseSpace whether the old pixels may be overwritten if no other frame of the atlas shows them, so that
     *     painting a frame many times does not fill the page
     */
    public Document repaintFrames(Frame lead, List<Frame> frames, FrameImage painted, boolean reuseSpace) {
        Page old = pages.apply(image(lead.page()));
        List<IntRect> claimed = document().atlas().frames().stream()
                .filter(frame -> frame.page() == lead.page() && !frame.isBlank() && !frames.contains(frame))
                .map(Frame::texels)
                .toList();
        PageInsertion insertion = (reuseSpace
                        ? PageInsertion.replacing(old, claimed, lead, painted)
                        : PageInsertion.of(
                                old,
                                Stream.concat(claimed.stream(), Stream.of(lead.texels()))
                                        .toList(),
                                List.of(painted)))
                .orElseThrow(() -> pageFullError(lead.page()));
        Frame placed = insertion.frames().get(0);
        Vec2 shift = new Vec2(
                placed.drawnBounds().x() - lead.drawnBounds().x(),
                placed.drawnBounds().y() - lead.drawnBounds().y());
        boolean inPlace = placed.equals(lead);
        Map<Integer, Frame> moved = new HashMap<>();
        for (Frame frame : inPlace ? List.<Frame>of() : frames) {
            Rect trim = new Rect(
                    0 - frame.drawnBounds().x() - shift.x(),
                    0 - frame.drawnBounds().y() - shift.y(),
                    frame.box().width(),
                    frame.box().height());
            Frame untrimmed = frame.withRect(placed.rect(), placed.turn()).withTrim(null);
            moved.put(
                    frame.id(),
                    frame.frame() == null && trim.equals(untrimmed.box()) ? untrimmed : untrimmed.withTrim(trim));
        }
        return document().with(replaceFrames(document().atlas(), moved), pagesWith(lead.page(), insertion.page()));
    }

    /** Puts pieces into a sequence, after one of its frames. */
    public Document insertFrames(SequenceEdits.Group group, Frame after, List<FrameImage> pieces) {
        AddedFrames addedFrames = add(pieces, after.page(), after);
        return document()
                .with(
                        new SequenceEdits(document().atlas(), findsFramesByPrefix())
                                .inserted(group, after, addedFrames.frames),
                        addedFrames.pages);
    }

    /** Packs the atlas's own frames anew, under the same names and in the same order. Nothing is scaled. */
    public Document repack(Predicate<Frame> kept, PackOptions wanted, boolean smooth, Progress progress) {
        Document document = document();
        AtlasRewriter.of(document).ifPresent(AtlasRewriter::checkPackable);
        boolean turns = document.can(AtlasAbility.TURNS)
                && AtlasOutput.of(document).map(own -> own.turn() != Turn.NONE).orElse(true);
        PackOptions options = wanted.restrictedTo(turns, document.can(AtlasAbility.TRIM));
        Atlas atlas = new SequenceEdits(document.atlas(), findsFramesByPrefix())
                .without(document.atlas().frames().stream()
                        .filter(kept.negate())
                        .map(Frame::id)
                        .collect(Collectors.toSet()));
        List<Frame> old = atlas.frames();
        if (old.isEmpty()) {
            throw new InputException(ProblemCode.NO_FRAMES, file.path(), "there are no frames to pack; add some first");
        }
        List<FrameImage> pieces = FormatAdapter.trimAndScale(
                FrameImages.of(old, frame -> pages.apply(image(frame.page())), progress.subRange(0, 20)),
                options,
                smooth ? 1 : 0,
                FilePosition.of(file.path().toString()),
                progress.subRange(20, 30));
        PackedPages packed = new PackedPages(
                pieces,
                piece -> document.pages().get(old.get(piece).page()),
                options,
                document.turn(),
                false,
                progress.subRange(30, 60));
        PackedLayout packing = packed.packing();
        int count = packing.pages().size();
        if (count > 1 && !document.can(AtlasAbility.PAGES)) {
            throw new InputException(
                    ProblemCode.DOES_NOT_FIT,
                    file.path(),
                    "this file has one page, and its frames need " + count + " of " + options.effectiveMaxSide() + " x "
                            + options.effectiveMaxSide() + "; raise the size limit, or pack to new files");
        }
        List<PageRef> refs = new ArrayList<>();
        for (int page = 0; page < count; page++) {
            byte[] png = packed.png(page, progress.subRange(60 + 40 * page / count, 60 + 40 * (page + 1) / count));
            PageRef image =
                    page < document.pages().size() ? withPixels(page, png, refs) : newPage(png, refs.size(), refs);
            refs.add(packed.page(page, image.image()).with(image.unsaved()));
        }
        return document.with(
                atlas.withFrames(packing.frames().stream()
                        .map(frame -> frame.withId(old.get(frame.id()).id()))
                        .toList()),
                refs);
    }

    /** Only PNG is written, so a page of another kind becomes a new file, and its old image is left as it is. */
    private PageRef withPixels(int page, byte[] png, List<PageRef> others) {
        ImageFile image = image(page);
        return image.hasPngName()
                ? PageRef.of(document().pages().get(page).image(), image.replacedBy(png))
                : newPage(png, page, others);
    }

    private PageRef newPage(byte[] png, int first, List<PageRef> others) {
        for (int page = first; ; page++) {
            Path path = AtlasFileTexts.pageFile(file.path(), page, ".png");
            String name = String.valueOf(path.getFileName());
            if (!Files.exists(path)
                    && Stream.concat(others.stream(), document().pages().stream())
                            .noneMatch(other -> other.image().equalsIgnoreCase(name))) {
                return PageRef.of(name, ImageFile.ofNewFile(path, png));
            }
        }
    }

    /** {@code like} lends the new frames its pivot and its duration. */
    private AddedFrames add(List<FrameImage> pieces, int page, @Nullable Frame like) {
        Document document = document();
        ImageFile image = image(page);
        PageInsertion insertion = PageInsertion.of(
                        pages.apply(image),
                        document.atlas().frames().stream()
                                .filter(frame -> frame.page() == page && !frame.isBlank())
                                .map(Frame::texels)
                                .toList(),
                        pieces)
                .orElseThrow(() -> pageFullError(page));
        List<PageRef> refs = pagesWith(page, insertion.page());
        int first = document.nextFrameId();
        return new AddedFrames(
                insertion.frames().stream()
                        .map(frame -> {
                            int millis = frame.attributes().millis() > 0
                                    ? frame.attributes().millis()
                                    : like == null
                                            ? USUAL_MILLIS
                                            : like.attributes().millis();
                            return frame.withId(first + frame.id())
                                    .withPage(page)
                                    .with(FrameAttributes.NONE
                                            .withPivot(
                                                    like == null
                                                            ? null
                                                            : like.attributes().pivot())
                                            .withDuration(document.can(AtlasAbility.DURATIONS) ? millis : 0));
                        })
                        .toList(),
                refs);
    }

    private InputException pageFullError(int page) {
        return new InputException(
                ProblemCode.DOES_NOT_FIT,
                image(page).path(),
                "with these frames it would be more than " + PackOptions.MAX_PAGE_SIDE
                        + " pixels a side; repack it first, or put them in another atlas");
    }

    /** Returns the atlas's pages, with new pixels in one of them. */
    private List<PageRef> pagesWith(int page, Page pixels) {
        List<PageRef> refs = new ArrayList<>(document().pages());
        PageRef old = refs.get(page);
        PageRef painted = withPixels(page, PackedPages.png(pixels, old, Progress.NONE), refs);
        refs.set(page, old.repainted(requireNonNull(painted.unsaved())).named(painted.image()));
        return refs;
    }

    private static Atlas replaceFrames(Atlas atlas, Map<Integer, Frame> pictures) {
        return atlas.withFrames(atlas.frames().stream()
                .map(old -> {
                    Frame picture = pictures.get(old.id());
                    return picture == null
                            ? old
                            : picture.withId(old.id())
                                    .withName(old.name())
                                    .with(old.attributes().withoutMask());
                })
                .toList());
    }

    private static String bare(String name) {
        return name.substring(
                0, name.length() - FrameNames.split(name).extension().length());
    }

    private ImageFile image(int page) {
        return sheets.image(sheets.firstPage(file.path()) + page)
                .orElseThrow(() -> sheets.incompleteError(file.path()));
    }

    private Document document() {
        return file.document();
    }

    private boolean findsFramesByPrefix() {
        return document().format().findsFramesByPrefix();
    }
}
