package pegbar.model.field;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The values that a field can take, and how they are typed. */
public enum FieldKind {
    TEXT("text"),
    WORD("one word of letters, digits and _, such as Walk"),
    FLAG("true or false"),
    NUMBER("a number, such as 1.5"),
    /** A number that the game holds in 32 bits. */
    FLOAT("a number, such as 0.07"),
    INTEGER("a whole number"),
    UNSIGNED("a whole number, 0 or more"),
    PAIR("two numbers, such as 5,-6"),
    INTEGER_PAIR("two whole numbers, such as 5,-6"),
    INDICES("whole numbers and ranges, such as 0-3,7,7"),
    COLOUR("three numbers from 0 to 255, such as 49,176,209, or a colour such as #ff8844"),
    TEXTS("a list of names, separated by commas"),
    ROWS("a list of entries, which are edited in the window"),
    /** A structure that is kept as it is. */
    RAW("one value, spelt as in the file");

    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-|\\.\\.)(\\d{1,9})");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;]+");
    private static final Pattern HEX_COLOUR = Pattern.compile("#?\\p{XDigit}{6}");
    private static final int MAX_LIST = 100_000;

    private final String expectedValueText;

    FieldKind(String expectedValueText) {
        this.expectedValueText = expectedValueText;
    }

    /** Describes the accepted values, in words that can follow "it must be" in a message. */
    public String expectedValueText() {
        return expectedValueText;
    }

    /** Reads what a person typed. Empty if the text is not a value of this kind. */
    public Optional<FieldValue> parse(String typed) {
        String text = typed.strip();
        Optional<FieldValue> value =
                switch (this) {
                    case TEXT -> Optional.of(FieldValue.of(typed));
                    case WORD -> Optional.of(FieldValue.of(text));
                    case FLAG ->
                        Stream.of(true, false)
                                .filter(on -> text.equalsIgnoreCase(on.toString()))
                                .findFirst()
                                .map(on -> FieldValue.of(on.booleanValue()));
                    case NUMBER, INTEGER, UNSIGNED ->
                        DecimalText.parse(text).stream()
                                .mapToObj(FieldValue::of)
                                .findFirst();
                    case FLOAT ->
                        DecimalText.parse(text).stream()
                                .map(DecimalText::asFloat)
                                .filter(Double::isFinite)
                                .mapToObj(FieldValue::of)
                                .findFirst();
                    case PAIR, INTEGER_PAIR, INDICES -> list(text);
                    case COLOUR -> HEX_COLOUR.matcher(text).matches() ? Optional.of(hexColour(text)) : list(text);
                    case TEXTS ->
                        Optional.of(new FieldValue.Texts(Stream.of(text.split(",", -1))
                                .map(String::strip)
                                .toList()));
                    case ROWS, RAW -> Optional.empty();
                };
        return value.filter(this::accepts);
    }

    /** Whether a value has this kind's shape, so that it can be used even if it is not {@link #accepts strictly right}. */
    public boolean hasMatchingShape(FieldValue value) {
        return switch (this) {
            case TEXT, WORD -> value instanceof FieldValue.Text;
            case FLAG -> value instanceof FieldValue.Flag;
            case NUMBER, FLOAT, INTEGER, UNSIGNED -> value instanceof FieldValue.NumberValue;
            case PAIR, INTEGER_PAIR ->
                value instanceof FieldValue.NumberList list && list.numbers().size() >= 2;
            case COLOUR ->
                value instanceof FieldValue.NumberList list && list.numbers().size() >= 3;
            case INDICES -> value instanceof FieldValue.NumberList;
            case TEXTS -> value instanceof FieldValue.Texts;
            case ROWS -> value instanceof FieldValue.Rows;
            case RAW -> true;
        };
    }

    public boolean accepts(FieldValue value) {
        if (!hasMatchingShape(value)) return false;
        List<Double> numbers = value instanceof FieldValue.NumberList list
                ? list.numbers()
                : value instanceof FieldValue.NumberValue one ? List.of(one.number()) : List.of();
        boolean whole = numbers.stream().allMatch(number -> number == number.intValue());
        return switch (this) {
            case WORD ->
                IDENTIFIER.matcher(value.display()).matches()
                        && !Set.of("true", "false", "None", "Some", "inf", "NaN")
                                .contains(value.display());
            case INTEGER, INDICES -> whole;
            case UNSIGNED -> whole && numbers.get(0) >= 0;
            case PAIR -> numbers.size() == 2;
            case INTEGER_PAIR -> whole && numbers.size() == 2;
            case COLOUR ->
                whole && numbers.size() == 3 && numbers.stream().allMatch(number -> number >= 0 && number <= 255);
            default -> true;
        };
    }

    /** A value as it is offered for editing; runs of indices become ranges. */
    public String display(FieldValue value) {
        if (this != INDICES || !(value instanceof FieldValue.NumberList list)) return value.display();
        List<Double> numbers = list.numbers();
        StringJoiner parts = new StringJoiner(", ");
        int i = 0;
        while (i < numbers.size()) {
            int end = i;
            while (end + 1 < numbers.size() && numbers.get(i) >= 0 && numbers.get(end + 1) == numbers.get(end) + 1) {
                end++;
            }
            boolean run = end - i >= 2;
            parts.add(DecimalText.format(numbers.get(i)) + (run ? "-" + DecimalText.format(numbers.get(end)) : ""));
            i = (run ? end : i) + 1;
        }
        return parts.toString();
    }

    private Optional<FieldValue> list(String text) {
        List<Double> numbers = new ArrayList<>();
        String bare = text.startsWith("[") && text.endsWith("]") ? text.substring(1, text.length() - 1) : text;
        for (String part :
                SEPARATORS.splitAsStream(bare).filter(part -> !part.isEmpty()).toList()) {
            Matcher range = RANGE.matcher(part);
            if (this == INDICES && range.matches()) {
                int from = Integer.parseInt(range.group(1));
                int to = Integer.parseInt(range.group(2));
                if (numbers.size() + Math.abs(to - from) >= MAX_LIST) return Optional.empty();
                for (int i = 0; i <= Math.abs(to - from); i++) {
                    numbers.add((double) (from + i * Integer.signum(to - from)));
                }
            } else {
                OptionalDouble number = DecimalText.parse(part);
                if (number.isEmpty()) return Optional.empty();
                numbers.add(number.getAsDouble());
            }
        }
        return Optional.of(FieldValue.of(numbers));
    }

    private static FieldValue hexColour(String text) {
        int rgb = Integer.parseInt(text.replace("#", ""), 16);
        return FieldValue.of(List.of(rgb >> 16, rgb >> 8 & 255, rgb & 255));
    }
}
