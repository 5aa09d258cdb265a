package pegbar.io.scene;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pegbar.io.InputException;
import pegbar.io.ops.render.OptionParser;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Effect;
import pegbar.model.draw.ShaderEffect;
import pegbar.model.draw.View;
import pegbar.model.draw.WorldPicture;
import pegbar.model.scene.ScriptDrawing;

/** Draws one frame of a scene: the world, then what scripts drew on the screen, then the project's effects. */
public final class SceneFramePainter {
    public static final int SKY = 0xFF2B3340;

    private static final Pattern LINE = Pattern.compile("0[:(](\\d{1,9})");

    private final List<DoubleFunction<DrawList>> chain = new ArrayList<>();
    private final Set<Path> files = new HashSet<>();

    /** Reads the effects. {@code onError} is called for each one that cannot be used, perhaps many times and on the render thread. */
    public SceneFramePainter(Project project, Consumer<Problem> onError) {
        for (String name : project.effects()) {
            try {
                if (name.endsWith(".glsl")) {
                    files.add(project.file(name));
                    String source = project.text(name).replace("\uFEFF", "");
                    chain.add(time -> painter -> painter.applyShader(
                            new ShaderEffect(source, time, log -> onError.accept(problem(name, log)))));
                } else {
                    Effect effect = OptionParser.parseEffect(name);
                    chain.add(time -> painter -> painter.applyEffects(List.of(effect)));
                }
            } catch (InputException e) {
                onError.accept(e.problem());
            } catch (IllegalArgumentException e) {
                onError.accept(Problem.error(
                        ProblemCode.BAD_VALUE,
                        FilePosition.of(Project.FILE),
                        e.getMessage() + "; correct its effects"));
            }
        }
    }

    private static Problem problem(String file, String log) {
        Matcher line = LINE.matcher(log);
        return Problem.error(
                ProblemCode.BAD_EFFECT,
                new FilePosition(file, line.find() ? Integer.parseInt(line.group(1)) : 0, 1),
                log.lines().findFirst().orElse("") + "; correct it and save, and it is tried again");
    }

    /** The files from which the effects were read. */
    public Set<Path> files() {
        return files;
    }

    /** The drawing of a frame. {@code density} is the number of device pixels in one pixel of a script. */
    public DrawList of(WorldPicture world, ScriptDrawing drawing, double density, double time) {
        return painter -> {
            painter.draw(world);
            painter.setView(new View(density, 0, 0, painter.bounds()));
            drawing.drawing().paint(painter);
            painter.setView(new View(1, 0, 0, painter.bounds()));
            effects(time).paint(painter);
        };
    }

    /** Applies the project's effects to what has been drawn. {@code time} is in seconds. */
    public DrawList effects(double time) {
        return painter -> chain.forEach(effect -> effect.apply(time).paint(painter));
    }
}
