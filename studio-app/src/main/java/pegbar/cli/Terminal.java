package pegbar.cli;

import java.io.Console;
import java.nio.charset.Charset;
import java.util.Optional;

/** The terminal, if the process is talking to one. */
public final class Terminal {
    private Terminal() {}

    /** Its encoding; empty when output goes to a pipe or a file. */
    public static Optional<Charset> charset() {
        return Optional.ofNullable(System.console())
                .filter(Terminal::isTerminal)
                .map(Console::charset);
    }

    /** From Java 22 there may be a console even for a pipe, and a method to tell. */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
