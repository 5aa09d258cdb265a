package pegbar.cli;

import java.io.Console;
import java.nio.charset.Charset;
import java.util.Optional;

/** Finds out whether the process is connected to a terminal. */
public final class Terminal {
    private Terminal() {}

    /** Returns the terminal's encoding. It is empty when output goes to a pipe or a file. */
    public static Optional<Charset> charset() {
        return Optional.ofNullable(System.console())
                .filter(Terminal::isTerminal)
                .map(Console::charset);
    }

    /**
     * From Java 22, there may be a console even for a pipe. The method {@code Console.isTerminal} then tells them
     * apart.
     */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
