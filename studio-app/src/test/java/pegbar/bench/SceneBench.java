package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.io.script.RunningScene;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.model.clip.Facing;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.Transform;
import pegbar.samples.Sample;

/** One frame's update of entities that each run a script and play a clip. */
final class SceneBench {
    private SceneBench() {}

    static void run() throws IOException {
        Project project = Project.open(
                Sample.COURTYARD.copyTo(Files.createTempDirectory("pegbar-scene"), AtomicWriter.PLAIN::write));
        Fixtures.write(project.file("scripts/Patrol.js"), """
                var clock = Math.random() * 6;
                function on_update(dt, input) {
                  clock += dt;
                  var speed = Math.sin(clock);
                  entity.translate(speed * dt, 0, 0);
                  entity.set_facing(speed < 0 ? "left" : "right");
                  entity.play(input.is_held("ShiftLeft") ? "run" : "walk");
                }""");
        double[] ms = InterleavedTimer.medians(
                300,
                1,
                IntStream.of(1000, 10_000)
                        .mapToObj(count -> {
                            EntityDef walker = new EntityDef(
                                    0,
                                    "Walker",
                                    Transform.IDENTITY,
                                    new Renderable.AnimatedCharacter(
                                            "assets/characters/pip/pip.character.json", "", "walk", Facing.DOWN),
                                    List.of(new EntityDef.ScriptRef("scripts/Patrol.js", true)),
                                    null);
                            RunningScene running = new RunningScene(
                                    project,
                                    new ProjectAssets(project, List.of()),
                                    new SceneDef(Collections.nCopies(count, walker)),
                                    error -> {
                                        throw new IllegalStateException(error.toString());
                                    });
                            return (Runnable) () -> running.step(1.0 / 60);
                        })
                        .toArray(Runnable[]::new));
        InterleavedTimer.print(
                "1,000 entities %.2f ms a frame (target 4); 10,000 %.2f ms: %.1f x (target 12)",
                ms[0], ms[1], ms[1] / ms[0]);
    }
}
