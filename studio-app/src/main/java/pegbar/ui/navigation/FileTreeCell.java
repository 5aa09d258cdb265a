package pegbar.ui.navigation;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableSet;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FolderListing.Entry;
import pegbar.io.ops.create.GridImport;
import pegbar.styles.Icon;
import pegbar.ui.widgets.ProblemViews;

/** One row of the file tree. The icon of a problem takes the place of the usual icon, so a narrow tree never hides it. */
final class FileTreeCell extends TreeCell<Entry> {
    private final ObservableValue<ProblemMarks> marks;
    private final ObservableSet<Path> unwrittenFiles;
    private final InvalidationListener onNewMarks = any -> show();
    private final Tooltip tooltip = new Tooltip();

    FileTreeCell(ObservableValue<ProblemMarks> marks, ObservableSet<Path> unwrittenFiles, Consumer<Entry> open) {
        this.unwrittenFiles = unwrittenFiles;
        unwrittenFiles.addListener(new WeakInvalidationListener(onNewMarks));
        this.marks = marks;
        marks.addListener(new WeakInvalidationListener(onNewMarks));
        setPrefWidth(0);
        setMnemonicParsing(false);
        setOnMouseClicked(event -> {
            // On macOS, a click with Control held asks for the context menu.
            boolean opens = event.getButton() == MouseButton.PRIMARY && !event.isControlDown();
            if (opens && getItem() != null && !getItem().isFolder()) open.accept(getItem());
        });
        setOnContextMenuRequested(event -> {
            if (isEmpty()) event.consume();
        });
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
        super.updateItem(entry, empty);
        show();
    }

    private void show() {
        ProblemMarks all = marks.getValue();
        Entry entry = getItem();
        if (entry == null) {
            setText("");
            setGraphic(null);
            setTooltip(null);
            setAccessibleText(null);
            return;
        }
        String name = Objects.requireNonNullElse(entry.path().getFileName(), entry.path())
                .toString();
        Optional<ProblemMarks.Mark> mark = all.of(entry.path());
        boolean unwritten = unwrittenFiles.contains(entry.path());
        setText(entry.isLinkCycle() ? name + " (links back)" : unwritten ? name + " *" : name);
        setGraphic(mark.map(found -> ProblemViews.icon(found.worst()))
                .orElseGet(() -> iconOf(entry).node()));
        tooltip.setText(name
                + (unwritten ? " (not saved yet)" : "")
                + mark.map(found -> ": " + found.summary()).orElse(""));
        setTooltip(tooltip);
        setAccessibleText(tooltip.getText());
    }

    private static Icon iconOf(Entry entry) {
        if (entry.isLinkCycle()) return Icon.LINK;
        if (entry.isFolder()) return Icon.FOLDER;
        return GridImport.isImage(entry.path()) ? Icon.ATLAS : Icon.FILE;
    }
}
