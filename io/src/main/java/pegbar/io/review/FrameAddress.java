package pegbar.io.review;

import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.paths.SlashPaths;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;

/** Identifies one frame of a file, as the command line does. A null component means the file's default. */
public record FrameAddress(
        @Nullable String character,
        @Nullable String clip,
        @Nullable Integer frame,
        @Nullable StageSide side,
        @Nullable Facing facing) {
    public static final FrameAddress NONE = new FrameAddress(null, null, null, null, null);

    /** Throws if the file has no such character, clip or frame. The message suggests the nearest name. */
    public void check(OpenFile file) {
        CharacterDef own = file.character(character);
        Clip named = file.clip(own, clip);
        int count = file.playable(own).timeline(named).size();
        if (frame != null && (frame < 0 || frame >= count)) {
            throw new InputException(
                    ProblemCode.NO_SUCH_FRAME,
                    file.path(),
                    "\"" + named.name() + "\" has no frame " + frame + "; its frames are 0 to " + (count - 1));
        }
    }

    /** Returns the command that opens this frame, quoted for a POSIX shell. */
    public String command(Path file) {
        StringBuilder out = new StringBuilder("pegbar ")
                .append(quoted((SlashPaths.of(file).startsWith("-") ? "./" : "") + SlashPaths.of(file)));
        BiConsumer<String, String> option = (name, value) -> out.append(" --")
                .append(name)
                .append(value.startsWith("-") ? '=' : ' ')
                .append(quoted(value));
        if (character != null) option.accept("character", character);
        if (clip != null) option.accept("clip", clip);
        if (frame != null) option.accept("frame", frame.toString());
        if (side != null) option.accept("side", side.id());
        if (facing != null) option.accept("facing", facing.id());
        return out.toString();
    }

    private static String quoted(String word) {
        return word.matches("[\\w./:@+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
