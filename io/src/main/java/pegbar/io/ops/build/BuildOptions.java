package pegbar.io.ops.build;

/**
 * What the user allows a build to do.
 *
 * @param checkOnly whether it only says what is out of date, and writes nothing
 * @param replaceEdited whether it replaces outputs that were edited by hand
 * @param allowOutside whether it writes outputs that lie outside the game
 */
public record BuildOptions(boolean checkOnly, boolean replaceEdited, boolean allowOutside) {
    public static final BuildOptions DEFAULT = new BuildOptions(false, false, false);
}
