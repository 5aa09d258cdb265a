package pegbar.ui.app;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pegbar.io.settings.Settings;
import pegbar.model.check.Severity;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;

/**
 * Opens files in a program that the user chooses once. The file's name is passed as an argument, and no shell reads it.
 * The system's default program is never used, because on Windows it would run a script.
 */
public final class ExternalProgram {
    /** What a program is used for. */
    public enum Role {
        TEXT_EDITOR(Settings.TEXT_EDITOR, "Choose the program to edit scripts with"),
        PAINTING_PROGRAM(Settings.PAINTING_PROGRAM, "Choose the program to paint frames in");

        private final String key;
        private final String question;

        Role(String key, String question) {
            this.key = key;
            this.question = question;
        }

        /** Asks the user which program has this role. */
        public Optional<Path> ask(Prompts prompts) {
            return prompts.program(question);
        }
    }

    private final Role role;
    private final Prompts prompts;
    private final UserSettings settings;
    private final Notices notices;

    public ExternalProgram(Role role, Prompts prompts, UserSettings settings, Notices notices) {
        this.role = role;
        this.prompts = prompts;
        this.settings = settings;
        this.notices = notices;
    }

    /** Asks for the program, and remembers it. Returns false if the user cancels. */
    public boolean choose() {
        Optional<Path> chosen = role.ask(prompts);
        chosen.ifPresent(program -> settings.change(old -> old.with(role.key, program.toString())));
        return chosen.isPresent();
    }

    /** Asks for the program unless it has been chosen before. Returns false if the user cancels. */
    public boolean chooseIfNeeded() {
        return !settings.get().choice(role.key).isEmpty() || choose();
    }

    /** Starts the program on a file. Returns false if the user chose no program, or if it did not start. */
    public boolean open(Path file) {
        if (!chooseIfNeeded()) return false;
        String program = settings.get().choice(role.key);
        String argument = file.toAbsolutePath().toString();
        try {
            new ProcessBuilder(
                            program.endsWith(".app")
                                    ? List.of("open", "-a", program, argument)
                                    : List.of(program, argument))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException e) {
            notices.current()
                    .set(new Notice(
                            Severity.ERROR,
                            program + " could not be started; choose another program.",
                            new Notice.Offer("Choose", () -> {
                                if (choose()) open(file);
                            })));
            return false;
        }
    }
}
