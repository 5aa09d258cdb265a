package pegbar.packaging;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a portable archive and this system's installer in {@code target/dist}, from what the launcher's build laid out. */
public final class Packager {
    private static final String MODULES =
            "java.desktop,java.logging,java.management,java.naming,java.sql,jdk.unsupported,jdk.charsets,jdk.dynalink,javafx.controls";
    private static final String MAIN = ApplicationModule.NAME + "/pegbar.app.Main";
    private static final String OPTIONS =
            "-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=60 -XX:-UsePerfData";

    /** The same options as the launchers give the window. */
    private static final String WINDOW_OPTIONS =
            "-Xmn48m -XX:Tier4InvocationThreshold=200000 -XX:Tier4MinInvocationThreshold=2000"
                    + " -XX:Tier4CompileThreshold=1000000 -XX:Tier4BackEdgeThreshold=300000 -XX:C1MaxInlineSize=8 -XX:C1MaxInlineLevel=2";

    private static final String SYSTEM = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    private static final boolean WINDOWS = SYSTEM.startsWith("windows");
    private static final boolean MAC = SYSTEM.startsWith("mac");

    private final Path root;
    private final Path built;
    private final Path work;
    private final Path dist;
    private final String version;
    private final boolean underWine;

    private Packager(Path root, String version, @Nullable String jars) {
        this.root = root;
        this.version = version;
        underWine = jars != null;
        built = root.resolve(jars == null ? "studio-app/target/launcher" : jars);
        work = root.resolve(underWine ? "target/dist-work-windows" : "target/dist-work");
        dist = root.resolve("target/dist");
    }

    /** Builds the packages. The arguments are the project's folder and its version. Under Wine, a third names the folder of the jars for Windows, and there is no installer. */
    public static void main(String[] args) throws IOException, InterruptedException {
        new Packager(Path.of(args[0]).toRealPath(), args[1], args.length > 2 ? args[2] : null).build();
    }

    private void build() throws IOException, InterruptedException {
        empty(work);
        if (underWine) Files.createDirectories(dist);
        else empty(dist);
        List<Path> jars = Stream.concat(list(built.resolve("lib")).stream(), Stream.of(built.resolve("pegbar.jar")))
                .toList();
        linkRuntime(jars);
        archiveClasses();
        Path input = gather(jars);
        Path icon = Files.write(
                work.resolve(WINDOWS ? "pegbar.ico" : MAC ? "pegbar.icns" : "pegbar.png"),
                WINDOWS ? AppIcon.ico() : MAC ? AppIcon.icns() : AppIcon.png());
        // macOS refuses a version that starts with 0.
        List<Object> named = List.of(
                "--name",
                "pegbar",
                "--app-version",
                MAC ? version.replaceFirst("^0\\.", "") : version,
                "--vendor",
                "Pegbar",
                "--description",
                "A studio for sprite atlases and character animation");
        List<Object> image = new ArrayList<>(List.of(
                "--type",
                "app-image",
                "--dest",
                work,
                "--input",
                input,
                "--runtime-image",
                work.resolve("runtime"),
                "--icon",
                icon,
                "--module",
                MAIN,
                "--java-options",
                OPTIONS + " " + WINDOW_OPTIONS));
        if (WINDOWS) {
            image.addAll(List.of(
                    "--add-launcher",
                    "pegbar-cli="
                            + Files.writeString(
                                    work.resolve("cli.properties"),
                                    "win-console=true\njava-options=" + OPTIONS + "\n")));
        }
        tool("jpackage", Stream.concat(named.stream(), image.stream()).toArray());
        String folder = MAC ? "pegbar.app" : "pegbar";
        if (!WINDOWS && !MAC) writeLinuxScript();
        String stem = "pegbar-" + version + "-" + (WINDOWS ? "windows" : MAC ? "macos" : "linux") + "-"
                + System.getProperty("os.arch");
        if (WINDOWS) {
            WindowsManifest.askForUtf8(work.resolve("pegbar/pegbar.exe"));
            WindowsManifest.askForUtf8(work.resolve("pegbar/pegbar-cli.exe"));
            tool("jar", "-c", "-M", "-f", dist.resolve(stem + ".zip"), "-C", work, folder);
        } else {
            run(null, List.of("tar", "-a", "-cf", dist.resolve(stem + ".tar.gz"), "-C", work, folder));
        }
        if (!WINDOWS || (!underWine && hasWix())) buildInstaller(named, folder);
        list(dist).forEach(System.out::println);
    }

    /** Makes a Java runtime that holds JavaFX, Pegbar and its libraries. */
    private void linkRuntime(List<Path> jars) throws IOException, InterruptedException {
        ApplicationModule module = new ApplicationModule();
        for (Path jar : jars) module.add(jar);
        Path joined = work.resolve("module.jar");
        module.write(joined);
        Path source =
                Files.writeString(work.resolve("module-info.java"), module.declaration(List.of(MODULES.split(","))));
        Path fx = built.resolve("fx");
        tool("javac", "-nowarn", "-p", fx, "--patch-module", ApplicationModule.NAME + "=" + joined, "-d", work, source);
        // With a main class, jlink works out the graph of modules now, and no start has to.
        tool("jar", "-u", "-0", "-f", joined, "-e", "pegbar.app.Main", "-C", work, "module-info.class");
        // The archives and installers compress the runtime anyway, and an uncompressed one starts sooner.
        tool(
                "jlink",
                "--module-path",
                fx + File.pathSeparator + joined,
                "--add-modules",
                ApplicationModule.NAME,
                "--no-header-files",
                "--no-man-pages",
                "--output",
                work.resolve("runtime"));
    }

    /** Looks for the WiX Toolset 3, without which jpackage cannot make an MSI. */
    private static boolean hasWix() {
        boolean found = System.getenv("WIX") != null
                || Stream.of(String.valueOf(System.getenv("PATH")).split(File.pathSeparator))
                        .anyMatch(folder -> new File(folder, "candle.exe").isFile());
        if (!found) System.err.println("The WiX Toolset 3 was not found, so there is a ZIP but no installer.");
        return found;
    }

    private void buildInstaller(List<Object> named, String folder) throws IOException, InterruptedException {
        List<Object> installer = new ArrayList<>(List.of(
                "--type",
                WINDOWS ? "msi" : MAC ? "dmg" : "deb",
                "--dest",
                dist,
                "--app-image",
                work.resolve(folder),
                "--license-file",
                root.resolve("LICENSE")));
        installer.addAll(
                WINDOWS
                        ? List.of("--win-menu")
                        : MAC
                                ? List.of()
                                : List.of(
                                        "--resource-dir",
                                        root.resolve("packaging/linux"),
                                        "--linux-app-category",
                                        "graphics",
                                        "--linux-deb-maintainer",
                                        "pegbar@example.org",
                                        "--linux-package-deps",
                                        "libgtk-3-0, libegl1"));
        tool("jpackage", Stream.concat(named.stream(), installer.stream()).toArray());
    }

    /**
     * Collects the files to package beside the runtime: the manual, the notices with every licence text that a jar carries, the
     * desktop entry and the shell completion.
     */
    private Path gather(List<Path> jars) throws IOException, InterruptedException {
        Path input = work.resolve("input");
        String notices = Files.readString(root.resolve("THIRD-PARTY.md"));
        for (Path jar : jars) {
            String name = String.valueOf(jar.getFileName());
            if (!name.contains(version)
                    && !name.equals("pegbar.jar")
                    && !notices.contains("`" + name.replaceFirst("[-.].*", "") + "`")) {
                throw new IOException(name + " is not in THIRD-PARTY.md; add its licence there");
            }
            try (FileSystem inside = FileSystems.newFileSystem(jar);
                    Stream<Path> entries = Files.walk(inside.getPath("/"))) {
                for (Path text : entries.filter(entry -> Files.isRegularFile(entry)
                                && entry.toString().matches("(?i).*(licen[sc]e|notice)[^/]*(?<!\\.class)"))
                        .toList()) {
                    copy(text, input.resolve("legal").resolve(name).resolve(String.valueOf(text.getFileName())));
                }
            }
        }
        try (Stream<Path> docs = Files.walk(root.resolve("docs"))) {
            for (Path file : Stream.concat(
                            docs.filter(Files::isRegularFile),
                            Stream.of("README.md", "LICENSE", "THIRD-PARTY.md").map(root::resolve))
                    .toList()) {
                copy(file, input.resolve(root.relativize(file)));
            }
        }
        copy(root.resolve("packaging/linux/pegbar.desktop"), input.resolve("pegbar.desktop"));
        run(input.resolve("pegbar.bash"), packedJava("-m", MAIN, "completion"));
        return input;
    }

    private void writeLinuxScript() throws IOException {
        Files.writeString(
                work.resolve("pegbar/bin/pegbar"),
                Files.readString(root.resolve("packaging/linux/pegbar"))
                        .replace("JAVA_OPTIONS", OPTIONS)
                        .replace("WINDOW_OPTIONS", WINDOW_OPTIONS));
    }

    /** Records the classes that the commands and the window load, and archives them in the runtime, where every start finds them. */
    private void archiveClasses() throws IOException, InterruptedException {
        Path classes = work.resolve("classes.list");
        ProcessBuilder rehearsal = new ProcessBuilder(packedJava(
                        "-XX:TieredStopAtLevel=1",
                        "-XX:DumpLoadedClassList=" + classes,
                        "-Dpegbar.rehearsalSeconds=600",
                        "-m",
                        ApplicationModule.NAME + "/pegbar.app.ClassArchiveWarmUp",
                        root.resolve("samples/projects").toString(),
                        "commands",
                        "window"))
                .redirectErrorStream(true)
                .redirectOutput(work.resolve("rehearsal.log").toFile());
        rehearsal
                .environment()
                .put("PEGBAR_HOME", work.resolve("rehearsal-home").toString());
        if (rehearsal.start().waitFor() != 0) {
            System.err.println("The window could not be rehearsed, so it will start more slowly in these packages."
                    + " Build them on a desktop, or under xvfb-run. See " + work.resolve("rehearsal.log"));
        }
        run(work.resolve("share.log"), packedJava("-Xshare:dump", "-XX:SharedClassListFile=" + classes, "-m", MAIN));
    }

    /** The command that starts the package's own runtime, with the options that its launchers give. */
    private List<String> packedJava(String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(work.resolve("runtime/bin/java").toString()));
        command.addAll(List.of(OPTIONS.split(" ")));
        command.addAll(List.of(arguments));
        return command;
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(requireNonNull(to.getParent()));
        Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
    }

    private static void empty(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(Files.createDirectories(folder))) {
            for (Path path : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                // Windows does not delete a read-only file, such as a launcher or an archive of classes.
                if (WINDOWS) Files.setAttribute(path, "dos:readonly", false);
                Files.delete(path);
            }
        }
    }

    private static Path binary(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    private static void tool(String name, Object... arguments) throws IOException, InterruptedException {
        run(null, Stream.concat(Stream.of(binary(name)), Stream.of(arguments)).toList());
    }

    private static void run(@Nullable Path output, List<?> command) throws IOException, InterruptedException {
        ProcessBuilder process =
                new ProcessBuilder(command.stream().map(Object::toString).toList()).inheritIO();
        // The usual level takes minutes for a .deb, and saves little.
        process.environment().putIfAbsent("DPKG_DEB_COMPRESSOR_LEVEL", "1");
        if (output != null) process.redirectOutput(output.toFile());
        if (process.start().waitFor() != 0) throw new IOException(command.get(0) + " failed; see its messages above");
    }
}
