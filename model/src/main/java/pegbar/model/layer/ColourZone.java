package pegbar.model.layer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.image.Argb;
import pegbar.model.image.Recolouring;

/**
 * A colour zone in Pegbar's own character format: a ramp of the art's colours, and the ramp or tint that replaces it.
 */
public record ColourZone(Map<String, FieldValue> row) {
    public static List<ColourZone> of(CharacterDef character) {
        return character.fields().rows(FieldRole.ZONES).stream()
                .map(ColourZone::new)
                .toList();
    }

    public static CharacterDef put(CharacterDef character, List<ColourZone> zones) {
        return character.with(
                FieldRole.ZONES,
                new FieldValue.Rows(zones.stream().map(ColourZone::row).toList()));
    }

    public static ColourZone named(String name, List<Integer> from) {
        return new ColourZone(Map.of("name", FieldValue.of(name))).from(from);
    }

    /** Returns the recolouring that a character's zones apply to a layer. */
    public static Recolouring of(CharacterDef character, Layer layer) {
        return of(character).stream()
                .filter(zone -> (zone.slots().isEmpty() || zone.slots().contains(layer.slot()))
                        && !zone.displayedColours().equals(zone.from()))
                .map(zone -> new Recolouring(zone.from(), zone.displayedColours()))
                .reduce(Recolouring.NONE, Recolouring::and);
    }

    public String name() {
        return row.getOrDefault("name", FieldValue.of("")).display();
    }

    /** Returns the slots that this zone applies to. An empty list means all slots. */
    public List<String> slots() {
        return texts("slots");
    }

    /** Returns the path, from the character's file, of a palette with named ramps, or an empty string. */
    public String palette() {
        return row.getOrDefault("palette", FieldValue.of("")).display();
    }

    /** Returns the art's own colours, from dark to light. */
    public List<Integer> from() {
        return colours("from");
    }

    public Optional<Integer> tint() {
        return Argb.parse(row.getOrDefault("tint", FieldValue.of("")).display());
    }

    /** Returns the colour that replaces each of the art's own colours. */
    public List<Integer> displayedColours() {
        return tint().map(colour -> ColourRamps.tinted(from(), colour))
                .orElseGet(() -> ColourRamps.resampledTo(from(), colours("to")));
    }

    public ColourZone from(List<Integer> colours) {
        return with("from", colours.stream().map(ColourRamps::toHex).toList());
    }

    /** Returns this zone with other replacement colours. With an empty list, the zone shows the art's own colours. */
    public ColourZone to(List<Integer> colours) {
        return with("tint", "")
                .with("to", colours.stream().map(ColourRamps::toHex).toList());
    }

    public ColourZone withTint(int colour) {
        return to(List.of()).with("tint", ColourRamps.toHex(colour));
    }

    /** Returns this zone with one key set. An empty text removes the key. */
    public ColourZone with(String key, String text) {
        return new ColourZone(Layer.changed(row, key, text.isEmpty() ? null : FieldValue.of(text)));
    }

    public ColourZone with(String key, List<String> texts) {
        return new ColourZone(Layer.changed(row, key, texts.isEmpty() ? null : new FieldValue.Texts(texts)));
    }

    private List<String> texts(String key) {
        return row.get(key) instanceof FieldValue.Texts list ? list.texts() : List.of();
    }

    private List<Integer> colours(String key) {
        return texts(key).stream()
                .flatMap(text -> Argb.parse(text).stream())
                .map(colour -> colour | Argb.BLACK)
                .toList();
    }
}
