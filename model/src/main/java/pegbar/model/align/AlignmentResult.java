package pegbar.model.align;

import java.util.List;
import java.util.stream.Collectors;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.edit.Edit;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.geom.Vec2;

/**
 * What auto-align made of one clip.
 *
 * @param move how far its art has to go on the stage; zero if it is left alone
 * @param confidence from 0 to 1
 * @param doubt why a clip whose feet were found is left alone all the same; empty if there is no such reason
 */
public record AlignmentResult(int clip, Vec2 move, double confidence, String doubt) {
    /** Below this a pose is left alone. */
    public static final double MIN_CONFIDENCE = 0.6;

    /** One edit that moves the clips that were matched with confidence. */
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
