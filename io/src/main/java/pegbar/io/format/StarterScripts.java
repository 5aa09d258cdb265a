package pegbar.io.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import pegbar.io.Limits;

/** The scripts that an export puts into a game. They are constant texts, so no name from a user's file becomes code. */
public final class StarterScripts {
    private StarterScripts() {}

    /** What a script's file must hold. A file that exists belongs to the user, and keeps its bytes. */
    public static byte[] bytesFor(Path file, Class<?> owner, String resource) {
        if (Files.isRegularFile(file)) return Limits.read(file, Limits.TEXT_BYTES);
        try (InputStream text = requireNonNull(owner.getResourceAsStream(resource))) {
            return text.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
