package pegbar.io.review;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.assets.FileCache;
import pegbar.io.paths.SlashPaths;

/**
 * Shortens the paths in a report's messages. A report is sent to other people, so it does not say where the files lie on
 * this computer.
 *
 * @param places the files and folders that the report is about
 */
record ReportPaths(List<Path> places) {
    /** Removes the folders above the places from the start of each path in a message. */
    String shortened(String message) {
        String folders = places.stream()
                .flatMap(place -> Stream.of(
                        place.toAbsolutePath(), place.toAbsolutePath().normalize(), FileCache.realPath(place)))
                .flatMap(place -> Stream.iterate(place.getParent(), Objects::nonNull, Path::getParent))
                .filter(folder -> folder.getNameCount() > 0)
                .map(folder -> folder + File.separator)
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        return folders.isEmpty() ? message : message.replaceAll("(?<![^\\s\"(])(?:" + folders + ")", "");
    }

    /** Returns the last names of a path, with slashes between them. */
    static String lastNames(Path path, int count) {
        int all = path.getNameCount();
        return SlashPaths.of(all == 0 ? path : path.subpath(Math.max(0, all - count), all));
    }
}
