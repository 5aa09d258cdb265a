package pegbar.model.check;

import java.util.List;
import java.util.function.UnaryOperator;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;

/**
 * A change that removes a problem. It changes one of three things: the character, frames of its atlases, or the way
 * that the text of the problem's file is written.
 *
 * @param isSafe whether it may be applied without anyone looking
 */
public record Fix(
        String label, boolean isSafe, UnaryOperator<CharacterDef> character, List<Frame> frames, boolean changesText) {
    public static Fix ofCharacter(String label, boolean safe, UnaryOperator<CharacterDef> change) {
        return new Fix(label, safe, change, List.of(), false);
    }

    public static Fix ofFrames(String label, boolean safe, List<Frame> frames) {
        return new Fix(label, safe, UnaryOperator.identity(), List.copyOf(frames), false);
    }

    public static Fix ofText(String label) {
        return new Fix(label, true, UnaryOperator.identity(), List.of(), true);
    }

    static Fix ofClip(String label, boolean safe, Clip clip, UnaryOperator<Clip> change) {
        return ofCharacter(label, safe, character -> character.withClip(clip.id(), change));
    }

    public CharacterDef apply(CharacterDef before) {
        return character.apply(before);
    }
}
