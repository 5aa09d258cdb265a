package pegbar.serve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.format.Document;
import pegbar.io.paths.SlashPaths;
import pegbar.model.check.ProblemCode;

/** The folder that is served. As a predicate, it tests whether a path lies in the folder after links are followed. */
final class ServedFolder implements Predicate<Path> {
    final Path folder;

    ServedFolder(Path given) {
        if (!Files.isDirectory(given)) {
            throw new InputException(ProblemCode.USAGE, given, "there is no such folder; name the one to serve");
        }
        folder = FileCache.realPath(given);
    }

    @Override
    public boolean test(Path path) {
        try {
            return path.toRealPath().startsWith(folder);
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * Returns the file that a request names. A link that leads outside the folder is answered as a missing file, so
     * that the response reveals nothing about its target.
     */
    Path file(String name) {
        try {
            Path given = folder.getFileSystem().getPath(SlashPaths.of(name));
            Path path = folder.resolve(given).normalize();
            if (given.isAbsolute() || !path.startsWith(folder)) {
                throw new RequestException(
                        403,
                        ProblemCode.OUTSIDE_ROOT,
                        "the file must be given by its path from the root, and lie under it");
            }
            Path main = test(path) ? Document.mainFile(path) : path;
            if (test(main) && Files.isRegularFile(main)) return main;
            throw new RequestException(
                    404, ProblemCode.MISSING_FILE, "there is no file \"" + name + "\" under the root; check the path");
        } catch (InvalidPathException e) {
            throw new RequestException(400, ProblemCode.USAGE, "no file can have that name; check the path");
        }
    }

    /** Removes the root's absolute path from a message. */
    String withoutRootPath(String message) {
        return message.replace(folder + folder.getFileSystem().getSeparator(), "")
                .replace(folder.toString(), "the root");
    }

    List<String> withoutRootPath(List<String> messages) {
        return messages.stream().map(this::withoutRootPath).toList();
    }

    /** Returns the paths, from the root, of the files that may be characters. Links are not followed. */
    List<String> candidates() {
        return FolderListing.filesUnder(folder, false, GameFileSearch::mayBeCharacter, problem -> {}).stream()
                .map(file -> SlashPaths.of(folder.relativize(file)))
                .toList();
    }
}
