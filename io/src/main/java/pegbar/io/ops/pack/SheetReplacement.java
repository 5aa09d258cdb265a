package pegbar.io.ops.pack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.ops.create.GridImport;
import pegbar.io.paths.SlashPaths;
import pegbar.io.write.PlanDependents;
import pegbar.io.write.PlanDependents.Dependent;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.convert.SheetScaleCompensation;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.pack.PackedLayout;

/**
 * Completes the plan of a packing with what it means for the rest of the game. Characters on a replaced sheet are
 * rewritten to follow it. One that cannot follow is left as it is, and the plan writer then refuses the plan.
 */
public final class SheetReplacement {
    private final WritePlan plan;
    private final PackRequest request;
    private final List<OpenFile> sources;
    private final ConversionLosses losses;
    private final List<Path> sourceAtlases;
    private boolean newArt;

    /** {@code sources} are the atlases and characters that are packed. */
    public SheetReplacement(WritePlan plan, PackRequest request, List<OpenFile> sources, ConversionLosses losses) {
        this.plan = plan;
        this.request = request;
        this.sources = sources;
        this.losses = losses;
        for (OpenFile open : request.openDocuments()) {
            plan.addOpenDocument(open.path(), open.document());
            open.sheets().values().stream()
                    .flatMap(sheets -> sheets.atlasFiles().stream())
                    .forEach(atlas -> plan.addOpenDocument(atlas.path(), atlas.document()));
        }
        sources.forEach(file ->
                plan.addSource(file.path(), file.document(), file.sheets().values()));
        plan.setResampleScale(request.options().scale());
        sourceAtlases = sources.stream()
                .flatMap(file -> atlasesOf(file.sheets(file.character(null))).stream())
                .toList();
    }

    /**
     * Completes a plan that packs into one atlas, whose further pages may be files of their own.
     *
     * <p>Loose images, Aseprite files, and an atlas of the same name from another folder are taken to be a newer drawing
     * of the atlas that they replace. Any other source must leave the characters of that atlas looking as they did.
     */
    void completeAtlasPlan(Path out, PackedLayout packing) {
        String ending = String.valueOf(out.getFileName())
                .substring(Document.baseNameOf(out).length());
        List<Path> atlases = plan.files().stream()
                .filter(file -> file.toString()
                        .regionMatches(true, file.toString().length() - ending.length(), ending, 0, ending.length()))
                .toList();
        newArt = !sourceAtlases.contains(FileCache.realPath(atlases.get(0)))
                && sources.stream()
                        .allMatch(file -> file.document().format().isAtlas()
                                && (!file.document().can(AtlasAbility.EDITS)
                                        || Document.baseNameOf(file.path())
                                                .equalsIgnoreCase(Document.baseNameOf(out))));
        if (newArt) atlases.forEach(plan::allowNewArt);
        protectUnrelatedFiles(atlases, packing);
        addDependentUpdates(atlases);
    }

    /**
     * A further page gets a name that the user did not choose. A file that already has that name may be replaced only if
     * it is a page of the same sheet: one that the sources or the first atlas use, or an atlas of the same frames.
     */
    public void protectUnrelatedFiles(List<Path> atlases, PackedLayout packing) {
        Set<String> names = packing.frames().stream().map(Frame::name).collect(Collectors.toSet());
        Set<Path> own = new HashSet<>();
        sources.forEach(file -> file.sheets().values().forEach(sheets -> addFiles(sheets, own)));
        Path first = atlases.get(0);
        readAtlas(first).ifPresent(sheets -> addFiles(sheets, own));
        for (Path clash : plan.conflictingFiles()) {
            readAtlas(clash)
                    .filter(sheets ->
                            sheets.atlas().frames().stream().map(Frame::name).anyMatch(names::contains))
                    .filter(sheets -> !sourceAtlases.contains(FileCache.realPath(first)))
                    .ifPresent(sheets -> addFiles(sheets, own));
        }
        String page = Pattern.quote(Document.baseNameOf(first)) + "-\\d+";
        for (Path clash : plan.conflictingFiles()) {
            String name = String.valueOf(clash.getFileName());
            if (Document.baseNameOf(clash).matches("(?i)" + page)
                    && !own.contains(FileCache.realPath(clash))
                    && !mentions(first, name)) {
                plan.protect(
                        clash,
                        "a new page would get this name, but the file is no part of the sheet, so nothing was written; rename it, choose another name, or raise the size limit");
            }
        }
    }

    /** Rewrites the characters that need other sheet names or another scale to look as they did. */
    public void addDependentUpdates(List<Path> atlases) {
        double scale = request.options().scale();
        if (scale == 1 && atlases.size() == 1 && sourceAtlases.size() <= 1) return;
        PlanDependents dependents = new PlanDependents(plan, request.roots());
        for (Dependent user : dependents.all()) {
            List<Path> used = atlasesOf(user.sheets());
            if (user.document().format().isAtlas() || used.isEmpty() || !(newArt || sourceAtlases.containsAll(used))) {
                continue;
            }
            PlayableCharacter before = new PlayableCharacter(
                            user.character(), user.sheets().atlas())
                    .withSide(user.character().engine().likelySide(user.character()));
            CharacterDef named =
                    used.equals(sourceAtlases) || (newArt && used.stream().allMatch(dependents::writes))
                            ? naming(user, atlases, dependents)
                            : user.character();
            PlayableCharacter after = before.with(named)
                    .withAtlas(dependents
                            .sheetsAfter(user.file(), user.document(), named)
                            .atlas());
            CharacterDef followed = scale != 1 && hasScaledFrames(before, after, scale)
                    ? SheetScaleCompensation.of(before, after, scale, losses)
                    : named;
            if (!followed.equals(user.character())) {
                plan.putUpdatedDependent(
                        user.file(),
                        user.document(),
                        user.document().with(followed).bytes());
            }
        }
    }

    /** The character with the new atlases as its sheets. It keeps its own spelling if that already finds them. */
    private CharacterDef naming(Dependent user, List<Path> atlases, PlanDependents dependents) {
        CharacterDef character = user.character();
        EngineLayout target = user.document().format().layout().orElse(null);
        List<Path> found = atlasesOf(dependents.sheetsAfter(user.file(), user.document(), character));
        if (target == null
                || !target.canListSheets()
                || found.equals(atlases.stream().map(FileCache::realPath).toList())) return character;
        if (target.format().has(FormatTrait.RELATIVE_SHEET_PATHS)) {
            return character.with(
                    FieldRole.SHEET,
                    new FieldValue.Texts(atlases.stream()
                            .map(atlas ->
                                    SlashPaths.relativePath(FileCache.realPath(user.file()), FileCache.realPath(atlas)))
                            .toList()));
        }
        if (atlases.stream().anyMatch(atlas -> SheetLoader.funkinName(atlas).isEmpty())) return character;
        Atlas pool = Atlas.combine(atlases.stream()
                .map(atlas -> dependents
                        .atlas(atlas, true)
                        .map(page -> page.document().atlas())
                        .orElse(Atlas.EMPTY))
                .toList());
        return target.withSheetReferences(
                new PlayableCharacter(character, pool),
                atlases.stream()
                        .map(atlas -> SheetLoader.sheetName(atlas)
                                + Formats.sheetOutput().fileEnding())
                        .toList());
    }

    /** Whether every clip finds as many frames as before, each in a box that is {@code scale} times its old one. */
    private static boolean hasScaledFrames(PlayableCharacter before, PlayableCharacter after, double scale) {
        for (int i = 0; i < before.character().clips().size(); i++) {
            Clip clip = before.character().clips().get(i);
            List<Frame> was = before.timeline(clip).frames();
            List<Frame> is = after.timeline(after.character().clips().get(i)).frames();
            if (was.size() != is.size()
                    || IntStream.range(0, was.size())
                            .filter(at -> !was.get(at).isBlank() && !is.get(at).isBlank())
                            .anyMatch(at -> Math.abs(was.get(at).box().width() * scale
                                            - is.get(at).box().width())
                                    > 1)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the text of an atlas names an image. This serves formats that Pegbar writes but cannot read. */
    private static boolean mentions(Path atlas, String image) {
        return Files.isRegularFile(atlas) && GameFileSearch.mentions(atlas, image);
    }

    private static Optional<CharacterSheets> readAtlas(Path file) {
        try {
            if (GridImport.isImage(file)) return Optional.empty();
            OpenFile open = OpenFile.open(file, List::of);
            return open.document().format().isAtlas()
                    ? Optional.of(open.sheets(open.character(null)))
                    : Optional.empty();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private static void addFiles(CharacterSheets sheets, Set<Path> files) {
        files.addAll(atlasesOf(sheets));
        sheets.files().forEach(file -> files.add(FileCache.realPath(file)));
    }

    private static List<Path> atlasesOf(CharacterSheets sheets) {
        return sheets.atlasFiles().stream()
                .map(CharacterSheets.AtlasFile::path)
                .distinct()
                .toList();
    }
}
