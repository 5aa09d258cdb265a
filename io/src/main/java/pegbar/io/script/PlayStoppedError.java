package pegbar.io.script;

/** Ends the running script when the user stops the play. It is an {@link Error}, so that no script can catch it. */
final class PlayStoppedError extends Error {
    private static final long serialVersionUID = 1;

    PlayStoppedError() {
        super("the play was stopped", null, false, false);
    }
}
