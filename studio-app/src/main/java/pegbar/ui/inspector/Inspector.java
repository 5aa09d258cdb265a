package pegbar.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Role;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Nodes;

/** Every field of the selected clip and its character. Rows are rebuilt only when the selection changes. */
public final class Inspector {
    private final Studio studio;
    private final VBox content = new VBox();
    private final ScrollPane pane = new ScrollPane(content);
    private final List<FieldRow> rows = new ArrayList<>();
    private Object builtFor = "";

    public Inspector(Studio studio) {
        this.studio = studio;
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        studio.shown().subscribe(this::show);
    }

    public Region node() {
        return pane;
    }

    /** Puts the cursor in the selected clip's name. */
    public void editClipName() {
        studio.current()
                .flatMap(Shown::clip)
                .flatMap(clip -> clip.fields().spec(Role.NAME))
                .ifPresent(spec -> {
                    if (content.lookup("#" + new Slot(studio, true, spec).id()) instanceof TextField field) {
                        field.requestFocus();
                        field.selectAll();
                    }
                });
    }

    private void show(@Nullable Shown shown) {
        if (shown == null) {
            builtFor = "";
            rows.clear();
            content.getChildren().clear();
            return;
        }
        List<FieldSpec> clipSpecs =
                shown.clip().map(clip -> clip.fields().specs()).orElse(List.of());
        boolean atlas = shown.document().format().isAtlas();
        List<FieldSpec> characterSpecs = shown.character().fields().specs().stream()
                .filter(spec -> !atlas || spec.role() != Role.SHEET)
                .toList();
        Object shape = List.of(
                shown.editor(),
                shown.character().id(),
                shown.clip().map(Clip::id),
                Stream.concat(clipSpecs.stream(), characterSpecs.stream())
                        .map(spec -> spec.key() + spec.kind())
                        .toList());
        if (!shape.equals(builtFor)) {
            builtFor = shape;
            rows.clear();
            content.getChildren().clear();
            if (atlas) content.getChildren().add(suggestionNote(shown.editor()));
            if (!clipSpecs.isEmpty()) addSection("Clip", true, clipSpecs);
            addSection("Character", false, characterSpecs);
        }
        rows.forEach(row -> row.refresh(shown));
    }

    private void addSection(String title, boolean ofClip, List<FieldSpec> specs) {
        VBox form = StyleClass.styled(new VBox(), StyleClass.FORM);
        for (FieldSpec spec : specs) {
            FieldRow row = new FieldRow(new Slot(studio, ofClip, spec));
            rows.add(row);
            form.getChildren().add(row.node());
        }
        content.getChildren().addAll(Nodes.header(title), form);
    }

    private Node suggestionNote(Editor editor) {
        VBox note = StyleClass.styled(
                new VBox(
                        Nodes.wrapped("An atlas holds no clips, so these are suggested from its frames' names."),
                        Nodes.button(
                                "Save as Psych Character…",
                                () -> studio.saving().saveAs(editor))),
                StyleClass.INLINE_NOTE);
        VBox.setMargin(note, new Insets(12, 12, 0, 12));
        return note;
    }
}
