package pegbar.model.layer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.image.Argb;
import pegbar.model.image.Recolouring;

/** A colour zone of our own character file: a ramp of the art, and the ramp or tint that it is shown in. */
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

    /** What a character's zones do to the pixels of a layer. */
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

    /** The slots that it acts on; none for all. */
    public List<String> slots() {
        return texts("slots");
    }

    /** The path, from the character's file, of a palette whose ramps can be asked for by name; or nothing. */
    public String palette() {
        return row.getOrDefault("palette", FieldValue.of("")).display();
    }

    /** The art's own colours, from dark to light. */
    public List<Integer> from() {
        return colours("from");
    }

    public Optional<Integer> tint() {
        return Argb.parse(row.getOrDefault("tint", FieldValue.of("")).display());
    }

    /** The colour that each of them is shown in. */
    public List<Integer> displayedColours() {
        return tint().map(colour -> ColourRamps.tinted(from(), colour))
                .orElseGet(() -> ColourRamps.resampledTo(from(), colours("to")));
    }

    public ColourZone from(List<Integer> colours) {
        return with("from", colours.stream().map(ColourRamps::toHex).toList());
    }

    /** With no colours, it shows the art's own. */
    public ColourZone to(List<Integer> colours) {
        return with("tint", "")
                .with("to", colours.stream().map(ColourRamps::toHex).toList());
    }

    public ColourZone withTint(int colour) {
        return to(List.of()).with("tint", ColourRamps.toHex(colour));
    }

    /** An empty text removes the key. */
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
