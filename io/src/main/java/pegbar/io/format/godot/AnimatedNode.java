package pegbar.io.format.godot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.CharacterDef;

/**
 * Where one character of a Godot file comes from.
 *
 * @param section its node, or its SpriteFrames if no node uses that
 * @param frames null if an AnimationPlayer keys the node, or if its SpriteFrames cannot be read
 * @param resourceFiles the other resources that its animations are read from, as the file names them
 * @param fieldsReadOnly why the node's own fields cannot be edited; empty if they can
 * @param clipsReadOnly why its animations cannot be edited; empty if they can
 */
record AnimatedNode(
        CharacterDef character,
        GodotSection section,
        @Nullable SpriteFrames frames,
        List<String> resourceFiles,
        String fieldsReadOnly,
        String clipsReadOnly) {}
