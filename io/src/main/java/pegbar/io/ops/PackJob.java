package pegbar.io.ops;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.image.PngEncoder;
import pegbar.io.pack.AtlasFormat;
import pegbar.io.pack.Bundle;
import pegbar.io.pack.ClipBake;
import pegbar.io.pack.Descriptions;
import pegbar.io.pack.LooseImages;
import pegbar.io.pack.Tailor;
import pegbar.io.workspace.Sheets;
import pegbar.io.workspace.Shelf;
import pegbar.io.write.Outputs;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.check.Place;
import pegbar.model.convert.Losses;
import pegbar.model.draw.Filter;
import pegbar.model.image.Turn;
import pegbar.model.pack.Anchor;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.Packing;
import pegbar.model.work.Progress;

/** Packs images, atlases and the clips of characters into one atlas. */
public final class PackJob {
    private final PackRequest request;
    private final AtlasFormat format;
    private final Path out;
    private final Losses losses = new Losses();
    private final Outputs outputs = new Outputs();
    private final List<String> dropped = new ArrayList<>();

    private PackJob(PackRequest request, AtlasFormat format, Path out) {
        this.request = request;
        this.format = format;
        this.out = out;
    }

    /** Plans an atlas of some open files, and then of some images and folders of them. */
    public static PackPlan plan(
            List<OpenFile> files,
            List<Path> images,
            PackRequest request,
            AtlasFormat format,
            Path out,
            Progress progress) {
        request.check(out);
        if (!format.suits(out)) {
            throw new InputException(
                    "usage",
                    out,
                    "a " + format.title() + " file ends in " + format.ending() + "; change the name or the format");
        }
        return new PackJob(request, format, out).plan(files, images, progress);
    }

    /** Reads loose images, each animation in one box if an anchor is given. */
    static Bundle read(LooseImages images, PackRequest request, boolean sequences, Progress progress) {
        Bundle bundle = images.read(request.options().trim(), sequences, progress);
        Anchor anchor = request.anchor();
        return anchor == null ? bundle : bundle.boxed(pieces -> true, anchor);
    }

    private PackPlan plan(List<OpenFile> files, List<Path> images, Progress progress) {
        List<Bundle> parts = new ArrayList<>();
        for (OpenFile file : files) parts.add(Tailor.stripped(gather(file, progress.part(0, 50)), format, losses));
        if (!images.isEmpty()) {
            LooseImages loose = new LooseImages(images, this::isOwnPage);
            if (Files.exists(Descriptions.beside(out, 0, ".png"))
                    || Files.exists(Descriptions.beside(out, 1, ".png"))) {
                loose.files().forEach(outputs::protect);
            }
            parts.add(Tailor.stripped(
                    read(loose, request, format == AtlasFormat.SPARROW, progress.part(0, 50)), format, losses));
        }
        Bundle bundle = Tailor.fitted(Bundle.of(parts), format, losses);
        Place place = Place.of((files.isEmpty() ? images.get(0) : files.get(0).path()).toString());
        Limits.checkPackedFrames(bundle.pieces().size(), place);
        if (bundle.pieces().isEmpty()) {
            throw new InputException("no-frames", place, "there are no frames to pack; choose another file");
        }
        if (request.options().rotate() && format.turn() == Turn.NONE) {
            losses.add("it holds no rotation, so frames stay upright", "all");
        }
        PackOptions options = request.options().allowing(format.turn() != Turn.NONE, true);
        Packing packing = new Packing(
                Tailor.sized(bundle.pieces(), options, 0, place, progress.part(50, 60)),
                options,
                format.turn(),
                format.hasFilePerPage(),
                progress.part(60, 100));
        int pages = packing.pages().size();
        if (format == AtlasFormat.ASEPRITE && pages > 1) {
            throw new InputException(
                    "does-not-fit",
                    place,
                    "Aseprite JSON has one page, and these frames need " + pages + " of " + options.side() + " x "
                            + options.side()
                            + ", so nothing was written; raise the size limit, lower the scale, or choose another format");
        }
        if (format == AtlasFormat.SPARROW) {
            Descriptions.divided(bundle, packing)
                    .forEach(
                            name -> losses.add("these lie in several sheets, which the game must load together", name));
        }
        Descriptions.of(bundle, packing, format, options.scale(), out)
                .forEach((file, text) -> outputs.put(file, text.getBytes(UTF_8)));
        IntStream.range(0, pages)
                .forEach(page -> outputs.putLater(
                        Descriptions.beside(out, page, ".png"), own -> PngEncoder.encode(packing.paint(page), own)));
        files.forEach(file -> LayerBake.addCredits(file, request.pages(), out, outputs, losses));
        if (!isInPlace(files)) files.forEach(this::protect);
        return new PackPlan(out, outputs, packing, losses.lines(), List.copyOf(dropped));
    }

    /** Only an atlas that is itself replaced may have its images replaced, or else it would be left describing others. */
    private void protect(OpenFile file) {
        outputs.protect(file.path());
        file.sheets().values().forEach(sheets -> sheets.files().forEach(outputs::protect));
    }

    private boolean isInPlace(List<OpenFile> files) {
        return files.stream()
                .anyMatch(file -> file.document().format().isAtlas()
                        && Shelf.realPath(file.path()).equals(Shelf.realPath(out)));
    }

    /** Whether an image is a page of an earlier run, which lies among the frames. */
    private boolean isOwnPage(Path image) {
        String stem = Document.stemOf(out);
        String name = String.valueOf(image.getFileName());
        return name.startsWith(stem)
                && name.substring(stem.length()).matches("(-\\d+)?\\.png")
                && Files.exists(out)
                && Shelf.realPath(image.resolveSibling(String.valueOf(out.getFileName())))
                        .equals(Shelf.realPath(out))
                && mentions(name);
    }

    private boolean mentions(String image) {
        Path own = out.resolveSibling(image.substring(0, image.lastIndexOf('.')) + format.ending());
        return Files.exists(own) || new String(Limits.read(out, Limits.TEXT_BYTES), UTF_8).contains(image);
    }

    private Bundle gather(OpenFile file, Progress progress) {
        CharacterDef character = file.character(null);
        Sheets sheets = file.wholeSheets(character);
        Figure figure = file.likelyFigure(character);
        if (!file.document().format().isAtlas()) return ClipBake.of(figure, sheets, request.pages(), losses, progress);
        Bundle bundle = Bundle.ofSheets(sheets, figure.filter() == Filter.LINEAR, request.pages(), progress);
        if (!request.dropUnused()) return bundle;
        Set<Frame> used = request.users(sheets, file.path()).used(sheets);
        if (used.isEmpty()) {
            losses.add(
                    "no character or tag says which frames are used, so all are kept",
                    String.valueOf(file.path().getFileName()));
            return bundle;
        }
        List<Frame> frames = sheets.atlas().frames();
        IntPredicate kept = place -> used.contains(frames.get(place));
        IntStream.range(0, frames.size())
                .filter(kept.negate())
                .forEach(place -> dropped.add(frames.get(place).name()));
        return bundle.only(kept);
    }
}
