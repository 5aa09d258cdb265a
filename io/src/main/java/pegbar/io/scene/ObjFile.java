package pegbar.io.scene;

import static java.util.Objects.requireNonNull;

import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector3f;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.pack.LooseImages;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.SourceText;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Mesh;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Polygons;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Reads a Wavefront OBJ file with its materials. Only the material keys {@code Kd} and {@code map_Kd} are used. */
public final class ObjFile {
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern MAP_OPTIONS = Pattern.compile("^(-[a-z]+\\s++((-?[\\d.]++|on|off)\\s++){0,3}){0,16}");

    private final Path file;
    private final Predicate<Path> allowed;
    private final List<List<float[]>> lists = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    private final Map<String, List<float[]>> faces = new LinkedHashMap<>();
    private final Map<String, Integer> colours = new HashMap<>();
    private final Map<String, Path> textures = new HashMap<>();
    private final Set<Path> files = new LinkedHashSet<>();
    private final List<Problem> problems = new ArrayList<>();
    private String material = "";
    private int triangles;

    private interface Reader {
        void readStatement(String keyword, String rest, FilePosition place);
    }

    private ObjFile(Path file, Predicate<Path> allowed) {
        this.file = file;
        this.allowed = allowed;
    }

    /** Reads a model. Material and texture files that are not {@code allowed} count as missing. A missing one is a problem, not a failure. */
    public static ObjFile read(Path file, Predicate<Path> allowed) {
        ObjFile obj = new ObjFile(file, allowed);
        lines(file, obj::readStatement);
        obj.faces.keySet().stream()
                .filter(name -> !name.isEmpty()
                        && !obj.colours.containsKey(name)
                        && !obj.textures.containsKey(name)
                        && obj.problems.isEmpty()
                        && !obj.files.isEmpty())
                .findFirst()
                .ifPresent(
                        name -> obj.problems.add(
                                Problem.warning(
                                        ProblemCode.BAD_VALUE,
                                        FilePosition.of(file.toString()),
                                        "its material \"" + name
                                                + "\" has no colour or texture in its .mtl file, so it is white; export the model again")));
        if (obj.triangles == 0) {
            throw new InputException(
                    ProblemCode.NO_FRAMES, file, "it has no faces; export it again as a Wavefront OBJ");
        }
        return obj;
    }

    /** The material and texture files that the model uses. */
    public Set<Path> files() {
        return files;
    }

    public List<Problem> problems() {
        return problems;
    }

    private static void lines(Path file, Reader reader) {
        int number = 0;
        StringBuilder whole = new StringBuilder();
        for (Iterator<String> lines = SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES))
                        .text()
                        .replace("\uFEFF", "")
                        .lines()
                        .iterator();
                lines.hasNext(); ) {
            String line = lines.next().strip();
            number++;
            whole.append(line, 0, line.length() - (line.endsWith("\\") ? 1 : 0)).append(' ');
            if (line.endsWith("\\") && lines.hasNext()) continue;
            String[] parts = SPACE.split(whole.toString().strip(), 2);
            whole.setLength(0);
            reader.readStatement(
                    parts[0], parts.length < 2 ? "" : parts[1], new FilePosition(file.toString(), number, 1));
        }
    }

    private void readStatement(String keyword, String rest, FilePosition place) {
        switch (keyword) {
            case "v" -> lists.get(0).add(numbers(rest, 3, place));
            case "vt" -> lists.get(1).add(numbers(rest, 1, place));
            case "vn" -> lists.get(2).add(numbers(rest, 3, place));
            case "f" -> face(words(rest), place);
            case "usemtl" -> material = rest;
            case "mtllib" ->
                (findBesideModel(rest).isPresent() ? List.of(rest) : words(rest))
                        .forEach(name ->
                                findOrReport(name, place).filter(files::add).ifPresent(this::materials));
            default -> {}
        }
    }

    private static List<String> words(String rest) {
        return SPACE.splitAsStream(rest)
                .takeWhile(word -> !word.startsWith("#"))
                .toList();
    }

    private static float[] numbers(String rest, int needed, FilePosition place) {
        List<String> words = words(rest);
        float[] all = new float[3];
        for (int i = 0; i < Math.max(needed, Math.min(3, words.size())); i++) {
            all[i] = (float) (i < words.size() ? DecimalText.parse(words.get(i)).orElse(Double.NaN) : Double.NaN);
            if (!Float.isFinite(all[i])) {
                throw new InputException(
                        ProblemCode.SYNTAX,
                        place,
                        "this line needs " + (needed == 1 ? "numbers" : "three numbers") + "; export the model again");
            }
        }
        return all;
    }

    private void face(List<String> words, FilePosition place) {
        List<float[]> corners =
                words.stream().map(word -> corner(word.split("/", -1), place)).toList();
        if (corners.size() < 3) return;
        triangles += corners.size() - 2;
        if (triangles > Limits.TRIANGLES) {
            throw new InputException(
                    ProblemCode.TOO_LARGE, place, "it has more than " + Limits.TRIANGLES + " triangles; simplify it");
        }
        Vector3f normal = new Vector3f();
        for (int i = 0; i < corners.size(); i++) {
            normal.add(new Vector3f(corners.get(i)).cross(new Vector3f(corners.get((i + 1) % corners.size()))));
        }
        if (normal.lengthSquared() > 0) normal.normalize();
        for (float[] corner : corners) {
            if (corner[3] == 0 && corner[4] == 0 && corner[5] == 0) {
                System.arraycopy(new float[] {normal.x, normal.y, normal.z}, 0, corner, 3, 3);
            }
        }
        List<float[]> own = faces.computeIfAbsent(material, name -> new ArrayList<>());
        Polygons.triangles(corners.stream().map(Vector3f::new).toList(), normal)
                .forEach(index -> own.add(corners.get(index)));
    }

    private float[] corner(String[] indices, FilePosition place) {
        float[] corner = new float[Mesh.STRIDE];
        for (int kind = 0; kind < Math.min(3, indices.length); kind++) {
            if (kind > 0 && indices[kind].isEmpty()) continue;
            List<float[]> list = lists.get(kind);
            double written = DecimalText.parse(indices[kind]).orElse(0);
            int index = (int) (written < 0 ? list.size() + written : written - 1);
            if (index < 0 || index >= list.size()) {
                throw new InputException(
                        ProblemCode.SYNTAX,
                        place,
                        "a face names \"" + indices[kind] + "\", and there are " + list.size()
                                + " to choose from; export the model again");
            }
            System.arraycopy(list.get(index), 0, corner, kind == 0 ? 0 : kind == 1 ? 6 : 3, kind == 1 ? 2 : 3);
            if (kind == 1) corner[7] = 1 - corner[7];
        }
        return corner;
    }

    private void materials(Path library) {
        String[] current = {""};
        lines(library, (keyword, rest, place) -> {
            if (keyword.equals("newmtl")) current[0] = rest;
            if (keyword.equals("Kd") && !rest.matches("(spectral|xyz).*")) {
                float[] rgb = numbers(rest, 1, place);
                IntUnaryOperator level = i ->
                        Math.round(255 * Math.max(0, Math.min(1, rgb[words(rest).size() < 3 ? 0 : i])));
                colours.put(current[0], Argb.pack(255, level.applyAsInt(0), level.applyAsInt(1), level.applyAsInt(2)));
            }
            if (keyword.equalsIgnoreCase("map_Kd")) {
                findOrReport(MAP_OPTIONS.matcher(rest).replaceFirst(""), place).ifPresent(texture -> {
                    files.add(texture);
                    textures.put(current[0], texture);
                });
            }
        });
    }

    private Optional<Path> findOrReport(String name, FilePosition place) {
        Optional<Path> found = findBesideModel(name);
        if (found.isEmpty()) {
            problems.add(Problem.warning(
                    ProblemCode.MISSING_FILE,
                    place,
                    "\"" + name + "\" is missing, so the model is plain; put it beside the model"));
        }
        return found;
    }

    /** Finds a file by its path from the model, or otherwise by its name alone in the model's folder. */
    private Optional<Path> findBesideModel(String name) {
        String path = SlashPaths.of(name);
        FileCache cache = new FileCache(List::of, allowed);
        return Stream.of(path, path.substring(path.lastIndexOf('/') + 1))
                .flatMap(one -> cache.find(requireNonNull(file.toAbsolutePath().getParent()), one).stream())
                .filter(Files::isRegularFile)
                .map(Path::normalize)
                .findFirst();
    }

    /** Builds the mesh, which decodes the textures. */
    public Mesh mesh() {
        FloatBuffer corners = FloatBuffer.allocate(3 * triangles * Mesh.STRIDE);
        List<Mesh.Surface> surfaces = new ArrayList<>();
        Map<Path, Page> pages = new HashMap<>();
        faces.forEach((name, own) -> {
            Path texture = textures.get(name);
            Page page = null;
            try {
                if (texture != null) page = pages.computeIfAbsent(texture, LooseImages::firstPicture);
            } catch (InputException e) {
                problems.add(e.problem());
            }
            surfaces.add(new Mesh.Surface(
                    corners.position() / Mesh.STRIDE, own.size(), page, colours.getOrDefault(name, Argb.WHITE)));
            own.forEach(corners::put);
        });
        return new Mesh(corners.array(), surfaces);
    }
}
