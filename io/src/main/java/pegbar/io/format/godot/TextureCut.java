package pegbar.io.format.godot;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.ImageCuts;
import pegbar.model.character.ListedFrame;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;

/**
 * The part of an image that one frame shows. Its name spells all its numbers, so a clip needs to keep only the name.
 *
 * @param region a width or height of 0 stands for that of the image
 * @param margin the space at the left and the top, and then the whole added width and height
 * @param columns with {@code rows} and {@code cell}, how a Sprite2D divides the region further
 */
record TextureCut(Rect region, Rect margin, int columns, int rows, int cell) {
    static final TextureCut WHOLE = of(Rect.EMPTY, Rect.EMPTY);

    private static final String RECT = "(-?[\\d.]+,-?[\\d.]+,-?[\\d.]+,-?[\\d.]+)";
    private static final Pattern NUMBERS =
            Pattern.compile("(?: " + RECT + ")?(?: \\+" + RECT + ")?(?: (\\d{1,9}) of (\\d{1,9})x(\\d{1,9}))?");
    private static final double LARGEST = 1 << 24;

    /** The cuts of one image that a character uses. */
    record Cuts(String image, List<String> names) implements ImageCuts {
        @Override
        public List<Frame> frames(IntRect size) {
            return IntStream.range(0, names.size())
                    .boxed()
                    .flatMap(id -> parse(image, names.get(id)).map(cut -> cut.frame(id, names.get(id), size)).stream())
                    .toList();
        }
    }

    static TextureCut of(Rect region, Rect margin) {
        return new TextureCut(region, margin, 1, 1, 0);
    }

    /** The cut that an entry of a clip names. Empty if the name is not that of a cut of the image. */
    static Optional<TextureCut> parse(String image, String name) {
        String fileName = fileName(image);
        Matcher numbers = NUMBERS.matcher(name.startsWith(fileName) ? name.substring(fileName.length()) : "?");
        if (!numbers.matches()) return Optional.empty();
        TextureCut cut = of(rect(numbers.group(1)), rect(numbers.group(2)));
        return Optional.of(
                numbers.group(3) == null
                        ? cut
                        : cut.withCell(
                                Integer.parseInt(numbers.group(4)),
                                Integer.parseInt(numbers.group(5)),
                                Integer.parseInt(numbers.group(3))));
    }

    TextureCut withCell(double across, double down, double index) {
        return new TextureCut(
                region, margin, (int) Math.max(1, limited(across)), (int) Math.max(1, limited(down)), (int)
                        Math.max(0, limited(index)));
    }

    /** A part of this cut, which must have no margin. This is what an AtlasTexture over another AtlasTexture shows. */
    TextureCut narrowedTo(Rect part, Rect added) {
        return of(
                new Rect(
                        region.x() + part.x(),
                        region.y() + part.y(),
                        part.width() == 0 ? region.width() : part.width(),
                        part.height() == 0 ? region.height() : part.height()),
                added);
    }

    /** An entry of a clip that shows this cut of an image. Its name is like {@code hero.png 32,0,32,32}. */
    ListedFrame entry(String image) {
        return ListedFrame.of(
                image,
                fileName(image)
                        + (region.equals(Rect.EMPTY) ? "" : " " + spelling(region))
                        + (margin.equals(Rect.EMPTY) ? "" : " +" + spelling(margin))
                        + (columns == 1 && rows == 1 && cell == 0 ? "" : " " + cell + " of " + columns + "x" + rows));
    }

    private Frame frame(int id, String name, IntRect image) {
        Rect shown = new Rect(
                region.x(),
                region.y(),
                region.width() == 0 ? image.width() : Math.floor(region.width()),
                region.height() == 0 ? image.height() : Math.floor(region.height()));
        double width = Math.floor((shown.width() + (region.width() == 0 ? 0 : margin.width())) / columns);
        double height = Math.floor((shown.height() + (region.height() == 0 ? 0 : margin.height())) / rows);
        int row = cell / columns;
        Rect box = new Rect(
                shown.x() - margin.x() + cell % columns * width, shown.y() - margin.y() + row * height, width, height);
        // Godot draws nothing outside the box. A cell past the last one keeps its place, so that the checks find it.
        Rect drawn = row < rows ? box.intersection(shown) : box;
        if (drawn.isEmpty()) return new Frame(id, name, 0, Rect.EMPTY, false, null);
        return new Frame(
                id,
                name,
                0,
                drawn,
                false,
                drawn.equals(box) ? null : new Rect(box.x() - drawn.x(), box.y() - drawn.y(), width, height));
    }

    private static String fileName(String image) {
        return image.substring(image.lastIndexOf('/') + 1);
    }

    private static String spelling(Rect rect) {
        return Stream.of(rect.x(), rect.y(), rect.width(), rect.height())
                .map(number -> DecimalText.format(limited(number)))
                .collect(Collectors.joining(","));
    }

    private static Rect rect(@Nullable String spelling) {
        if (spelling == null) return Rect.EMPTY;
        double[] numbers = Stream.of(spelling.split(",", -1))
                .mapToDouble(part -> DecimalText.parse(part).orElse(0))
                .toArray();
        return new Rect(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static double limited(double number) {
        return Math.max(-LARGEST, Math.min(LARGEST, number)) + 0.0;
    }
}
