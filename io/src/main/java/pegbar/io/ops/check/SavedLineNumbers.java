package pegbar.io.ops.check;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.FieldReference;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;

/**
 * Gives problems their lines in a file as it was last saved. A document knows only the lines of the text that it was read
 * from, and a save that adds, removes or reorders entries moves them. One thread at a time.
 */
public final class SavedLineNumbers {
    private final SavedDocument<Document> disk;

    /** The saved bytes, read again when they are first needed. */
    private @Nullable Document reread;

    public SavedLineNumbers(SavedDocument<Document> disk) {
        this.disk = disk;
    }

    public boolean isOf(SavedDocument<Document> other) {
        return disk.bytes().array() == other.bytes().array();
    }

    /** The problem at its place on the disk. {@code now} is the document that it was found in, perhaps edited since. */
    public Problem placed(Problem problem, Document now) {
        if (problem.place().line() == 0 || !disk.document().isFromSameRead(now)) {
            return problem;
        }
        return new Problem(
                problem.code(),
                problem.severity(),
                place(problem).orElse(problem.place()),
                problem.message(),
                problem.subject(),
                problem.frame(),
                problem.fix(),
                problem.value());
    }

    private Optional<FilePosition> place(Problem problem) {
        Document text = reread();
        Frame frame = problem.frame();
        FieldReference subject = problem.subject();
        if (text.format().isAtlas() && frame != null) {
            return counterpart(
                            disk.document().atlas().frames(),
                            Frame::id,
                            frame.id(),
                            text.atlas().frames())
                    .map(text::locate);
        }
        if (subject != null) return place(subject, text);
        return text.problems().stream()
                .filter(other -> other.message().equals(problem.message()))
                .findFirst()
                .map(Problem::place);
    }

    private Optional<FilePosition> place(FieldReference subject, Document text) {
        Integer clip = subject.clip();
        return counterpart(disk.document().characters(), CharacterDef::id, subject.character(), text.characters())
                .map(character -> {
                    List<Clip> saved = disk.document()
                            .character(subject.character())
                            .orElseThrow()
                            .clips();
                    Integer own = clip == null
                            ? null
                            : counterpart(saved, Clip::id, clip, character.clips())
                                    .map(Clip::id)
                                    .orElse(null);
                    return text.locate(new FieldReference(character.id(), own, subject.key()));
                });
    }

    /** Entries are written in their order, so the saved entry of an id is at the same position when it is read again. */
    private static <T> Optional<T> counterpart(List<T> saved, ToIntFunction<T> idOf, int id, List<T> reread) {
        return IntStream.range(0, Math.min(saved.size(), reread.size()))
                .filter(position -> idOf.applyAsInt(saved.get(position)) == id)
                .mapToObj(reread::get)
                .findFirst();
    }

    private Document reread() {
        if (reread == null) reread = Document.read(disk.path(), disk.bytes().array());
        return reread;
    }
}
