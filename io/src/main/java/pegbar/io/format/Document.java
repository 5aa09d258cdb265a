package pegbar.io.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.image.ImageDecoders;
import pegbar.io.image.ImageFile;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.SyntaxTree;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.SmallFrames;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.image.Turn;
import pegbar.model.playtest.GameMovement;

/** An open file: how it was read, and what it holds now. Immutable. */
public final class Document {
    private final String file;
    private final Format format;
    private final ParsedFile parsed;
    /** The edited content, which is null until the first edit. */
    private final @Nullable DocumentContent edited;

    /** The document before it took the changes of another file; null if it has taken none. */
    private final @Nullable Document stored;

    private Document(String file, Format format, ParsedFile parsed, @Nullable DocumentContent edited) {
        this(file, format, parsed, edited, null);
    }

    private Document(
            String file,
            Format format,
            ParsedFile parsed,
            @Nullable DocumentContent edited,
            @Nullable Document stored) {
        this.stored = stored;
        this.file = file;
        this.format = format;
        this.parsed = parsed;
        this.edited = edited;
    }

    /**
     * Reads a file of any format, told by its content.
     *
     * @throws InputException if it is damaged or of another kind
     */
    public static Document read(Path file) {
        return read(file, Limits.read(file, Limits.TEXT_BYTES));
    }

    public static Document read(Path file, byte[] bytes) {
        return read(file, bytes, other -> true);
    }

    /** Reads a file from its bytes. Of the other files that belong to it, only the allowed ones are read. */
    public static Document read(Path file, byte[] bytes, Predicate<Path> allowed) {
        if (ImageDecoders.hasSignature(bytes)
                || ImageDecoders.mayBeAnimated(bytes)
                || ImageDecoders.hasImageName(file)) {
            for (Format format : Formats.all()) {
                Optional<ParsedFile> reading = format.readImage(file, bytes, () -> new CompanionFiles(file, allowed));
                if (reading.isPresent()) return new Document(file.toString(), format, reading.get(), null);
            }
        }
        try {
            return readAnyFormat(file, bytes, allowed);
        } catch (InputException e) {
            throw UnreadFiles.explain(file, bytes, e);
        }
    }

    private static Document readAnyFormat(Path file, byte[] bytes, Predicate<Path> allowed) {
        if (ImageDecoders.hasSignature(bytes)) {
            throw new InputException(
                    ProblemCode.UNKNOWN_FORMAT,
                    file,
                    "this is an image; open the atlas or the character file that uses it");
        }
        for (Format format : Formats.all()) {
            Optional<ParsedFile> reading = format.readBinary(file, bytes);
            if (reading.isPresent()) return new Document(file.toString(), format, reading.get(), null);
        }
        SniffedText sniffed = SniffedText.of(SourceText.decode(file.toString(), bytes), baseNameOf(file));
        for (Format format : Formats.all()) {
            Optional<ParsedFile> reading = format.read(sniffed, () -> new CompanionFiles(file, allowed));
            if (reading.isPresent()) {
                return new Document(file.toString(), format, reading.get(), null);
            }
        }
        throw sniffed.source().unknownFormatError(sniffed.unknownFormatError());
    }

    /** A new file of a format for one character, with no sheet and no clips. */
    public static Document blank(CharacterFormat format, Path file) {
        return read(file, format.blankText().getBytes(UTF_8));
    }

    /** A new character with the clips and settings that were suggested for an atlas, over {@code sheet}. */
    public static Document newCharacter(CharacterFormat format, Path file, CharacterDef from, FieldValue sheet) {
        Document blank = blank(format, file);
        return read(
                file,
                blank.with(blank.characters()
                                .get(0)
                                .withFields(from.fields().with(FieldRole.SHEET, sheet))
                                .withClips(from.clips()))
                        .bytes());
    }

    /** A file's name without its folder and last extension. */
    public static String baseNameOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    public Format format() {
        return format;
    }

    /** The file's characters. A bare atlas has one character with suggested clips, which is no part of the file. */
    public List<CharacterDef> characters() {
        return content().characters();
    }

    public Optional<CharacterDef> character(int id) {
        return characters().stream().filter(character -> character.id() == id).findFirst();
    }

    /** The file's own frames; none for a character file. */
    public Atlas atlas() {
        return edited == null ? parsed.atlas() : edited.atlas();
    }

    /** Replaces the character that has the same id. */
    public Document with(CharacterDef changed) {
        return withCharacters(characters().stream()
                .map(old -> old.id() == changed.id() ? changed : old)
                .toList());
    }

    public Document withCharacters(List<CharacterDef> changed) {
        return new Document(
                file,
                format,
                parsed,
                new DocumentContent(parsed.followEdit(characters(), changed), atlas(), pages(), repairs()));
    }

    /** How the game's own script moves a character, if that can be told. It reads the disk. */
    public Optional<GameMovement> movementOf(CharacterDef character) {
        return parsed.movementOf(character);
    }

    /** Why a character's own fields, or its clips, cannot be edited. Empty if they can. */
    public Optional<String> whyReadOnly(CharacterDef character, boolean clips) {
        return parsed.whyReadOnly(character, clips);
    }

    /** Why the file cannot take this version of one of its characters. Empty if it can. */
    public Optional<String> whyRefused(CharacterDef changed) {
        return character(changed.id())
                .flatMap(old -> whyReadOnly(old, true)
                        .filter(why -> !old.clips().equals(changed.clips()))
                        .or(() -> whyReadOnly(old, false)
                                .filter(why -> !old.fields().equals(changed.fields()))));
    }

    /** What is wrong with one of the characters, by the rules of its format alone. */
    public List<Problem> problems(CharacterDef character) {
        return parsed.check(character);
    }

    public Document with(Atlas changed) {
        return with(changed, pages());
    }

    /** Suggested clips that nobody has edited are suggested afresh. */
    public Document with(Atlas changed, List<PageRef> pages) {
        List<CharacterDef> characters = characters();
        if (parsed instanceof AtlasFile own
                && !sameClips(atlas(), changed)
                && characters.equals(List.of(own.suggestedCharacter(atlas())))) {
            characters = List.of(own.suggestedCharacter(changed));
        }
        return new Document(file, format, parsed, new DocumentContent(characters, changed, pages, repairs()));
    }

    private static boolean sameClips(Atlas a, Atlas b) {
        return a.tags().equals(b.tags())
                && SmallFrames.areAllOf(a) == SmallFrames.areAllOf(b)
                && a.frames().size() == b.frames().size()
                && IntStream.range(0, a.frames().size())
                        .allMatch(i -> a.frames()
                                        .get(i)
                                        .name()
                                        .equals(b.frames().get(i).name())
                                && a.frames()
                                        .get(i)
                                        .attributes()
                                        .equals(b.frames().get(i).attributes()));
    }

    /** The same atlas, with its clips as they are suggested. */
    public Document withSuggestedClips() {
        return parsed instanceof AtlasFile own
                ? withCharacters(
                        atlas().equals(own.atlas())
                                ? own.content().characters()
                                : List.of(own.suggestedCharacter(atlas())))
                : this;
    }

    /** An atlas's pages; none for a character file. */
    public List<PageRef> pages() {
        return edited == null ? parsed.pages() : edited.pages();
    }

    /** The edited images that saving will write. */
    public List<ImageFile> unsavedImages() {
        return pages().stream().map(PageRef::unsaved).filter(Objects::nonNull).toList();
    }

    /** The image of the only page, if it was put together when the file was read, and is not on the disk. */
    public Optional<ImageFile> sheetInMemory() {
        return parsed instanceof AtlasFile own ? own.sheetInMemory() : Optional.empty();
    }

    /** The files to try for a page's image, best first, by their paths from this one. */
    public List<String> imageNames(int page) {
        return ((AtlasFile) parsed).imageNames(pages(), page);
    }

    /** The other files that were read as parts of it, and when each was last changed. */
    public Map<Path, FileTime> companionFiles() {
        return parsed.companionFiles();
    }

    /** The file to open for a path. An atlas that consists of several files is also known by its folder and its parts. */
    public static Path mainFile(Path path) {
        for (Format format : Formats.all()) {
            Optional<Path> main = format.mainFile(path);
            if (main.isPresent() && Files.isRegularFile(main.get())) return main.get();
        }
        return path;
    }

    /** The further atlases that belong with this one, by their paths from it. */
    public List<String> linkedAtlases() {
        return parsed instanceof AtlasFile own ? own.linkedAtlases() : List.of();
    }

    /** The scale that an atlas says it was made at, by which PixiJS divides its sizes. */
    public double scale() {
        return parsed.scale();
    }

    /** The names of the layers that an atlas's frames were flattened from. */
    public List<String> layerNames() {
        return parsed.layerNames();
    }

    public boolean can(AtlasAbility ability) {
        return parsed instanceof AtlasFile own && own.abilities().contains(ability);
    }

    /** How an atlas stores its rotated frames. */
    public Turn turn() {
        return ((AtlasFile) parsed).turn();
    }

    /** The id for the next frame that is added. No frame of the file has had it. */
    public int nextFrameId() {
        return Math.max(
                parsed.atlas().frames().size(),
                1 + atlas().frames().stream().mapToInt(Frame::id).max().orElse(-1));
    }

    /** The document with the fault of its text that has this code put right. */
    public Document withRepair(ProblemCode code) {
        Set<ProblemCode> repairs = new HashSet<>(content().repairs());
        repairs.add(code);
        return new Document(file, format, parsed, new DocumentContent(characters(), atlas(), pages(), repairs));
    }

    /** The same document after it was saved under another name. */
    public Document movedTo(Path path) {
        return new Document(path.toString(), format, parsed, edited);
    }

    /** The bytes that were read, with only the edited values replaced. */
    public byte[] bytes() {
        return (edited == null || edited.equals(parsed.content()) ? parsed.source() : parsed.encode(edited)).bytes();
    }

    /** Takes a character whose values have followed another file. Nobody has edited this one. */
    public Document withFollowed(CharacterDef followed) {
        return new Document(file, format, parsed, with(followed).edited, this);
    }

    /** The bytes without the values that have only followed another file. */
    public byte[] storedBytes() {
        return stored == null ? bytes() : stored.storedBytes();
    }

    /** What was wrong with the text as it was read, and has not been put right. */
    public List<Problem> problems() {
        return Stream.concat(parsed.source().problems().stream(), parsed.problems().stream())
                .filter(problem -> !repairs().contains(problem.code()))
                .toList();
    }

    /** A typed text as a value of this file's own syntax, if it is exactly one. */
    public Optional<FieldValue> parseRawValue(String typed) {
        try {
            SyntaxTree tree = parsed.valueSyntax().parse(SourceText.of(file, typed.strip()));
            return Optional.of(typed.strip())
                    .filter(tree.sourceTextOf(tree.root())::equals)
                    .map(text -> TreeValues.read(tree, tree.root(), FieldKind.RAW));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /** Whether both documents come from one reading of a file, so that their ids mean the same. */
    public boolean isFromSameRead(Document other) {
        return parsed == other.parsed;
    }

    /** The names of things in the file that are kept but not understood, such as scripts. */
    public List<String> unknownPartNames() {
        return parsed.unknownPartNames();
    }

    public FilePosition locate(Frame frame) {
        FilePosition place = parsed.locate(frame);
        return new FilePosition(file, place.line(), place.column());
    }

    /** Where a field was in the text as read, or else the nearest thing round it. */
    public FilePosition locate(FieldReference subject) {
        FilePosition place = parsed.locate(subject);
        return new FilePosition(file, place.line(), place.column());
    }

    /** Where the file names a sheet, if that is not in a field of the character. */
    public Optional<FilePosition> locate(SheetRef sheet) {
        return parsed.locate(sheet).map(place -> new FilePosition(file, place.line(), place.column()));
    }

    /** The paths, as written, of the files that it uses for anything other than its characters. */
    public List<String> otherNamedFiles() {
        return parsed.otherNamedFiles();
    }

    /** If a clip can show any region of any image, this makes the entry for one. An empty region stands for the whole image. */
    public Optional<BiFunction<Path, Rect, ListedFrame>> imageCutter() {
        return parsed.imageCutter();
    }

    public List<SheetRef> sheets(CharacterDef character) {
        List<SheetRef> sheets = parsed.sheets(character);
        return file.equals(parsed.source().name())
                ? sheets
                : sheets.stream().map(this::fromNewFolder).toList();
    }

    /** A path that starts at the game's root still leads to the same file after this one was saved in another folder. */
    private SheetRef fromNewFolder(SheetRef ref) {
        if (!ref.nameAsWritten().contains("://")) return ref;
        Path oldFolder =
                Path.of(parsed.source().name()).toAbsolutePath().normalize().resolveSibling("");
        String way = SlashPaths.relativePath(Path.of(file).toAbsolutePath().normalize(), oldFolder);
        return way.isEmpty()
                ? ref
                : new SheetRef(
                        ref.layout(),
                        List.of(way + "/" + ref.names().get(0)),
                        ref.nameAsWritten(),
                        ref.clip(),
                        ref.key(),
                        ref.cuts(),
                        ref.image());
    }

    /** Whether saving either would write the same values. An atlas's suggested clips are not among them. */
    public boolean hasSameSavedValues(Document other) {
        return !format.isAtlas()
                ? hasSameValues(other)
                : atlas().equals(other.atlas())
                        && pages().equals(other.pages())
                        && repairs().equals(other.repairs());
    }

    ParsedFile parsed() {
        return parsed;
    }

    Set<ProblemCode> repairs() {
        return edited == null ? Set.of() : edited.repairs();
    }

    /** Whether both documents hold the same values, however their texts spell them. */
    public boolean hasSameValues(Document other) {
        return (parsed == other.parsed && Objects.equals(edited, other.edited))
                || content().equals(other.content());
    }

    private DocumentContent content() {
        return edited == null ? parsed.content() : edited;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Document that && parsed == that.parsed && hasSameValues(that);
    }

    @Override
    public int hashCode() {
        return atlas().hashCode();
    }
}
