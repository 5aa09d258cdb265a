package pegbar.ui.widgets;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import pegbar.io.paths.SlashPaths;
import pegbar.model.check.Severity;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;

/** The lines in which a {@link PlanCard} says what will happen, or what has happened. */
public final class PlanLines {
    private static final int LISTED = 6;

    private PlanLines() {}

    public static Node line(Severity severity, String text) {
        return new HBox(6, ProblemViews.icon(severity), Nodes.wrapped(Nodes.sentence(text)));
    }

    /** The message after a write, followed by the notes that the writer gave about other files. */
    public static String withNotes(String message, List<String> notes) {
        return Stream.concat(Stream.of(message), notes.stream().map(Nodes::sentence))
                .collect(Collectors.joining(" "));
    }

    public static Node successLine(String text) {
        return new HBox(6, Icon.OK.node(), Nodes.wrapped(text));
    }

    /**
     * Lists the last few files under a heading, with paths relative to {@code folder}. Files in {@code clashes} are
     * marked as existing.
     */
    public static Node fileList(List<Path> files, List<Path> clashes, Path folder) {
        VBox list = new VBox(4, Nodes.label("FILES", StyleClass.HEADING));
        list.setPadding(new Insets(8, 0, 0, 0));
        for (Path file : files.subList(Math.max(0, files.size() - LISTED), files.size())) {
            boolean exists = clashes.contains(file);
            list.getChildren()
                    .add(Nodes.label(
                            (file.startsWith(folder) ? SlashPaths.of(folder.relativize(file)) : file)
                                    + (exists ? "   exists" : ""),
                            exists ? StyleClass.WARNING : StyleClass.MUTED));
        }
        if (files.size() > LISTED) {
            list.getChildren().add(Nodes.label("and " + (files.size() - LISTED) + " more", StyleClass.MUTED));
        }
        return list;
    }

    /** Lists files by their paths from a folder, and names that folder. */
    public static Node fileListFrom(List<Path> files, List<Path> clashes, Path folder) {
        Path name = requireNonNullElse(folder.getFileName(), folder);
        return new VBox(
                4,
                fileList(files, clashes, folder),
                Nodes.wrapped("Paths start in the folder “" + name + "”.", StyleClass.MUTED));
    }

    /** Lists files that share a folder, followed by the whole path of that folder. */
    public static Node fileListWithFolder(List<Path> files, List<Path> clashes) {
        Path folder = files.get(0).resolveSibling("");
        return new VBox(4, fileList(files, clashes, folder), Nodes.wrapped("in " + folder, StyleClass.MUTED));
    }
}
