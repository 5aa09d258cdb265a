package pegbar.io.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.ProblemCode;
import pegbar.model.scene.SceneDef;

/** Makes and renames the files of a project. */
public record ProjectFiles(Project project, PlanWriter writer) {
    private static final String SCRIPT = """
            // Variables up here belong to this one attachment, and last until Stop.
            var clock = 0;

            function on_start() {
            }

            // dt is in seconds.
            function on_update(dt, input) {
              clock += dt;
            }
            """;
    private static final String EFFECT = """
            // uv runs from 0, 0 at the top left to 1, 1. You may also read resolution, in pixels, and time, in seconds.
            vec4 effect(vec2 uv) {
              vec4 colour = texture(scene, uv);
              return vec4(colour.rgb * vec3(1.06, 1.0, 0.9), colour.a);
            }
            """;

    /** Makes a scene, a script or an effect from its template: {@code Script.js}, then {@code Script2.js}, and so on. */
    public String add(Project.Kind kind) {
        String pattern = kind == Project.Kind.SCRIPT
                ? "scripts/Script%s.js"
                : kind == Project.Kind.EFFECT ? "effects/Effect%s.glsl" : "scenes/Scene%s.json";
        String path = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> pattern.formatted(n == 1 ? "" : n))
                .filter(one -> !Files.exists(project.file(one)))
                .findFirst()
                .orElseThrow();
        writer.write(new WritePlan()
                .put(
                        project.file(path),
                        kind == Project.Kind.SCENE
                                ? SceneFile.blank().bytes(SceneDef.EMPTY)
                                : (kind == Project.Kind.SCRIPT ? SCRIPT : EFFECT).getBytes(UTF_8)));
        return path;
    }

    /** Renames a script in its folder and in every saved scene. Returns its new path. */
    public String renameScript(String from, String typed, List<Path> openScenes) {
        String to = from.substring(0, from.lastIndexOf('/') + 1)
                + SafeFileNames.sanitise(typed.replaceFirst("(?i)\\.js$", "")) + ".js";
        if (to.equals(from)) return to;
        if (Files.exists(project.file(to))) {
            throw new InputException(
                    ProblemCode.EXISTS, project.file(to), "there is a file of that name; choose another");
        }
        WritePlan plan = WritePlan.forEdit();
        plan.deleteMoved(project.file(from));
        plan.put(project.file(to), Limits.read(project.file(from), Limits.TEXT_BYTES));
        Stream.concat(
                        Stream.concat(
                                        project.assets().stream()
                                                .filter(asset -> asset.kind() == Project.Kind.SCENE)
                                                .map(Project.Asset::path),
                                        Stream.of(project.startScene()))
                                .map(project::file),
                        openScenes.stream())
                .distinct()
                .filter(Files::exists)
                .forEach(path -> {
                    plan.recordFileState(path);
                    SceneFile scene = SceneFile.read(path);
                    if (!scene.scene().withScriptRenamed(from, to).equals(scene.scene())) {
                        plan.put(path, scene.bytes(scene.scene().withScriptRenamed(from, to)));
                    }
                });
        writer.write(plan);
        return to;
    }
}
