package pegbar.io.settings;

import java.util.Objects;
import java.util.stream.Stream;

/** The name under which the user writes notes and approves characters. */
public final class AuthorName {
    private AuthorName() {}

    /** Returns the variable PEGBAR_AUTHOR if it is set, or else the name in the settings, or else the login name. */
    public static String of(Settings settings) {
        return Stream.of(
                        System.getenv("PEGBAR_AUTHOR"),
                        settings.choice(Settings.AUTHOR),
                        System.getProperty("user.name"))
                .filter(Objects::nonNull)
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }
}
