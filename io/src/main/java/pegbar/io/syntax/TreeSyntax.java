package pegbar.io.syntax;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses and formats the values of one syntax, JSON or RON. */
public enum TreeSyntax {
    JSON,
    RON;

    private static final Pattern SUFFIX = Pattern.compile("([iu](8|16|32|64|128)|f32|f64)$");

    public SyntaxTree parse(SourceText source) {
        return (this == JSON ? new JsonReader(source) : new RonReader(source)).parseWholeText(this);
    }

    public String quote(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int simple = "\"\\\n\r\t".indexOf(c);
            if (simple >= 0) {
                out.append('\\').append("\"\\nrt".charAt(simple));
            } else if (c < ' ') {
                out.append(String.format(Locale.ROOT, this == JSON ? "\\u%04x" : "\\x%02x", (int) c));
            } else {
                out.append(c);
            }
        }
        return out.append('"').toString();
    }

    public String key(String name) {
        return this == JSON ? quote(name) : name;
    }

    /** Returns the value of a number in any spelling that JSON or RON allows. */
    public static double number(String spelling) {
        String plain = spelling.replace("_", "");
        double sign = plain.startsWith("-") ? -1 : 1;
        String digits = plain.startsWith("-") || plain.startsWith("+") ? plain.substring(1) : plain;
        digits = digits.substring(0, digits.length() - suffix(digits).length());
        int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0o") ? 8 : digits.startsWith("0b") ? 2 : 10;
        if (radix == 10) return sign * (digits.equals("inf") ? Double.POSITIVE_INFINITY : Double.parseDouble(digits));
        double value = 0;
        for (int i = 2; i < digits.length(); i++) value = value * radix + Character.digit(digits.charAt(i), radix);
        return sign * value;
    }

    /**
     * Returns a RON number's type suffix, such as {@code f32}. In a hexadecimal number, {@code f32} is digits and not a
     * suffix.
     */
    public static String suffix(String spelling) {
        Matcher suffix = SUFFIX.matcher(spelling);
        return suffix.find() && !(spelling.contains("0x") && suffix.group().startsWith("f")) ? suffix.group() : "";
    }
}
