package pegbar.io.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.io.syntax.StrayBytes;
import pegbar.model.atlas.Atlas;
import pegbar.model.image.Turn;

/**
 * One way to write a new atlas, and so one choice of {@code pack --format}. Before the writer is called, the frames
 * are named, ordered and packed as these values and the format's traits require.
 *
 * @param id what the user types after {@code --format}
 * @param title its name in the window's list
 * @param turn how it stores a rotated frame; {@link Turn#NONE} if it cannot
 * @param writer gives the text of one file
 */
public record AtlasOutput(
        Format format,
        String id,
        String title,
        String fileEnding,
        Turn turn,
        Paging paging,
        Animations animations,
        Function<PackedAtlas, String> writer,
        EngineNeeds needs) {
    /** An output whose engines need nothing more. */
    public AtlasOutput(
            Format format,
            String id,
            String title,
            String fileEnding,
            Turn turn,
            Paging paging,
            Animations animations,
            Function<PackedAtlas, String> writer) {
        this(format, id, title, fileEnding, turn, paging, animations, writer, EngineNeeds.NONE);
    }

    /** What is written when the frames need several images. */
    public enum Paging {
        /** Nothing is written, because the format has only one page. */
        ONE_PAGE,
        /** Each page has a file of its own. */
        FILE_PER_PAGE,
        /** One file describes all the pages. */
        ONE_FILE
    }

    /** How a game learns which frames make an animation. */
    public enum Animations {
        /** From a prefix of their names, which end in a number of four digits, as in Flixel. */
        PREFIXES,
        /** From their names, which are the animation's name and a number. */
        NUMBERED_NAMES,
        /** From their names, which end in an underscore and an index, and have no colon. */
        INDEXED_NAMES,
        /** From lists of names, which the writer gets as tags. */
        NAME_LISTS,
        /** From numbered names where those are enough, and otherwise from lists of names. */
        NAMES_OR_LISTS,
        /** From tags that are ranges of frames. Each frame has a duration. */
        TAG_RANGES,
        /** From lists of frames with their times, which the writer gets as {@link PackedAtlas#animations}. */
        TIMED_LISTS
    }

    /** The first output whose files end as this one does. */
    public static Optional<AtlasOutput> of(Path file) {
        return Formats.outputs().stream()
                .filter(output -> output.matchesFileName(file))
                .findFirst();
    }

    /** The output that an atlas is already written as, if there is one. */
    public static Optional<AtlasOutput> of(Document atlas) {
        return AtlasRewriter.of(atlas).flatMap(AtlasRewriter::ownOutput);
    }

    /** The text of an atlas with one page, for an output that does not state the page's size. */
    public String write(Atlas atlas, String image) {
        String text = writer.apply(
                new PackedAtlas(atlas, List.of(new PageRef(image)), List.of(), List.of(), 1, true, List.of()));
        StrayBytes.refuseIfPresent(text, image);
        return text;
    }

    public boolean matchesFileName(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(fileEnding);
    }

    /** Whether a name will do for packing an input. An input of this format may keep an unusual ending, such as .pack. */
    public boolean matchesFileName(Path out, Path input, Document document) {
        return matchesFileName(out)
                || (format == document.format()
                        && of(out).isEmpty()
                        && endingOf(out).equals(endingOf(input)));
    }

    private static String endingOf(Path file) {
        return String.valueOf(file.getFileName())
                .substring(Document.baseNameOf(file).length());
    }

    /** The same output with another way to store animations. */
    public AtlasOutput with(Animations other) {
        return new AtlasOutput(format, id, title, fileEnding, turn, paging, other, writer, needs);
    }

    /** The same output for an atlas that only keeps its format, and so keeps the names of its frames. */
    public AtlasOutput keepingNames() {
        return new AtlasOutput(
                format,
                id,
                title,
                fileEnding,
                turn,
                paging,
                animations,
                writer,
                new EngineNeeds(needs.withoutRotation(), false, needs.animationFile()));
    }

    public boolean hasFilePerPage() {
        return paging == Paging.FILE_PER_PAGE;
    }

    public boolean canStoreTiming() {
        return animations == Animations.TAG_RANGES
                || animations == Animations.TIMED_LISTS
                || needs.animationFile() != null;
    }

    /** Whether Pegbar can open what this output writes. */
    public boolean canBeOpened() {
        return !format.fileEndings().isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AtlasOutput that && id.equals(that.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
