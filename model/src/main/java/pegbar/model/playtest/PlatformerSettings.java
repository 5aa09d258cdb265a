package pegbar.model.playtest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import pegbar.model.character.CharacterDef;
import pegbar.model.edit.Edit;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** The numbers of a side-view hero. {@link PlatformerNumber} explains each one. */
public record PlatformerSettings(
        double speed,
        double accelerationSeconds,
        double jumpHeight,
        double jumpSeconds,
        double fallMultiplier,
        double shortHop,
        double coyoteSeconds,
        double jumpBufferSeconds,
        double tileSize) {
    public static final PlatformerSettings DEFAULTS = of(PlatformerNumber::fallback);

    /** Takes each number from a function, and keeps it within its limits. */
    public static PlatformerSettings of(ToDoubleFunction<PlatformerNumber> source) {
        ToDoubleFunction<PlatformerNumber> value = number -> number.limited(source.applyAsDouble(number));
        return new PlatformerSettings(
                value.applyAsDouble(PlatformerNumber.SPEED),
                value.applyAsDouble(PlatformerNumber.ACCELERATION_SECONDS),
                value.applyAsDouble(PlatformerNumber.JUMP_HEIGHT),
                value.applyAsDouble(PlatformerNumber.JUMP_SECONDS),
                value.applyAsDouble(PlatformerNumber.FALL_MULTIPLIER),
                value.applyAsDouble(PlatformerNumber.SHORT_HOP),
                value.applyAsDouble(PlatformerNumber.COYOTE_SECONDS),
                value.applyAsDouble(PlatformerNumber.JUMP_BUFFER_SECONDS),
                value.applyAsDouble(PlatformerNumber.TILE_SIZE));
    }

    /** The numbers of any character. A number that its file does not have gets the default. */
    public static PlatformerSettings of(CharacterDef character) {
        return of(number -> stated(character, number));
    }

    /** A sentence for each number of a character that is outside its limits, and so is not played as it is written. */
    public static List<String> limitWarnings(CharacterDef character) {
        return limitWarningsByKey(character).values().stream()
                .map(text -> text + ".")
                .toList();
    }

    /** The same without the full stops, by the keys of the fields. */
    public static Map<String, String> limitWarningsByKey(CharacterDef character) {
        Map<String, String> warnings = new LinkedHashMap<>();
        for (PlatformerNumber number : PlatformerNumber.values()) {
            double stated = stated(character, number);
            if (stated == number.limited(stated)) continue;
            warnings.put(
                    number.spec().key(),
                    number.spec().label() + " is " + DecimalText.format(stated)
                            + ", and is played as " + DecimalText.format(number.limited(stated))
                            + "; give a number from " + DecimalText.format(number.least()) + " to "
                            + DecimalText.format(number.most()));
        }
        return warnings;
    }

    private static double stated(CharacterDef character, PlatformerNumber number) {
        Fields fields = character.fields();
        return number == PlatformerNumber.SPEED && fields.has(FieldRole.SPEED)
                ? fields.number(FieldRole.SPEED)
                : ((FieldValue.NumberValue) fields.get(number.spec())).number();
    }

    /** Whether the character's file can hold these numbers. */
    public static boolean canBeHeldBy(CharacterDef character) {
        return character.fields().has(FieldRole.PLATFORMER);
    }

    /** The edit that writes the numbers with which a character plays into its file, so that an export carries them. */
    public static Edit<CharacterDef> keepInFile() {
        return new Edit<>(
                "Keep the run and the jump", character -> of(character).putIn(character));
    }

    /** Whether the character's file states a jump height, which marks it as a side-view hero. */
    public static boolean areStatedBy(CharacterDef character) {
        return character
                .fields()
                .values()
                .containsKey(PlatformerNumber.JUMP_HEIGHT.spec().key());
    }

    /**
     * Writes these numbers into a character whose file {@link #canBeHeldBy can hold them}. Only those that differ are
     * written, and the jump height, which marks a side-view hero.
     */
    public CharacterDef putIn(CharacterDef character) {
        Fields fields = character.fields();
        PlatformerSettings before = of(character);
        for (PlatformerNumber number : PlatformerNumber.values()) {
            if (get(number) != before.get(number) || number == PlatformerNumber.JUMP_HEIGHT) {
                fields = fields.put(number.spec(), FieldValue.of(get(number)));
            }
        }
        return character.withFields(fields);
    }

    public double get(PlatformerNumber number) {
        return switch (number) {
            case SPEED -> speed;
            case ACCELERATION_SECONDS -> accelerationSeconds;
            case JUMP_HEIGHT -> jumpHeight;
            case JUMP_SECONDS -> jumpSeconds;
            case FALL_MULTIPLIER -> fallMultiplier;
            case SHORT_HOP -> shortHop;
            case COYOTE_SECONDS -> coyoteSeconds;
            case JUMP_BUFFER_SECONDS -> jumpBufferSeconds;
            case TILE_SIZE -> tileSize;
        };
    }

    public PlatformerSettings with(PlatformerNumber changed, double value) {
        return of(number -> number == changed ? value : get(number));
    }

    /** Gravity on the way up, in pixels a second squared. A hero that cannot jump still falls. */
    public double gravity() {
        return 2
                * (jumpHeight > 0 ? jumpHeight : PlatformerNumber.JUMP_HEIGHT.fallback())
                / (jumpSeconds * jumpSeconds);
    }

    /** The upward speed at the start of a jump, in pixels a second. */
    public double jumpSpeed() {
        return 2 * jumpHeight / jumpSeconds;
    }
}
