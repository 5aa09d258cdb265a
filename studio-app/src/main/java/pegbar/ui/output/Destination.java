package pegbar.ui.output;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Ability;
import pegbar.io.ops.Target;
import pegbar.io.pack.AtlasFormat;
import pegbar.io.workspace.Sheets;
import pegbar.model.layer.Layer;
import pegbar.ui.state.Shown;

/**
 * Where a packing goes: into an atlas of a format, into a mod of an engine, or, with neither, back into the open files.
 */
record Destination(
        String title,
        @Nullable AtlasFormat format,
        @Nullable Target engine) {
    private static final List<Destination> FORMATS = Stream.of(AtlasFormat.values())
            .map(format -> new Destination(format.title(), format, null))
            .toList();

    static final Destination GRID = new Destination("A grid sheet, with an entry in characters.ron", null, null);

    /** Those of a folder of images. */
    static List<Destination> ofImages() {
        return Stream.concat(
                        FORMATS.stream(),
                        Stream.of(Target.values())
                                .map(engine -> new Destination("A new " + engine.title() + " character", null, engine)))
                .toList();
    }

    static List<Destination> of(Shown shown) {
        List<Destination> all = new ArrayList<>();
        List<Sheets.AtlasFile> atlases = shown.sheets().atlasFiles();
        if (!atlases.isEmpty()
                && atlases.stream().allMatch(atlas -> atlas.document().can(Ability.EDITS))) {
            all.add(new Destination(
                    (atlases.size() == 1 ? "The same atlas" : "The same atlases") + ", as an edit that can be undone",
                    null,
                    null));
        }
        Target.of(shown.document().format())
                .ifPresent(engine -> all.add(new Destination("A mod folder, with the character", null, engine)));
        if (Layer.areUsedBy(shown.character())) all.add(0, GRID);
        all.addAll(FORMATS);
        return all;
    }

    boolean isInPlace() {
        return format == null && engine == null && !equals(GRID);
    }
}
