package pegbar.model.check;

import java.util.regex.Pattern;

/**
 * Rewords a message for the window. The commands and the window share their messages. A message keeps any advice that
 * is only for a command in brackets that end with "on the command line", and the window leaves that out.
 */
public final class WindowText {
    private static final Pattern COMMAND_HINT = Pattern.compile(" \\([^()]{1,100} on the command line\\)");

    /** The line and the column that follow the ending of a file's name, as {@link FilePosition} writes them. */
    private static final Pattern POSITION = Pattern.compile("(\\.\\p{Alpha}\\w{0,9}):(\\d+):(\\d+)(?=: )");

    private WindowText() {}

    public static String of(Problem problem) {
        return of(problem.toString());
    }

    /** Leaves out the advice for commands, and names a place in words. The very start of a file means the whole file. */
    public static String of(String message) {
        return POSITION.matcher(COMMAND_HINT.matcher(message).replaceAll(""))
                .replaceAll(place ->
                        place.group(2).equals("1") && place.group(3).equals("1") ? "$1" : "$1, line $2, column $3");
    }
}
