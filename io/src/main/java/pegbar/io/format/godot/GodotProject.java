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
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.CompanionFiles;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.SourceText;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Filter;

/** The project around a file that is being read. It turns {@code res://} paths into files, and reads the project's settings. */
final class GodotProject {
    static final String SETTINGS = "project.godot";
    static final String RES = "res://";
    static final String IMPORT = ".import";
    private static final int MOST_ENTRIES = 100_000;

    private final CompanionFiles near;
    private final Path file;
    /** The way from the file's folder up to the project's, such as {@code ../../}. Outside a project it is empty. */
    private final String toRoot;

    private final Map<String, Optional<GodotText>> texts = new HashMap<>();

    /** For each path that has a uid, where its file is if it is not at that path. It is filled while the file is read. */
    private final Map<String, Optional<String>> foundByUid = new ConcurrentHashMap<>();

    private final Map<String, String> uids = new HashMap<>();
    private @Nullable List<String> holdersOfUids;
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

    /** The same project, with nothing read yet. */
    GodotProject fresh() {
        return new GodotProject(file, near.fresh());
    }

    Path file() {
        return file;
    }

    /** A path as a resource writes it, turned into a path from the folder of the file that is being read. */
    String pathFromFile(String written) {
        return foundByUid.getOrDefault(written, Optional.empty()).orElseGet(() -> literalPath(written));
    }

    /**
     * Godot still finds a file by its uid after it was moved or renamed outside the editor. If a path leads nowhere, this
     * looks for the uid among the files with the same name, and those in the same folder.
     */
    void followUid(String written, String uid) {
        if (uid.isEmpty() || foundByUid.containsKey(written)) return;
        foundByUid.put(written, has(written) ? Optional.empty() : search(literalPath(written), uid));
    }

    private Optional<String> search(String missing, String uid) {
        if (holdersOfUids == null) {
            holdersOfUids = near.search(toRoot, MOST_ENTRIES, name -> name.endsWith(IMPORT) || name.endsWith(".tres"));
        }
        String folder = missing.substring(0, missing.lastIndexOf('/') + 1);
        String name = missing.substring(folder.length());
        for (String holder : holdersOfUids) {
            String owner = holder.endsWith(IMPORT) ? holder.substring(0, holder.length() - IMPORT.length()) : holder;
            String ownFolder = owner.substring(0, owner.lastIndexOf('/') + 1);
            boolean related = ownFolder.equals(folder) || owner.equals(ownFolder + name);
            if (related && uidIn(holder).equals(uid) && near.has(owner)) return Optional.of(owner);
        }
        return Optional.empty();
    }

    /** The uid that a resource has in its header, or an image in its import settings. A damaged file has none. */
    private String uidIn(String holder) {
        return uids.computeIfAbsent(holder, name -> {
            try {
                return new GodotText(SourceText.decode(name, near.bytes(name)))
                        .sections().stream()
                                .findFirst()
                                .map(first -> name.endsWith(IMPORT) ? first.get("uid") : first.attribute("uid"))
                                .map(GodotValue::text)
                                .orElse("");
            } catch (InputException e) {
                return "";
            }
        });
    }

    private String literalPath(String written) {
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

    /** The project's 2D gravity, in pixels a second squared. */
    double gravity(boolean godot3) {
        return setting(RES + SETTINGS, "physics", "2d/default_gravity").number(godot3 ? 98 : 980);
    }

    /** The text of a script. Empty if it is missing or cannot be read, which is no fault of the animations. */
    Optional<String> script(String written) {
        try {
            return has(written)
                    ? Optional.of(SourceText.decode(written, near.bytes(pathFromFile(written)))
                            .text())
                    : Optional.empty();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /** Godot 3 keeps the filter with each image's import settings, and takes it from the project's defaults for a new image. */
    Filter importedFilter(String image) {
        boolean usual = setting(RES + SETTINGS, "importer_defaults", "texture")
                .get("flags/filter")
                .flag(true);
        return setting(image + IMPORT, "params", "flags/filter").flag(usual) ? Filter.LINEAR : Filter.NEAREST;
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
