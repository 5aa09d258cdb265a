package pegbar.ui.state;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import pegbar.io.Limits;
import pegbar.io.scene.SceneFile;
import pegbar.model.scene.SceneDef;

/** An open scene. */
public final class SceneTab {
    final Path path;

    /** As it was first read, which is what its entities' ids refer to. */
    SceneFile file;

    SceneDef saved;
    byte[] bytes;

    SceneTab(Path path, byte[] bytes) {
        this.path = path;
        this.bytes = bytes;
        file = SceneFile.read(path, bytes);
        saved = file.scene();
    }

    public Path path() {
        return path;
    }

    public String name() {
        return String.valueOf(path.getFileName());
    }

    boolean wasChangedOutside() {
        return Files.exists(path) && !Arrays.equals(bytes, Limits.read(path, Limits.TEXT_BYTES));
    }
}
