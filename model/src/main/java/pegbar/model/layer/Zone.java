package pegbar.model.layer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.image.Argb;
import pegbar.model.image.Recolouring;

/** A colour zone of our own character file: a ramp of the art, and the ramp or tint that it is shown in. */
public record Zone(Map<String, Value> row) {
    public static List<Zone> of(CharacterDef character) {
        return character.fields().rows(Role.ZONES).stream().map(Zone::new).toList();
    }

    public static CharacterDef put(CharacterDef character, List<Zone> zones) {
        return character.with(
                Role.ZONES, new Value.Rows(zones.stream().map(Zone::row).toList()));
    }

    public static Zone named(String name, List<Integer> from) {
        return new Zone(Map.of("name", Value.of(name))).from(from);
    }

    /** What a character's zones do to the pixels of a layer. */
    public static Recolouring of(CharacterDef character, Layer layer) {
        return of(character).stream()
                .filter(zone -> (zone.slots().isEmpty() || zone.slots().contains(layer.slot()))
                        && !zone.shown().equals(zone.from()))
                .map(zone -> new Recolouring(zone.from(), zone.shown()))
                .reduce(Recolouring.NONE, Recolouring::and);
    }

    public String name() {
        return row.getOrDefault("name", Value.of("")).display();
    }

    /** The slots that it acts on; none for all. */
    public List<String> slots() {
        return texts("slots");
    }

    /** The path, from the character's file, of a palette whose ramps can be asked for by name; or nothing. */
    public String palette() {
        return row.getOrDefault("palette", Value.of("")).display();
    }

    /** The art's own colours, from dark to light. */
    public List<Integer> from() {
        return colours("from");
    }

    public Optional<Integer> tint() {
        return Argb.parse(row.getOrDefault("tint", Value.of("")).display());
    }

    /** The colour that each of them is shown in. */
    public List<Integer> shown() {
        return tint().map(colour -> Ramps.tinted(from(), colour)).orElseGet(() -> Ramps.fitted(from(), colours("to")));
    }

    public Zone from(List<Integer> colours) {
        return with("from", colours.stream().map(Ramps::hex).toList());
    }

    /** With no colours, it shows the art's own. */
    public Zone to(List<Integer> colours) {
        return with("tint", "").with("to", colours.stream().map(Ramps::hex).toList());
    }

    public Zone tinted(int colour) {
        return to(List.of()).with("tint", Ramps.hex(colour));
    }

    /** An empty text removes the key. */
    public Zone with(String key, String text) {
        return new Zone(Layer.changed(row, key, text.isEmpty() ? null : Value.of(text)));
    }

    public Zone with(String key, List<String> texts) {
        return new Zone(Layer.changed(row, key, texts.isEmpty() ? null : new Value.Texts(texts)));
    }

    private List<String> texts(String key) {
        return row.get(key) instanceof Value.Texts list ? list.texts() : List.of();
    }

    private List<Integer> colours(String key) {
        return texts(key).stream()
                .flatMap(text -> Argb.parse(text).stream())
                .map(colour -> colour | Argb.BLACK)
                .toList();
    }
}
