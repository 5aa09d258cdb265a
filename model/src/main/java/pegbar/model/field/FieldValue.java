package pegbar.model.field;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pegbar.model.geom.Vec2;

/** A field's value, independent of how a file writes it. */
public sealed interface FieldValue {
    /** The value as a person would type it. */
    String display();

    static FieldValue of(String text) {
        return new Text(text);
    }

    static FieldValue of(double number) {
        return new NumberValue(number);
    }

    static FieldValue of(boolean flag) {
        return new Flag(flag);
    }

    static FieldValue of(Vec2 pair) {
        return of(List.of(pair.x(), pair.y()));
    }

    static FieldValue of(List<? extends Number> numbers) {
        return new NumberList(numbers.stream().map(Number::doubleValue).toList());
    }

    /** Text. */
    record Text(String text) implements FieldValue {
        @Override
        public String display() {
            return text;
        }
    }

    /** One number. */
    record NumberValue(double number) implements FieldValue {
        public NumberValue {
            number += 0.0; // This turns -0.0 into 0.0, so that the two are equal.
        }

        @Override
        public String display() {
            return DecimalText.format(number);
        }
    }

    /** True or false. */
    record Flag(boolean on) implements FieldValue {
        @Override
        public String display() {
            return Boolean.toString(on);
        }
    }

    /** A list of numbers. */
    record NumberList(List<Double> numbers) implements FieldValue {
        public NumberList {
            numbers = numbers.stream().map(number -> number + 0.0).toList();
        }

        @Override
        public String display() {
            return numbers.stream().map(DecimalText::format).collect(Collectors.joining(", "));
        }
    }

    /** A list of texts. */
    record Texts(List<String> texts) implements FieldValue {
        public Texts {
            texts = List.copyOf(texts);
        }

        @Override
        public String display() {
            return String.join(", ", texts);
        }
    }

    /** A list of small entries, each with its own keys in its own order. */
    record Rows(List<Map<String, FieldValue>> rows) implements FieldValue {
        public static final Rows NONE = new Rows(List.of());

        public Rows {
            rows = rows.stream()
                    .map(row -> Collections.unmodifiableMap(new LinkedHashMap<>(row)))
                    .toList();
        }

        @Override
        public String display() {
            return rows.size() + (rows.size() == 1 ? " entry" : " entries");
        }
    }

    /** Anything else, kept as the file spells it. */
    record Raw(String source) implements FieldValue {
        @Override
        public String display() {
            return source;
        }
    }
}
