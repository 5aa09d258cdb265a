package pegbar.cli;

import java.util.ArrayList;
import java.util.List;
import pegbar.io.ops.OpenFile;
import pegbar.io.ops.Outfit;
import pegbar.io.workspace.Shelf;
import picocli.CommandLine.Option;

/** The options that dress a layered character otherwise than its file does. */
final class OutfitOptions {
    @Option(
            names = "--variant",
            paramLabel = "SLOT=NAME",
            description = "Another variant for a layered character's slot; none hides it. Repeatable.")
    private List<String> variants = new ArrayList<>();

    @Option(
            names = "--zone",
            paramLabel = "ZONE=COLOURS",
            description = "A ramp of the zone's palette, one #RRGGBB to tint it, or several with commas. Repeatable.")
    private List<String> zones = new ArrayList<>();

    OpenFile on(OpenFile file, Common common) {
        return new Outfit(variants, zones).on(file, new Shelf(common::roots), palette -> {});
    }
}
