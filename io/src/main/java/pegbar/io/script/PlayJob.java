package pegbar.io.script;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import pegbar.io.InputException;
import pegbar.io.json.JsonText;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.io.scene.SceneFile;
import pegbar.io.scene.SceneFramePainter;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Painter;
import pegbar.model.draw.WorldPicture;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.scene.EntityAnimator;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.OrbitCamera;
import pegbar.model.scene.PlacedEntities;
import pegbar.model.scene.World;

/** Plays a project's start scene without a window. */
public final class PlayJob {
    private static final int MOST_ERRORS = 1000;

    private final Project project;
    private final ProjectAssets assets;
    private final RunningScene running;
    private final Set<ScriptError> errors = new LinkedHashSet<>();

    /** Plays the frames. The {@code held} keys are pressed in the first frame, and stay down. */
    public PlayJob(Project project, List<Path> roots, int frames, double dt, List<String> held) {
        if (frames < 0 || !(dt >= 0 && dt <= 3600)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    project.root(),
                    "the frames must be 0 or more, and dt from 0 to 3600 seconds; choose other values");
        }
        this.project = project;
        assets = new ProjectAssets(project, roots);
        SceneFile start = SceneFile.read(project.file(project.startScene()));
        running = new RunningScene(project, assets, start.scene(), error -> {
            if (errors.size() < MOST_ERRORS) {
                errors.add(error);
            } else if (!errors.contains(error)) {
                errors.add(new ScriptError(error.script(), 0, "it has more errors than are listed; fix those first"));
            }
        });
        running.report(start.problems());
        held.forEach(running.input()::press);
        for (int i = 0; i < frames; i++) running.step(dt);
    }

    /** The distinct errors, in the order in which they happened. */
    public List<ScriptError> errors() {
        return List.copyOf(errors);
    }

    /** Whether a script failed, or something that the scene needs could not be loaded or drawn. */
    public boolean hasFailed() {
        return running.hasFailed();
    }

    public List<EntityDef> entities() {
        return running.world().entities().stream()
                .map(running.world()::toEntityDef)
                .toList();
    }

    /** Draws the last frame as the first active camera sees it, or otherwise from the edit camera's default position. */
    public Page picture(Painter painter, int width, int height) {
        WorldPicture world = new PlacedEntities(running.world(), assets, entity -> WorldPicture.Highlight.NONE)
                .picture(
                        running.world().activeViewpoint().orElseGet(OrbitCamera.DEFAULT::camera),
                        new Vec2(width, height),
                        running.drawing().lines());
        return painter.picture(
                width,
                height,
                SceneFramePainter.SKY,
                new SceneFramePainter(project, problem -> running.report(List.of(problem)))
                        .of(world, running.drawing(), 1, running.seconds()));
    }

    public String text() {
        return entities().stream()
                .map(entity -> entity.name() + " at "
                        + DoubleStream.of(components(entity.transform().position()))
                                .mapToObj(term -> DecimalText.formatRounded(term, 4))
                                .collect(Collectors.joining(", "))
                        + "\n")
                .collect(Collectors.joining());
    }

    private static double[] components(Vector3dc vector) {
        return new double[] {vector.x(), vector.y(), vector.z()};
    }

    public String json() {
        return JsonText.of(json -> {
            json.writeArrayFieldStart("entities");
            for (World.Entity own : running.world().entities()) {
                EntityDef entity = running.world().toEntityDef(own);
                Quaterniondc turn = entity.transform().rotation();
                EntityAnimator animator = running.world().animators.get(own);
                json.writeStartObject();
                json.writeStringField("name", entity.name());
                numbers(json, "position", components(entity.transform().position()));
                numbers(json, "rotation", turn.x(), turn.y(), turn.z(), turn.w());
                numbers(json, "scale", components(entity.transform().scale()));
                if (animator != null) {
                    json.writeStringField("clip", animator.clip());
                    json.writeNumberField("frame", animator.index());
                }
                json.writeArrayFieldStart("scripts");
                for (EntityDef.ScriptRef script : entity.scripts()) {
                    json.writeStartObject();
                    json.writeStringField("path", script.path());
                    json.writeBooleanField("enabled", script.enabled());
                    json.writeEndObject();
                }
                json.writeEndArray();
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("errors");
            for (ScriptError error : errors) {
                json.writeStartObject();
                json.writeStringField("script", error.script());
                json.writeNumberField("line", error.line());
                json.writeStringField("message", error.message());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private static void numbers(JsonGenerator json, String key, double... values) throws IOException {
        json.writeArrayFieldStart(key);
        for (double value : values) json.writeNumber(DecimalText.formatRounded(value, 9));
        json.writeEndArray();
    }
}
