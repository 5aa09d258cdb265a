package pegbar.io.rules;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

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
    /** Matches a name in quotes, which is group 1, or a number that stands alone, or a count of similar problems. */
    private static final Pattern NAME_OR_NUMBER =
            Pattern.compile("(\"[^\"]*\")| \\(and \\d+ more like it\\)|\\b\\d+\\b");

    /**
     * What makes a finding the same finding in a later check. It holds no line, column, severity or absolute path, so it
     * stays the same when a file is formatted again, its entries are reordered, or the game's folder is moved. A part
     * that does not apply is empty.
     *
     * @param file the path of the file with the problem from the game's root, with {@code /}
     * @param fault the first part of the message, without its numbers; it separates two findings about one field
     */
    public record Id(
            String file, ProblemCode code, String character, String clip, String field, String frame, String fault) {}

    public static Finding of(OpenFile file, Problem problem) {
        Optional<FieldReference> subject = Optional.ofNullable(problem.subject());
        Optional<CharacterDef> character =
                subject.flatMap(about -> file.document().character(about.character()));
        Optional<Clip> clip =
                subject.map(FieldReference::clip).flatMap(id -> character.flatMap(owner -> owner.clip(id)));
        return new Finding(
                problem,
                file.path(),
                character.map(CharacterDef::name).orElse(null),
                clip.map(Clip::name).orElse(null));
    }

    /** This finding's identity within the game whose folder is {@code root}. */
    public Id id(Path root) {
        Path base = FileCache.realPath(root);
        Path file = FileCache.realPath(
                origin.getFileSystem().getPath(problem.place().file()));
        // An asset root can be on another drive, and then there is no relative path.
        Path relative = Objects.equals(base.getRoot(), file.getRoot()) ? base.relativize(file) : file;
        FieldReference subject = problem.subject();
        Frame frame = problem.frame();
        return new Id(
                SlashPaths.of(relative),
                problem.code(),
                Objects.requireNonNullElse(character, ""),
                Objects.requireNonNullElse(clip, ""),
                subject == null ? "" : subject.key(),
                frame == null ? "" : frame.name(),
                fault(base));
    }

    private String fault(Path root) {
        String text = problem.message().split("; ", 2)[0];
        // After the name of a missing file, the message lists the folders that were searched. Those differ between
        // computers.
        if (problem.code() == ProblemCode.MISSING_FILE) text = text.substring(0, text.lastIndexOf('"') + 1);
        return NAME_OR_NUMBER.matcher(text.replace(root.toString(), "")).replaceAll("$1");
    }
}
