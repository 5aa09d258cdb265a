package pegbar.model.field;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as text, with a dot and no exponent in every locale. */
public final class DecimalText {
    private static final Pattern TYPED = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d{1,3})?");
    private static final Pattern PERCENTAGE = Pattern.compile("([^%\uFF05\\h]++)\\h*+[%\uFF05]");
    private static final int FLOAT_DIGITS = 9;

    private DecimalText() {}

    /** The digits that read back to the same double, with no trailing zeros. */
    public static String format(double number) {
        if (!Double.isFinite(number)) return Double.toString(number);
        if (number == (int) number) return Integer.toString((int) number);
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Formats a number with at most {@code places} decimal places. */
    public static String formatRounded(double number, int places) {
        return format(round(number, places));
    }

    /** Formats a scale as a percentage that {@link #parseScale} reads back. */
    public static String formatScale(double scale) {
        return BigDecimal.valueOf(scale).movePointRight(2).stripTrailingZeros().toPlainString() + "%";
    }

    public static double round(double number, int places) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .setScale(places, RoundingMode.HALF_UP)
                        .doubleValue()
                : number;
    }

    /** The shortest decimal that reads back to the same 32-bit float. */
    public static double asFloat(double number) {
        float target = (float) number;
        if (!Float.isFinite(target)) return target;
        for (int digits = 1; digits < FLOAT_DIGITS; digits++) {
            BigDecimal shorter = new BigDecimal(target).round(new MathContext(digits));
            if (Float.parseFloat(shorter.toString()) == target) return shorter.doubleValue();
        }
        return new BigDecimal(target).round(new MathContext(FLOAT_DIGITS)).doubleValue();
    }

    /** Reads a scale that a person typed, as a factor such as 0.5 or as a percentage such as 50%. */
    public static OptionalDouble parseScale(String typed) {
        Matcher percentage = PERCENTAGE.matcher(typed.strip());
        if (!percentage.matches()) return parse(typed);
        return parse(percentage.group(1)).stream()
                .map(percent -> BigDecimal.valueOf(percent).movePointLeft(2).doubleValue())
                .findFirst();
    }

    /** Reads a finite number that a person typed, with a decimal point or comma. */
    public static OptionalDouble parse(String typed) {
        String text = typed.strip().replace('\u2212', '-');
        if (!TYPED.matcher(text).matches()) return OptionalDouble.empty();
        double number = Double.parseDouble(text.replace(',', '.'));
        return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    }
}
