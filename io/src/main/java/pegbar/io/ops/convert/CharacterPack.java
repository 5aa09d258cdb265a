package pegbar.io.ops.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.format.SheetRef;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.pack.SheetReplacement;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.convert.SheetScaleCompensation;
import pegbar.model.work.Progress;

/** Repacks a character's sheets into a mod folder, and rewrites its file so that it plays as it did. */
public final class CharacterPack {
    private final OpenFile file;
    private final PackRequest request;
    private final Path mod;
    private final EngineLayout target;
    private final CharacterSheets sheets;
    private final ConversionLosses losses = new ConversionLosses();
    private final WritePlan outputs = new WritePlan();

    private CharacterPack(OpenFile file, PackRequest request, Path mod, EngineLayout target) {
        this.file = file;
        this.request = request;
        this.mod = mod;
        this.target = target;
        sheets = file.requireCompleteSheets(file.character(null));
    }

    public static PackPlan plan(OpenFile file, PackRequest request, Path mod, Progress progress) {
        request.check(mod);
        EngineLayout target = file.document()
                .format()
                .layout()
                .orElseThrow(() -> new InputException(
                        ProblemCode.USAGE,
                        file.path(),
                        "a " + file.document().format().title()
                                + " is not packed into a folder; name an output that ends in "
                                + Formats.describeOutputEndings()));
        if (file.requireCompleteSheets(file.character(null)).atlas().isComposed()) {
            return Conversion.ofComposedCharacter(file, request, target, mod, progress);
        }
        return new CharacterPack(file, request, mod, target).plan(progress);
    }

    private PackPlan plan(Progress progress) {
        PlayableCharacter source = file.playableOnLikelySide(file.character(null));
        List<Frame> frames = source.atlas().frames();
        if (frames.isEmpty()) {
            throw new InputException(
                    ProblemCode.NO_FRAMES, file.path(), "its sheets have no frames; export them again");
        }
        AtlasDependents users = request.users(sheets, file.path()).with(List.of(file));
        Set<Frame> used = request.dropUnused() ? users.usedFrames(sheets) : Set.of();
        Predicate<Frame> kept = frame -> used.isEmpty() || used.contains(frame);
        CharacterSheetPacker packed =
                CharacterSheetPacker.of(file.path(), source, sheets, kept, request, this::load, losses, progress);
        SheetReplacement replacement = new SheetReplacement(outputs, request, List.of(file), losses);
        Path main = mainFile();
        outputs.put(main, rewritten(packed.playable));
        List<Path> atlases = new ArrayList<>();
        List<String> names = names(packed.sheets.size());
        for (int i = 0; i < names.size(); i++) {
            int page = i;
            Path image = mod.resolve("images").resolve(names.get(page) + ".png");
            atlases.add(image.resolveSibling(
                    Document.baseNameOf(image) + Formats.sheetOutput().fileEnding()));
            outputs.put(
                    atlases.get(page),
                    Formats.sheetOutput()
                            .write(packed.sheets.get(page), String.valueOf(image.getFileName()))
                            .getBytes(UTF_8));
            outputs.putLazy(image, own -> PngEncoder.encode(packed.packing.paint(page), own));
        }
        refuseLeftovers(names);
        replacement.protectUnrelatedFiles(atlases, packed.packing);
        replacement.addDependentUpdates(atlases);
        return new PackPlan(
                main,
                outputs,
                packed.packing,
                losses.lines(),
                frames.stream().filter(kept.negate()).map(Frame::name).toList());
    }

    /** A character that already lies among the mod's characters, at any depth, stays where it is. */
    private Path mainFile() {
        Path usual = target.file(mod, file.character(null).fileName());
        boolean inMod = target.hasCharacterFolder()
                && FileCache.realPath(file.path()).startsWith(FileCache.realPath(usual.resolveSibling("")));
        return inMod ? file.path() : usual;
    }

    private byte[] rewritten(PlayableCharacter after) {
        PlayableCharacter before = file.playableOnLikelySide(file.character(null));
        double scale = request.options().scale();
        return file.document()
                .with(
                        scale == 1
                                ? after.character()
                                : SheetScaleCompensation.of(before, after.withSide(before.side()), scale, losses))
                .bytes();
    }

    private PlayableCharacter load(CharacterDef character, List<Atlas> atlases) {
        List<String> paths = names(atlases.size()).stream()
                .map(name -> name + Formats.sheetOutput().fileEnding())
                .toList();
        List<SheetRef> refs = file.document().sheets(character);
        // A file that already names these sheets keeps its own spelling of them.
        CharacterDef naming = target.alreadyNames(refs, paths)
                ? character
                : target.withSheetReferences(new PlayableCharacter(character, Atlas.combine(atlases)), paths);
        return new PlayableCharacter(
                naming, EngineLayout.combineSheets(file.document().sheets(naming), paths, atlases));
    }

    /** The sheets' paths under {@code images}, without extensions. */
    private List<String> names(int count) {
        String id = file.character(null).fileName();
        // A character that lies over a Godot scene has no atlas file to take the name from.
        String base = target.groupName(sheets.atlasFiles().stream()
                .findFirst()
                .map(atlas -> SheetLoader.sheetName(atlas.path()))
                .orElse(id));
        return target.sheetNames(
                id,
                IntStream.range(0, count)
                        .mapToObj(page -> base + (page == 0 ? "" : "-" + (page + 1)))
                        .toList());
    }

    /** Refuses a folder that holds an old sheet which the game would load with the new ones, or instead of them. */
    private void refuseLeftovers(List<String> names) {
        Path stale =
                target.competingAtlas(names).map(mod.resolve("images")::resolve).orElse(null);
        if (stale != null && Files.exists(stale)) {
            throw new InputException(
                    ProblemCode.IN_USE,
                    stale,
                    "the game would go on loading this sheet, which is no part of the result; pack into another folder");
        }
    }
}
