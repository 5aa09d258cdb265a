package pegbar.model.atlas;

import java.util.Set;
import java.util.regex.Pattern;

/** How the names of frames and files are read, made and sorted. */
public final class FrameNames {
    private static final Pattern EXTENSION = Pattern.compile("\\.[A-Za-z]{3,8}$");
    private static final Pattern TRAILING_SEPARATORS = Pattern.compile("[\\s_/.:(\\[-]+$");
    private static final int MOST_DIGITS = 18;

    /** A name in three parts, any of which may be empty. */
    public record Parts(String stem, String digits, String extension) {
        /** The number in the name, or -1 if there is none. */
        public long number() {
            return digits.isEmpty() ? -1 : Long.parseLong(digits);
        }

        /** The name with another number, padded as this one is. */
        public String with(long other) {
            return stem + padded(other, digits.length()) + extension;
        }
    }

    private FrameNames() {}

    public static Parts split(String name) {
        return split(name, MOST_DIGITS);
    }

    /** Splits a name. At most {@code most} digits count as its number. */
    public static Parts split(String name, int most) {
        String bare = name.indexOf('.') < 0 ? name : EXTENSION.matcher(name).replaceFirst("");
        int end = bare.length();
        while (end > 0 && bare.length() - end < most && isDigit(bare.charAt(end - 1))) end--;
        return new Parts(bare.substring(0, end), bare.substring(end), name.substring(bare.length()));
    }

    /** The name of the animation whose frames have this stem. */
    public static String animationName(String stem) {
        String bare = TRAILING_SEPARATORS.matcher(stem).replaceFirst("").strip();
        return bare.isEmpty() ? "frames" : bare;
    }

    /**
     * Turns a title into a stem. A title that ends in a digit gets an underscore, so that a frame number can follow it.
     */
    public static String stem(String title) {
        return !title.isEmpty() && isDigit(title.charAt(title.length() - 1)) ? title + "_" : title;
    }

    public static String padded(long number, int width) {
        String digits = Long.toString(number);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    /** The name itself, or the name with the first number that makes it new. */
    public static String uniqueName(String wanted, Set<String> taken) {
        String name = wanted;
        for (int n = 2; taken.contains(name); n++) name = wanted + n;
        return name;
    }

    /** Compares as a person would: numbers by their values, and letters whatever their case. */
    public static int compareNaturally(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int order;
            if (isDigit(a.charAt(i)) && isDigit(b.charAt(j))) {
                String x = number(a, i);
                String y = number(b, j);
                i += x.length();
                j += y.length();
                int width = Math.max(x.length(), y.length());
                order = ("0".repeat(width - x.length()) + x).compareTo("0".repeat(width - y.length()) + y);
            } else {
                order = sortOrder(a.charAt(i++)) - sortOrder(b.charAt(j++));
            }
            if (order != 0) return order;
        }
        int rest = (a.length() - i) - (b.length() - j);
        return rest != 0 ? rest : a.compareTo(b);
    }

    /**
     * The sort order of a character. A slash and a dot come first, so that a folder's files stay together and
     * {@code a.png} comes before {@code a b.png}.
     */
    private static int sortOrder(char c) {
        return c == '/' ? -2 : c == '.' ? -1 : Character.toLowerCase(c);
    }

    private static String number(String text, int from) {
        int end = from;
        while (end < text.length() && isDigit(text.charAt(end))) end++;
        return text.substring(from, end);
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
