package pegbar.io.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.image.ImageFile;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.check.SheetChecks;

/** Checks each sheet: its atlas's text, its image's size, and the names and rectangles of its frames. */
final class SheetContentsRule implements Rule {
    @Override
    public Need needs() {
        return Need.TEXT;
    }

    @Override
    public List<Problem> check(RuleInput input) {
        List<Problem> problems = new ArrayList<>(input.document().problems(input.character()));
        Predicate<Frame> played = input.document().format().isAtlas() ? frame -> true : playedBy(input.playable());
        for (int i = 0; i < input.sheets().pages().size(); i++) {
            CharacterSheets.Image page = input.sheets().pages().get(i);
            CharacterSheets.AtlasFile atlas = page.atlas();
            ImageFile image = page.file();
            if (atlas != null && page.pageInAtlas() == 0) {
                problems.addAll(atlas.document().problems());
            }
            if (image != null) {
                SheetChecks.checkImageSize(
                                FilePosition.of(image.path().toString()),
                                page.size(),
                                input.context().maxSize())
                        .ifPresent(problems::add);
            }
            input.sheetChecks(i).ifPresent(checks -> {
                if (atlas != null && atlas.document().format().findsFramesByPrefix()) {
                    checks.checkDuplicateNames(played).ifPresent(problems::add);
                }
                if (image != null) {
                    checks.checkFramesOutsideImage(page.size(), played)
                            .map(problem -> atlas == null ? ofOwnCut(problem) : problem)
                            .ifPresent(problems::add);
                }
            });
        }
        return problems;
    }

    /** A character's own regions are all played, and no tool has cropped their image, so each fault is one step worse. */
    private static Problem ofOwnCut(Problem outside) {
        return outside.withSeverity(
                outside.severity() == Severity.NOTE ? Severity.WARNING : Severity.ERROR,
                outside.message().substring(0, outside.message().lastIndexOf("; "))
                        + "; correct the region, or restore the image");
    }

    /** Tests whether the character plays a frame of the same name. The clips are read only when the first frame is tested. */
    private static Predicate<Frame> playedBy(PlayableCharacter playable) {
        Set<String> names = new HashSet<>();
        Iterator<Clip> clips = playable.character().clips().iterator();
        return frame -> {
            clips.forEachRemaining(clip -> playable.timeline(clip).frames().forEach(one -> names.add(one.name())));
            return names.contains(frame.name());
        };
    }
}
