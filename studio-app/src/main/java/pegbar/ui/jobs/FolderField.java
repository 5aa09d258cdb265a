package pegbar.ui.jobs;

import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import pegbar.ui.app.Prompts;
import pegbar.ui.widgets.PlanCard;

/** A row that asks for a folder. It follows its default until the user enters another folder. */
final class FolderField {
    private final TextField field;
    private final Node row;
    private String suggestion = "";

    FolderField(PlanCard card, String key, Prompts prompts) {
        field = card.textField(key, "Folder to write into", "");
        Button browse = card.browseButton(field, () -> prompts.folder("Choose the folder to write into", null));
        browse.setId(field.getId() + "-browse");
        row = card.addRow("Into", field, browse);
    }

    Node row() {
        return row;
    }

    void suggest(Path folder) {
        if (field.getText().isBlank() || field.getText().equals(suggestion)) field.setText(folder.toString());
        suggestion = folder.toString();
    }

    Optional<String> objection() {
        return field.getText().isBlank() ? Optional.of("Choose the folder to write into.") : Optional.empty();
    }

    String text() {
        return field.getText();
    }
}
