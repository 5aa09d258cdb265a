package pegbar.model.field;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.model.geom.Vec2;

/**
 * One field of a format.
 *
 * @param key its name in the file; {@code death.cameraZoom} is a field of a nested object
 * @param defaultValue what is used when the file has none
 * @param step what one press of an arrow adds to a number
 * @param choices the only texts that it takes, or for a whole number the names of 0, 1 and so on; empty if it takes any text
 */
public record FieldSpec(
        String key,
        FieldRole role,
        FieldKind kind,
        FieldValue defaultValue,
        Presence presence,
        String label,
        String help,
        double step,
        List<String> choices) {
    private static final Pattern SCALE_KEY = Pattern.compile("(?i)(scale|zoom)[_.]?[xy]?$");
    private static final Pattern PERCENTAGE_IN_PAIR = Pattern.compile("[\\d.]++\\h*+%");
    private static final Pattern WHOLE_TEXT = Pattern.compile(".+");
    private static final int LONGEST_SCALE = 100;

    /** Whether an entry has to have a field. */
    public enum Presence {
        REQUIRED,
        /** The game manages without it, but new entries get it. */
        USUAL,
        OPTIONAL
    }

    public static FieldSpec of(
            String key, FieldRole role, FieldKind kind, FieldValue fallback, String label, String help) {
        return new FieldSpec(key, role, kind, fallback, Presence.REQUIRED, label, help, 1, List.of());
    }

    public static FieldSpec text(String key, FieldRole role, String fallback, String label, String help) {
        return of(key, role, FieldKind.TEXT, FieldValue.of(fallback), label, help)
                .optional();
    }

    public static FieldSpec flag(String key, FieldRole role, boolean fallback, String label, String help) {
        return of(key, role, FieldKind.FLAG, FieldValue.of(fallback), label, help)
                .optional();
    }

    public static FieldSpec number(String key, FieldRole role, double fallback, String label, String help) {
        return of(key, role, FieldKind.NUMBER, FieldValue.of(fallback), label, help)
                .optional();
    }

    public static FieldSpec pair(String key, FieldRole role, String label, String help) {
        return of(key, role, FieldKind.PAIR, FieldValue.of(Vec2.ZERO), label, help)
                .optional();
    }

    /** An optional list of the numbers in frames' names. */
    public static FieldSpec indices(String key) {
        return of(
                        key,
                        FieldRole.INDICES,
                        FieldKind.INDICES,
                        FieldValue.of(List.of()),
                        "Indices",
                        "The numbers in the frames' names, such as 0-3, 7. Empty takes them all.")
                .optional();
    }

    /** An optional field that takes one of a few texts, the first by default. */
    public static FieldSpec choice(String key, FieldRole role, String label, String help, String... choices) {
        return new FieldSpec(
                key,
                role,
                FieldKind.TEXT,
                FieldValue.of(choices[0]),
                Presence.OPTIONAL,
                label,
                help,
                1,
                List.of(choices));
    }

    /** Describes a field that the format does not define. The field takes values of the same kind as {@code value}. */
    public static FieldSpec unknown(String key, FieldValue value) {
        FieldKind kind = Stream.of(FieldKind.TEXT, FieldKind.FLAG, FieldKind.NUMBER)
                .filter(k -> k.hasMatchingShape(value))
                .findFirst()
                .orElse(FieldKind.RAW);
        return of(
                        key,
                        FieldRole.OTHER,
                        kind,
                        value,
                        labelOf(key.substring(key.indexOf('.') + 1)),
                        "A field of this game's own. The file calls it \"" + key + "\".")
                .optional();
    }

    /** The name of the nested object that holds the field, in words, such as "health icon". Empty if there is none. */
    public String group() {
        int dot = key.indexOf('.');
        return dot <= 0 ? "" : inWords(key.substring(0, dot));
    }

    /** A key as a label: both "healthDrain" and "health_drain" give "Health drain". */
    private static String labelOf(String key) {
        String words = inWords(key);
        if (words.isEmpty()) return key;
        int second = words.offsetByCodePoints(0, 1);
        return words.substring(0, second).toUpperCase(Locale.ROOT) + words.substring(second);
    }

    private static String inWords(String key) {
        return key.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[_.-]+", " ").strip().toLowerCase(Locale.ROOT);
    }

    /** The label for a message, where no heading tells apart two fields of one label: "Scale (health icon)". */
    public String fullLabel() {
        return group().isEmpty() ? label : label + " (" + group() + ")";
    }

    public FieldSpec required() {
        return withPresence(Presence.REQUIRED);
    }

    public FieldSpec usual() {
        return withPresence(Presence.USUAL);
    }

    public FieldSpec optional() {
        return withPresence(Presence.OPTIONAL);
    }

    public FieldSpec withStep(double by) {
        return new FieldSpec(key, role, kind, defaultValue, presence, label, help, by, choices);
    }

    /** Whether the field multiplies a size, so that it may be typed as a percentage. */
    public boolean isScale() {
        return role == FieldRole.SCALE || SCALE_KEY.matcher(key).find();
    }

    /** Reads what a person typed. Empty if the text is not a value of the field's kind. */
    public Optional<FieldValue> parse(String typed) {
        boolean numeric = kind == FieldKind.NUMBER || kind == FieldKind.FLOAT || kind == FieldKind.PAIR;
        if (!numeric || !isScale() || typed.length() > LONGEST_SCALE) return kind.parse(typed);
        Pattern percentage = kind == FieldKind.PAIR ? PERCENTAGE_IN_PAIR : WHOLE_TEXT;
        return kind.parse(percentage
                .matcher(typed)
                .replaceAll(found -> DecimalText.parseScale(found.group()).stream()
                        .mapToObj(DecimalText::format)
                        .findFirst()
                        .orElse("?")));
    }

    public boolean accepts(FieldValue value) {
        return kind.accepts(value) && (!takesOnlyChoices() || choices.contains(value.display()));
    }

    /** The same field of whole numbers, with names for 0, 1 and so on. */
    public FieldSpec withNamesOfNumbers(List<String> names) {
        return new FieldSpec(key, role, kind, defaultValue, presence, label, help, step, names);
    }

    /** The choice that stands for a value. A value that is none of the choices gives its own text. */
    public String choiceOf(FieldValue value) {
        return choices.stream()
                .filter(choice -> textOf(choice).equals(value.display()))
                .findFirst()
                .orElse(value.display());
    }

    /** The text that sets the field to one of its choices. */
    public String textOf(String choice) {
        return takesOnlyChoices() || !choices.contains(choice) ? choice : Integer.toString(choices.indexOf(choice));
    }

    private boolean takesOnlyChoices() {
        return !choices.isEmpty() && kind != FieldKind.UNSIGNED;
    }

    /** Whether the field is a structure that Pegbar does not know. The user types it in the file's own syntax. */
    public boolean isFreeForm() {
        return kind == FieldKind.RAW && role == FieldRole.OTHER;
    }

    /** Describes the accepted values, in words that can follow "it must be" in a message. */
    public String expectedValueText() {
        return takesOnlyChoices() ? "one of " + String.join(", ", choices) : kind.expectedValueText();
    }

    private FieldSpec withPresence(Presence wanted) {
        return new FieldSpec(key, role, kind, defaultValue, wanted, label, help, step, choices);
    }
}
