package pegbar.ui.workspace.scene;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import pegbar.io.settings.Settings;
import pegbar.model.check.Severity;
import pegbar.ui.state.Notice;
import pegbar.ui.state.Studio;

/** The user's own editor, chosen once. The system's default is never used: on Windows it would run a script. */
final class ExternalTextEditor {
    private static final String KEY = Settings.TEXT_EDITOR;

    private ExternalTextEditor() {}

    static void choose(Studio studio) {
        studio.prompts()
                .textEditor()
                .ifPresent(program -> studio.settings().change(old -> old.with(KEY, program.toString())));
    }

    static void open(Studio studio, Path file) {
        if (studio.settings().get().choice(KEY).isEmpty()) choose(studio);
        String program = studio.settings().get().choice(KEY);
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
            studio.notices()
                    .current()
                    .set(new Notice(
                            Severity.ERROR,
                            program + " could not be started; choose another editor.",
                            new Notice.Offer("Choose", () -> choose(studio))));
        }
    }
}
