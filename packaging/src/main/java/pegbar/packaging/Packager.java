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
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a portable archive and this system's installer in {@code target/dist}, from what the launcher's build laid out. */
public final class Packager {
    private static final String MODULES =
            "java.desktop,java.logging,java.management,java.naming,java.sql,jdk.unsupported,jdk.charsets,jdk.dynalink,javafx.controls";
    private static final String OPTIONS = "-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=60";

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
        Path input = gather();
        tool(
                "jlink",
                "--module-path",
                built.resolve("fx"),
                "--add-modules",
                MODULES,
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                // The ZIP compresses the runtime anyway, and an uncompressed one is quicker to build and to start.
                "--compress",
                WINDOWS ? 0 : 2,
                "--output",
                work.resolve("runtime"));
        archiveClasses(input);
        Path icon = Files.write(
                work.resolve(WINDOWS ? "pegbar.ico" : MAC ? "pegbar.icns" : "pegbar.png"),
                WINDOWS ? AppIcon.ico() : MAC ? AppIcon.icns() : AppIcon.png());
        // PackageClassArchive fills this file on the user's computer.
        if (WINDOWS) Files.createFile(input.resolve("classes.options"));
        String options = OPTIONS + (WINDOWS ? " -XX:VMOptionsFile=$APPDIR/classes.options" : "");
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
                "--main-jar",
                "pegbar.jar",
                "--main-class",
                "pegbar.app.Main",
                "--java-options",
                options + " " + WINDOW_OPTIONS));
        if (WINDOWS) {
            image.addAll(List.of(
                    "--add-launcher",
                    "pegbar-cli="
                            + Files.writeString(
                                    work.resolve("cli.properties"),
                                    "win-console=true\njava-options=" + options + "\n")));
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
     * Collects the files to package: the jars, the manual, the notices with every licence text that a jar carries, the
     * desktop entry and the shell completion.
     */
    private Path gather() throws IOException, InterruptedException {
        Path input = work.resolve("input");
        List<Path> jars = Stream.concat(list(built.resolve("lib")).stream(), Stream.of(built.resolve("pegbar.jar")))
                .toList();
        String notices = Files.readString(root.resolve("THIRD-PARTY.md"));
        for (Path jar : jars) {
            String name = String.valueOf(jar.getFileName());
            if (!name.contains(version)
                    && !name.equals("pegbar.jar")
                    && !notices.contains("`" + name.replaceFirst("[-.].*", "") + "`")) {
                throw new IOException(name + " is not in THIRD-PARTY.md; add its licence there");
            }
            copy(jar, input.resolve(name));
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
        run(
                input.resolve("pegbar.bash"),
                List.of(
                        binary("java"),
                        "-cp",
                        jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                        "pegbar.app.Main",
                        "completion"));
        return input;
    }

    private void writeLinuxScript() throws IOException {
        Files.writeString(
                work.resolve("pegbar/bin/pegbar"),
                Files.readString(root.resolve("packaging/linux/pegbar"))
                        .replace("JAVA_OPTIONS", OPTIONS)
                        .replace("WINDOW_OPTIONS", WINDOW_OPTIONS)
                        .replace("BUILD_ID", UUID.randomUUID().toString()));
    }

    /**
     * Records the classes that the commands and the window load, and archives those of the JDK and JavaFX in the runtime. An
     * archive of Pegbar's own classes is valid for only one folder, so the package makes that later, from the same list.
     */
    private void archiveClasses(Path input) throws IOException, InterruptedException {
        Path java = work.resolve("runtime/bin/java");
        Path classes = input.resolve("classes.list");
        ProcessBuilder rehearsal = new ProcessBuilder(
                        java.toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:DumpLoadedClassList=" + classes,
                        "-cp",
                        input + File.separator + "*",
                        "pegbar.app.ClassArchiveWarmUp",
                        root.resolve("samples/projects").toString(),
                        "commands",
                        "window")
                .redirectErrorStream(true)
                .redirectOutput(work.resolve("rehearsal.log").toFile());
        rehearsal
                .environment()
                .put("PEGBAR_HOME", work.resolve("rehearsal-home").toString());
        if (rehearsal.start().waitFor() != 0) {
            System.err.println("The window could not be rehearsed, so it will start more slowly in these packages."
                    + " Build them on a desktop, or under xvfb-run. See " + work.resolve("rehearsal.log"));
        }
        run(work.resolve("share.log"), List.of(java, "-Xshare:dump", "-XX:SharedClassListFile=" + classes));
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
        if (output != null) process.redirectOutput(output.toFile());
        if (process.start().waitFor() != 0) throw new IOException(command.get(0) + " failed; see its messages above");
    }
}
