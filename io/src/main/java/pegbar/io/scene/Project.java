package pegbar.io.scene;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.paths.SlashPaths;
import pegbar.io.store.AtomicWriter;
import pegbar.io.syntax.SourceText;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.FrameNames;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.scene.SceneDef;

/**
 * A project's folder. Its files are named by their paths from the root, with {@code /}.
 *
 * @param effects the post-process chain: built-in effects as {@code render} names them, and {@code .glsl} files
 */
public record Project(Path root, String name, String startScene, List<String> effects) {
    public static final String FILE = "project.json";

    /** What a file of a project is for. */
    public enum Kind {
        SCENE,
        CHARACTER,
        MODEL,
        TEXTURE,
        SCRIPT,
        EFFECT
    }

    /** A file of a project. */
    public record Asset(Kind kind, String path) {
        public String name() {
            return path.substring(path.lastIndexOf('/') + 1);
        }
    }

    /** Whether a path is a project's folder, or its {@code project.json}. */
    public static boolean isProject(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve(FILE) : path;
        return file.endsWith(FILE) && Files.isRegularFile(file) && GameFileSearch.mentions(file, "\"start_scene\"");
    }

    public static Project open(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve(FILE) : path;
        ObjectNode json = PegbarJsonFile.read(file).root();
        if (!json.path("start_scene").isTextual()) {
            throw new InputException(
                    ProblemCode.MISSING_FIELD,
                    file,
                    "this is not a scene project, because it names no scene to start at; open a scene project's folder");
        }
        Path root = FileCache.realPath(requireNonNull(file.toAbsolutePath().getParent()));
        return new Project(
                root,
                json.path("name").asText(String.valueOf(root.getFileName())),
                SlashPaths.of(json.get("start_scene").asText()),
                json.path("effects")
                        .valueStream()
                        .map(effect -> SlashPaths.of(effect.asText()))
                        .toList());
    }

    /** Makes the folders and files of a new project, which is named after its folder. No existing file is replaced. */
    public static Project create(Path folder, PlanWriter writer) {
        if (Files.exists(folder.resolve(FILE))) {
            throw new InputException(
                    ProblemCode.EXISTS,
                    folder.resolve(FILE),
                    "there is a project here already; open it, or choose another folder");
        }
        Project project = new Project(
                FileCache.realPath(folder),
                String.valueOf(folder.toAbsolutePath().normalize().getFileName()),
                "scenes/main.json",
                List.of());
        Stream.of("assets/textures", "assets/models", "scripts")
                .map(folder::resolve)
                .forEach(AtomicWriter::makeFolder);
        if (!Files.exists(folder.resolve(project.startScene))) {
            writer.write(new WritePlan()
                    .put(folder.resolve(project.startScene), SceneFile.blank().bytes(SceneDef.EMPTY)));
        }
        project.save(writer);
        return open(folder);
    }

    public Project withStartScene(String scene) {
        return new Project(root, name, scene, effects);
    }

    /** Adds an effect to the end of the chain, or takes it out. */
    public Project withEffectToggled(String effect) {
        return new Project(
                root,
                name,
                startScene,
                effects.contains(effect)
                        ? effects.stream()
                                .filter(other -> !other.equals(effect))
                                .toList()
                        : Stream.concat(effects.stream(), Stream.of(effect)).toList());
    }

    public void save(PlanWriter writer) {
        Path file = root.resolve(FILE);
        WritePlan plan = WritePlan.forEdit().recordFileState(file);
        PegbarJsonFile json = Files.exists(file) ? PegbarJsonFile.read(file) : PegbarJsonFile.blank(file);
        json.root().put("name", name).put("start_scene", startScene);
        if (!effects.isEmpty() || json.root().has("effects")) {
            effects.forEach(json.root().putArray("effects")::add);
        }
        writer.write(plan.put(file, json.bytes()));
    }

    /** Finds the file for a path, ignoring upper and lower case. A path that leaves the project is refused, even through a link. */
    public Path file(String path) {
        try {
            Path plain = root.resolve(SlashPaths.of(path)).normalize();
            Path found = plain;
            if (plain.startsWith(root) && !Files.exists(plain)) {
                found = new FileCache(List::of)
                        .find(root, SlashPaths.of(root.relativize(plain)))
                        .orElse(plain);
            }
            Path there = Stream.iterate(found, Objects::nonNull, Path::getParent)
                    .filter(Files::exists)
                    .findFirst()
                    .orElse(found);
            if (!SlashPaths.of(path).matches("(?s)(/|[A-Za-z]:).*")
                    && plain.startsWith(root)
                    && FileCache.realPath(there).startsWith(root)) {
                return found;
            }
        } catch (InvalidPathException e) {
            throw new InputException(
                    ProblemCode.BAD_VALUE,
                    FilePosition.of(FILE),
                    "no file can be called \"" + path + "\"; check the path");
        }
        throw new InputException(
                ProblemCode.OUTSIDE_PROJECT,
                FilePosition.of(path),
                "this lies outside the project; import it, and name it by its path from the project's folder");
    }

    public String path(Path file) {
        return SlashPaths.of(root.relativize(FileCache.realPath(file)));
    }

    public String text(String path) {
        return SourceText.decode(path, Limits.read(file(path), Limits.TEXT_BYTES))
                .text();
    }

    public List<Asset> assets() {
        List<Asset> all = new ArrayList<>();
        for (Path file : FolderListing.filesUnder(root, false, any -> true, problem -> {})) {
            String path = SlashPaths.of(root.relativize(file));
            String lower = path.toLowerCase(Locale.ROOT);
            Kind kind = lower.endsWith(".js")
                    ? Kind.SCRIPT
                    : lower.endsWith(".glsl")
                            ? Kind.EFFECT
                            : lower.endsWith(".obj")
                                    ? Kind.MODEL
                                    : lower.matches("scenes/.*\\.json")
                                            ? Kind.SCENE
                                            : lower.matches("assets/(?!models/|characters/).*\\.(png|jpe?g)")
                                                    ? Kind.TEXTURE
                                                    : null;
            if (kind != null || ProjectImport.isPlayable(file)) {
                all.add(new Asset(requireNonNullElse(kind, Kind.CHARACTER), path));
            }
        }
        all.sort(Comparator.comparing(Asset::kind).thenComparing(Asset::path, FrameNames::compareNaturally));
        return all;
    }
}
