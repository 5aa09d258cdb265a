package pegbar.io.ops.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.AtlasOutput.Animations;
import pegbar.io.format.AtlasOutput.Paging;
import pegbar.io.format.AtlasRewriter;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.image.PngEncoder;
import pegbar.io.pack.AtlasFileTexts;
import pegbar.io.pack.ClipBaker;
import pegbar.io.pack.EditedClips;
import pegbar.io.pack.FormatAdapter;
import pegbar.io.pack.FrameBundle;
import pegbar.io.pack.ListedAnimationPages;
import pegbar.io.pack.LooseImages;
import pegbar.io.pack.OwnFormatPack;
import pegbar.io.pack.PackedPages;
import pegbar.io.pack.PhaserTags;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Tag;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.draw.Filter;
import pegbar.model.image.Turn;
import pegbar.model.pack.AlignmentAnchor;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.PackedLayout;
import pegbar.model.work.Progress;

/** Packs images, atlases and the clips of characters into one atlas. */
public final class PackJob {
    static final String NO_ROTATION = "its games cannot show rotation, so frames stay upright";

    private final PackRequest request;
    private final AtlasOutput format;
    private final Path out;
    private final ConversionLosses losses = new ConversionLosses();
    private final WritePlan outputs = new WritePlan();
    private final List<String> dropped = new ArrayList<>();
    private final EngineFiles engine;
    private final GameplayExport gameplay;
    private Optional<byte[]> animationFile = Optional.empty();

    /**
     * One file, or all the loose images.
     *
     * @param title what tells its animations from those of the same name in another input
     * @param sheets null unless the file is an atlas whose own text describes its animations
     * @param kept which of the pieces of {@code whole} are packed
     */
    private record Input(String title, @Nullable CharacterSheets sheets, FrameBundle whole, IntPredicate kept) {}

    private PackJob(PackRequest request, AtlasOutput format, Path out) {
        this.request = request;
        this.format = format;
        this.out = out;
        engine = new EngineFiles(format, out, losses);
        gameplay = new GameplayExport(format, out, losses, outputs);
    }

    /** The format to use if the user names none: that of the atlases themselves, or else the one that the name implies. */
    public static Optional<AtlasOutput> defaultFormat(List<OpenFile> files, Path out) {
        Optional<AtlasOutput> replaced = files.stream()
                .filter(file -> FileCache.realPath(file.path()).equals(FileCache.realPath(out)))
                .findFirst()
                .flatMap(file -> AtlasOutput.of(file.document()));
        List<AtlasOutput> own = files.stream()
                .flatMap(file -> AtlasOutput.of(file.document())
                        .filter(format -> format.matchesFileName(out, file.path(), file.document()))
                        .stream())
                .distinct()
                .toList();
        return replaced.or(() -> own.size() == 1 ? Optional.of(own.get(0)) : Optional.empty())
                .map(AtlasOutput::keepingNames)
                .or(() -> AtlasOutput.of(out));
    }

    /** Plans an atlas of some open files, and then of some images and folders of them. */
    public static PackPlan plan(
            List<OpenFile> files,
            List<Path> images,
            PackRequest request,
            AtlasOutput format,
            Path out,
            Progress progress) {
        request.check(out);
        if (!format.matchesFileName(out)
                && files.stream().noneMatch(file -> format.matchesFileName(out, file.path(), file.document()))) {
            throw new InputException(
                    ProblemCode.USAGE,
                    out,
                    "a " + format.title() + " file ends in " + format.fileEnding() + "; change the name or the format");
        }
        return new PackJob(request, format, out).plan(files, images, progress);
    }

    /** Reads loose images, each animation in one box if an anchor is given. */
    public static FrameBundle read(LooseImages images, PackRequest request, boolean sequences, Progress progress) {
        FrameBundle bundle = images.read(request.options().trim(), sequences, request.anchor() == null, progress);
        AlignmentAnchor anchor = request.anchor();
        return anchor == null ? bundle : bundle.withSharedBoxes(pieces -> true, anchor);
    }

    private PackPlan plan(List<OpenFile> files, List<Path> images, Progress progress) {
        List<Input> inputs = new ArrayList<>();
        for (OpenFile file : files) inputs.add(gather(file, files, progress.subRange(0, 50)));
        if (!images.isEmpty()) {
            LooseImages loose = new LooseImages(images, this::isOwnPage, request.strips());
            if (Files.exists(AtlasFileTexts.pageFile(out, 0, ".png"))
                    || Files.exists(AtlasFileTexts.pageFile(out, 1, ".png"))) {
                loose.files().forEach(outputs::protect);
            }
            FrameBundle bundle =
                    read(loose, request, format.animations() == Animations.PREFIXES, progress.subRange(0, 50));
            loose.nameUnused(losses);
            inputs.add(new Input(
                    Document.baseNameOf(images.get(0).toAbsolutePath().normalize()), null, bundle, place -> true));
        }
        FilePosition place =
                FilePosition.of((files.isEmpty() ? images.get(0) : files.get(0).path()).toString());
        if (request.options().rotate() && format.turn() == Turn.NONE) {
            losses.add(NO_ROTATION, "all");
        }
        PackedLayout packing = inputs.stream()
                .filter(input -> keepsItsText(input, inputs))
                .findFirst()
                .map(host -> patched(host, inputs, place, progress))
                .orElseGet(() -> written(inputs, place, progress));
        files.forEach(file -> LayerBake.addCredits(file, request.pages(), out, outputs, losses));
        if (!isInPlace(files)) files.forEach(this::protect);
        new SheetReplacement(outputs, request, files, losses).completeAtlasPlan(out, packing);
        animationFile.ifPresent(bytes -> outputs.put(engine.animationPath(out).orElseThrow(), bytes));
        EngineFiles.reportRotation(format, packing.frames(), losses);
        engine.reportKeys(packing.frames());
        return new PackPlan(out, outputs, packing, losses.lines(), List.copyOf(dropped));
    }

    /** Whether an input is an atlas of the wanted format that is packed alone, or that the others are added to. */
    private boolean keepsItsText(Input input, List<Input> all) {
        CharacterSheets sheets = input.sheets;
        return sheets != null
                && OwnFormatPack.applies(sheets, format)
                && ((all.size() == 1 && !engine.needsOtherTags(sheets.atlas()))
                        || sheets.atlasFiles().get(0).path().equals(FileCache.realPath(out)));
    }

    /** Packs an atlas to its own format, with the frames of any other inputs after its own. */
    private PackedLayout patched(Input host, List<Input> inputs, FilePosition place, Progress progress) {
        FrameBundle added = joinForFormat(
                inputs.stream().filter(input -> !input.equals(host)).toList(), format, false);
        CharacterSheets sheets = requireNonNull(host.sheets);
        gameplay.leaveBehind();
        OwnFormatPack own = new OwnFormatPack(sheets, host.whole, host.kept, added, format, engine.usesPositionKeys());
        PackedPages packed = own.pack(sized(own.pieces(), place, progress), options(), progress.subRange(60, 100));
        checkPages(packed.packing(), place);
        refuseSplitLists(own.splitTags(), place);
        FrameBundle kept = host.whole.withOnlyPieces(host.kept);
        reportSplitAnimations(kept, packed.packing());
        if (format.needs().positionKeys()) {
            PhaserTags.misplayed(own.atlas())
                    .forEach(name -> losses.add(
                            "Phaser would play these tags wrongly, so pack to a Phaser multi-atlas if your game uses Phaser",
                            name));
        }
        Path source = sheets.atlasFiles().get(0).path();
        if (!source.equals(FileCache.realPath(out))) {
            animationFile = engine.animationsOfCopy(source, kept);
        } else if (engine.animationPath(out).isPresent()) {
            // The animations of an atlas that is packed onto itself are the user's, and are left as they are.
            added.animations().stream()
                    .filter(run -> !run.seconds().isEmpty())
                    .forEach(run -> losses.add("the animation file stays as it is, so add these to it", run.name()));
        }
        own.descriptions(packed, request.options().scale(), out).forEach(outputs::put);
        List<Path> images = own.images(packed.packing().pages().size(), out);
        IntStream.range(0, images.size())
                .forEach(page -> outputs.putLazy(images.get(page), part -> packed.png(page, part)));
        return packed.packing();
    }

    /** Packs the inputs into files that are written from nothing. */
    private PackedLayout written(List<Input> inputs, FilePosition place, Progress progress) {
        FrameBundle bundle = sizedForFormat(inputs, format, place, progress);
        ListedAnimationPages.Result result = bundle.layOut(options(), format, progress.subRange(60, 100));
        if (!result.splitTags().isEmpty() && format.animations() == Animations.NAMES_OR_LISTS) {
            // An animation that is larger than a page cannot be listed, but numbered names can cross pages.
            bundle = sizedForFormat(inputs, format.with(Animations.NUMBERED_NAMES), place, progress);
            result = bundle.layOut(options(), format, progress.subRange(60, 100));
        }
        refuseSplitLists(result.splitTags(), place);
        bundle = bundle.in(result.order());
        animationFile = engine.animations(bundle);
        PackedLayout packing = result.packing();
        checkPages(packing, place);
        reportSplitAnimations(bundle, packing);
        double scale = request.options().scale();
        Map<Path, String> texts = AtlasFileTexts.of(bundle, packing, format, scale, out);
        List<FrameBundle> parts = inputs.stream()
                .map(input -> input.whole.withOnlyPieces(input.kept))
                .toList();
        if (!gameplay.writeScene(parts, bundle, scale, requireNonNull(texts.get(out)))) {
            texts.forEach((file, text) ->
                    outputs.recordFileState(file).put(file, format.format().exportedBytes(file, text)));
            gameplay.writeBesideAtlas(parts, bundle, scale);
        }
        IntStream.range(0, packing.pages().size())
                .forEach(page -> outputs.putLazy(
                        AtlasFileTexts.pageFile(out, page, ".png"),
                        own -> PngEncoder.encode(packing.paint(page), own)));
        return packing;
    }

    private FrameBundle sizedForFormat(List<Input> inputs, AtlasOutput output, FilePosition place, Progress progress) {
        FrameBundle bundle = joinForFormat(inputs, output, engine.usesPositionKeys());
        return bundle.with(sized(bundle.images(), place, progress));
    }

    private void refuseSplitLists(List<Tag> split, FilePosition place) {
        if (split.isEmpty()) return;
        int side = options().effectiveMaxSide();
        throw new InputException(
                ProblemCode.DOES_NOT_FIT,
                place,
                "PixiJS needs all the frames of an animation on one page, and a page of " + side + " x " + side
                        + " cannot hold "
                        + split.stream()
                                .map(tag -> '"' + tag.name() + '"')
                                .distinct()
                                .collect(Collectors.joining(", "))
                        + ", so nothing was written; raise the size limit, lower the scale, or choose another format");
    }

    /** Joins some inputs, and keeps only what the format can hold. The rest is named among the losses. */
    private FrameBundle joinForFormat(List<Input> inputs, AtlasOutput output, boolean positionKeys) {
        List<FrameBundle> parts = new ArrayList<>();
        for (Input input : inputs) {
            if (input.sheets != null) reportLostFields(input.sheets);
            parts.add(FormatAdapter.removeUnsupportedFields(input.whole.withOnlyPieces(input.kept), format, losses));
        }
        return FormatAdapter.adaptFrames(
                FrameBundle.of(parts, inputs.stream().map(Input::title).toList(), losses),
                output,
                positionKeys,
                losses);
    }

    /** Names the fields that are lost when an atlas is written from nothing. */
    private void reportLostFields(CharacterSheets sheets) {
        sheets.atlasFiles().stream()
                .flatMap(file -> AtlasRewriter.of(file.document()).stream())
                .forEach(source -> {
                    source.checkPackable();
                    source.ownFields().forEach(key -> losses.add("these fields of the atlas are left behind", key));
                });
    }

    private PackOptions options() {
        return request.options()
                .restrictedTo(format.turn() != Turn.NONE, !format.format().has(FormatTrait.NO_TRIM));
    }

    private List<FrameImage> sized(List<FrameImage> pieces, FilePosition place, Progress progress) {
        Limits.checkPackedFrames(pieces.size(), place);
        if (pieces.isEmpty()) {
            throw new InputException(ProblemCode.NO_FRAMES, place, "there are no frames to pack; choose another file");
        }
        return FormatAdapter.trimAndScale(pieces, options(), 0, place, progress.subRange(50, 60));
    }

    private void checkPages(PackedLayout packing, FilePosition place) {
        int pages = packing.pages().size();
        if (format.paging() == Paging.ONE_PAGE && pages > 1) {
            throw new InputException(
                    ProblemCode.DOES_NOT_FIT,
                    place,
                    format.title() + " has one page, and these frames need " + pages + " of "
                            + options().effectiveMaxSide() + " x "
                            + options().effectiveMaxSide()
                            + ", so nothing was written; raise the size limit, lower the scale, or choose another format");
        }
    }

    private void reportSplitAnimations(FrameBundle bundle, PackedLayout packing) {
        if (format.animations() == Animations.PREFIXES && format.hasFilePerPage()) {
            AtlasFileTexts.splitAnimations(bundle, packing)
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
                        && FileCache.realPath(file.path()).equals(FileCache.realPath(out)));
    }

    /** Whether an image is a page of an earlier run, which lies among the frames. */
    private boolean isOwnPage(Path image) {
        String stem = Document.baseNameOf(out);
        String name = String.valueOf(image.getFileName());
        return name.startsWith(stem)
                && name.substring(stem.length()).matches("(-\\d+)?\\.png")
                && Files.exists(out)
                && FileCache.realPath(image.resolveSibling(String.valueOf(out.getFileName())))
                        .equals(FileCache.realPath(out))
                && mentions(name);
    }

    private boolean mentions(String image) {
        Path own = out.resolveSibling(image.substring(0, image.lastIndexOf('.')) + format.fileEnding());
        return Files.exists(own) || new String(Limits.read(out, Limits.TEXT_BYTES), UTF_8).contains(image);
    }

    private Input gather(OpenFile file, List<OpenFile> all, Progress progress) {
        CharacterDef character = file.character(null);
        CharacterSheets sheets = file.requireCompleteSheets(character);
        PlayableCharacter playable = file.playableOnLikelySide(character);
        String title = titleOf(file.path(), all);
        file.reportUndrawnParts(character, losses);
        boolean isAtlas = file.document().format().isAtlas();
        UnaryOperator<FrameBundle> withGameplay =
                baked -> gameplay.appliesTo(character, isAtlas) ? gameplay.add(title, playable, baked) : baked;
        if (!isAtlas) {
            FrameBundle baked = ClipBaker.of(playable, sheets, request.pages(), losses, progress);
            return new Input(title, null, withGameplay.apply(baked), place -> true);
        }
        EditedClips edits = new EditedClips(file.document(), playable);
        if (edits.exist()) reportLostFields(sheets);
        if (edits.moveFrames() || gameplay.appliesTo(character, true)) {
            FrameBundle baked = edits.baked(sheets, request.pages(), losses, progress);
            return new Input(title, null, withGameplay.apply(baked), place -> true);
        }
        FrameBundle bundle =
                FrameBundle.ofSheets(sheets, playable.filter() == Filter.LINEAR, request.pages(), progress);
        if (!OwnFormatPack.applies(sheets, format)) bundle = bundle.withoutStatedScale(losses);
        return new Input(
                title,
                edits.exist() ? null : sheets,
                edits.applyTo(bundle, losses),
                kept(file, sheets, edits.frames()));
    }

    /** A file's name without its ending. If another input has that name, its folder's name comes first. */
    private static String titleOf(Path file, List<OpenFile> all) {
        String stem = Document.baseNameOf(file);
        Path folder = file.toAbsolutePath().normalize().getParent();
        boolean shared = all.stream()
                        .filter(other -> Document.baseNameOf(other.path()).equals(stem))
                        .count()
                > 1;
        return shared && folder != null && folder.getFileName() != null ? folder.getFileName() + "_" + stem : stem;
    }

    /** Which frames of an atlas are packed, by their positions. */
    private IntPredicate kept(OpenFile file, CharacterSheets sheets, Set<Frame> alsoPlayed) {
        if (!request.dropUnused()) return place -> true;
        Set<Frame> used = request.users(sheets, file.path()).usedFrames(sheets);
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
