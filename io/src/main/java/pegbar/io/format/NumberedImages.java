package pegbar.io.format;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pegbar.io.image.ImageDecoders;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.FrameNumbers;
import pegbar.model.grid.StripName;

/** Finds the images in a folder that are the numbered frames of animations, by their names. */
public final class NumberedImages {
    /** Programs that split a GIF put each frame's time into its name, as in {@code frame_03_delay-0.08s.png}. */
    private static final Pattern DELAY = Pattern.compile("_delay-(\\d{1,3}(?:\\.\\d{1,3})?)s$");

    private NumberedImages() {}

    /**
     * Returns those of a folder's file names that differ from another only in a number, in order. Strips, and images that
     * have an atlas, are not frames.
     */
    public static List<String> among(Collection<String> fileNames) {
        Set<String> all = new HashSet<>(fileNames);
        List<String> atlasEndings = Formats.endingsBesideImages();
        List<String> images = fileNames.stream()
                .filter(name -> !name.startsWith(".")
                        && ImageDecoders.ENDINGS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith))
                .filter(name ->
                        StripName.of(baseName(name)).filter(StripName::certain).isEmpty())
                .filter(name -> atlasEndings.stream().noneMatch(ending -> all.contains(baseName(name) + ending)))
                .toList();
        FrameNumbers numbers =
                new FrameNumbers(images.stream().map(NumberedImages::frameName).toList());
        Map<List<String>, Long> sizes = images.stream()
                .collect(Collectors.groupingBy(name -> numbers.group(frameName(name)), Collectors.counting()));
        return images.stream()
                .filter(name -> numbers.split(frameName(name)).number() >= 0
                        && sizes.getOrDefault(numbers.group(frameName(name)), 0L) > 1)
                .sorted(FrameNames::compareNaturally)
                .toList();
    }

    /** The name of an image's frame: that of its file, without the extension and the time. */
    public static String frameName(String fileName) {
        return DELAY.matcher(baseName(fileName)).replaceFirst("");
    }

    /** The time that an image's name gives its frame, or 0. */
    public static int millis(String fileName) {
        Matcher delay = DELAY.matcher(baseName(fileName));
        return delay.find() ? (int) Math.round(1000 * Double.parseDouble(delay.group(1))) : 0;
    }

    private static String baseName(String fileName) {
        return fileName.substring(0, fileName.lastIndexOf('.'));
    }
}
