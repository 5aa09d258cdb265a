package pegbar.ui.workspace.scene;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import pegbar.io.settings.Settings;
import pegbar.model.check.Severity;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;

/** Opens files in the text editor that the user chose. The system's default program is never used, because on Windows it would run a script. */
final class ExternalTextEditor {
    private static final String KEY = Settings.TEXT_EDITOR;

    private final Prompts prompts;
    private final UserSettings settings;
    private final Notices notices;

    ExternalTextEditor(Prompts prompts, UserSettings settings, Notices notices) {
        this.prompts = prompts;
        this.settings = settings;
        this.notices = notices;
    }

    void choose() {
        prompts.textEditor().ifPresent(program -> settings.change(old -> old.with(KEY, program.toString())));
    }

    void open(Path file) {
        if (settings.get().choice(KEY).isEmpty()) choose();
        String program = settings.get().choice(KEY);
        if (program.isEmpty()) return;
        try {
            new ProcessBuilder(
                            program.endsWith(".app")
                                    ? List.of("open", "-a", program, file.toString())
                                    : List.of(program, file.toString()))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            notices.current()
                    .set(new Notice(
                            Severity.ERROR,
                            program + " could not be started; choose another editor.",
                            new Notice.Offer("Choose", this::choose)));
        }
    }
}
