package pegbar.io.format;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import pegbar.model.atlas.Atlas;

/** Writes a packed atlas by patching the text of its source, so that everything that packing does not change stays. */
public final class AtlasRewriter {
    private final AtlasFile file;

    /**
     * What packing changes besides frames and pages.
     *
     * @param variant the layout to write, which {@link #canWrite} must allow
     * @param scale the factor by which the frames were scaled
     * @param links the other files of the atlas, by their paths from this one
     */
    public record Changes(String variant, double scale, List<String> links) {}

    private AtlasRewriter(AtlasFile file) {
        this.file = file;
    }

    /** Empty if the document is not an atlas that Pegbar can write. */
    public static Optional<AtlasRewriter> of(Document document) {
        return document.reading() instanceof AtlasFile own && document.can(Ability.EDITS)
                ? Optional.of(new AtlasRewriter(own))
                : Optional.empty();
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
        return file.source()
                .withText(file.writePacked(new Content(List.of(), atlas, pages, Set.of()), changes))
                .bytes();
    }
}
