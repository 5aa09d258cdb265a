package pegbar.io.format;

import java.nio.file.Path;
import java.util.Map;

/** Writes an export that holds a character's boxes, events and movement numbers itself, such as a Godot scene. */
public interface GameplayScene {
    /** Whether the file exists, and an earlier export has put a character's gameplay into it. */
    boolean isHeldBy(Path file);

    /** What a new scene holds, with or without a character's gameplay, as a sentence. */
    String describeContents(boolean withGameplay);

    /** What the user must do in the game's editor before the exported hero moves, in sentences. */
    String nextStep(Path file);

    /**
     * The bytes of the scene and of the files that go with it. What the user has added to them stays.
     *
     * @param fresh what the {@link AtlasOutput}'s writer has made of the frames
     */
    Map<Path, byte[]> files(Path file, String fresh, PackedGameplay gameplay);
}
