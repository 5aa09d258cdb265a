package pegbar.io.script;

/** {@code line} is 0 if it is about the file as a whole. */
public record ScriptError(String script, int line, String message) {
    @Override
    public String toString() {
        return script + (line > 0 ? ":" + line : "") + ": " + message;
    }
}
