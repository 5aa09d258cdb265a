package pegbar.cli;

import java.util.ArrayList;
import java.util.List;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.render.LayerOverrides;
import picocli.CommandLine.Option;

/** The options that override a layered character's variants and colours. */
final class LayerOverrideOptions {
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

    LayerOverrides values() {
        return new LayerOverrides(variants, zones);
    }

    OpenFile applyTo(OpenFile file, CommandContext context) {
        return values().applyTo(file, new FileCache(context::roots), palette -> {});
    }
}
