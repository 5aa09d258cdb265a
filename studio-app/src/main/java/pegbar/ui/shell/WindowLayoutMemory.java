package pegbar.ui.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.stage.Stage;
import pegbar.io.scene.Project;
import pegbar.io.settings.Settings;
import pegbar.model.field.DecimalText;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;

/** Remembers the window's position, its panel sizes and its open files from one run to the next. */
public final class WindowLayoutMemory {
    static final String START_EMPTY = "start_empty";

    private static final String WINDOW = "window";
    private static final String PANELS = "panels";
    private static final String FILES = "open_files";
    private static final String FRONT = "front";

    /** The Stage workspace has this name in the settings, because "Stage" there means the Scene workspace. */
    private static final String SAVED_STAGE = "Game stage";

    private final UserSettings userSettings;
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final ProjectSession projectSession;
    private final ActiveWorkspace activeWorkspace;
    private final Stage stage;

    public WindowLayoutMemory(
            UserSettings userSettings,
            OpenTabs tabs,
            FileOpener opener,
            ProjectSession projectSession,
            ActiveWorkspace activeWorkspace,
            Stage stage) {
        this.userSettings = userSettings;
        this.tabs = tabs;
        this.opener = opener;
        this.projectSession = projectSession;
        this.activeWorkspace = activeWorkspace;
        this.stage = stage;
    }

    private static double[] numbers(Settings settings, String key, double... usual) {
        double[] all = Stream.of(settings.choice(key).split(" ", -1))
                .flatMapToDouble(word -> DecimalText.parse(word).stream())
                .toArray();
        return all.length == usual.length ? all : usual;
    }

    private static String text(double... numbers) {
        return DoubleStream.of(numbers)
                .mapToObj(number -> DecimalText.formatRounded(number, 2))
                .collect(Collectors.joining(" "));
    }

    /** The window's x, y, width and height, followed by 1 if it was maximised and 0 if it was not. */
    public static double[] windowBounds(Settings settings) {
        return numbers(settings, WINDOW, 0, 0, 0, 0, 0);
    }

    /** The widths of the left and right panels, and the file tree's share of the left one. */
    static double[] panelSizes(Settings settings) {
        return numbers(settings, PANELS, 236, 320, 0.36);
    }

    void save(double[] panels) {
        Stream<Path> project = Stream.ofNullable(projectSession.project().get())
                .map(open -> open.root().resolve(Project.FILE));
        String files = Stream.of(
                        Stream.ofNullable(opener.folder().get()).filter(folder -> !Project.isProject(folder)),
                        project,
                        tabs.all().stream().map(DocumentTab::path))
                .flatMap(Function.identity())
                .map(Path::toString)
                .collect(Collectors.joining("\n"));
        String front = savedName(activeWorkspace.name().get()) + "\n"
                + tabs.current().map(shown -> shown.editor().path().toString()).orElse("");
        userSettings.change(old -> {
            double[] place = stage.isMaximized()
                    ? windowBounds(old)
                    : new double[] {stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight(), 0};
            place[4] = stage.isMaximized() ? 1 : 0;
            return old.with(WINDOW, text(place))
                    .with(PANELS, text(panels))
                    .with(FILES, files)
                    .with(FRONT, front);
        });
    }

    /** Opens the files that were open last time, if they still exist. */
    public void reopen() {
        Settings settings = userSettings.get();
        if (!settings.choice(START_EMPTY).isEmpty()) return;
        List<String> front = settings.choice(FRONT).lines().toList();
        settings.choice(FILES)
                .lines()
                .filter(file -> new File(file).exists())
                .map(Path::of)
                .forEach(opener::open);
        if (front.size() == 2 && new File(front.get(1)).isFile()) {
            opener.open(Path.of(front.get(1)), editor -> activeWorkspace.name().set(currentName(front.get(0))));
        }
    }

    /** Settings that an earlier release saved call the Scene workspace "Stage". */
    private static String currentName(String workspace) {
        return switch (workspace) {
            case "Stage" -> ProjectSession.WORKSPACE;
            case SAVED_STAGE -> ActiveWorkspace.STAGE;
            default -> workspace;
        };
    }

    private static String savedName(String workspace) {
        return workspace.equals(ActiveWorkspace.STAGE) ? SAVED_STAGE : workspace;
    }
}
