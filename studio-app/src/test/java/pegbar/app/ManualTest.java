package pegbar.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import pegbar.cli.Cli;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.ChildJvm;
import pegbar.io.testing.Fixtures;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

/** Runs every shell example of the manual in a copy of the samples. Only the window and Maven are stood in for. */
class ManualTest {
    /** What {@code pegbar} runs here. */
    public static void main(String[] args) {
        System.exit(Cli.run(
                args,
                new PrintWriter(System.out, true),
                new PrintWriter(System.err, true),
                UserFolders.standard(),
                (paths, roots, at) -> paths.forEach(path -> Fixtures.open(path))));
    }

    @LongRun
    @TestFactory
    Stream<DynamicTest> everyExampleRuns(@TempDir Path folder) throws IOException {
        Stream.of("bash", "git", "curl").forEach(TestRequirements::program);
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(Path.of("../README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList()) {
                String script = Pattern.compile("(?s)```sh\n(.*?)```")
                        .matcher(Files.readString(page))
                        .results()
                        .map(found -> found.group(1))
                        .collect(Collectors.joining());
                if (!script.isEmpty()) {
                    tests.add(DynamicTest.dynamicTest(
                            page.toString(), () -> run(script, folder.resolve(page.getFileName()))));
                }
            }
        }
        assertTrue(tests.size() >= 6);
        return tests.stream();
    }

    private static void run(String script, Path folder) throws Exception {
        Sample.ALL.forEach(sample -> sample.copyTo(folder.resolve("samples/projects"), AtomicWriter.PLAIN::write));
        ProcessBuilder java =
                ChildJvm.with(folder.resolve("home"), "-XX:TieredStopAtLevel=1", ManualTest.class.getName());
        assertTrue(Fixtures.write(
                        folder.resolve("pegbar"),
                        "#!/bin/sh\nexec "
                                + java.command().stream()
                                        .map(word -> "'" + word + "'")
                                        .collect(Collectors.joining(" ")) + " \"$@\"\n")
                .toFile()
                .setExecutable(true));
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        // A build cannot run inside its own tests, so of Maven's commands it is checked that their profiles exist.
        String before = """
                set -e; trap 'jobs -p | xargs -r kill' EXIT; PATH=$PWD:$PATH; export no_proxy=127.0.0.1
                mvn() { for word; do case $word in -P*) grep -q "<id>${word#-P}</id>" "$PROJECT"/*/pom.xml;; esac; done; }
                git init -q; git add samples; git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit -qm First
                """;
        java.environment().put("PROJECT", Path.of("..").toRealPath().toString());
        String said = ChildJvm.run(java.command("bash", "-c", before + script.replace("8080", Integer.toString(port)))
                .directory(folder.toFile()));
        assertTrue(said.startsWith("0 ") && !said.contains("not found"), said);
    }

    @Test
    void everyCommandAndOptionIsInTheManualAndInTheCompletion(@TempDir Path home) throws IOException {
        StringWriter out = new StringWriter();
        assertEquals(
                0,
                Cli.run(
                        new String[] {"completion"},
                        new PrintWriter(out),
                        new PrintWriter(out),
                        UserFolders.in(home),
                        (paths, roots, at) -> {}));
        String manual = Files.readString(Path.of("../docs/commands.md"));
        Set<String> words = Pattern.compile("local (?:commands|flag_opts|arg_opts)=\"(.*)\"")
                .matcher(out.toString())
                .results()
                .flatMap(found -> Stream.of(found.group(1).replace("'", "").split(" ")))
                .collect(Collectors.toSet());
        assertTrue(words.containsAll(List.of("diff", "--rev")));
        assertEquals(
                List.of(),
                words.stream()
                        .filter(word ->
                                word.length() > 2 && !manual.contains(word.startsWith("-") ? word : "`pegbar " + word))
                        .toList());
    }
}
