package pegbar.io.ops.align;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.image.ImageFile;
import pegbar.model.align.AlignmentResult;
import pegbar.model.align.PoseAligner;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.image.Page;

/** Sets a character's offsets so that its poses stand where its reference pose stands. */
public record AutoAlign(PlayableCharacter playable, Clip reference, List<AlignmentResult> alignments) {
    /** Aligns each of the clips, except the reference itself. This call waits for the images that it needs. */
    public static AutoAlign of(
            PlayableCharacter playable,
            CharacterSheets sheets,
            Clip reference,
            List<Clip> clips,
            PoseAligner.Chosen chosen,
            Function<ImageFile, Page> pages) {
        return new AutoAlign(
                playable,
                reference,
                PoseAligner.align(
                        playable,
                        reference,
                        clips.stream()
                                .filter(clip -> clip.id() != reference.id())
                                .toList(),
                        chosen,
                        frame -> Optional.of(frame).filter(sheets::canDraw).map(same -> sheets.pixels(frame, pages))));
    }

    /** Aligns a file's clips by name. By default it aligns all clips, and the reference is the idle. */
    public static AutoAlign of(OpenFile file, @Nullable String to, List<String> names) {
        return of(file, to, names, null);
    }

    /** Aligns a file's clips by name, for one side of the stage. If the side is null, it is guessed. */
    public static AutoAlign of(OpenFile file, @Nullable String to, List<String> names, @Nullable StageSide side) {
        CharacterDef character = file.character(null);
        if (file.document().format().isAtlas()
                || !Fields.withDefaults(character.clipSpecs()).has(FieldRole.OFFSET)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file.path(),
                    "a " + file.document().format().title()
                            + " holds no offsets; align a Psych, V-Slice, Codename or Pegbar character");
        }
        PlayableCharacter playable = side == null
                ? file.playableOnLikelySide(character)
                : file.playableOnLikelySide(character).withSide(side);
        CharacterSheets sheets = file.sheets(character);
        Clip reference = to == null
                ? playable.referenceClip().orElseGet(() -> file.clip(character, null))
                : file.clip(character, to);
        if (playable.finalPose(reference)
                .map(Pose::frame)
                .filter(sheets::canDraw)
                .isEmpty()) {
            throw new InputException(
                    sheets.problems().stream()
                            .findFirst()
                            .orElse(
                                    Problem.error(
                                            ProblemCode.NO_FRAMES,
                                            FilePosition.of(file.path().toString()),
                                            "\"" + reference.name()
                                                    + "\" has no frames to align to; choose another reference (--to on the command line)")));
        }
        PageStore store = PageStore.blocking();
        List<Clip> clips = names.isEmpty()
                ? character.clips()
                : names.stream()
                        .distinct()
                        .map(name -> file.clip(character, name))
                        .toList();
        return of(
                playable,
                sheets,
                reference,
                clips,
                new PoseAligner.Chosen(side != null, !names.isEmpty()),
                image -> store.load(image).await());
    }

    public Edit<CharacterDef> edit() {
        return AlignmentResult.edit(playable, alignments);
    }

    /** Returns a report with one line for each clip. */
    public String text() {
        CharacterDef after = edit().apply(playable.character());
        int widest = after.clips().stream()
                .mapToInt(clip -> clip.name().length())
                .max()
                .orElse(0);
        StringBuilder out = new StringBuilder();
        for (AlignmentResult one : alignments) {
            Clip clip = after.clip(one.clip()).orElseThrow();
            String was = FieldValue.of(playable.character()
                            .clip(one.clip())
                            .orElseThrow()
                            .fields()
                            .pair(FieldRole.OFFSET))
                    .display();
            String now = FieldValue.of(clip.fields().pair(FieldRole.OFFSET)).display();
            out.append(clip.name())
                    .append(" ".repeat(widest - clip.name().length()))
                    .append(String.format(Locale.ROOT, " %4d%%  ", one.confidencePercent()))
                    .append(
                            !one.isConfident()
                                    ? "unsure, left at " + was
                                    : was.equals(now) ? "already at " + was : was + " -> " + now)
                    .append(one.doubt().isEmpty() ? "" : ": " + one.doubt())
                    .append('\n');
        }
        return out.toString();
    }
}
