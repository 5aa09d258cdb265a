package pegbar.io.rules;

import java.util.ArrayList;
import java.util.List;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.model.compare.SuspectFrame;
import pegbar.model.compare.SuspectFrameFinder;
import pegbar.model.field.FieldRole;

/** Finds the frames that a tester should look at, in every clip and facing. */
final class SuspectFramesRule implements Rule {
    @Override
    public Need needs() {
        return Need.PIXELS;
    }

    @Override
    public Cost cost() {
        return Cost.VERY_SLOW;
    }

    @Override
    public List<Problem> check(RuleInput input) {
        Document document = input.document();
        PlayableCharacter playable = input.playable();
        SuspectFrameFinder finder =
                new SuspectFrameFinder(input.sheets().characterPixels(playable, input::awaitPixels));
        List<Problem> problems = new ArrayList<>();
        try {
            for (Clip clip : playable.character().clips()) {
                FieldReference subject = FieldReference.of(playable.character(), clip, FieldRole.NAME);
                for (Facing facing : clip.isDirectional() ? List.of(Facing.values()) : List.of(playable.facing())) {
                    List<Pose> poses = playable.withFacing(facing).poses(clip);
                    for (SuspectFrame suspect :
                            finder.findIn(poses, playable.timeline(clip).loops())) {
                        Frame frame = poses.get(suspect.frame()).frame();
                        problems.add(Problem.of(
                                        Severity.NOTE,
                                        suspect.kind().code(),
                                        document.format().isAtlas() ? document.locate(frame) : document.locate(subject),
                                        "frame " + suspect.frame() + " of \"" + clip.name() + "\""
                                                + (clip.isDirectional() ? ", facing " + facing.id() : "") + ": "
                                                + suspect.message() + "; if that is not meant, "
                                                + suspect.kind().remedy())
                                .withSubject(subject)
                                .withFrame(frame));
                    }
                }
            }
        } catch (InputException e) {
            problems.add(e.problem());
        }
        return problems;
    }
}
