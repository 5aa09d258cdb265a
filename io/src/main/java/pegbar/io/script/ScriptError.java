package pegbar.io.script;

/** An error in a script or in another file of a project. {@code line} is 0 if the error is about the whole file. */
public record ScriptError(String script, int line, String message) {
    @Override
    public String toString() {
        return script + (line > 0 ? ":" + line : "") + ": " + message;
    }
}
