package pegbar.app.toy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.cli.Cli;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.format.Format;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.ui.shell.DialogPrompts;

/**
 * A format needs only its classes and one line in a service file. Pegbar is loaded a second time with that line on its
 * class path, so that other tests never see the toy format.
 */
class ToyFormatTest {
    @Test
    void aRegisteredFormatOpensPacksAndIsOffered(@TempDir Path folder) throws Exception {
        assertFalse(DialogPrompts.openFilter().getExtensions().contains("*.toy"));
        Path plugin = folder.resolve("plugin");
        Fixtures.write(plugin.resolve("META-INF/services/" + Format.class.getName()), ToyFormat.class.getName());
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        classPath.add(plugin.toUri().toURL());
        try (URLClassLoader loader =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Class<?> checks = loader.loadClass(WithToyFormat.class.getName());
            ((Callable<?>) checks.getConstructor(Path.class).newInstance(folder)).call();
        }
    }

    /** The checks that run in the second copy of Pegbar. */
    public record WithToyFormat(Path folder) implements Callable<Path> {
        @Override
        public Path call() throws IOException {
            int red = 0xFFFF0000;
            int blue = 0xFF0000FF;
            TestImages.png(folder.resolve("in/walk0.png"), 2, 1, 0, red);
            TestImages.png(folder.resolve("in/walk1.png"), 2, 1, blue, 0);
            Path atlas = folder.resolve("out/hero.toy");
            Path again = folder.resolve("again/hero.toy");

            run("pack", folder.resolve("in"), "-o", atlas);
            run("pack", atlas, "--format", "toy", "--padding", "7", "-o", again);
            assertEquals(List.of(List.of(2, 1, 0, red), List.of(2, 1, blue, 0)), TestImages.frames(atlas));
            assertEquals(TestImages.frames(atlas), TestImages.frames(again));
            assertTrue(run("inspect", atlas).contains("toy atlas"));

            assertTrue(DialogPrompts.openFilter().getExtensions().contains("*.toy"));
            assertEquals(
                    List.of(atlas),
                    FolderListing.of(folder.resolve("out")).stream()
                            .map(FolderListing.Entry::path)
                            .toList());
            assertEquals(List.of(atlas), GameFileSearch.findCandidatesUnder(folder.resolve("out"), problem -> {}));
            String help = run("pack", "--help").replaceAll("\\s+", "");
            assertTrue(help.contains(",toy.Default") && help.contains("or.toy;"), help);
            assertTrue(run("completion").contains("toy"));
            return atlas;
        }

        private String run(Object... arguments) {
            StringWriter text = new StringWriter();
            PrintWriter out = new PrintWriter(text);
            String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
            int status = Cli.run(words, out, out, UserFolders.in(folder.resolve("home")), (paths, roots, at) -> {});
            assertEquals(0, status, text.toString());
            return text.toString();
        }
    }
}
