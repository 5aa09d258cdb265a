package pegbar.io.ops.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.PlayedFramesIndex;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.clip.Facing;
import pegbar.model.compare.SuspectFrame;
import pegbar.model.compare.SuspectFrameFinder;
import pegbar.model.field.FieldRole;
import pegbar.model.image.Page;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerCoverage;

/** The checks that have to look beyond a character's own texts: at its neighbours, or at pixels. */
public final class PixelAndUsageChecks {
    private PixelAndUsageChecks() {}

    /** Frames that neither this character nor {@code others}, given an atlas's real path, play. */
    public static List<Problem> checkUnusedFrames(
            Document document, PlayableCharacter playable, CharacterSheets sheets, Function<Path, BitSet> others) {
        List<Problem> problems = new ArrayList<>();
        for (int page = 0;
                page < sheets.pages().size()
                        && sheets.complete()
                        && !document.format().isAtlas();
                page++) {
            CharacterSheets.AtlasFile atlas = sheets.atlasFile(page).orElse(null);
            if (atlas == null) continue;
            BitSet played = PlayedFramesIndex.playedBy(playable, page);
            if (atlas.document().atlas().frames().stream().allMatch(frame -> played.get(frame.id()))) continue;
            played.or(others.apply(atlas.path()));
            sheets.checks(page)
                    .flatMap(checks -> checks.checkUnusedFrames(played))
                    .ifPresent(problems::add);
        }
        return problems;
    }

    /** Where the layers of a character have no pixels. It waits for each image to be decoded. */
    public static List<Problem> checkLayerGaps(
            Document document, CharacterDef character, CharacterSheets sheets, Function<ImageFile, Page> pages) {
        if (!Layer.areUsedBy(character)
                || sheets.images().size() < sheets.pages().size()) {
            return List.of();
        }
        try {
            return LayerCoverage.of(Layer.of(character), sheets.atlas(), sheets.pixels(pages)).gaps().stream()
                    .map(gap -> Problem.of(
                            Severity.NOTE,
                            ProblemCode.LAYER_GAP,
                            document.locate(FieldReference.of(character, FieldRole.LAYERS)),
                            gap + "; give it art there, or leave that animation out of the game"))
                    .toList();
        } catch (InputException e) {
            return List.of(e.problem());
        }
    }

    /** The frames that a tester should look at, in every clip and facing. It waits for each image to be decoded. */
    public static List<Problem> checkSuspectFrames(
            Document document, PlayableCharacter playable, CharacterSheets sheets, Function<ImageFile, Page> pages) {
        SuspectFrameFinder finder = new SuspectFrameFinder(sheets.characterPixels(playable, pages));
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

    /** What the pixels show. It waits for each image to be decoded. */
    public static List<Problem> checkPixels(CharacterSheets sheets, Function<ImageFile, Page> pages) {
        List<Problem> problems = new ArrayList<>();
        for (int page = 0; page < sheets.pages().size(); page++) {
            try {
                Page pixels = sheets.image(page).map(pages).orElse(null);
                if (pixels != null) {
                    sheets.checks(page)
                            .flatMap(checks -> checks.checkEdgeBleed(pixels))
                            .ifPresent(problems::add);
                }
            } catch (InputException e) {
                problems.add(e.problem());
            }
        }
        return problems;
    }
}
