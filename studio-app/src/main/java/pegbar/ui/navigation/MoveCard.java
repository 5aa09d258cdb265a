package pegbar.ui.navigation;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.batch.FileMove;
import pegbar.io.paths.SlashPaths;
import pegbar.model.check.Severity;
import pegbar.model.check.WindowText;
import pegbar.styles.StyleClass;
import pegbar.ui.app.FileMover;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.PlanLines;
import pegbar.ui.widgets.ProblemViews;

/** Asks for a file's new name or folder, and shows which files will move and which will be rewritten. */
public final class MoveCard {
    private final FileMover mover;
    private final OpenGame game;
    private final Notices notices;
    private final PlanCard card;
    private final TextField name;
    private final TextField folder;
    private @Nullable Path file;
    private String ending = "";
    private Consumer<Path> afterMove = moved -> {};

    public MoveCard(FileMover mover, OpenGame game, Prompts prompts, Notices notices, PlanCardFactory cards) {
        this.mover = mover;
        this.game = game;
        this.notices = notices;
        card = cards.create("move", this::plan);
        card.node().getStyleClass().add(StyleClass.FLOATING);
        name = card.textField("name", "New name", "");
        folder = card.textField("folder", "New folder", "");
        card.addRow("Name", name);
        card.addRow("Folder", folder, card.browseButton(folder, () -> prompts.folder("Move to a folder", parent())));
        name.setOnAction(event -> card.confirm());
        folder.setOnAction(event -> card.confirm());
    }

    public Node node() {
        return card.node();
    }

    /** {@code then} is given the file's new path. */
    void rename(Path chosen, Consumer<Path> then) {
        show("Rename", chosen, then);
        name.requestFocus();
        name.selectRange(0, name.getLength() - ending.length());
    }

    void move(Path chosen, Consumer<Path> then) {
        show("Move", chosen, then);
        folder.requestFocus();
        folder.end();
    }

    private void show(String verb, Path chosen, Consumer<Path> then) {
        file = chosen;
        String oldName = String.valueOf(chosen.getFileName());
        ending = Files.isDirectory(chosen)
                ? ""
                : oldName.substring(Document.baseNameOf(chosen).length());
        afterMove = then;
        name.setText(oldName);
        folder.setText(shown(parent()));
        card.show(verb + " " + chosen.getFileName(), verb, 560, 380);
    }

    private Path parent() {
        return requireNonNull(requireNonNull(file).getParent());
    }

    /** The folder from which paths are shown and typed. */
    private Path base() {
        Path root = game.folder().getValue();
        return root != null && parent().startsWith(root) ? root : parent();
    }

    private String shown(Path path) {
        Path root = game.folder().getValue();
        return root != null && parent().startsWith(root) && path.startsWith(root)
                ? SlashPaths.of(root.relativize(path))
                : path.toString();
    }

    /** The path that the fields name. A name that was typed without the file's ending gets that ending. */
    private Path target() {
        String typed = name.getText().strip();
        boolean hasEnding = typed.toLowerCase(Locale.ROOT).endsWith(ending.toLowerCase(Locale.ROOT));
        return base().resolve(folder.getText().strip())
                .resolve(hasEnding ? typed : typed + ending)
                .normalize();
    }

    private void plan() {
        Path from = requireNonNull(file);
        Path to;
        try {
            to = target();
        } catch (InvalidPathException e) {
            card.showError("No file can have that name; choose another.");
            return;
        }
        if (name.getText().isBlank()
                || name.getText().strip().equals(ending)
                || to.toString().equals(from.toString())) {
            String hint = "Type a new name or folder. The files that refer to this one will be changed to match.";
            card.showPlan(List.of(Nodes.wrapped(hint, StyleClass.MUTED)), 0, null);
            return;
        }
        card.runInBackground(progress -> tryPlan(from, to), Runnable::run);
    }

    /** Plans on a background thread, and returns the step that shows the plan or the reason for a refusal. */
    private Runnable tryPlan(Path from, Path to) {
        try {
            FileMove move = mover.plan(from, to);
            return () -> card.showPlan(describe(move), 0, () -> {
                card.hide();
                mover.move(from, to, move, done -> report(from, to, done));
            });
        } catch (InputException e) {
            return () -> card.showError(withoutGameFolder(WindowText.of(e.problem())) + ".");
        }
    }

    private List<Node> describe(FileMove move) {
        List<Node> lines = new ArrayList<>();
        List<DocumentTab> unsaved = mover.unsavedTabs(move);
        if (!unsaved.isEmpty()) {
            String names = unsaved.stream().map(DocumentTab::name).collect(Collectors.joining(", "));
            lines.add(PlanLines.line(Severity.NOTE, "Your edits to " + names + " will be saved first"));
            if (unsaved.stream().anyMatch(tab -> tab.document().format().isAtlas())) {
                lines.add(
                        PlanLines.line(
                                Severity.NOTE,
                                "This sheet cannot store your changes to its animations, so they are saved as a new character"));
            }
        }

        lines.add(heading("MOVED"));
        move.moves().forEach((old, now) -> lines.add(Nodes.wrapped(shown(old) + "  →  " + shown(now))));
        if (!move.rewritten().isEmpty()) lines.add(heading("CHANGED TO MATCH"));
        move.rewritten().forEach(other -> lines.add(Nodes.wrapped(shown(other))));
        if (!move.warnings().isEmpty()) lines.add(heading("NOT CHANGED"));
        for (String warning : move.warnings()) {
            lines.add(
                    new HBox(6, ProblemViews.icon(Severity.WARNING), Nodes.wrapped(withoutGameFolder(warning) + ".")));
        }
        return lines;
    }

    private void report(Path from, Path to, FileMove move) {
        int others = move.rewritten().size();
        String text = from.getFileName() + " is now " + shown(to) + "."
                + (others == 0 ? "" : " Changed to match: " + Nodes.count(others, "file") + ".");
        if (move.warnings().isEmpty()) {
            notices.say(Severity.NOTE, text + " File > Previous Versions can take this back.");
        } else {
            String list = withoutGameFolder(String.join("\n", move.warnings()));
            notices.current()
                    .set(new Notice(
                            Severity.WARNING,
                            text + " The old name is still in "
                                    + Nodes.count(move.warnings().size(), "file") + ".",
                            new Notice.Offer(
                                    "Copy the List",
                                    () -> Clipboard.getSystemClipboard()
                                            .setContent(Map.of(DataFormat.PLAIN_TEXT, list)))));
        }
        game.refresh();
        afterMove.accept(to);
    }

    private String withoutGameFolder(String message) {
        Path root = game.folder().getValue();
        return root == null
                ? message
                : message.replace(root + root.getFileSystem().getSeparator(), "");
    }

    private static Node heading(String text) {
        Label heading = Nodes.label(text, StyleClass.HEADING);
        heading.setPadding(new Insets(8, 0, 0, 0));
        return heading;
    }
}
