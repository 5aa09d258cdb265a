package pegbar.io.format.godot;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;

/**
 * One value of a Godot text resource, with its place in the text.
 *
 * @param text the contents of a string, the spelling of a number or word, or the name of a constructor
 * @param items the items of an array, the arguments of a constructor, or the keys and values of a dictionary in turn
 */
record GodotValue(Kind kind, int start, int end, String text, List<GodotValue> items) {
    /** Stands for a property or a key that is not there. */
    static final GodotValue ABSENT = new GodotValue(Kind.ABSENT, 0, 0, "", List.of());

    enum Kind {
        ABSENT,
        STRING,
        NUMBER,
        /** Such as {@code true} or {@code null}. */
        WORD,
        ARRAY,
        DICTIONARY,
        /** Such as {@code Vector2(1, 2)}. */
        CONSTRUCTOR,
        /** A packed array of numbers, which may be huge. Its text is what stands between its brackets. */
        PACKED_NUMBERS
    }

    boolean isPresent() {
        return kind != Kind.ABSENT;
    }

    boolean isWord(String word) {
        return kind == Kind.WORD && text.equals(word);
    }

    boolean isConstructor(String name) {
        return kind == Kind.CONSTRUCTOR && text.equals(name);
    }

    /** Whether this is {@code ExtResource(id)} or {@code SubResource(id)}. */
    boolean isReference() {
        return items.size() == 1 && (isConstructor("ExtResource") || isConstructor("SubResource"));
    }

    /** The id of a reference, or the path of a {@code NodePath}. */
    String argument() {
        return kind == Kind.CONSTRUCTOR && !items.isEmpty() ? items.get(0).text : text;
    }

    double number(double fallback) {
        double number = kind == Kind.NUMBER ? Double.parseDouble(text) : fallback;
        return Double.isFinite(number) ? number : fallback;
    }

    /** Godot takes a number for a flag too. */
    boolean flag(boolean fallback) {
        return kind == Kind.NUMBER ? number(0) != 0 : isWord("true") || (fallback && !isWord("false"));
    }

    /** The numbers of a vector, a rectangle or an array. Anything that is not a finite number counts as 0. */
    List<Double> numbers() {
        if (kind != Kind.PACKED_NUMBERS) {
            return items.stream().map(item -> item.number(0)).toList();
        }
        return text.isBlank()
                ? List.of()
                : Stream.of(text.split(",", -1))
                        .map(part -> DecimalText.parse(part).orElse(0))
                        .toList();
    }

    /** A {@code Rect2}. Any other value gives an empty rectangle, which is Godot's default. */
    Rect rect() {
        List<Double> numbers = numbers();
        return numbers.size() == 4
                ? new Rect(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3))
                : Rect.EMPTY;
    }

    /** The entries of a dictionary. Of two equal keys, the last counts. */
    Map<String, GodotValue> entries() {
        Map<String, GodotValue> entries = new LinkedHashMap<>();
        for (int i = 0; kind == Kind.DICTIONARY && i + 1 < items.size(); i += 2) {
            entries.put(items.get(i).text, items.get(i + 1));
        }
        return entries;
    }

    GodotValue get(String key) {
        return entries().getOrDefault(key, ABSENT);
    }

    /** Every reference in this value, at any depth. */
    Stream<GodotValue> references() {
        return isReference() ? Stream.of(this) : items.stream().flatMap(GodotValue::references);
    }
}
