package pegbar.io.rules;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Problem;
import pegbar.model.compare.SuspectFrame;
import pegbar.model.field.FieldValue;

/**
 * A problem with the names of the character and the clip that it is about.
 *
 * @param origin the file that was checked; the problem itself may be in one of that file's sheets
 */
public record Finding(
        Problem problem,
        Path origin,
        @Nullable String character,
        @Nullable String clip) {
    /**
     * What makes a finding the same finding in a later check. It holds no message, line, severity or absolute path, so it
     * stays the same when a message is reworded, a file is formatted again, its entries are reordered, or the game's folder is moved. A part
     * that does not apply is empty.
     *
     * @param file the path of the file with the problem from the game's root, with {@code /}
     * @param value the value at fault, so that another fault in the same field is another finding
     */
    public record Id(
            String file, String code, String character, String clip, String field, String frame, String value) {}

    public static Finding of(OpenFile file, Problem problem) {
        Optional<FieldReference> subject = Optional.ofNullable(problem.subject());
        Optional<CharacterDef> character =
                subject.flatMap(about -> file.document().character(about.character()));
        Optional<Clip> clip =
                subject.map(FieldReference::clip).flatMap(id -> character.flatMap(owner -> owner.clip(id)));
        String value = subject.filter(about -> problem.value().isEmpty())
                .flatMap(about -> clip.map(Clip::fields)
                        .or(() -> character.map(CharacterDef::fields))
                        .map(fields -> fields.values().get(about.key())))
                .filter(held -> !(held instanceof FieldValue.Rows))
                .map(FieldValue::display)
                .orElse(problem.value());
        return new Finding(
                problem.withValue(value),
                file.path(),
                character.map(CharacterDef::name).orElse(null),
                clip.map(Clip::name).orElse(null));
    }

    /** This finding's identity within the game whose folder is {@code root}. */
    public Id id(Path root) {
        Path base = FileCache.realPath(root);
        Path file = file();
        // An asset root can be on another drive, and then there is no relative path.
        Path relative = Objects.equals(base.getRoot(), file.getRoot()) ? base.relativize(file) : file;
        FieldReference subject = problem.subject();
        Frame frame = problem.frame();
        return new Id(
                SlashPaths.of(relative),
                problem.code().id(),
                Objects.requireNonNullElse(character, ""),
                Objects.requireNonNullElse(clip, ""),
                subject == null ? "" : subject.key(),
                // A problem of many frames shows the first of them, which changes when the sheet is packed again. Its
                // value
                // names them all. Only a suspect is about one frame.
                frame == null || Stream.of(SuspectFrame.Kind.values()).noneMatch(kind -> kind.code() == problem.code())
                        ? ""
                        : frame.name(),
                problem.value());
    }

    /** The real path of the file that has the problem. */
    public Path file() {
        return FileCache.realPath(origin.getFileSystem().getPath(problem.place().file()));
    }
}
