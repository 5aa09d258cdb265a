package pegbar.io.ops;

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
import pegbar.io.format.Ability;
import pegbar.io.format.AtlasRewriter;
import pegbar.io.format.Document;
import pegbar.io.format.PageRef;
import pegbar.io.image.ImageFile;
import pegbar.io.pack.Descriptions;
import pegbar.io.pack.LooseImages;
import pegbar.io.pack.PackedPages;
import pegbar.io.pack.Tailor;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.Traits;
import pegbar.model.check.Place;
import pegbar.model.convert.Losses;
import pegbar.model.edit.Sequences;
import pegbar.model.image.Page;
import pegbar.model.pack.Insertion;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.Packing;
import pegbar.model.pack.Piece;
import pegbar.model.pack.Pieces;
import pegbar.model.work.Progress;

/** Changes to an open atlas that reach its images. The new pixels stay with the document until it is saved. */
public record PageEdits(Sheets sheets, Sheets.AtlasFile file, Function<ImageFile, Page> pages) {
    private static final int USUAL_MILLIS = 100;

    /** New frames on a page of the atlas, with ids and no place in the list yet, and the pages that hold them. */
    private record Added(List<Frame> frames, List<PageRef> pages) {}

    /** Reads images and GIFs, and folders of them, as frames that this atlas can hold. */
    public List<Piece> read(List<Path> images) {
        return read(images, new Losses());
    }

    /** The same, and names the files of the folders that are not used. */
    public List<Piece> read(List<Path> images, Losses unused) {
        LooseImages loose = new LooseImages(images, image -> false);
        loose.nameUnused(unused);
        return loose.read(document().can(Ability.TRIM), document().format().isFlixels(), Progress.NONE)
                .pieces();
    }

    /** Pieces with the names of frames replace those. The rest go at the end. */
    public Document merged(List<Piece> pieces) {
        Atlas atlas = document().atlas();
        Map<String, Frame> known = atlas.frames().stream()
                .collect(Collectors.toMap(frame -> bare(frame.name()), Function.identity(), (first, later) -> first));
        Added added = add(pieces, document().pages().size() - 1, null);
        Map<Integer, Frame> replacing = new HashMap<>();
        Map<String, Frame> fresh = new LinkedHashMap<>();
        for (Frame frame : added.frames) {
            Frame old = known.get(bare(frame.name()));
            if (old == null) {
                fresh.put(frame.name(), frame);
            } else {
                replacing.put(old.id(), frame);
            }
        }
        return document()
                .with(
                        new Sequences(replaced(atlas, replacing), isFlixels()).appended(List.copyOf(fresh.values())),
                        added.pages);
    }

    /** Gives frames new pictures in turn. If there are fewer pictures than frames, they start again. */
    public Document replaced(List<Frame> frames, List<Piece> pieces) {
        Added added = add(
                pieces.subList(0, Math.min(pieces.size(), frames.size())),
                frames.get(0).page(),
                null);
        return document()
                .with(
                        replaced(
                                document().atlas(),
                                IntStream.range(0, frames.size())
                                        .boxed()
                                        .collect(Collectors.toMap(
                                                i -> frames.get(i).id(),
                                                i -> added.frames.get(i % added.frames.size())))),
                        added.pages);
    }

    /** Puts pieces into a sequence, after one of its frames. */
    public Document inserted(Sequences.Group group, Frame after, List<Piece> pieces) {
        Added added = add(pieces, after.page(), after);
        return document()
                .with(new Sequences(document().atlas(), isFlixels()).inserted(group, after, added.frames), added.pages);
    }

    /** Packs the atlas's own frames anew, under the same names and in the same order. Nothing is scaled. */
    public Document repacked(Predicate<Frame> kept, PackOptions wanted, boolean smooth, Progress progress) {
        Document document = document();
        AtlasRewriter.of(document).ifPresent(AtlasRewriter::checkPackable);
        PackOptions options = wanted.allowing(document.can(Ability.TURNS), document.can(Ability.TRIM));
        Atlas atlas = new Sequences(document.atlas(), isFlixels())
                .without(document.atlas().frames().stream()
                        .filter(kept.negate())
                        .map(Frame::id)
                        .collect(Collectors.toSet()));
        List<Frame> old = atlas.frames();
        if (old.isEmpty()) {
            throw new InputException("no-frames", file.path(), "there are no frames to pack; add some first");
        }
        List<Piece> pieces = Tailor.sized(
                Pieces.of(old, frame -> pages.apply(image(frame.page())), progress.part(0, 20)),
                options,
                smooth ? 1 : 0,
                Place.of(file.path().toString()),
                progress.part(20, 30));
        PackedPages packed = new PackedPages(
                pieces,
                piece -> document.pages().get(old.get(piece).page()),
                options,
                document.turn(),
                false,
                progress.part(30, 60));
        Packing packing = packed.packing();
        int count = packing.pages().size();
        if (count > 1 && !document.can(Ability.PAGES)) {
            throw new InputException(
                    "does-not-fit",
                    file.path(),
                    "this file has one page, and its frames need " + count + " of " + options.side() + " x "
                            + options.side() + "; raise the size limit, or pack to new files");
        }
        List<PageRef> refs = new ArrayList<>();
        for (int page = 0; page < count; page++) {
            byte[] png = packed.png(page, progress.part(60 + 40 * page / count, 60 + 40 * (page + 1) / count));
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
            Path path = Descriptions.beside(file.path(), page, ".png");
            String name = String.valueOf(path.getFileName());
            if (!Files.exists(path)
                    && Stream.concat(others.stream(), document().pages().stream())
                            .noneMatch(other -> other.image().equalsIgnoreCase(name))) {
                return PageRef.of(name, ImageFile.fresh(path, png));
            }
        }
    }

    /** {@code like} lends the new frames its pivot and its duration. */
    private Added add(List<Piece> pieces, int page, @Nullable Frame like) {
        Document document = document();
        ImageFile image = image(page);
        Insertion insertion = Insertion.of(
                        pages.apply(image),
                        document.atlas().frames().stream()
                                .filter(frame -> frame.page() == page && !frame.isBlank())
                                .map(Frame::texels)
                                .toList(),
                        pieces)
                .orElseThrow(() -> new InputException(
                        "does-not-fit",
                        image.path(),
                        "with these frames it would be more than " + PackOptions.LARGEST
                                + " pixels a side; repack it first, or put them in another atlas"));
        List<PageRef> refs = new ArrayList<>(document.pages());
        PageRef old = refs.get(page);
        PageRef painted = withPixels(page, PackedPages.png(insertion.page(), old, Progress.NONE), refs);
        refs.set(page, old.repainted(requireNonNull(painted.unsaved())).named(painted.image()));
        int first = document.nextFrameId();
        return new Added(
                insertion.frames().stream()
                        .map(frame -> {
                            int millis = frame.traits().millis() > 0
                                    ? frame.traits().millis()
                                    : like == null
                                            ? USUAL_MILLIS
                                            : like.traits().millis();
                            return frame.withId(first + frame.id())
                                    .onPage(page)
                                    .with(Traits.NONE
                                            .withPivot(
                                                    like == null
                                                            ? null
                                                            : like.traits().pivot())
                                            .lasting(document.can(Ability.DURATIONS) ? millis : 0));
                        })
                        .toList(),
                refs);
    }

    private static Atlas replaced(Atlas atlas, Map<Integer, Frame> pictures) {
        return atlas.withFrames(atlas.frames().stream()
                .map(old -> {
                    Frame picture = pictures.get(old.id());
                    return picture == null
                            ? old
                            : picture.withId(old.id())
                                    .named(old.name())
                                    .with(old.traits().unmasked());
                })
                .toList());
    }

    private static String bare(String name) {
        return name.substring(
                0, name.length() - FrameNames.split(name).extension().length());
    }

    private ImageFile image(int page) {
        return sheets.image(sheets.firstPage(file.path()) + page).orElseThrow(() -> sheets.whyNotWhole(file.path()));
    }

    private Document document() {
        return file.document();
    }

    private boolean isFlixels() {
        return document().format().isFlixels();
    }
}
