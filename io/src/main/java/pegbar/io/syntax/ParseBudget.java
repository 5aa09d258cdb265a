package pegbar.io.syntax;

import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;

/** Counts the objects that parsing one text creates, and refuses the text before they fill the memory. */
public final class ParseBudget {
    private final String file;
    private final long limit = Limits.maxParsedValues();
    private long counted;

    public ParseBudget(String file) {
        this.file = file;
    }

    /** Counts one value, name, attribute or comment. */
    public void count() {
        if (++counted > limit) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    FilePosition.of(file),
                    "it holds more than " + limit + " names and values, which is too many for Pegbar's memory;"
                            + " check that it is the right file (or raise -Xmx in PEGBAR_JAVA_OPTS on the command line)");
        }
    }
}
