package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Gives the Windows package an archive of Pegbar's classes, which shortens every later start. An archive is valid for only one
 * folder, so it cannot be shipped. The launchers read its name from a file of JVM options, which is empty at first.
 */
public final class PackageClassArchive {
    private static final long DELAY_SECONDS = 8;

    private PackageClassArchive() {}

    /** Makes the archive in the background, once the window has had time to open. It does nothing outside that package. */
    public static void makeSoon() {
        String launcher = System.getProperty("jpackage.app-path");
        if (launcher == null) return;
        CompletableFuture.delayedExecutor(DELAY_SECONDS, TimeUnit.SECONDS).execute(() -> {
            try {
                make(Path.of(launcher));
            } catch (IOException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "the classes were not archived", e);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private static void make(Path launcher) throws IOException, InterruptedException {
        Path options = launcher.resolveSibling("app/classes.options");
        Path archive = options.resolveSibling("classes.jsa");
        if (!Files.isWritable(options)) return;
        String wanted = option("SharedArchiveFile", archive);
        boolean accepted = System.getProperty("java.vm.info", "").contains("sharing");
        if (accepted && Files.readString(options).equals(wanted)) return;

        Path draft = options.resolveSibling("classes.draft");
        ProcessBuilder dump = new ProcessBuilder(launcher.toString(), "--version")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        // The JVM reads this variable last, so it overrules the launcher's own options.
        dump.environment()
                .put(
                        "_JAVA_OPTIONS",
                        "-Xshare:dump " + option("SharedClassListFile", options.resolveSibling("classes.list")) + " "
                                + option("SharedArchiveFile", draft));
        if (dump.start().waitFor() != 0) return;
        // The JVM marks an archive as read-only, and Windows does not replace such a file.
        Files.setAttribute(draft, "dos:readonly", false);
        Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
        AtomicWriter.PLAIN.write(options, wanted.getBytes(UTF_8));
    }

    private static String option(String name, Path file) {
        return "\"-XX:" + name + "=" + file + "\"";
    }
}
