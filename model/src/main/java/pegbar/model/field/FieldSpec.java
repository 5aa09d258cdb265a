package pegbar.model.field;

import java.util.stream.Stream;

/**
 * One field of a format.
 *
 * @param key its name in the file
 * @param fallback what is used when the file has none
 * @param step what one press of an arrow adds to a number
 */
public record FieldSpec(
        String key, Role role, Kind kind, Value fallback, Presence presence, String label, String help, double step) {
    /** Whether an entry has to have a field. */
    public enum Presence {
        REQUIRED,
        /** The game manages without it, but new entries get it. */
        USUAL,
        OPTIONAL
    }

    public static FieldSpec of(String key, Role role, Kind kind, Value fallback, String label, String help) {
        return new FieldSpec(key, role, kind, fallback, Presence.REQUIRED, label, help, 1);
    }

    /** A field that the format does not define, taking values like the one that it has. */
    public static FieldSpec unknown(String key, Value value) {
        Kind kind = Stream.of(Kind.TEXT, Kind.FLAG, Kind.NUMBER)
                .filter(k -> k.fits(value))
                .findFirst()
                .orElse(Kind.RAW);
        return of(key, Role.OTHER, kind, value, key, "A field of this game's own.")
                .optional();
    }

    public FieldSpec usual() {
        return new FieldSpec(key, role, kind, fallback, Presence.USUAL, label, help, step);
    }

    public FieldSpec optional() {
        return new FieldSpec(key, role, kind, fallback, Presence.OPTIONAL, label, help, step);
    }

    public FieldSpec stepping(double by) {
        return new FieldSpec(key, role, kind, fallback, presence, label, help, by);
    }
}
