package pegbar.io.ops;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.image.ImageFile;
import pegbar.io.workspace.PageStore;
import pegbar.io.workspace.Sheets;
import pegbar.model.align.Aligner;
import pegbar.model.align.Alignment;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.character.Side;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.edit.Edit;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.image.Page;

/** Sets a character's offsets so that its poses stand where its reference pose stands. */
public record AutoAlign(Figure figure, Clip reference, List<Alignment> alignments) {
    /** Matches each of the clips, except the reference itself. It waits for the images that it needs. */
    public static AutoAlign of(
            Figure figure,
            Sheets sheets,
            Clip reference,
            List<Clip> clips,
            Aligner.Chosen chosen,
            Function<ImageFile, Page> pages) {
        return new AutoAlign(
                figure,
                reference,
                Aligner.align(
                        figure,
                        reference,
                        clips.stream()
                                .filter(clip -> clip.id() != reference.id())
                                .toList(),
                        chosen,
                        frame -> Optional.of(frame).filter(sheets::canDraw).map(same -> sheets.pixels(frame, pages))));
    }

    /** The same for a file, by names: all its clips, and its idle, unless others are named. */
    public static AutoAlign of(OpenFile file, @Nullable String to, List<String> names) {
        return of(file, to, names, null);
    }

    /** The same on a given side of the stage. A null side is guessed. */
    public static AutoAlign of(OpenFile file, @Nullable String to, List<String> names, @Nullable Side side) {
        CharacterDef character = file.character(null);
        if (file.document().format().isAtlas()
                || !Fields.fresh(character.clipSpecs()).has(Role.OFFSET)) {
            throw new InputException(
                    "usage",
                    file.path(),
                    "a " + file.document().format().title()
                            + " holds no offsets; align a Psych, V-Slice, Codename or Pegbar character");
        }
        Figure figure = side == null
                ? file.likelyFigure(character)
                : file.likelyFigure(character).on(side);
        Sheets sheets = file.sheets(character);
        Clip reference =
                to == null ? figure.reference().orElseGet(() -> file.clip(character, null)) : file.clip(character, to);
        if (figure.settled(reference).map(Pose::frame).filter(sheets::canDraw).isEmpty()) {
            throw new InputException(sheets.problems().stream()
                    .findFirst()
                    .orElse(Problem.error(
                            "no-frames",
                            Place.of(file.path().toString()),
                            "\"" + reference.name() + "\" has no frames to align to; choose another clip with --to")));
        }
        PageStore store = PageStore.blocking();
        List<Clip> clips = names.isEmpty()
                ? character.clips()
                : names.stream()
                        .distinct()
                        .map(name -> file.clip(character, name))
                        .toList();
        return of(
                figure,
                sheets,
                reference,
                clips,
                new Aligner.Chosen(side != null, !names.isEmpty()),
                image -> store.load(image).await());
    }

    public Edit<CharacterDef> edit() {
        return Alignment.edit(figure, alignments);
    }

    /** A line for each clip. */
    public String text() {
        CharacterDef after = edit().apply(figure.character());
        int widest = after.clips().stream()
                .mapToInt(clip -> clip.name().length())
                .max()
                .orElse(0);
        StringBuilder out = new StringBuilder();
        for (Alignment one : alignments) {
            Clip clip = after.clip(one.clip()).orElseThrow();
            String was = Value.of(figure.character()
                            .clip(one.clip())
                            .orElseThrow()
                            .fields()
                            .pair(Role.OFFSET))
                    .display();
            String now = Value.of(clip.fields().pair(Role.OFFSET)).display();
            out.append(clip.name())
                    .append(" ".repeat(widest - clip.name().length()))
                    .append(String.format(Locale.ROOT, " %4d%%  ", one.percent()))
                    .append(
                            !one.isSure()
                                    ? "unsure, left at " + was
                                    : was.equals(now) ? "already at " + was : was + " -> " + now)
                    .append(one.doubt().isEmpty() ? "" : ": " + one.doubt())
                    .append('\n');
        }
        return out.toString();
    }
}
