package pegbar.io.ops;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.AtlasText;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.pack.Tailor;
import pegbar.io.store.Slashes;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Traits;
import pegbar.model.character.Figure;
import pegbar.model.check.Place;
import pegbar.model.convert.BakedEngine;
import pegbar.model.convert.Losses;
import pegbar.model.draw.Filter;
import pegbar.model.image.Turn;
import pegbar.model.pack.Packing;
import pegbar.model.pack.Piece;
import pegbar.model.pack.Pieces;
import pegbar.model.work.Progress;

/** A character on its way to another engine, with the sheets that it plays from. */
record Cast(Figure figure, List<Sheet> sheets, @Nullable Packing packing) {
    /**
     * One sheet.
     *
     * @param name its path under {@code images}, without an extension
     * @param original its atlas, if that can be copied
     * @param images by what follows the name in their paths; an Animate atlas's other files are among them
     */
    record Sheet(
            String name, Atlas atlas, @Nullable Document original, Map<String, Function<Progress, byte[]>> images) {}

    /** A figure on the pages of a packing. */
    static Cast of(Figure figure, Packing packing, String id) {
        Atlas all = new Atlas(packing.frames());
        return new Cast(
                figure,
                IntStream.range(0, packing.pages().size())
                        .mapToObj(page -> new Sheet(
                                "characters/" + id.replace(',', '-') + (page == 0 ? "" : "-" + (page + 1)),
                                new Atlas(AtlasText.onPage(all, page).stream()
                                        .map(frame -> frame.onPage(0))
                                        .toList()),
                                null,
                                Map.of(".png", progress -> PngEncoder.encode(packing.paint(page), progress))))
                        .toList(),
                packing);
    }

    /** A figure with its Sparrow and packer sheets as they are. */
    static Cast copied(Figure figure, Sheets sheets, Losses losses) {
        List<Sheet> own = new ArrayList<>();
        for (Sheets.AtlasFile atlas : sheets.atlasFiles()) {
            ImageFile image = sheets.image(own.size()).orElse(null);
            if (image == null) {
                losses.add(
                        "an image is missing, and cannot be copied",
                        sheets.pages().get(own.size()).name());
            }
            own.add(new Sheet(
                    Target.sheetName(atlas.path()),
                    atlas.document().atlas(),
                    atlas.document(),
                    image == null ? Map.of() : Map.of(".png", progress -> image.readAsPng())));
        }
        return new Cast(figure, own, null);
    }

    /** A figure with the whole folder of its one Animate atlas. */
    static Cast animated(Figure figure, Sheets sheets) {
        Sheets.AtlasFile atlas = sheets.atlasFiles().get(0);
        Map<String, Function<Progress, byte[]>> files = new LinkedHashMap<>();
        sheets.images().forEach(image -> files.put("/" + image.path().getFileName(), progress -> image.read()));
        Path folder = requireNonNull(
                atlas.document().companions().keySet().iterator().next().getParent());
        atlas.document()
                .companions()
                .keySet()
                .forEach(file -> files.put(
                        "/" + Slashes.of(folder.relativize(file)), progress -> Limits.read(file, Limits.TEXT_BYTES)));
        return new Cast(
                figure,
                List.of(new Sheet(
                        Target.sheetName(atlas.path()), atlas.document().atlas(), atlas.document(), files)),
                null);
    }

    /** A figure with the frames that it plays drawn into new sheets, named after their labels, symbols or animations. */
    static Cast baked(Path file, Figure figure, Sheets sheets, PackRequest request, String id, Progress progress) {
        List<Frame> frames = figure.character().clips().stream()
                .flatMap(clip -> figure.found(clip).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Frame::page).thenComparingInt(Frame::id))
                .toList();
        if (frames.isEmpty()) {
            throw new InputException("no-frames", file, "none of its clips has frames; correct them first");
        }
        List<Piece> cut =
                Pieces.of(frames, frame -> sheets.pixels(frame, request.pages()), progress.part(0, 50)).stream()
                        .map(piece -> piece.with(Traits.NONE))
                        .toList();
        Packing packing = new Packing(
                Tailor.sized(
                        cut,
                        request.options(),
                        figure.filter() == Filter.LINEAR ? 1 : 0,
                        Place.of(file.toString()),
                        progress.part(50, 60)),
                request.options(),
                Turn.CLOCKWISE,
                true,
                progress.part(60, 100));
        List<Frame> packed = packing.frames();
        Map<Frame, Frame> copies =
                packed.stream().collect(Collectors.toMap(frame -> frames.get(frame.id()), Function.identity()));
        return of(new BakedEngine(figure, copies, request.options().scale()).figure(new Atlas(packed)), packing, id);
    }
}
