package pegbar.io.format;

import java.util.List;
import java.util.Optional;
import pegbar.model.atlas.Atlas;

/** Writes a packed atlas by patching the text of its source, so that everything that packing does not change stays. */
public final class AtlasRewriter {
    private final AtlasFile file;
    private final Document document;

    /**
     * What packing changes besides frames and pages.
     *
     * @param variant the id of the output to write, which {@link #canWrite} must allow
     * @param scale the factor by which the frames were scaled
     * @param links the other files of the atlas, by their paths from this one
     */
    public record Changes(String variant, double scale, List<String> links) {
        public static Changes of(AtlasOutput output, double scale, List<String> links) {
            return new Changes(output.id(), scale, links);
        }
    }

    private AtlasRewriter(AtlasFile file, Document document) {
        this.file = file;
        this.document = document;
    }

    /** Empty if the document is not an atlas that Pegbar can write. */
    public static Optional<AtlasRewriter> of(Document document) {
        return document.can(AtlasAbility.EDITS)
                ? Optional.of(new AtlasRewriter((AtlasFile) document.parsed(), document))
                : Optional.empty();
    }

    /** The output that the file is written as, if it can be packed to. */
    Optional<AtlasOutput> ownOutput() {
        return file.outputIds(document.atlas()).stream()
                .flatMap(id ->
                        Formats.outputs().stream().filter(output -> output.id().equals(id)))
                .findFirst();
    }

    /** Whether the file can be patched into an output without losing anything. */
    public boolean canWrite(AtlasOutput output) {
        return file.outputIds(document.atlas()).contains(output.id());
    }

    /** The names of the settings and unknown fields outside the frames, which only the file's own format holds. */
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
                .withText(file.writePacked(new DocumentContent(List.of(), atlas, pages, document.repairs()), changes))
                .bytes();
    }
}
