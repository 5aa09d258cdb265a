package pegbar.model.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the name of an image says about its cells, as in {@code run_strip4} and {@code Idle (32x32)}.
 *
 * @param title the name without the part that gives the cells
 * @param count the number of cells in one row; 0 if the name gives their size
 * @param certain false for a size without brackets, which may also be the size of the whole image or of a game's tiles
 */
public record StripName(String title, int count, int width, int height, boolean certain) {
    private static final Pattern COUNT = Pattern.compile("(?i)(?:^|[_ .-])strip[_ ]?([1-9]\\d{0,3})$");
    private static final Pattern BRACKETED =
            Pattern.compile("(?i)[(\\[] ?([1-9]\\d{0,3}) ?[x×] ?([1-9]\\d{0,3}) ?(?:px)?[)\\]]");
    private static final Pattern BARE = Pattern.compile("(?i)[_ -]([1-9]\\d{0,3})[x×]([1-9]\\d{0,3})(?:px)?$");
    private static final Pattern SHEET_ENDING =
            Pattern.compile("(?i)(?:[_ -](?:sprite[_ -]?)?(?:sheet|strip|anim)){1,3}$");
    private static final Pattern OUTER_SEPARATORS = Pattern.compile("^[_ .-]+|[_ .-]+$");

    /** Smaller numbers, as in {@code boom (4x4)}, more often count the columns and rows. */
    private static final int SMALLEST_SIDE = 6;

    /** A word that says what a character does is a part of the animation's name, even if all the names start with it. */
    private static final Set<String> ACTIONS = Set.of(
            "idle", "stand", "walk", "run", "jump", "fall", "attack", "hit", "hurt", "die", "death", "dash", "roll",
            "climb", "swim", "fly", "shoot", "cast", "crouch", "slide", "move", "sing", "dance");

    /** Reads a file's name, without its folder and extension. */
    public static Optional<StripName> of(String name) {
        Matcher count = COUNT.matcher(name);
        if (count.find()) {
            return Optional.of(new StripName(without(count), Integer.parseInt(count.group(1)), 0, 0, true));
        }
        Matcher bracketed = BRACKETED.matcher(name);
        boolean certain = bracketed.find();
        Matcher size = certain ? bracketed : BARE.matcher(name);
        if (!certain && !size.find()) return Optional.empty();
        int width = Integer.parseInt(size.group(1));
        int height = Integer.parseInt(size.group(2));
        return Optional.of(new StripName(without(size), 0, width, height, certain));
    }

    /** The cells of an image of this name. The result is empty if they would not fill the image exactly. */
    public Optional<CellLayout> cells(int imageWidth, int imageHeight) {
        // Real packs have names that are a pixel or two off in height. One row has only one way to be cut.
        int cellHeight = certain && Math.abs(height - imageHeight) <= 2 ? imageHeight : height;
        CellLayout cells = count > 0
                ? new CellLayout(Math.max(1, imageWidth / count), imageHeight, 0, 0)
                : new CellLayout(width, cellHeight, 0, 0);
        boolean fits = count > 0
                ? imageWidth % count == 0
                : cells.divides(imageWidth, imageHeight)
                        && Math.min(width, height) >= SMALLEST_SIDE
                        && (certain || (height == imageHeight && width < imageWidth));
        return fits ? Optional.of(cells) : Optional.empty();
    }

    /**
     * The names of the animations in the strips of one character. The cells, endings such as {@code -Sheet}, and the words
     * that all names start with are left out, so {@code spr_hero_run_strip4} becomes {@code run}.
     */
    public static List<String> animationNames(List<String> fileNames) {
        List<String> titles = fileNames.stream()
                .map(name -> of(name).map(StripName::title).orElse(name))
                .map(title -> SHEET_ENDING.matcher(title).replaceFirst(""))
                .toList();
        int shared = sharedStart(titles);
        return titles.stream().map(title -> title.substring(shared)).toList();
    }

    /** The length of the whole words that all titles start with, and that can be left out. */
    private static int sharedStart(List<String> titles) {
        if (titles.stream().distinct().count() < 2) return 0;
        String first = titles.get(0);
        for (int end = first.length() - 1; end > 1; end--) {
            String start = first.substring(0, end);
            int next = end;
            if ("_ -".indexOf(first.charAt(end - 1)) >= 0
                    && Arrays.stream(start.toLowerCase(Locale.ROOT).split("\\P{L}+"))
                            .noneMatch(ACTIONS::contains)
                    && titles.stream()
                            .allMatch(title -> title.length() > next
                                    && title.startsWith(start)
                                    && Character.isLetter(title.charAt(next)))) {
                return end;
            }
        }
        return 0;
    }

    private static String without(Matcher found) {
        return OUTER_SEPARATORS
                .matcher(found.replaceFirst("").replace("  ", " "))
                .replaceAll("");
    }
}
