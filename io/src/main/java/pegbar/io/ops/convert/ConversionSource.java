package pegbar.io.ops.convert;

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
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.format.PackedAtlas;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.pack.FormatAdapter;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.BakedEngine;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.draw.Filter;
import pegbar.model.image.Turn;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.FrameImages;
import pegbar.model.pack.PackedLayout;
import pegbar.model.work.Progress;

/** A character on its way to another engine, with the sheets that it plays from. */
record ConversionSource(
        PlayableCharacter playable,
        List<Sheet> sheets,
        @Nullable PackedLayout packing) {
    /**
     * One sheet.
     *
     * @param name its path under {@code images}, without an extension
     * @param original its atlas, if that can be copied
     * @param images by what follows the name in their paths; an Animate atlas's other files are among them
     */
    record Sheet(
            String name, Atlas atlas, @Nullable Document original, Map<String, Function<Progress, byte[]>> images) {}

    /** A character on the pages of a packing. */
    static ConversionSource of(PlayableCharacter playable, PackedLayout packing, String id) {
        Atlas all = new Atlas(packing.frames());
        return new ConversionSource(
                playable,
                IntStream.range(0, packing.pages().size())
                        .mapToObj(page -> new Sheet(
                                "characters/" + id.replace(',', '-') + (page == 0 ? "" : "-" + (page + 1)),
                                new Atlas(PackedAtlas.onPage(all, page).stream()
                                        .map(frame -> frame.withPage(0))
                                        .toList()),
                                null,
                                Map.of(".png", progress -> PngEncoder.encode(packing.paint(page), progress))))
                        .toList(),
                packing);
    }

    /** A character with its Sparrow and packer sheets as they are. */
    static ConversionSource withCopiedSheets(
            PlayableCharacter playable, CharacterSheets sheets, ConversionLosses losses) {
        List<Sheet> own = new ArrayList<>();
        for (CharacterSheets.AtlasFile atlas : sheets.atlasFiles()) {
            ImageFile image = sheets.image(own.size()).orElse(null);
            if (image == null) {
                losses.add(
                        "an image is missing, and cannot be copied",
                        sheets.pages().get(own.size()).name());
            }
            own.add(new Sheet(
                    SheetLoader.sheetName(atlas.path()),
                    atlas.document().atlas(),
                    atlas.document(),
                    image == null ? Map.of() : Map.of(".png", progress -> image.readAsPng())));
        }
        return new ConversionSource(playable, own, null);
    }

    /** A character with the whole folder of its one Animate atlas. */
    static ConversionSource withAnimateAtlas(PlayableCharacter playable, CharacterSheets sheets) {
        CharacterSheets.AtlasFile atlas = sheets.atlasFiles().get(0);
        Map<String, Function<Progress, byte[]>> files = new LinkedHashMap<>();
        sheets.images().forEach(image -> files.put("/" + image.path().getFileName(), progress -> image.read()));
        Path folder = requireNonNull(
                atlas.document().companionFiles().keySet().iterator().next().getParent());
        atlas.document()
                .companionFiles()
                .keySet()
                .forEach(file -> files.put(
                        "/" + SlashPaths.of(folder.relativize(file)),
                        progress -> Limits.read(file, Limits.TEXT_BYTES)));
        return new ConversionSource(
                playable,
                List.of(new Sheet(
                        SheetLoader.sheetName(atlas.path()), atlas.document().atlas(), atlas.document(), files)),
                null);
    }

    /** A character with the frames that it plays drawn into new sheets, named after their labels, symbols or animations. */
    static ConversionSource withBakedSheets(
            Path file,
            PlayableCharacter playable,
            CharacterSheets sheets,
            PackRequest request,
            String id,
            Progress progress) {
        List<Frame> frames = playable.character().clips().stream()
                .flatMap(clip -> playable.matchedFrames(clip).stream())
                .distinct()
                .sorted(Comparator.comparingInt(Frame::page).thenComparingInt(Frame::id))
                .toList();
        if (frames.isEmpty()) {
            throw new InputException(
                    ProblemCode.NO_FRAMES, file, "none of its animations has frames; correct them first");
        }
        List<FrameImage> cut =
                FrameImages.of(frames, frame -> sheets.pixels(frame, request.pages()), progress.subRange(0, 50))
                        .stream()
                        .map(piece -> piece.with(FrameAttributes.NONE))
                        .toList();
        PackedLayout packing = new PackedLayout(
                FormatAdapter.trimAndScale(
                        cut,
                        request.options(),
                        playable.filter() == Filter.LINEAR ? 1 : 0,
                        FilePosition.of(file.toString()),
                        progress.subRange(50, 60)),
                request.options(),
                Turn.CLOCKWISE,
                true,
                progress.subRange(60, 100));
        List<Frame> packed = packing.frames();
        Map<Frame, Frame> copies =
                packed.stream().collect(Collectors.toMap(frame -> frames.get(frame.id()), Function.identity()));
        return of(
                new BakedEngine(playable, copies, request.options().scale()).playable(new Atlas(packed)), packing, id);
    }
}
