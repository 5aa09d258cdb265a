package pegbar.io.stage;

import java.util.Optional;
import pegbar.io.syntax.SourceText;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.StageDef;

/** One stage file as it was read. It never changes: each save patches the original text. */
interface StageFile {
    SourceText source();

    StageDef stage();

    /** The text with the positions, scales, camera offsets and order of an edited stage. */
    String write(StageDef edited);

    /** The offset in the text at which an item starts; 0 if the text does not have it. */
    int offsetOf(String itemId);

    /** The folder of the base game, such as {@code week6}, whose images the stage looks in first. It may be empty. */
    default String library() {
        return "";
    }

    /** The size in pixels that the file gives a prop in place of a scale. A side of 0 keeps the picture's shape. */
    default Optional<Vec2> fixedSize(String itemId) {
        return Optional.empty();
    }
}
