package pegbar.model.check;

import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Frame;

/**
 * Something that is wrong in a file or a request.
 *
 * @param code a stable name for its kind
 * @param message what is wrong, a semicolon, and what to do
 * @param subject the field that it is about, if any
 * @param frame the frame that shows it best, if any
 * @param value the value at fault, such as a name or a size, and never prose. With the code and the subject, it tells this
 *     problem from others, and users' files record it. It may be empty if the subject's own value says enough.
 */
public record Problem(
        ProblemCode code,
        Severity severity,
        FilePosition place,
        String message,
        @Nullable FieldReference subject,
        @Nullable Frame frame,
        @Nullable Fix fix,
        String value) {

    public static Problem of(Severity severity, ProblemCode code, FilePosition place, String message) {
        return new Problem(code, severity, place, message, null, null, null, "");
    }

    public static Problem error(ProblemCode code, FilePosition place, String message) {
        return of(Severity.ERROR, code, place, message);
    }

    public static Problem warning(ProblemCode code, FilePosition place, String message) {
        return of(Severity.WARNING, code, place, message);
    }

    public Problem withSeverity(Severity other) {
        return withSeverity(other, message);
    }

    public Problem withSeverity(Severity other, String reworded) {
        return new Problem(code, other, place, reworded, subject, frame, fix, value);
    }

    public Problem withSubject(FieldReference field) {
        return new Problem(code, severity, place, message, field, frame, fix, value);
    }

    public Problem withFrame(Frame which) {
        return new Problem(code, severity, place, message, subject, which, fix, value);
    }

    public Problem withFix(@Nullable Fix newFix) {
        return new Problem(code, severity, place, message, subject, frame, newFix, value);
    }

    public Problem withValue(String atFault) {
        return new Problem(code, severity, place, message, subject, frame, fix, atFault);
    }

    public boolean isSafelyFixable() {
        return fix != null && fix.isSafe();
    }

    @Override
    public String toString() {
        return place + ": " + message;
    }
}
