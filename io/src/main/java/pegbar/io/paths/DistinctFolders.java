package pegbar.io.paths;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Tells files of the same name apart by as few folder names as possible. */
public final class DistinctFolders {
    private DistinctFolders() {}

    /** A file's name, followed by its folders in brackets if another of the files has the same name. */
    public static String nameOf(Path file, Collection<Path> all) {
        String folders = of(file, all);
        return file.getFileName() + (folders.isEmpty() ? "" : " (" + folders + ")");
    }

    /** The folders that set a file apart from the others of its name, or an empty text if no other file has its name. */
    static String of(Path file, Collection<Path> all) {
        String name = String.valueOf(file.getFileName());
        List<List<String>> others = all.stream()
                .filter(other -> !other.equals(file) && name.equalsIgnoreCase(String.valueOf(other.getFileName())))
                .map(DistinctFolders::foldersOf)
                .toList();
        if (others.isEmpty()) return "";
        List<String> own = foldersOf(file);
        // The folders that all of the files end in, such as "characters", say nothing.
        int shared = 0;
        while (shared < own.size() - 1 && countEndingAlike(own, others, shared + 1) == others.size()) shared++;
        int length = shared + 1;
        while (length < own.size() && countEndingAlike(own, others, length) > 0) length++;
        return String.join("/", own.subList(own.size() - length, own.size() - shared));
    }

    private static long countEndingAlike(List<String> own, List<List<String>> others, int length) {
        return others.stream()
                .filter(other -> last(other, length).equals(last(own, length)))
                .count();
    }

    private static List<String> last(List<String> names, int count) {
        return names.subList(Math.max(0, names.size() - count), names.size());
    }

    /** The names of the folders above a file, starting with its drive. */
    private static List<String> foldersOf(Path file) {
        Path absolute = file.toAbsolutePath();
        List<String> names = new ArrayList<>();
        Stream.ofNullable(absolute.getRoot())
                .forEach(root -> names.add(root.toString().replaceAll("[/\\\\]$", "")));
        absolute.forEach(part -> names.add(part.toString()));
        return names.subList(0, names.size() - 1);
    }
}
