package pegbar.model.playtest;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.clip.Ticks;
import pegbar.model.field.FieldRole;

/**
 * How an attack's frames divide. Start-up is before the first frame with a hit box, and recovery is after the last one.
 * An attack without hit boxes is all start-up.
 *
 * @param startUp a number of the clip's frames, as are the other two
 */
public record AttackPhases(PlatformerHero.Move move, int startUp, int active, int recovery) {
    public static AttackPhases of(PlatformerHero.Move move) {
        int size = move.timeline().size();
        int[] hitting = IntStream.range(0, size)
                .filter(index -> !move.boxesAt(index, "hit").isEmpty())
                .toArray();
        if (hitting.length == 0) return new AttackPhases(move, size, 0, 0);
        int end = hitting[hitting.length - 1] + 1;
        return new AttackPhases(move, hitting[0], end - hitting[0], size - end);
    }

    /** The clip of the attack role, and every other clip that has a hit box. */
    public static List<AttackPhases> allOf(PlayableCharacter playable) {
        Optional<Clip> assigned = PlatformerRole.ATTACK.clipOf(playable.character());
        return playable.character().clips().stream()
                .filter(clip -> assigned.equals(Optional.of(clip))
                        || ClipMarker.of(clip).stream()
                                .anyMatch(marker -> marker.role() == FieldRole.BOXES
                                        && marker.kind().equals("hit")))
                .flatMap(clip -> PlatformerHero.Move.of(playable, clip).stream())
                .map(AttackPhases::of)
                .toList();
    }

    public double startUpSeconds() {
        return seconds(0, startUp);
    }

    public double activeSeconds() {
        return seconds(startUp, active);
    }

    public double recoverySeconds() {
        return seconds(startUp + active, recovery);
    }

    private double seconds(int first, int count) {
        return Ticks.toSeconds(
                move.timeline().startOf(first + count) - move.timeline().startOf(first));
    }
}
