package pegbar.io.format.godot;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.format.CompanionFiles;
import pegbar.io.paths.SlashPaths;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Filter;

/** The project around a file that is being read. It turns {@code res://} paths into files, and reads the project's settings. */
final class GodotProject {
    static final String SETTINGS = "project.godot";
    static final String RES = "res://";

    private final CompanionFiles near;
    private final Path file;
    /** The way from the file's folder up to the project's, such as {@code ../../}. Outside a project it is empty. */
    private final String toRoot;

    private final Map<String, Optional<GodotText>> texts = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();

    GodotProject(Path file, CompanionFiles near) {
        this.file = file.toAbsolutePath().normalize();
        this.near = near;
        toRoot = IntStream.range(0, this.file.getNameCount())
                .mapToObj("../"::repeat)
                .filter(up -> near.has(up + SETTINGS))
                .findFirst()
                .orElse("");
    }

    /** The folder of the project that holds a file. */
    static Optional<Path> rootOf(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(SETTINGS)))
                .findFirst();
    }

    /** How a resource names another file: from the root of its project or, outside a project, from its own folder. */
    static String nameOf(Path other, Path resource) {
        Path whole = other.toAbsolutePath().normalize();
        Optional<Path> root = rootOf(resource);
        if (root.isEmpty()) {
            return SlashPaths.relativePath(resource.toAbsolutePath().normalize(), whole);
        }
        if (!whole.startsWith(root.get())) {
            throw new InputException(
                    ProblemCode.OUTSIDE_PROJECT,
                    other,
                    "Godot loads only the files of its project; choose a place under " + root.get());
        }
        return RES + SlashPaths.of(root.get().relativize(whole));
    }

    Path file() {
        return file;
    }

    /** A path as a resource writes it, turned into a path from the folder of the file that is being read. */
    String pathFromFile(String written) {
        if (!written.startsWith(RES)) return written;
        String rest = written.substring(RES.length());
        int levels = toRoot.length() / "../".length();
        // The folders that both paths share are left out.
        while (levels > 0 && rest.startsWith(file.getName(file.getNameCount() - 1 - levels) + "/")) {
            rest = rest.substring(rest.indexOf('/') + 1);
            levels--;
        }
        return "../".repeat(levels) + rest;
    }

    boolean has(String written) {
        try {
            return near.has(pathFromFile(written));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** Reads another text of the project. Empty if it is missing or damaged; the damage is added to {@link #problems}. */
    Optional<GodotText> read(String written) {
        return texts.computeIfAbsent(written, path -> {
            try {
                return has(path) ? Optional.of(new GodotText(near.text(pathFromFile(path)))) : Optional.empty();
            } catch (InputException e) {
                problems.add(e.problem());
                return Optional.empty();
            }
        });
    }

    /** The filter of a 2D node in Godot 4 when neither it nor its parents set one. */
    Filter defaultFilter() {
        int setting = (int) setting(RES + SETTINGS, "rendering", "textures/canvas_textures/default_texture_filter")
                .number(1);
        return setting == 0 || setting == 3 ? Filter.NEAREST : Filter.LINEAR;
    }

    /** Godot 3 keeps the filter with each image's import settings, and takes it from the project's defaults for a new image. */
    Filter importedFilter(String image) {
        boolean usual = setting(RES + SETTINGS, "importer_defaults", "texture")
                .get("flags/filter")
                .flag(true);
        return setting(image + ".import", "params", "flags/filter").flag(usual) ? Filter.LINEAR : Filter.NEAREST;
    }

    List<Problem> problems() {
        return problems;
    }

    Map<Path, FileTime> filesRead() {
        return near.filesRead();
    }

    private GodotValue setting(String written, String section, String key) {
        return read(written)
                .flatMap(text -> text.sections(section).findFirst())
                .map(found -> found.get(key))
                .orElse(GodotValue.ABSENT);
    }
}
