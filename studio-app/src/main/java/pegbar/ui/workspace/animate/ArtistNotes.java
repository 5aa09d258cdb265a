package pegbar.ui.workspace.animate;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.notes.NotesPanel;
import pegbar.ui.notes.NotesViewModel;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The testers' notes under the list of clips, for the artist to answer and resolve. It shows only if there are notes. */
final class ArtistNotes {
    private final NotesPanel panel;
    private final VBox box;

    ArtistNotes(NotesViewModel notes) {
        panel = NotesPanel.forAnswering(notes);
        panel.resolve.withShortcut(KeyCode.ENTER, SHORTCUT_DOWN);
        Label open = Nodes.withIdAndName(Nodes.label("", StyleClass.MUTED), "open-notes", "How many notes are open");
        HBox header = Nodes.header(
                "Notes",
                panel.previous.toolButton(Icon.PREVIOUS),
                panel.next.toolButton(Icon.NEXT),
                panel.resolve.toolButton(Icon.OK));
        header.getChildren().add(1, open);
        box = new VBox(header, panel.list(), panel.fieldBox());
        box.setMinHeight(Region.USE_PREF_SIZE);
        notes.located().subscribe(all -> {
            open.setText(" "
                    + all.stream()
                            .filter(location -> !location.note().resolved())
                            .count() + " open");
            Nodes.setShown(box, !all.isEmpty());
        });
    }

    /** Returns a panel that has the notes under another one. */
    Region under(Region above) {
        VBox.setVgrow(above, Priority.ALWAYS);
        above.setMinHeight(0);
        return new VBox(above, box);
    }

    void addTo(MenuModel menu) {
        menu.submenu(new MenuModel("Testers' Notes")
                .group(panel.previous, panel.next)
                .group(panel.reply, panel.resolve));
    }
}
