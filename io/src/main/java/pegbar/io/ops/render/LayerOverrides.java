package pegbar.io.ops.render;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.LayerLoader;
import pegbar.io.assets.OpenFile;
import pegbar.io.layers.PaletteFiles;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Argb;
import pegbar.model.layer.ColourZone;
import pegbar.model.layer.Layer;

/**
 * Overrides the variants and colours of a layered character for one picture. The file is not changed.
 *
 * @param variants entries of the form {@code SLOT=VARIANT}, where {@code none} hides the slot
 * @param zones entries of the form {@code ZONE=VALUE}, where the value is a ramp of the zone's palette, one colour
 *     to tint the zone, or a list of colours
 */
public record LayerOverrides(List<String> variants, List<String> zones) {
    public static final LayerOverrides NONE = new LayerOverrides(List.of(), List.of());

    private static final String HIDDEN = "none";

    /** Returns the file with these overrides applied. {@code read} receives the path of each palette that is used. */
    public OpenFile applyTo(OpenFile file, FileCache cache, Consumer<Path> read) {
        if (equals(NONE)) return file;
        CharacterDef character = file.character(null);
        if (!Layer.areUsedBy(character)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file.path(),
                    "it has no layers, so it has no variants or zones; leave those out");
        }
        LayerLoader loader = new LayerLoader(file.path(), cache);
        for (String choice : variants) character = withVariant(file, character, loader, split(file, choice));
        for (String choice : zones) character = withZone(file, character, loader, split(file, choice), read);
        return OpenFile.resolve(file.path(), file.document().with(character), cache)
                .withProfile(file.profile());
    }

    private static CharacterDef withVariant(
            OpenFile file, CharacterDef character, LayerLoader loader, Map.Entry<String, String> choice) {
        List<Layer> layers = Layer.of(character);
        String slot = file.choose(
                ProblemCode.NO_SUCH_SLOT,
                "slot",
                choice.getKey(),
                layers.stream().map(Layer::slot).distinct().toList(),
                Function.identity(),
                false);
        List<String> known = Stream.concat(
                        layers.stream()
                                .filter(layer -> layer.slot().equals(slot))
                                .flatMap(layer -> loader.variants(layer).stream()),
                        Stream.of(HIDDEN))
                .distinct()
                .toList();
        String variant = file.choose(
                ProblemCode.NO_SUCH_VARIANT, "variant", choice.getValue(), known, Function.identity(), false);
        return Layer.updateSlot(
                character,
                slot,
                layer -> variant.equals(HIDDEN)
                        ? layer.withHidden(true)
                        : layer.withHidden(false).with("variant", variant));
    }

    private static CharacterDef withZone(
            OpenFile file,
            CharacterDef character,
            LayerLoader loader,
            Map.Entry<String, String> choice,
            Consumer<Path> read) {
        ColourZone zone = file.choose(
                ProblemCode.NO_SUCH_ZONE, "zone", choice.getKey(), ColourZone.of(character), ColourZone::name, false);
        Optional<Path> palette = zone.palette().isEmpty() ? Optional.empty() : loader.find(zone.palette());
        palette.ifPresent(read);
        Map<String, List<Integer>> ramps = palette.map(PaletteFiles::read).orElse(Map.of());
        List<Optional<Integer>> colours =
                Stream.of(choice.getValue().split(",", -1)).map(Argb::parse).toList();
        boolean named = ramps.containsKey(choice.getValue()) || colours.stream().anyMatch(Optional::isEmpty);
        if (named && ramps.isEmpty()) {
            throw new InputException(
                    ProblemCode.BAD_VALUE,
                    file.path(),
                    "the zone \"" + zone.name() + "\" has no palette to find \"" + choice.getValue()
                            + "\" in; give it #RRGGBB, or several with commas");
        }
        ColourZone changed = named
                ? zone.to(requireNonNull(ramps.get(file.choose(
                        ProblemCode.NO_SUCH_RAMP,
                        "ramp",
                        choice.getValue(),
                        List.copyOf(ramps.keySet()),
                        Function.identity(),
                        false))))
                : colours.size() == 1
                        ? zone.withTint(colours.get(0).orElseThrow())
                        : zone.to(colours.stream().map(Optional::orElseThrow).toList());
        return ColourZone.put(
                character,
                ColourZone.of(character).stream()
                        .map(old -> old.equals(zone) ? changed : old)
                        .toList());
    }

    private static Map.Entry<String, String> split(OpenFile file, String choice) {
        String[] parts = choice.split("[=:]", 2);
        if (parts.length < 2) {
            throw new InputException(
                    ProblemCode.USAGE, file.path(), "\"" + choice + "\" names no value; write it as hair=blonde");
        }
        return Map.entry(parts[0], parts[1]);
    }
}
