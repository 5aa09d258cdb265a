package pegbar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.scene.Project;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.testing.LongRun;

class PlayCommandTest {
    @TempDir
    Path folder;

    private Project project;

    /** Makes a scene with one entity for each of the scripts a, b, c and d. */
    @BeforeEach
    void create() {
        project = Project.create(folder.resolve("game"), Fixtures.WRITER);
        List<String> entities = List.of("a", "b", "c", "d").stream()
                .map(name -> {
                    script(name, "");
                    return "{\"name\": \"%s\", \"scripts\": [{\"path\": \"scripts/%s.js\"}]}".formatted(name, name);
                })
                .toList();
        Fixtures.write(project.file(project.startScene()), "{\"entities\": " + entities + "}");
    }

    private void script(String name, String text) {
        Fixtures.write(project.file("scripts/" + name + ".js"), text);
    }

    @Test
    void theStatusSaysWhetherAScriptFailed() {
        Map.of(
                        "function on_update() { entity.x += 1; }", 0,
                        "function on_update( {", 1,
                        "function on_start() { nothing(); }", 1,
                        "var n = 0; function on_update() { if (++n == 2) throw 'once'; }", 1)
                .forEach((text, status) -> {
                    script("a", text);
                    StringWriter err = new StringWriter();
                    String[] args = {"play", project.root().toString(), "--frames", "3"};
                    assertEquals(
                            status,
                            Cli.run(
                                    args,
                                    new PrintWriter(new StringWriter()),
                                    new PrintWriter(err),
                                    UserFolders.in(folder.resolve("home")),
                                    (paths, roots, at) -> {}),
                            text);
                    assertEquals(status == 1, err.toString().startsWith("scripts/a.js"), err::toString);
                });
    }

    /** The JVM is one of its own, with a small heap. Script c allocates most, but keeps nothing. */
    @LongRun
    @Test
    void leakingScriptsAreStoppedAndNamedAndTheOthersPlayOn() throws Exception {
        script("a", "var a = []; function on_update() { for (var i = 0; i < 5e3; i++) a.push({x: i, y: [i, i, i]}); }");
        script(
                "b",
                "var on_update = (() => { let m = new Map(); return () => m.set(m.size, new ArrayBuffer(1e6)); })();");
        script("c", "function on_update() { new ArrayBuffer(4e6); entity.x += 1; }");
        script("d", "function on_update() { entity.x += 1; new ArrayBuffer(1e9); }");
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx96m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "pegbar.app.Main",
                        "play",
                        project.root().toString(),
                        "--frames",
                        "150")
                .redirectErrorStream(true);
        command.environment().put("PEGBAR_HOME", folder.resolve("home").toString());
        Process play = command.start();
        String said = new String(play.getInputStream().readAllBytes(), UTF_8);
        assertEquals(1, play.waitFor(), said);
        assertEquals(
                List.of("scripts/a.js", "scripts/b.js", "scripts/d.js"),
                said.lines()
                        .filter(line -> line.contains("it was stopped"))
                        .map(line -> line.substring(0, line.indexOf(':')))
                        .sorted()
                        .toList(),
                said);
        assertTrue(said.contains("c at 150, 0, 0") && said.contains("d at 1, 0, 0"), said);
    }
}
