package pegbar.model.align;

import java.util.List;
import java.util.stream.Collectors;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.edit.Edit;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.geom.Vec2;

/**
 * The result of auto-align for one clip.
 *
 * @param move how far the clip's art must move, in world coordinates; zero if it is not moved
 * @param confidence from 0 to 1
 * @param doubt the reason why the clip is not moved although its feet were found; empty if there is no such reason
 */
public record AlignmentResult(int clip, Vec2 move, double confidence, String doubt) {
    /** A pose with a lower confidence than this is not moved. */
    public static final double MIN_CONFIDENCE = 0.6;

    /** Returns one edit that moves the clips that were matched with confidence. */
    public static Edit<CharacterDef> edit(PlayableCharacter playable, List<AlignmentResult> all) {
        return new Edit<>(
                "Auto-align",
                OffsetEdits.move(
                                playable,
                                all.stream()
                                        .filter(AlignmentResult::isConfident)
                                        .collect(Collectors.toMap(AlignmentResult::clip, AlignmentResult::move)))
                        .change());
    }

    public boolean isConfident() {
        return confidence >= MIN_CONFIDENCE;
    }

    public long confidencePercent() {
        return (long) Math.floor(100 * confidence);
    }
}
