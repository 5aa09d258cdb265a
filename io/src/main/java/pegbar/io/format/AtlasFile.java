package pegbar.io.format;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.image.ImageFile;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.SmallFrames;
import pegbar.model.atlas.Tag;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.ClipSuggestions;
import pegbar.model.character.Engines;
import pegbar.model.character.TagClips;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.image.Turn;

/**
 * An atlas file as it was read. A subclass tells where each frame's text is, and patches edits into that text. This class
 * suggests one character for the frames, and finds the images beside the file. A frame's id is its position in the file
 * as it was read, and a frame that has been added has a higher id.
 */
public abstract class AtlasFile implements ParsedFile {
    private final AtlasFormat format;
    private final SourceText source;
    private final Atlas atlas;
    private final List<PageRef> pages;
    private final String stem;
    private final List<Problem> problems;
    private volatile @Nullable DocumentContent content;

    protected AtlasFile(
            AtlasFormat format, SniffedText file, Atlas atlas, List<PageRef> pages, Collection<Problem> problems) {
        this.format = format;
        this.atlas = atlas;
        this.pages = List.copyOf(pages);
        this.stem = file.baseName();
        this.source = file.source();
        this.problems = List.copyOf(problems);
    }

    /** The offset in the text at which the frame with this id starts. */
    public abstract int startOf(int id);

    /** What this file can hold. Edits that need more are refused. */
    public abstract Set<AtlasAbility> abilities();

    /** The ids of the outputs that {@link #writePacked} can write for the edited atlas. The file's own comes first. */
    public List<String> outputIds(Atlas edited) {
        return format.outputs().stream().limit(1).map(AtlasOutput::id).toList();
    }

    /** The text with packed frames and pages patched in. */
    public String writePacked(DocumentContent packed, AtlasRewriter.Changes changes) {
        return write(packed);
    }

    /** The names of the settings and unknown fields outside its frames. */
    public List<String> ownFields() {
        return List.of();
    }

    /** Refuses to be packed if its frames cannot be cut out correctly. */
    public void checkPackable() {}

    /** The page of the file whose text a new page takes: one with the same settings, at its position if possible. */
    public final int pageLike(int position, PageRef page) {
        return IntStream.concat(IntStream.of(Math.min(position, pages.size() - 1)), IntStream.range(0, pages.size()))
                .filter(own -> pages.get(own).settings().equals(page.settings()))
                .findFirst()
                .orElse(Math.min(position, pages.size() - 1));
    }

    /** How the file stores a rotated frame. */
    public Turn turn() {
        return Turn.CLOCKWISE;
    }

    /** Further atlases that belong with it, by their paths from it. */
    public List<String> linkedAtlases() {
        return List.of();
    }

    /** The files to try for a page's image, best first. Flixel's games load the one with the atlas's own name. */
    final List<String> imageNames(List<PageRef> all, int page) {
        String named = all.get(page).image();
        String own = all.size() == 1 ? stem + ".png" : "";
        List<String> names = (format.findsFramesByPrefix() ? Stream.of(own, named) : Stream.of(named, own))
                .filter(name -> !name.isBlank())
                .distinct()
                .toList();
        return names.isEmpty() ? List.of(stem + "-" + page + ".png") : names;
    }

    /** A frame as it was read; null for one that has been added. */
    public final @Nullable Frame originalFrame(Frame frame) {
        return frame.id() < atlas.frames().size() ? atlas.frames().get(frame.id()) : null;
    }

    final CharacterDef suggestedCharacter(Atlas frames) {
        // The suggestions have the fields of the format that they would be saved in.
        CharacterDef blank = Formats.characterFormatFor(format).blankCharacter();
        Fields fields = Fields.withDefaults(blank.fields().known())
                .with(FieldRole.PIXELATED, FieldValue.of(isPixelArt(frames)));
        List<FieldSpec> clip = blank.clipSpecs();
        return format.findsFramesByPrefix()
                ? new CharacterDef(0, stem, Engines.FLIXEL, fields, clip, ClipSuggestions.clips(frames, clip))
                : new CharacterDef(0, stem, Engines.PLAIN, fields, clip, TagClips.of(frames, clip));
    }

    /** Whether the frames should be drawn without smoothing. Unless the file says, very small frames are. */
    public boolean isPixelArt(Atlas frames) {
        return SmallFrames.areAllOf(frames);
    }

    /** The image of the only page, if it was put together when the file was read, and is not on the disk. */
    public Optional<ImageFile> sheetInMemory() {
        return Optional.empty();
    }

    @Override
    public final Atlas atlas() {
        return atlas;
    }

    @Override
    public final List<PageRef> pages() {
        return pages;
    }

    @Override
    public final SourceText source() {
        return source;
    }

    @Override
    public final DocumentContent content() {
        DocumentContent made = content;
        if (made == null) {
            made = new DocumentContent(List.of(suggestedCharacter(atlas)), atlas, pages, Set.of());
            content = made;
        }
        return made;
    }

    @Override
    public final List<Problem> problems() {
        return problems;
    }

    @Override
    public final List<SheetRef> sheets(CharacterDef character) {
        return List.of(new SheetRef(SheetRef.Layout.BESIDE, List.of(stem), "", null));
    }

    @Override
    public FilePosition locate(FieldReference subject) {
        return source.place(0);
    }

    @Override
    public final FilePosition locate(Frame frame) {
        return source.place(originalFrame(frame) == null ? 0 : startOf(frame.id()));
    }

    /** The text of a file that is never written, as long as nothing in it has been changed. */
    public final String requireUnchanged(DocumentContent edited, String what) {
        if (edited.atlas().equals(atlas) && edited.pages().equals(pages)) return source.text();
        throw new InputException(
                ProblemCode.CANNOT_HOLD,
                FilePosition.of(source.name()),
                "Pegbar never writes " + what + ", or pack it to an atlas and change that");
    }

    public final InputException unsupportedError(Frame frame, String why) {
        return new InputException(ProblemCode.CANNOT_HOLD, locate(frame), why);
    }

    /** Reports the tags that run past the frames, and gives a file without tags one that plays them all. */
    public static Atlas checkedRanges(
            Atlas atlas, String stem, Function<Tag, FilePosition> locator, Collection<Problem> problems) {
        int last = atlas.frames().size() - 1;
        for (Tag tag : atlas.tags()) {
            if (tag.from() >= 0 && tag.isRange() && tag.to() <= last) continue;
            problems.add(Problem.warning(
                            ProblemCode.TAG_OUT_OF_RANGE,
                            locator.apply(tag),
                            "the tag \"" + tag.name() + "\" is on frames " + tag.from() + " to " + tag.to()
                                    + ", but the frames are 0 to " + last
                                    + "; export every frame, empty ones too, or correct the tag")
                    .withValue(tag.name() + ": " + tag.from() + "-" + tag.to()));
        }
        return atlas.tags().isEmpty() && last >= 0
                ? atlas.withTags(List.of(Tag.ofRange(-1, stem, 0, last, Tag.DIRECTIONS.get(0), 0)))
                : atlas;
    }

    public static List<Double> numbers(Rect rect) {
        return List.of(rect.x(), rect.y(), rect.width(), rect.height());
    }

    /** A frame's corner in its page, and its size when upright. */
    public static Rect uprightRect(Frame frame) {
        return swapped(frame.rect(), frame.isRotated());
    }

    public static Rect swapped(Rect rect, boolean turned) {
        return turned ? new Rect(rect.x(), rect.y(), rect.height(), rect.width()) : rect;
    }
}
