package pegbar.io.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.AtlasRewriter;
import pegbar.io.format.Document;
import pegbar.io.image.PngEncoder;
import pegbar.io.pack.AtlasFormat;
import pegbar.io.pack.Bundle;
import pegbar.io.pack.ClipBake;
import pegbar.io.pack.Descriptions;
import pegbar.io.pack.EditedClips;
import pegbar.io.pack.LooseImages;
import pegbar.io.pack.OwnFormatPack;
import pegbar.io.pack.PackedPages;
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
import pegbar.model.pack.Piece;
import pegbar.model.work.Progress;

/** Packs images, atlases and the clips of characters into one atlas. */
public final class PackJob {
    private final PackRequest request;
    private final AtlasFormat format;
    private final Path out;
    private final Losses losses = new Losses();
    private final Outputs outputs = new Outputs();
    private final List<String> dropped = new ArrayList<>();

    /**
     * One file, or all the loose images.
     *
     * @param title what tells its animations from those of the same name in another input
     * @param sheets null unless the file is an atlas whose own text describes its animations
     * @param kept which of the pieces of {@code whole} are packed
     */
    private record Input(String title, @Nullable Sheets sheets, Bundle whole, IntPredicate kept) {}

    private PackJob(PackRequest request, AtlasFormat format, Path out) {
        this.request = request;
        this.format = format;
        this.out = out;
    }

    /** The format to use if the user names none: that of the atlases themselves, or else the one that the name implies. */
    public static Optional<AtlasFormat> defaultFormat(List<OpenFile> files, Path out) {
        return AtlasFormat.of(
                out,
                files.stream().collect(Collectors.toMap(OpenFile::path, OpenFile::document, (first, later) -> first)));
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
        if (!format.suits(out) && files.stream().noneMatch(file -> format.suits(out, file.path(), file.document()))) {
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
        List<Input> inputs = new ArrayList<>();
        for (OpenFile file : files) inputs.add(gather(file, files, progress.part(0, 50)));
        if (!images.isEmpty()) {
            LooseImages loose = new LooseImages(images, this::isOwnPage);
            loose.nameUnused(losses);
            if (Files.exists(Descriptions.beside(out, 0, ".png"))
                    || Files.exists(Descriptions.beside(out, 1, ".png"))) {
                loose.files().forEach(outputs::protect);
            }
            Bundle bundle = read(loose, request, format == AtlasFormat.SPARROW, progress.part(0, 50));
            inputs.add(new Input(
                    Document.stemOf(images.get(0).toAbsolutePath().normalize()), null, bundle, place -> true));
        }
        Place place = Place.of((files.isEmpty() ? images.get(0) : files.get(0).path()).toString());
        if (request.options().rotate() && format.turn() == Turn.NONE) {
            losses.add("it holds no rotation, so frames stay upright", "all");
        }
        Packing packing = inputs.stream()
                .filter(input -> keepsItsText(input, inputs))
                .findFirst()
                .map(host -> patched(host, inputs, place, progress))
                .orElseGet(() -> written(inputs, place, progress));
        files.forEach(file -> LayerBake.addCredits(file, request.pages(), out, outputs, losses));
        if (!isInPlace(files)) files.forEach(this::protect);
        new SheetReplacement(outputs, request, files, losses).intoAtlas(out, packing);
        return new PackPlan(out, outputs, packing, losses.lines(), List.copyOf(dropped));
    }

    /** Whether an input is an atlas of the wanted format that is packed alone, or that the others are added to. */
    private boolean keepsItsText(Input input, List<Input> all) {
        Sheets sheets = input.sheets;
        return sheets != null
                && OwnFormatPack.applies(sheets, format)
                && (all.size() == 1 || sheets.atlasFiles().get(0).path().equals(Shelf.realPath(out)));
    }

    /** Packs an atlas to its own format, with the frames of any other inputs after its own. */
    private Packing patched(Input host, List<Input> inputs, Place place, Progress progress) {
        Bundle added =
                fitted(inputs.stream().filter(input -> !input.equals(host)).toList());
        OwnFormatPack own = new OwnFormatPack(requireNonNull(host.sheets), host.whole, host.kept, added, format);
        PackedPages packed = own.pack(sized(own.pieces(), place, progress), options(), progress.part(60, 100));
        checkPages(packed.packing(), place);
        nameDivided(host.whole.only(host.kept), packed.packing());
        own.descriptions(packed, request.options().scale(), out).forEach(outputs::put);
        List<Path> images = own.images(packed.packing().pages().size(), out);
        IntStream.range(0, images.size())
                .forEach(page -> outputs.putLater(images.get(page), part -> packed.png(page, part)));
        return packed.packing();
    }

    /** Packs the inputs into files that are written from nothing. */
    private Packing written(List<Input> inputs, Place place, Progress progress) {
        Bundle bundle = fitted(inputs);
        Packing packing = new Packing(
                sized(bundle.pieces(), place, progress),
                options(),
                format.turn(),
                format.hasFilePerPage(),
                progress.part(60, 100));
        checkPages(packing, place);
        nameDivided(bundle, packing);
        Descriptions.of(bundle, packing, format, request.options().scale(), out)
                .forEach((file, text) -> outputs.put(file, text.getBytes(UTF_8)));
        IntStream.range(0, packing.pages().size())
                .forEach(page -> outputs.putLater(
                        Descriptions.beside(out, page, ".png"), own -> PngEncoder.encode(packing.paint(page), own)));
        return packing;
    }

    /** Some inputs as one, with only what the format can hold. The rest is named among the losses. */
    private Bundle fitted(List<Input> inputs) {
        List<Bundle> parts = new ArrayList<>();
        for (Input input : inputs) {
            if (input.sheets != null) nameOwnFields(input.sheets);
            parts.add(Tailor.stripped(input.whole.only(input.kept), format, losses));
        }
        return Tailor.fitted(Bundle.of(parts, inputs.stream().map(Input::title).toList(), losses), format, losses);
    }

    /** Names the fields that are lost when an atlas is written from nothing. */
    private void nameOwnFields(Sheets sheets) {
        sheets.atlasFiles().stream()
                .flatMap(file -> AtlasRewriter.of(file.document()).stream())
                .forEach(source -> {
                    source.checkPackable();
                    source.ownFields().forEach(key -> losses.add("these fields of the atlas are left behind", key));
                });
    }

    private PackOptions options() {
        return request.options().allowing(format.turn() != Turn.NONE, true);
    }

    private List<Piece> sized(List<Piece> pieces, Place place, Progress progress) {
        Limits.checkPackedFrames(pieces.size(), place);
        if (pieces.isEmpty()) {
            throw new InputException("no-frames", place, "there are no frames to pack; choose another file");
        }
        return Tailor.sized(pieces, options(), 0, place, progress.part(50, 60));
    }

    private void checkPages(Packing packing, Place place) {
        int pages = packing.pages().size();
        if (format == AtlasFormat.ASEPRITE && pages > 1) {
            throw new InputException(
                    "does-not-fit",
                    place,
                    "Aseprite JSON has one page, and these frames need " + pages + " of "
                            + options().side() + " x "
                            + options().side()
                            + ", so nothing was written; raise the size limit, lower the scale, or choose another format");
        }
    }

    private void nameDivided(Bundle bundle, Packing packing) {
        if (format == AtlasFormat.SPARROW) {
            Descriptions.divided(bundle, packing)
                    .forEach(
                            name -> losses.add("these lie in several sheets, which the game must load together", name));
        }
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

    private Input gather(OpenFile file, List<OpenFile> all, Progress progress) {
        CharacterDef character = file.character(null);
        Sheets sheets = file.wholeSheets(character);
        Figure figure = file.likelyFigure(character);
        String title = titleOf(file.path(), all);
        file.nameUndrawnParts(character, losses);
        if (!file.document().format().isAtlas()) {
            return new Input(
                    title, null, ClipBake.of(figure, sheets, request.pages(), losses, progress), place -> true);
        }
        EditedClips edits = new EditedClips(file.document(), figure);
        if (edits.exist()) nameOwnFields(sheets);
        if (edits.moveFrames()) {
            return new Input(title, null, edits.baked(sheets, request.pages(), losses, progress), place -> true);
        }
        Bundle bundle = Bundle.ofSheets(sheets, figure.filter() == Filter.LINEAR, request.pages(), progress);
        return new Input(
                title,
                edits.exist() ? null : sheets,
                edits.applyTo(bundle, losses),
                kept(file, sheets, edits.frames()));
    }

    /** A file's name without its ending. If another input has that name, its folder's name comes first. */
    private static String titleOf(Path file, List<OpenFile> all) {
        String stem = Document.stemOf(file);
        Path folder = file.toAbsolutePath().normalize().getParent();
        boolean shared = all.stream()
                        .filter(other -> Document.stemOf(other.path()).equals(stem))
                        .count()
                > 1;
        return shared && folder != null && folder.getFileName() != null ? folder.getFileName() + "_" + stem : stem;
    }

    /** Which frames of an atlas are packed, by their positions. */
    private IntPredicate kept(OpenFile file, Sheets sheets, Set<Frame> alsoPlayed) {
        if (!request.dropUnused()) return place -> true;
        Set<Frame> used = request.users(sheets, file.path()).used(sheets);
        if (used.isEmpty()) {
            losses.add(
                    "no character or tag says which frames are used, so all are kept",
                    String.valueOf(file.path().getFileName()));
            return place -> true;
        }
        List<Frame> frames = sheets.atlas().frames();
        IntPredicate kept = place -> used.contains(frames.get(place)) || alsoPlayed.contains(frames.get(place));
        IntStream.range(0, frames.size())
                .filter(kept.negate())
                .forEach(place -> dropped.add(frames.get(place).name()));
        return kept;
    }
}
