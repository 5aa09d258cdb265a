package pegbar.model.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldRole;

/** Collects the problems of one character, and finds the place of each in the file. */
final class ProblemCollector {
    private final CharacterDef character;
    private final Function<FieldReference, FilePosition> locator;
    private final List<Problem> problems = new ArrayList<>();

    ProblemCollector(CharacterDef character, Function<FieldReference, FilePosition> locator) {
        this.character = character;
        this.locator = locator;
    }

    void add(Severity severity, ProblemCode code, Clip clip, FieldRole role, String message) {
        add(severity, code, clip, role, message, null);
    }

    void add(Severity severity, ProblemCode code, Clip clip, FieldRole role, String message, @Nullable Fix fix) {
        // Editors leave clips without a name behind, and the game never asks for one.
        boolean unplayed = clip.name().isEmpty() && !character.engine().isStrict();
        add(unplayed ? Severity.NOTE : severity, code, FieldReference.of(character, clip, role), message, fix);
    }

    void add(Severity severity, ProblemCode code, FieldReference subject, String message, @Nullable Fix fix) {
        problems.add(new Problem(code, severity, locator.apply(subject), message, subject, null, fix, ""));
    }

    /**
     * How much a missing or mistyped field matters to this character's game. A character without clips is a placeholder
     * that shows nothing.
     *
     * @param harmless whether a lenient game goes on with the field's usual value
     */
    Severity badFieldSeverity(boolean harmless) {
        if (character.engine().isStrict()) return Severity.ERROR;
        return harmless || character.clips().isEmpty() ? Severity.NOTE : Severity.WARNING;
    }

    /** Names the frame that shows the problem just added. */
    void setLastProblemFrame(Frame frame) {
        problems.add(problems.remove(problems.size() - 1).withFrame(frame));
    }

    /** Gives the problem just added its {@link Problem#value}. */
    void setLastProblemValue(String value) {
        problems.add(problems.remove(problems.size() - 1).withValue(value));
    }

    List<Problem> problems() {
        return List.copyOf(problems);
    }
}
