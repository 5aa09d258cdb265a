package pegbar.io.ops.batch;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFolders;
import pegbar.io.assets.GameIndex;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.format.SheetRef;
import pegbar.io.ops.build.MovedExports;
import pegbar.io.ops.convert.ModScripts;
import pegbar.io.ops.create.GridImport;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.review.NotesFolder;
import pegbar.io.review.ReviewFolders;
import pegbar.io.stage.PropUse;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Progress;

/**
 * Renames or moves a character or a sheet, and rewrites the characters, atlases and scenes that refer to it. Planning writes
 * nothing. Every character is loaded on the planned files, and the move is refused if one would not find its sheets.
 */
public final class FileMove {
    private final Path from;
    private final Path to;
    private final Supplier<List<Path>> roots;
    private final FileCache cache;
    private final GameIndex index;
    private final WritePlan plan = new WritePlan();
    private final Map<Path, Path> moves = new LinkedHashMap<>();
    private final List<Path> rewritten = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    private FileMove(Path from, Path to, Supplier<List<Path>> roots) {
        this.from = FileCache.realPath(from);
        this.to = FileCache.realPath(to);
        this.roots = roots;
        cache = new FileCache(roots);
        index = new GameIndex(cache);
        if (Files.isSymbolicLink(from)) throw refusal(from, "this is a link; move the file that it leads to");
    }

    /**
     * Plans a move.
     *
     * @param from a character, an atlas, an image, or the folder of a sheet that is known by its folder
     * @param to its whole new path
     * @throws InputException if the move is refused
     */
    public static FileMove plan(Path from, Path to, Supplier<List<Path>> roots) {
        FileMove move = new FileMove(from, to, roots);
        move.chooseFiles();
        move.followMoves();
        return move;
    }

    /** The new path of each file that moves, by its real path. */
    public Map<Path, Path> moves() {
        return Collections.unmodifiableMap(moves);
    }

    /** The files that stay where they are, and are changed to follow the move. */
    public List<Path> rewritten() {
        return List.copyOf(rewritten);
    }

    /** The files that still use an old name, in words. Pegbar does not rewrite charts and scripts. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** Writes all of the move or none of it, as one entry among the previous versions. */
    public void write(PlanWriter writer) {
        plan.keepAsJob((Objects.equals(from.getParent(), to.getParent()) ? "Rename " : "Move ") + from.getFileName());
        writer.write(plan, true, Progress.NONE);
    }

    private void chooseFiles() {
        if (!Files.exists(from)) {
            throw new InputException(ProblemCode.MISSING_FILE, from, "there is no such file; check the path");
        }
        String name = String.valueOf(to.getFileName());
        if (!SafeFileNames.sanitise(name).equals(name)) {
            throw refusal(to, "some systems do not allow this name; use letters, digits and hyphens");
        }
        if (Files.isDirectory(from)) {
            chooseFolder();
        } else if (!ending(from).equalsIgnoreCase(ending(to))) {
            throw refusal(to, "a new name cannot change the kind of a file; end it with " + ending(from));
        } else if (GridImport.isImage(from)) {
            moves.put(from, to);
            index.candidates(List.of(from), List.of()).documents().stream()
                    .filter(file -> cache.document(file).format().isAtlas())
                    .map(FileCache::realPath)
                    .filter(atlas -> isNamesake(atlas, from))
                    .forEach(this::takeAlong);
        } else {
            chooseDocument();
        }
        takeSidecarsAlong();
        moves.forEach(this::refuseTakenName);
    }

    private void takeSidecarsAlong() {
        for (String ending : Formats.all().stream()
                .flatMap(format -> format.sidecarEndings().stream())
                .toList()) {
            Map.copyOf(moves).forEach((file, target) -> {
                Path sidecar = Path.of(file + ending);
                if (Files.isRegularFile(sidecar)) moves.putIfAbsent(sidecar, Path.of(target + ending));
            });
        }
    }

    private void chooseFolder() {
        if (Document.mainFile(from).equals(from) && !Files.exists(Path.of(from + SheetRef.FIRST_SHEET_SUFFIX))) {
            throw refusal(from, "this folder is not a sheet; move the characters and sheets in it one by one");
        }
        if (to.startsWith(from)) throw refusal(to, "a folder cannot be moved into itself; choose another place");
        FolderListing.filesUnder(from, true, file -> true, problem -> {
                    throw new InputException(problem);
                })
                .forEach(file -> moves.put(file, to.resolve(from.relativize(file))));
        moves.keySet().stream()
                .flatMap(file -> Stream.iterate(
                        file.getParent(), folder -> folder != null && folder.startsWith(from), Path::getParent))
                .forEach(plan::removeFolderIfEmpty);
    }

    private void chooseDocument() {
        if (SheetLoader.isKnownByFolder(Document.mainFile(from))) {
            throw refusal(from, "games know this sheet by the name of its folder; rename the folder instead");
        }
        moves.put(from, to);
        OpenFile file = open(from);
        if (file.document().format().isAtlas()) {
            SheetSharing.sheetFiles(file)
                    .filter(image -> isNamesake(image, from))
                    .forEach(this::takeAlong);
            return;
        }
        ModScripts.beside(from).forEach(this::takeAlong);
        moves.putAll(ReviewFolders.USUAL.movesFor(file, to));
        Path notes = NotesFolder.besideCharacter(from);
        if (Files.isRegularFile(notes)) moves.put(notes, NotesFolder.besideCharacter(to));
    }

    /** Moves a file that belongs to the chosen one because it has the same name. */
    private void takeAlong(Path file) {
        moves.putIfAbsent(file, to.resolveSibling(Document.baseNameOf(to) + ending(file)));
    }

    private void refuseTakenName(Path old, Path target) {
        Path taken = cache.spelling(target);
        if (!Files.exists(taken, LinkOption.NOFOLLOW_LINKS)) return;
        throw new InputException(
                ProblemCode.EXISTS,
                taken,
                FileCache.realPath(taken).equals(old)
                        ? "on Windows, the new name is the same as the old one; to change only its case, rename it twice"
                        : "there is a file of that name; choose another");
    }

    private void followMoves() {
        moves.forEach((old, target) -> {
            plan.deleteMoved(old);
            plan.putCopy(target, old);
        });
        List<OpenFile> affected = new ArrayList<>();
        if (isCharacter(from)) {
            affected.add(open(from));
            IdReferences.filesNaming(from, affected.get(0).character(null).fileName()).stream()
                    .filter(file -> !moves.containsKey(file) || ModScripts.isScript(file))
                    .forEach(file -> warnings.add(stillNames(moves.getOrDefault(file, file))));
        } else {
            refuseIfPropsUseThem();
            GameIndex.Candidates candidates = index.candidates(moves.keySet(), List.of());
            Stream.concat(
                            candidates.documents().stream(),
                            Stream.of(from).filter(file -> !Files.isDirectory(file) && !GridImport.isImage(file)))
                    .map(FileCache::realPath)
                    .distinct()
                    .map(this::open)
                    .filter(file -> !isInMovedFolder(file.path()))
                    .filter(file -> moves.containsKey(file.path())
                            || SheetSharing.sheetFiles(file).anyMatch(moves::containsKey))
                    .forEach(affected::add);
            candidates.mentions().stream()
                    .map(mention -> FileCache.realPath(mention.file()))
                    .distinct()
                    .filter(file -> !moves.containsKey(file))
                    .forEach(file -> warnings.add(stillNames(file)));
        }
        MovedReferences references = new MovedReferences(moves);
        Set<Path> followed = followByFormats();
        affected.stream()
                .filter(file -> !followed.contains(file.path()))
                .forEach(file -> put(file, references.follow(file)));
        references.scenes().forEach((scene, bytes) -> {
            plan.put(scene, bytes);
            rewritten.add(scene);
            warnings.remove(stillNames(scene));
        });
        for (Path exports : MovedExports.follow(moves, plan)) {
            rewritten.add(exports);
            warnings.remove(stillNames(FileCache.realPath(exports)));
        }
        Map<Path, Supplier<byte[]>> contents = new HashMap<>();
        plan.targets().forEach(target -> contents.put(target, () -> plan.bytes(target)));
        FileCache planned = FileCache.withPlannedFiles(roots, contents, Map.of());
        // A file that takes its clips from another is read from the disk, so the other file is tested in its place.
        affected.stream()
                .filter(file -> !followed.contains(file.path())
                        || file.document().companionFiles().keySet().stream()
                                .map(FileCache::realPath)
                                .noneMatch(followed::contains))
                .forEach(file -> refuseIfSheetsAreLost(file, planned));
    }

    /** Rewrites the files of the formats that follow moves themselves, and returns those files. */
    private Set<Path> followByFormats() {
        GameIndex.Candidates candidates = index.candidates(moves.keySet(), List.of());
        Set<Path> followed = new HashSet<>();
        Stream.of(
                        candidates.documents().stream(),
                        candidates.mentions().stream()
                                .filter(mention -> !mention.damaged())
                                .map(GameIndex.Mention::file),
                        moves.keySet().stream())
                .flatMap(files -> files)
                .map(FileCache::realPath)
                .distinct()
                .forEach(file -> Formats.forFileName(file.toString())
                        .flatMap(format -> format.followMoves(file, moves).stream())
                        .findFirst()
                        .ifPresent(bytes -> {
                            followed.add(file);
                            if (Arrays.equals(bytes, Limits.read(file, Limits.TEXT_BYTES))) return;
                            plan.put(moves.getOrDefault(file, file), bytes);
                            if (!moves.containsKey(file)) rewritten.add(file);
                            warnings.removeIf(stillNames(file)::equals);
                        }));
        return followed;
    }

    /** Pegbar does not rewrite the images that a stage names. */
    private void refuseIfPropsUseThem() {
        PropUse.of(moves.keySet(), List.of(), index, cache).stream().findFirst().ifPresent(use -> {
            throw new InputException(
                    ProblemCode.IN_USE,
                    from,
                    "the prop \"" + use.prop().name() + "\" of the stage "
                            + use.stage().getFileName()
                            + " uses it, so nothing was moved; give the stage a copy under the new name first");
        });
    }

    private void put(OpenFile file, Document after) {
        byte[] bytes = after.bytes();
        if (Arrays.equals(bytes, file.document().bytes())) return;
        Path target = moves.get(file.path());
        if (target != null) {
            plan.put(target, bytes);
            return;
        }
        rewritten.add(file.path());
        plan.putEdit(file.path(), file.document(), after);
    }

    private void refuseIfSheetsAreLost(OpenFile before, FileCache planned) {
        boolean staysInGame =
                GameFolders.gameOf(from).isPresent() && GameFolders.gameOf(from).equals(GameFolders.gameOf(to));
        if (before.document().format().has(FormatTrait.IMAGES_BY_ID) && GridImport.isImage(from) && staysInGame) return;
        // There is a warning for each file that still names the old path.
        boolean isPlainRename = Objects.equals(from.getParent(), to.getParent()) && warnings.isEmpty();
        boolean movesAtlas = !GridImport.isImage(from) && !moves.containsKey(before.path());
        if (before.document().format().has(FormatTrait.ATLASES_BY_FRAME_NAMES) && movesAtlas && isPlainRename) return;
        Path path = moves.getOrDefault(before.path(), before.path());
        Document reread = planned.document(path);
        Set<Path> found =
                SheetSharing.sheetFiles(OpenFile.resolve(path, reread, planned)).collect(Collectors.toSet());
        for (Path sheet : SheetSharing.sheetFiles(before).toList()) {
            // A folder moves as a whole, so it is enough that the character finds its way into it.
            boolean isFound = isInMovedFolder(sheet)
                    ? found.stream().anyMatch(file -> file.startsWith(to))
                    : found.contains(FileCache.realPath(cache.spelling(moves.getOrDefault(sheet, sheet))));
            if (!isFound) {
                throw new InputException(
                        ProblemCode.IN_USE,
                        from,
                        before.path().getFileName() + " would no longer find " + sheet.getFileName()
                                + ", so nothing was moved; choose a place where its game looks for it");
            }
        }
    }

    private boolean isInMovedFolder(Path file) {
        return file.startsWith(from) && !file.equals(from);
    }

    private String stillNames(Path file) {
        return file + " still uses the old name of " + from.getFileName() + "; change it by hand";
    }

    private boolean isCharacter(Path file) {
        return !Files.isDirectory(file)
                && !GridImport.isImage(file)
                && !cache.document(file).format().isAtlas();
    }

    private OpenFile open(Path file) {
        return OpenFile.resolve(file, cache.document(file), cache);
    }

    private static boolean isNamesake(Path file, Path other) {
        return Objects.equals(file.getParent(), other.getParent())
                && Document.baseNameOf(file).equalsIgnoreCase(Document.baseNameOf(other));
    }

    private static String ending(Path file) {
        return String.valueOf(file.getFileName())
                .substring(Document.baseNameOf(file).length());
    }

    private static InputException refusal(Path file, String reason) {
        return new InputException(ProblemCode.USAGE, file, reason);
    }
}
