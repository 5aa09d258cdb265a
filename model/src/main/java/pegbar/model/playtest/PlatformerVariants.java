package pegbar.model.playtest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/**
 * The named sets of numbers in a character's file. One of them is in use, and {@code stats} holds its numbers. Those win
 * over the variant's own entry, so switching never loses a change.
 */
public final class PlatformerVariants {
    public static final FieldSpec LIST = FieldSpec.of(
                    "variants",
                    FieldRole.VARIANTS,
                    FieldKind.ROWS,
                    FieldValue.Rows.NONE,
                    "Variants",
                    "Edited in the Tune workspace.")
            .optional();

    public static final FieldSpec IN_USE =
            FieldSpec.text("variant", FieldRole.PLATFORMER, "", "Variant", "The name of the numbers that are in use.");

    /** What the numbers in use are called until they are given a name. */
    private static final String UNNAMED = "Original";

    private static final String NAME = "name";

    private PlatformerVariants() {}

    /** Every variant's name, including the one in use. */
    public static List<String> names(CharacterDef character) {
        return Stream.concat(rows(character).stream().map(PlatformerVariants::nameOf), Stream.of(inUse(character)))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    public static String inUse(CharacterDef character) {
        String stated = character.fields().get(IN_USE).display();
        if (!stated.isEmpty()) return stated;
        Set<String> taken =
                rows(character).stream().map(PlatformerVariants::nameOf).collect(Collectors.toSet());
        return FrameNames.uniqueName(UNNAMED, taken);
    }

    /** The variant that follows the one in use, wrapping round. */
    public static String next(CharacterDef character) {
        List<String> names = names(character);
        return names.get((names.indexOf(inUse(character)) + 1) % names.size());
    }

    /** A variant's numbers. The tile size belongs to the game's levels, so all variants share it. */
    public static PlatformerSettings settings(CharacterDef character, String name) {
        PlatformerSettings current = PlatformerSettings.of(character);
        int at = indexOf(character, name);
        if (at < 0 || name.equals(inUse(character))) return current;
        Map<String, FieldValue> row = rows(character).get(at);
        return PlatformerSettings.of(number -> number == PlatformerNumber.TILE_SIZE
                ? current.tileSize()
                : row.get(number.key()) instanceof FieldValue.NumberValue value ? value.number() : number.fallback());
    }

    public static CharacterDef switchTo(CharacterDef character, String name) {
        if (name.equals(inUse(character))) return character;
        return settings(character, name).putIn(stored(character)).with(IN_USE, FieldValue.of(name));
    }

    /** Changes the numbers in use, and their variant's entry if there is one. */
    public static CharacterDef withSettings(CharacterDef character, PlatformerSettings settings) {
        CharacterDef changed = settings.putIn(character);
        return indexOf(changed, inUse(changed)) < 0 ? changed : stored(changed);
    }

    /** Adds a copy of the numbers in use under a new name, and uses the copy. */
    public static CharacterDef addCopy(CharacterDef character) {
        List<String> names = names(character);
        String name = FrameNames.uniqueName("Variant " + (names.size() + 1), Set.copyOf(names));
        return stored(stored(character).with(IN_USE, FieldValue.of(name)));
    }

    /** Renames the variant in use. The name must be neither empty nor taken. */
    public static CharacterDef rename(CharacterDef character, String name) {
        CharacterDef kept = stored(character);
        List<Map<String, FieldValue>> rows = new ArrayList<>(rows(kept));
        int at = indexOf(kept, inUse(kept));
        Map<String, FieldValue> row = new LinkedHashMap<>(rows.get(at));
        row.put(NAME, FieldValue.of(name));
        rows.set(at, row);
        return kept.with(LIST, new FieldValue.Rows(rows)).with(IN_USE, FieldValue.of(name));
    }

    /** Deletes the variant in use, and uses the next one. The only variant stays. */
    public static CharacterDef delete(CharacterDef character) {
        String name = inUse(character);
        if (names(character).size() < 2) return character;
        CharacterDef switched = switchTo(character, next(character));
        return switched.with(
                LIST,
                new FieldValue.Rows(rows(switched).stream()
                        .filter(row -> !nameOf(row).equals(name))
                        .toList()));
    }

    /** Writes the numbers in use into their variant's entry. The entry's other keys are kept. */
    private static CharacterDef stored(CharacterDef character) {
        String name = inUse(character);
        int at = indexOf(character, name);
        List<Map<String, FieldValue>> rows = new ArrayList<>(rows(character));
        Map<String, FieldValue> row = new LinkedHashMap<>(at < 0 ? Map.of(NAME, FieldValue.of(name)) : rows.remove(at));
        PlatformerSettings current = PlatformerSettings.of(character);
        for (PlatformerNumber number : PlatformerNumber.values()) {
            boolean needed = at < 0 || row.containsKey(number.key()) || current.get(number) != number.fallback();
            if (needed && number != PlatformerNumber.TILE_SIZE) {
                row.put(number.key(), FieldValue.of(current.get(number)));
            }
        }
        rows.add(at < 0 ? rows.size() : at, row);
        return character.with(IN_USE, FieldValue.of(name)).with(LIST, new FieldValue.Rows(rows));
    }

    private static int indexOf(CharacterDef character, String name) {
        return rows(character).stream().map(PlatformerVariants::nameOf).toList().indexOf(name);
    }

    private static List<Map<String, FieldValue>> rows(CharacterDef character) {
        return character.fields().rows(FieldRole.VARIANTS);
    }

    private static String nameOf(Map<String, FieldValue> row) {
        return row.getOrDefault(NAME, FieldValue.of("")).display();
    }
}
