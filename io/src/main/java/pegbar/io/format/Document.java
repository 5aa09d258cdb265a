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
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.aseprite.AsepriteSprite;
import pegbar.io.image.ImageFile;
import pegbar.io.image.Images;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Source;
import pegbar.io.syntax.Tree;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.check.Subject;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.image.Turn;

/** An open file: how it was read, and what it holds now. Immutable. */
public final class Document {
    private final String file;
    private final Format format;
    private final Reading reading;
    /** Null until it is edited. */
    private final @Nullable Content edited;

    private Document(String file, Format format, Reading reading, @Nullable Content edited) {
        this.file = file;
        this.format = format;
        this.reading = reading;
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

    /** The same, where only some of the other files that it consists of may be read. */
    public static Document read(Path file, byte[] bytes, Predicate<Path> allowed) {
        if (Images.hasSignature(bytes)) {
            throw new InputException(
                    "unknown-format", file, "this is an image; open the atlas or the character file that uses it");
        }
        if (AsepriteSprite.isOne(bytes)) {
            return new Document(file.toString(), Format.ASEPRITE, AsepriteFile.read(file, bytes), null);
        }
        Sniffed sniffed = Sniffed.of(Source.decode(file.toString(), bytes), stemOf(file));
        for (Format format : Format.values()) {
            Optional<Reading> reading = format.read(sniffed, () -> new Neighbours(file, allowed));
            if (reading.isPresent()) {
                return new Document(file.toString(), format, reading.get(), null);
            }
        }
        throw sniffed.source().unknown(sniffed.refusal());
    }

    /** A new file of a format for one character, with no sheet and no clips. */
    public static Document blank(Format format, Path file) {
        return read(file, format.blank().getBytes(UTF_8));
    }

    /** A new Psych or Pegbar character with the clips and settings that were suggested for an atlas, over {@code sheet}. */
    public static Document newCharacter(Format format, Path file, CharacterDef from, Value sheet) {
        Document blank = blank(format, file);
        return read(
                file,
                blank.with(blank.characters()
                                .get(0)
                                .withFields(from.fields().with(Role.SHEET, sheet))
                                .withClips(from.clips()))
                        .bytes());
    }

    /** A file's name without its folder and last extension. */
    public static String stemOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    public Format format() {
        return format;
    }

    /** For a bare atlas, one character with suggested clips, which is no part of the file. */
    public List<CharacterDef> characters() {
        return content().characters();
    }

    public Optional<CharacterDef> character(int id) {
        return characters().stream().filter(character -> character.id() == id).findFirst();
    }

    /** The file's own frames; none for a character file. */
    public Atlas atlas() {
        return edited == null ? reading.atlas() : edited.atlas();
    }

    /** Replaces the character that has the same id. */
    public Document with(CharacterDef changed) {
        return withCharacters(characters().stream()
                .map(old -> old.id() == changed.id() ? changed : old)
                .toList());
    }

    public Document withCharacters(List<CharacterDef> changed) {
        return new Document(file, format, reading, new Content(changed, atlas(), pages(), repairs()));
    }

    public Document with(Atlas changed) {
        return with(changed, pages());
    }

    /** Suggested clips that nobody has edited are suggested afresh. */
    public Document with(Atlas changed, List<PageRef> pages) {
        List<CharacterDef> characters = characters();
        if (reading instanceof AtlasFile own
                && !sameClips(atlas(), changed)
                && characters.equals(List.of(own.suggested(atlas())))) {
            characters = List.of(own.suggested(changed));
        }
        return new Document(file, format, reading, new Content(characters, changed, pages, repairs()));
    }

    private static boolean sameClips(Atlas a, Atlas b) {
        return a.tags().equals(b.tags())
                && a.frames().size() == b.frames().size()
                && IntStream.range(0, a.frames().size())
                        .allMatch(i -> a.frames()
                                        .get(i)
                                        .name()
                                        .equals(b.frames().get(i).name())
                                && a.frames()
                                        .get(i)
                                        .traits()
                                        .equals(b.frames().get(i).traits()));
    }

    /** The same atlas, with its clips as they are suggested. */
    public Document withSuggestedClips() {
        return reading instanceof AtlasFile own
                ? withCharacters(
                        atlas().equals(own.atlas()) ? own.content().characters() : List.of(own.suggested(atlas())))
                : this;
    }

    /** An atlas's pages; none for a character file. */
    public List<PageRef> pages() {
        return edited == null ? reading.pages() : edited.pages();
    }

    /** The edited images that saving will write. */
    public List<ImageFile> unsavedImages() {
        return pages().stream().map(PageRef::unsaved).filter(Objects::nonNull).toList();
    }

    /** The files to try for a page's image, best first, by their paths from this one. */
    public List<String> imageNames(int page) {
        return ((AtlasFile) reading).imageNames(pages(), page);
    }

    /** The other files that were read as parts of it, and when each was last changed. */
    public Map<Path, FileTime> companions() {
        return reading.companions();
    }

    /** The file to open for a path: an Animate atlas is also known by its folder, its sprite maps and their images. */
    public static Path mainFile(Path path) {
        Path folder = Files.isDirectory(path)
                ? path
                : String.valueOf(path.getFileName()).matches("spritemap\\d*\\.(json|png)")
                        ? path.resolveSibling("")
                        : null;
        Path main = folder == null ? path : folder.resolve(SheetRef.ANIMATE.substring(1));
        return Files.isRegularFile(main) ? main : path;
    }

    /** The further atlases that belong with this one, by their paths from it. */
    public List<String> links() {
        return reading instanceof AtlasFile own ? own.links() : List.of();
    }

    /** The scale that an atlas says it was made at, by which PixiJS divides its sizes. */
    public double scale() {
        return reading.scale();
    }

    /** The names of the layers that an atlas's frames were flattened from. */
    public List<String> layers() {
        return reading.layers();
    }

    public boolean can(Ability ability) {
        return reading instanceof AtlasFile own && own.abilities().contains(ability);
    }

    /** How an atlas stores its rotated frames. */
    public Turn turn() {
        return ((AtlasFile) reading).turn();
    }

    /** The id for the next frame that is added. No frame of the file has had it. */
    public int nextFrameId() {
        return Math.max(
                reading.atlas().frames().size(),
                1 + atlas().frames().stream().mapToInt(Frame::id).max().orElse(-1));
    }

    /** The document with the fault of its text that has this code put right. */
    public Document repaired(String code) {
        Set<String> repairs = new HashSet<>(content().repairs());
        repairs.add(code);
        return new Document(file, format, reading, new Content(characters(), atlas(), pages(), repairs));
    }

    /** The same document after it was saved under another name. */
    public Document movedTo(Path path) {
        return new Document(path.toString(), format, reading, edited);
    }

    /** The bytes that were read, with only the edited values replaced. */
    public byte[] bytes() {
        return (edited == null || edited.equals(reading.content()) ? reading.source() : reading.encode(edited)).bytes();
    }

    /** What was wrong with the text as it was read, and has not been put right. */
    public List<Problem> problems() {
        return Stream.concat(reading.source().problems().stream(), reading.problems().stream())
                .filter(problem -> !repairs().contains(problem.code()))
                .toList();
    }

    /** A typed text as a value of this file's own syntax, if it is exactly one. */
    public Optional<Value> freeForm(String typed) {
        try {
            Tree tree = (format == Format.RON ? Dialect.RON : Dialect.JSON).parse(Source.of(file, typed.strip()));
            return Optional.of(typed.strip())
                    .filter(tree.spelling(tree.root())::equals)
                    .map(text -> TreeValues.read(tree, tree.root(), Kind.RAW));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /** Whether both come from one reading of a file, so that their ids mean the same. */
    public boolean isReadWith(Document other) {
        return reading == other.reading;
    }

    /** The names of things in the file that are kept but not understood, such as scripts. */
    public List<String> extras() {
        return reading.extras();
    }

    public Place locate(Frame frame) {
        Place place = reading.locate(frame);
        return new Place(file, place.line(), place.column());
    }

    /** Where a field was in the text as read, or else the nearest thing round it. */
    public Place locate(Subject subject) {
        Place place = reading.locate(subject);
        return new Place(file, place.line(), place.column());
    }

    public List<SheetRef> sheets(CharacterDef character) {
        return reading.sheets(character);
    }

    /** Whether saving either would write the same values. An atlas's suggested clips are not among them. */
    public boolean savesTheSameAs(Document other) {
        return !format.isAtlas()
                ? holdsTheSameAs(other)
                : atlas().equals(other.atlas())
                        && pages().equals(other.pages())
                        && repairs().equals(other.repairs());
    }

    private Set<String> repairs() {
        return edited == null ? Set.of() : edited.repairs();
    }

    /** Whether both hold the same values, however their texts are spelt. */
    public boolean holdsTheSameAs(Document other) {
        return (reading == other.reading && Objects.equals(edited, other.edited))
                || content().equals(other.content());
    }

    private Content content() {
        return edited == null ? reading.content() : edited;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Document that && reading == that.reading && holdsTheSameAs(that);
    }

    @Override
    public int hashCode() {
        return atlas().hashCode();
    }
}
