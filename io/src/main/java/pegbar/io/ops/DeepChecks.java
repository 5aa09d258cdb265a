package pegbar.io.ops;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.workspace.SheetIndex;
import pegbar.io.workspace.Sheets;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.check.Subject;
import pegbar.model.clip.Facing;
import pegbar.model.compare.Suspect;
import pegbar.model.compare.Suspects;
import pegbar.model.field.Role;
import pegbar.model.image.Page;
import pegbar.model.layer.Coverage;
import pegbar.model.layer.Layer;

/** The checks that have to look beyond a character's own texts: at its neighbours, or at pixels. */
public final class DeepChecks {
    private DeepChecks() {}

    /** Frames that neither this character nor {@code others}, given an atlas's real path, play. */
    public static List<Problem> unused(Document document, Figure figure, Sheets sheets, Function<Path, BitSet> others) {
        List<Problem> problems = new ArrayList<>();
        for (int page = 0;
                page < sheets.pages().size()
                        && sheets.complete()
                        && !document.format().isAtlas();
                page++) {
            Sheets.AtlasFile atlas = sheets.atlasFile(page).orElse(null);
            if (atlas == null) continue;
            BitSet played = SheetIndex.playedBy(figure, page);
            if (atlas.document().atlas().frames().stream().allMatch(frame -> played.get(frame.id()))) continue;
            played.or(others.apply(atlas.path()));
            sheets.checks(page).flatMap(checks -> checks.unused(played)).ifPresent(problems::add);
        }
        return problems;
    }

    /** Where the layers of a character have no pixels. It waits for each image to be decoded. */
    public static List<Problem> gaps(
            Document document, CharacterDef character, Sheets sheets, Function<ImageFile, Page> pages) {
        if (!Layer.areUsedBy(character)
                || sheets.images().size() < sheets.pages().size()) {
            return List.of();
        }
        try {
            return Coverage.of(Layer.of(character), sheets.atlas(), sheets.pixels(pages)).gaps().stream()
                    .map(gap -> Problem.of(
                            Severity.NOTE,
                            "layer-gap",
                            document.locate(Subject.of(character, Role.LAYERS)),
                            gap + "; give it art there, or leave that animation out of the game"))
                    .toList();
        } catch (InputException e) {
            return List.of(e.problem());
        }
    }

    /** The frames that a tester should look at, in every clip and facing. It waits for each image to be decoded. */
    public static List<Problem> suspects(
            Document document, Figure figure, Sheets sheets, Function<ImageFile, Page> pages) {
        Suspects finder = new Suspects(sheets.footage(figure, pages));
        List<Problem> problems = new ArrayList<>();
        try {
            for (Clip clip : figure.character().clips()) {
                Subject subject = Subject.of(figure.character(), clip, Role.NAME);
                for (Facing facing : clip.isDirectional() ? List.of(Facing.values()) : List.of(figure.facing())) {
                    List<Pose> poses = figure.turned(facing).poses(clip);
                    for (Suspect suspect :
                            finder.in(poses, figure.timeline(clip).loops())) {
                        Frame frame = poses.get(suspect.frame()).frame();
                        problems.add(Problem.of(
                                        Severity.NOTE,
                                        suspect.kind().code(),
                                        document.format().isAtlas() ? document.locate(frame) : document.locate(subject),
                                        "frame " + suspect.frame() + " of \"" + clip.name() + "\""
                                                + (clip.isDirectional() ? ", facing " + facing.id() : "") + ": "
                                                + suspect.message() + "; if that is not meant, "
                                                + suspect.kind().remedy())
                                .about(subject)
                                .showing(frame));
                    }
                }
            }
        } catch (InputException e) {
            problems.add(e.problem());
        }
        return problems;
    }

    /** What the pixels show. It waits for each image to be decoded. */
    public static List<Problem> pixels(Sheets sheets, Function<ImageFile, Page> pages) {
        List<Problem> problems = new ArrayList<>();
        for (int page = 0; page < sheets.pages().size(); page++) {
            try {
                Page pixels = sheets.image(page).map(pages).orElse(null);
                if (pixels != null) {
                    sheets.checks(page)
                            .flatMap(checks -> checks.touching(pixels))
                            .ifPresent(problems::add);
                }
            } catch (InputException e) {
                problems.add(e.problem());
            }
        }
        return problems;
    }
}
