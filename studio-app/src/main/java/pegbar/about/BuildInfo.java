package pegbar.about;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** What the build wrote down about itself. */
public final class BuildInfo {
    private BuildInfo() {}

    public static String version() {
        try (InputStream in = requireNonNull(BuildInfo.class.getResourceAsStream("build.properties"))) {
            Properties build = new Properties();
            build.load(in);
            return build.getProperty("version", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
