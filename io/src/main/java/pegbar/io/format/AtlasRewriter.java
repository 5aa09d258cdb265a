package pegbar.io.format;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.Rect;

/** Writes a packed atlas by patching the text of its source, so that everything that packing does not change stays. */
public final class AtlasRewriter {
    private final AtlasFile file;

    /** The positions in that file of the document's frames and tags, by their ids. */
    private final Map<Integer, Integer> framePlaces = new HashMap<>();

    private final Map<Integer, Integer> tagPlaces = new HashMap<>();

    /**
     * What packing changes besides frames and pages.
     *
     * @param variant the layout to write, which {@link #canWrite} must allow
     * @param scale the factor by which the frames were scaled
     * @param links the other files of the atlas, by their paths from this one
     */
    public record Changes(String variant, double scale, List<String> links) {}

    private AtlasRewriter(AtlasFile file, Atlas edited) {
        this.file = file;
        edited.frames().stream()
                .sorted(Comparator.comparingInt(Frame::page))
                .forEach(frame -> framePlaces.put(frame.id(), framePlaces.size()));
        edited.tags().stream().filter(tag -> tag.id() >= 0).forEach(tag -> tagPlaces.put(tag.id(), tagPlaces.size()));
    }

    /** Reads the text that saving would write. Empty if the document is not an atlas that Pegbar can write. */
    public static Optional<AtlasRewriter> of(Document document) {
        if (!document.can(AtlasAbility.EDITS)) return Optional.empty();
        Path path = Path.of(document.locate(new Frame(Integer.MAX_VALUE, "", 0, Rect.EMPTY, false, null))
                .file());
        SniffedText text =
                SniffedText.of(SourceText.decode(path.toString(), document.bytes()), Document.baseNameOf(path));
        return document.format()
                .read(text, () -> new CompanionFiles(path, other -> false))
                .map(parsed -> new AtlasRewriter((AtlasFile) parsed, document.atlas()));
    }

    /** The file's layout, as the id that {@code pack --format} takes. */
    public String variant() {
        return file.variant();
    }

    /** Whether the file can be written in a layout without losing anything. */
    public boolean canWrite(String variant) {
        return file.canWrite(variant);
    }

    /** The names of the settings and unknown fields outside its frames, which only its own format holds. */
    public List<String> ownFields() {
        return file.ownFields();
    }

    /** Refuses a file whose frames cannot be cut out correctly. */
    public void checkPackable() {
        file.checkPackable();
    }

    /** A frame or tag whose id the file has keeps its text. Any other is added. */
    public byte[] bytes(Atlas atlas, List<PageRef> pages, Changes changes) {
        Atlas placed = new Atlas(
                atlas.frames().stream()
                        .map(frame -> frame.withId(framePlaces.getOrDefault(frame.id(), frame.id())))
                        .toList(),
                atlas.tags().stream()
                        .map(tag -> tag.withId(tagPlaces.getOrDefault(tag.id(), tag.id())))
                        .toList(),
                atlas.slices());
        return file.source()
                .withText(file.writePacked(new DocumentContent(List.of(), placed, pages, Set.of()), changes))
                .bytes();
    }
}
