package pegbar.io.ops;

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
import pegbar.io.format.Ability;
import pegbar.io.format.Document;
import pegbar.io.store.Slashes;
import pegbar.io.workspace.SheetLoader;
import pegbar.io.workspace.Sheets;
import pegbar.io.workspace.Shelf;
import pegbar.io.write.Dependents;
import pegbar.io.write.Dependents.Dependent;
import pegbar.io.write.Outputs;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.convert.Losses;
import pegbar.model.convert.Rescaling;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.pack.Packing;

/**
 * Completes the plan of a packing with what it means for the rest of the game. Characters on a replaced sheet are
 * rewritten to follow it. One that cannot follow is left as it is, and the plan writer then refuses the plan.
 */
final class SheetReplacement {
    private final Outputs plan;
    private final PackRequest request;
    private final List<OpenFile> sources;
    private final Losses losses;
    private final List<Path> sourceAtlases;
    private boolean newArt;

    /** {@code sources} are the atlases and characters that are packed. */
    SheetReplacement(Outputs plan, PackRequest request, List<OpenFile> sources, Losses losses) {
        this.plan = plan;
        this.request = request;
        this.sources = sources;
        this.losses = losses;
        for (OpenFile open : request.open()) {
            plan.startFromOpen(open.path(), open.document());
            open.sheets().values().stream()
                    .flatMap(sheets -> sheets.atlasFiles().stream())
                    .forEach(atlas -> plan.startFromOpen(atlas.path(), atlas.document()));
        }
        sources.forEach(file ->
                plan.madeFrom(file.path(), file.document(), file.sheets().values()));
        plan.resampledBy(request.options().scale());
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
    void intoAtlas(Path out, Packing packing) {
        String ending =
                String.valueOf(out.getFileName()).substring(Document.stemOf(out).length());
        List<Path> atlases = plan.files().stream()
                .filter(file -> file.toString()
                        .regionMatches(true, file.toString().length() - ending.length(), ending, 0, ending.length()))
                .toList();
        newArt = !sourceAtlases.contains(Shelf.realPath(atlases.get(0)))
                && sources.stream()
                        .allMatch(file -> file.document().format().isAtlas()
                                && (!file.document().can(Ability.EDITS)
                                        || Document.stemOf(file.path()).equalsIgnoreCase(Document.stemOf(out))));
        if (newArt) atlases.forEach(plan::allowNewArt);
        protectStrangers(atlases, packing);
        addFollowers(atlases);
    }

    /**
     * A further page gets a name that the user did not choose. A file that already has that name may be replaced only if
     * it is a page of the same sheet: one that the sources or the first atlas use, or an atlas of the same frames.
     */
    void protectStrangers(List<Path> atlases, Packing packing) {
        Set<String> names = packing.frames().stream().map(Frame::name).collect(Collectors.toSet());
        Set<Path> own = new HashSet<>();
        sources.forEach(file -> file.sheets().values().forEach(sheets -> addFiles(sheets, own)));
        Path first = atlases.get(0);
        readAtlas(first).ifPresent(sheets -> addFiles(sheets, own));
        for (Path clash : plan.clashes()) {
            readAtlas(clash)
                    .filter(sheets ->
                            sheets.atlas().frames().stream().map(Frame::name).anyMatch(names::contains))
                    .filter(sheets -> !sourceAtlases.contains(Shelf.realPath(first)))
                    .ifPresent(sheets -> addFiles(sheets, own));
        }
        String page = Pattern.quote(Document.stemOf(first)) + "-\\d+";
        for (Path clash : plan.clashes()) {
            String name = String.valueOf(clash.getFileName());
            if (Document.stemOf(clash).matches("(?i)" + page)
                    && !own.contains(Shelf.realPath(clash))
                    && !mentions(first, name)) {
                plan.protect(
                        clash,
                        "a new page would get this name, but the file is no part of the sheet, so nothing was written; rename it, choose another name, or raise the size limit");
            }
        }
    }

    /** Rewrites the characters that need other sheet names or another scale to look as they did. */
    void addFollowers(List<Path> atlases) {
        double scale = request.options().scale();
        if (scale == 1 && atlases.size() == 1 && sourceAtlases.size() <= 1) return;
        Dependents dependents = new Dependents(plan, request.roots());
        for (Dependent user : dependents.all()) {
            List<Path> used = atlasesOf(user.sheets());
            if (user.document().format().isAtlas() || used.isEmpty() || !(newArt || sourceAtlases.containsAll(used))) {
                continue;
            }
            Figure before = new Figure(user.character(), user.sheets().atlas())
                    .on(user.character().engine().likelySide(user.character()));
            CharacterDef named =
                    used.equals(sourceAtlases) || (newArt && used.stream().allMatch(dependents::writes))
                            ? naming(user, atlases, dependents)
                            : user.character();
            Figure after = before.with(named)
                    .over(dependents
                            .sheetsAfter(user.file(), user.document(), named)
                            .atlas());
            CharacterDef followed = scale != 1 && hasScaledFrames(before, after, scale)
                    ? Rescaling.of(before, after, scale, losses)
                    : named;
            if (!followed.equals(user.character())) {
                plan.putFollower(
                        user.file(),
                        user.document(),
                        user.document().with(followed).bytes());
            }
        }
    }

    /** The character with the new atlases as its sheets. It keeps its own spelling if that already finds them. */
    private CharacterDef naming(Dependent user, List<Path> atlases, Dependents dependents) {
        CharacterDef character = user.character();
        Target target = Target.of(user.document().format()).orElse(Target.CODENAME);
        List<Path> found = atlasesOf(dependents.sheetsAfter(user.file(), user.document(), character));
        // Codename finds several sheets only by their numbers, in a folder of their own.
        if (target == Target.CODENAME
                || found.equals(atlases.stream().map(Shelf::realPath).toList())) return character;
        if (target == Target.NATIVE) {
            return character.with(
                    Role.SHEET,
                    new Value.Texts(atlases.stream()
                            .map(atlas -> Slashes.between(Shelf.realPath(user.file()), Shelf.realPath(atlas)))
                            .toList()));
        }
        if (atlases.stream().anyMatch(atlas -> SheetLoader.funkinName(atlas).isEmpty())) return character;
        Atlas pool = Atlas.pool(atlases.stream()
                .map(atlas -> dependents
                        .atlas(atlas, true)
                        .map(page -> page.document().atlas())
                        .orElse(Atlas.EMPTY))
                .toList());
        return target.naming(
                new Figure(character, pool),
                atlases.stream().map(atlas -> Target.sheetName(atlas) + ".xml").toList());
    }

    /** Whether every clip finds as many frames as before, each in a box that is {@code scale} times its old one. */
    private static boolean hasScaledFrames(Figure before, Figure after, double scale) {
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

    /** For an atlas of a format that is only written, such as Godot's. */
    private static boolean mentions(Path atlas, String image) {
        return Files.isRegularFile(atlas) && FileSearch.mentions(atlas, image);
    }

    private static Optional<Sheets> readAtlas(Path file) {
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

    private static void addFiles(Sheets sheets, Set<Path> files) {
        files.addAll(atlasesOf(sheets));
        sheets.files().forEach(file -> files.add(Shelf.realPath(file)));
    }

    private static List<Path> atlasesOf(Sheets sheets) {
        return sheets.atlasFiles().stream()
                .map(Sheets.AtlasFile::path)
                .distinct()
                .toList();
    }
}
