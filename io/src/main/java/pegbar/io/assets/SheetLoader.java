package pegbar.io.assets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.AtlasFormat;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageFile;
import pegbar.io.paths.SlashPaths;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.layer.Layer;

/** Finds and reads a character's atlases, and its images' headers. What is missing becomes a problem, never a failure. */
public final class SheetLoader {

    /** The character whose sheets these are; null for the sheet of a stage's prop. */
    private final @Nullable Owner owner;

    private final Path file;
    private final FileCache cache;
    private final AssetFinder finder;
    private final List<CharacterSheets.Image> pages = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private final List<Path> awaited = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private boolean complete = true;

    private record Owner(Document document, CharacterDef character) {}

    private SheetLoader(Path file, @Nullable Owner owner, FileCache cache) {
        this.file = file;
        this.owner = owner;
        this.cache = cache;
        finder = new AssetFinder(file, cache);
    }

    public static CharacterSheets load(Path file, Document document, CharacterDef character, FileCache cache) {
        if (Layer.areUsedBy(character)) return LayerLoader.load(file, document, character, cache);
        Optional<CharacterSheets> borrowed = BorrowedSheets.load(file, document, character, cache);
        if (borrowed.isPresent()) return borrowed.get();
        SheetLoader loader = new SheetLoader(file, new Owner(document, character), cache);
        for (SheetRef ref : document.sheets(character)) {
            int first = loader.pages.size();
            switch (ref.layout()) {
                case BESIDE -> loader.ownPages(ref, file, document, new HashSet<>());
                case ASSET_ROOT, IMAGE ->
                    loader.image(
                            ref,
                            loader.finder.find(ref.layout(), ref.names()),
                            ref.names().get(0),
                            null,
                            0);
                case RESOURCE -> loader.resource(ref);
                default -> loader.sheet(ref);
            }
            loader.pages.subList(first, loader.pages.size()).replaceAll(page -> page.foundBy(ref));
        }
        return CharacterSheets.of(loader.pages, loader.complete, loader.files, loader.awaited, loader.problems);
    }

    /**
     * Loads a sheet that a Funkin' file other than a character names. If the first of the names that exists is a PNG, the
     * result has that image and no atlas.
     */
    public static CharacterSheets loadUnderImages(Path file, SheetRef ref, FileCache cache) {
        SheetLoader loader = new SheetLoader(file, null, cache);
        Optional<AssetFinder.FoundFile> found = loader.finder.find(ref.layout(), ref.names());
        String name = found.map(AssetFinder.FoundFile::requestedName)
                .orElse(ref.names().get(ref.names().size() - 1));
        if (name.endsWith(".png")) {
            loader.image(ref, found, name, null, 0);
        } else {
            loader.sheet(ref);
        }
        return CharacterSheets.of(loader.pages, loader.complete, loader.files, loader.awaited, loader.problems);
    }

    /** The first of some paths under {@code images} that a Funkin' game would find for a file. */
    public static Optional<Path> findUnderImages(Path file, List<String> names, FileCache cache) {
        return new AssetFinder(file, cache)
                .find(SheetRef.Layout.FUNKIN, names)
                .map(AssetFinder.FoundFile::file)
                .filter(found -> names.stream()
                        .anyMatch(name -> SlashPaths.of(found)
                                .toLowerCase(Locale.ROOT)
                                .endsWith("/" + name.toLowerCase(Locale.ROOT))));
    }

    /** What a Funkin' character calls an atlas: its path under the {@code images} folder above it, if there is one. */
    public static Optional<String> funkinName(Path atlas) {
        return imagesFolder(atlas)
                .map(images -> SlashPaths.of(images.relativize(atlas.toAbsolutePath()
                        .normalize()
                        .resolveSibling(isKnownByFolder(atlas) ? "." : Document.baseNameOf(atlas))
                        .normalize())));
    }

    /** Whether an atlas is known by the name of its folder. */
    public static boolean isKnownByFolder(Path atlas) {
        return Formats.folderAtlas("/" + atlas.getFileName()).isPresent();
    }

    /** What an atlas will be called under {@code images} when it is copied into a mod. */
    public static String sheetName(Path atlas) {
        Path named = isKnownByFolder(atlas) ? Objects.requireNonNull(atlas.getParent()) : atlas;
        return funkinName(atlas)
                .orElse(EngineLayout.CHARACTERS + Document.baseNameOf(named))
                .replace(',', '-');
    }

    /** The {@code images} folder that an atlas lies under. */
    public static Optional<Path> imagesFolder(Path atlas) {
        return AssetFolders.ancestors(atlas).stream()
                .filter(folder -> AssetFolders.isNamed(folder, "images"))
                .findFirst();
    }

    private void resource(SheetRef ref) {
        Optional<AssetFinder.FoundFile> found = finder.find(ref.layout(), ref.names());
        found.ifPresentOrElse(
                one -> {
                    files.add(one.file());
                    checkCase(ref, one);
                },
                () -> missing(ref, "file", ref.names().get(0)));
        complete &= found.isPresent();
    }

    private void sheet(SheetRef ref) {
        AssetFinder.FoundFile foundFile = finder.find(ref.layout(), ref.names()).orElse(null);
        String name = foundFile != null
                ? foundFile.requestedName()
                : ref.names().stream()
                        .filter(one -> one.endsWith(Formats.sheetOutput().fileEnding()))
                        .reduce((first, last) -> last)
                        .orElse(ref.names().get(0));

        if (foundFile == null) missing(ref, "atlas", name);
        if (foundFile != null) checkCase(ref, foundFile);
        page(ref, name, foundFile == null ? null : foundFile.file());
        if (foundFile == null
                || ref.layout() != SheetRef.Layout.NUMBERED
                || !name.equals(ref.names().get(0))) {
            return;
        }
        String folder = name.substring(0, name.lastIndexOf('/') + 1);
        for (int number = 2; ; number++) {
            Optional<AssetFinder.FoundFile> next = finder.findBeside(foundFile.file(), List.of(number + ".xml"));
            if (next.isEmpty()) return;
            page(ref, folder + number + ".xml", next.get().file());
        }
    }

    private void page(SheetRef ref, String atlasName, @Nullable Path file) {
        CharacterSheets.AtlasFile atlas = file == null ? null : atlas(file);
        complete &= atlas != null;
        Optional<AtlasFormat> folder = atlas == null ? Formats.folderAtlas(atlasName) : Optional.empty();
        if (folder.isPresent()) {
            pages.add(
                    new CharacterSheets.Image(ref.nameAsWritten() + folder.get().firstImageEnding(), null, null, 0));
            return;
        }
        if (atlas != null && !ref.image().isEmpty() && atlas.document().pages().size() == 1) {
            image(ref, finder.find(SheetRef.Layout.IMAGE, List.of(ref.image())), ref.image(), atlas, 0);
            return;
        }
        if (file != null
                && atlas != null
                && !atlas.document().format().findsFramesByPrefix()
                && (ref.layout() == SheetRef.Layout.RELATIVE
                        || atlas.document().pages().size() > 1
                        || atlas.document().format().has(FormatTrait.COMPOSED_FRAMES))) {
            if (owner != null
                    && owner.document.format().has(FormatTrait.ONE_SPRITE_MAP)
                    && atlas.document().format().has(FormatTrait.COMPOSED_FRAMES)
                    && atlas.document().pages().size() > 1) {
                report(
                        ref,
                        Severity.WARNING,
                        ProblemCode.SEVERAL_SPRITEMAPS,
                        "the atlas has " + atlas.document().pages().size()
                                + " sprite maps, and Psych Engine loads only the first; export it on one larger map",
                        null,
                        ref.nameAsWritten());
            }
            ownPages(ref, file, atlas.document(), new HashSet<>());
            return;
        }
        String name = (atlasName.lastIndexOf('.') > atlasName.lastIndexOf('/')
                        ? atlasName.substring(0, atlasName.lastIndexOf('.'))
                        : atlasName)
                + ".png";
        Optional<AssetFinder.FoundFile> image = finder.find(ref.layout(), List.of(name));
        if (image.isEmpty() && file != null && atlas != null && ref.layout() == SheetRef.Layout.RELATIVE) {
            image = finder.findBeside(file, atlas.document().imageNames(0));
        }
        image(ref, image, name, atlas, 0);
    }

    /** The pages that an atlas itself names, and then those of the atlases that it links to, each once. */
    private void ownPages(SheetRef ref, Path file, Document edited, Set<Path> seen) {
        Path real = FileCache.realPath(file);
        if (!seen.add(real)) return;
        Document atlas = edited.unsavedImages().isEmpty() || !Files.exists(file) ? edited : cache.document(file);
        CharacterSheets.AtlasFile held = new CharacterSheets.AtlasFile(real, atlas);
        AssetFinder near = new AssetFinder(file, cache);
        files.addAll(atlas.companionFiles().keySet());
        SheetRef beside = new SheetRef(SheetRef.Layout.BESIDE, ref.names(), "", ref.clip());
        for (int page = 0; page < atlas.pages().size(); page++) {
            List<String> names = atlas.imageNames(page);
            Optional<AssetFinder.FoundFile> found = atlas.format().has(FormatTrait.OWN_IMAGE)
                    ? Optional.of(new AssetFinder.FoundFile(file, names.get(0), names.get(0)))
                    : near.find(SheetRef.Layout.BESIDE, names);
            if (!atlas.format().findsFramesByPrefix()
                    && found.filter(one -> !one.requestedName().equals(SlashPaths.of(names.get(0))))
                            .isPresent()) {
                problems.add(Problem.of(
                                Severity.NOTE,
                                ProblemCode.STALE_IMAGE_NAME,
                                FilePosition.of(file.toString()),
                                "it names the image \"" + names.get(0) + "\", which is not there, so \""
                                        + found.get().nameOnDisk() + "\" is shown; correct the name")
                        .withValue(names.get(0)));
            }
            image(beside, found, names.get(0), held, page);
        }
        for (String link : atlas.linkedAtlases()) {
            Optional<AssetFinder.FoundFile> other = finder.findBeside(file, List.of(link));
            if (other.isEmpty() && seen.stream().anyMatch(known -> known.endsWith(link.replace("\0", "")))) continue;
            if (other.isEmpty()) missing(beside, "atlas", link);
            CharacterSheets.AtlasFile linked =
                    other.map(one -> atlas(one.file())).orElse(null);
            complete &= linked != null;
            if (linked != null) ownPages(ref, other.get().file(), linked.document(), seen);
        }
    }

    private CharacterSheets.@Nullable AtlasFile atlas(Path file) {
        try {
            files.add(file);
            Document atlas = cache.document(file);
            if (!atlas.format().isAtlas()) {
                throw new InputException(
                        ProblemCode.UNKNOWN_FORMAT,
                        file,
                        "this is a " + atlas.format().title() + ", not an atlas; put the sheet's own atlas here");
            }
            return new CharacterSheets.AtlasFile(FileCache.realPath(file), atlas);
        } catch (InputException e) {
            problems.add(e.problem());
            return null;
        }
    }

    private void image(
            SheetRef ref,
            Optional<AssetFinder.FoundFile> found,
            String name,
            CharacterSheets.@Nullable AtlasFile atlas,
            int own) {
        boolean premultiplied =
                atlas != null && atlas.document().pages().get(own).premultiplied();
        ImageFile image = null;
        try {
            found.ifPresentOrElse(
                    one -> {
                        files.add(one.file());
                        checkCase(ref, one);
                    },
                    () -> missing(ref, "image", name));
            image = found.map(one -> cache.image(one.file()).premultiplied(premultiplied))
                    .orElse(null);
            if (image != null
                    && atlas != null
                    && atlas.document().sheetInMemory().isPresent()) {
                image = atlas.document().sheetInMemory().get().withFileState(image);
            }
        } catch (InputException e) {
            problems.add(e.problem());
        }
        boolean beside = ref.layout() == SheetRef.Layout.BESIDE && found.isPresent();
        pages.add(new CharacterSheets.Image(
                beside ? String.valueOf(found.get().file().getFileName()) : name, image, atlas, own));
    }

    /** An atlas and its image are reported once between them, and the fix is safe only while they agree. */
    private void checkCase(SheetRef ref, AssetFinder.FoundFile foundFile) {
        if (foundFile.requestedName().equals(foundFile.nameOnDisk())) return;
        String written = SlashPaths.of(ref.nameAsWritten());
        int at = written.isEmpty() ? -1 : foundFile.requestedName().lastIndexOf(written);
        String right = at < 0
                        || foundFile.nameOnDisk().length()
                                != foundFile.requestedName().length()
                ? written
                : foundFile.nameOnDisk().substring(at, at + written.length());
        boolean imageAlone = foundFile.requestedName().endsWith(".png")
                && ref.layout() != SheetRef.Layout.ASSET_ROOT
                && ref.layout() != SheetRef.Layout.IMAGE;
        if (imageAlone
                && problems.stream()
                        .anyMatch(problem -> problem.message()
                                .contains("\""
                                        + foundFile
                                                .nameOnDisk()
                                                .substring(
                                                        0,
                                                        foundFile.nameOnDisk().lastIndexOf('.') + 1)))) {
            return;
        }
        Fix fix = right.equals(written)
                        || imageAlone
                        || owner == null
                        || !owner.character.fields().has(FieldRole.SHEET)
                ? null
                : Fix.ofCharacter(
                        "Use \"" + right + "\"", true, now -> withSheetRenamed(now, ref.nameAsWritten(), right));
        report(
                ref,
                Severity.WARNING,
                ProblemCode.PATH_CASE,
                "the game asks for \"" + foundFile.requestedName() + "\" but the file is \"" + foundFile.nameOnDisk()
                        + "\", so it is missing on Linux and Android; make the two agree",
                fix,
                foundFile.requestedName());
    }

    /** The character with another name in place of one of its sheets' names, in its own fields and in those of its clips. */
    public static CharacterDef withSheetRenamed(CharacterDef character, String wrong, String right) {
        Pattern whole = Pattern.compile("(?<=^|[,: ])" + Pattern.quote(wrong) + "(?=$|[, ])");
        UnaryOperator<String> text =
                old -> old.isEmpty() ? right : whole.matcher(old).replaceAll(Matcher.quoteReplacement(right));
        UnaryOperator<Fields> fields = old -> old.with(
                FieldRole.SHEET,
                old.get(old.spec(FieldRole.SHEET).orElseThrow()) instanceof FieldValue.Texts list
                        ? new FieldValue.Texts(list.texts().stream().map(text).toList())
                        : FieldValue.of(text.apply(old.text(FieldRole.SHEET))));
        return character
                .withFields(fields.apply(character.fields()))
                .withClips(character.clips().stream()
                        .map(clip -> clip.fields().text(FieldRole.SHEET).isEmpty()
                                ? clip
                                : new Clip(clip.id(), fields.apply(clip.fields())))
                        .toList());
    }

    private void missing(SheetRef ref, String what, String name) {
        finder.expectedPath(ref.layout(), name).ifPresent(awaited::add);
        report(
                ref,
                Severity.ERROR,
                ProblemCode.MISSING_FILE,
                ref.layout() == SheetRef.Layout.IMAGE || ref.layout() == SheetRef.Layout.RESOURCE
                        ? "the " + what + " \"" + ref.nameAsWritten()
                                + "\" is missing; put it back, or correct the path"
                        : "the " + what + " \"" + name + "\" is not in " + finder.expectedPath(ref.layout())
                                + "; put it there, or add the folder that holds it as an asset root (--assets on the command line)",
                null,
                name);
    }

    private void report(
            SheetRef ref, Severity severity, ProblemCode code, String message, @Nullable Fix fix, String value) {
        if (owner == null) {
            problems.add(Problem.of(severity, code, FilePosition.of(file.toString()), message)
                    .withValue(value));
            return;
        }
        CharacterDef character = owner.character;
        FieldReference subject = new FieldReference(
                character.id(),
                ref.clip(),
                character.fields().spec(FieldRole.SHEET).map(FieldSpec::key).orElse(""));
        problems.add(Problem.of(
                        severity,
                        code,
                        owner.document.locate(ref).orElseGet(() -> owner.document.locate(subject)),
                        message)
                .withSubject(subject)
                .withValue(value)
                .withFix(fix));
    }
}
