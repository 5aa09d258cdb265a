package pegbar.io.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the game engines that read an {@link AtlasOutput} need, beyond what its format can hold.
 *
 * @param withoutRotation an engine that reads the output but draws rotated frames wrongly; null if there is none
 * @param positionKeys whether the frames of a new file are named "0", "1" and so on
 * @param animationFile a second file that holds the animations; null if there is none
 */
public record EngineNeeds(
        @Nullable String withoutRotation,
        boolean positionKeys,
        @Nullable AnimationFile animationFile) {
    public static final EngineNeeds NONE = new EngineNeeds(null, false, null);

    /** For an output that serves Phaser among other engines. */
    public static final EngineNeeds UPRIGHT_IN_PHASER = new EngineNeeds("Phaser", false, null);

    /** A file beside an atlas that lists its animations. It refers to the atlas by a key, which is the atlas's name. */
    public interface AnimationFile {
        /** What follows the atlas's name in the name of this file. */
        String fileEnding();

        /** The text of a new file. The animations refer to their frames by positions in {@code frameNames}. */
        String write(String key, List<BundleAnimation> animations, List<String> frameNames);

        /** The bytes of an existing file with the animations written into it. It keeps what the animations do not tell. */
        byte[] update(Path file, String key, List<BundleAnimation> animations, List<String> frameNames);

        /** The bytes of an existing file, with its frames taken from the atlas of another key. */
        byte[] withKey(Path file, String oldKey, String newKey);

        /** The script with which this engine reads a character's boxes and events, by its file. {@code stem} has no ending. */
        Map<Path, byte[]> gameplayLoader(Path stem);
    }
}
