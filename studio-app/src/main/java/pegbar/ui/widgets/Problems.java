package pegbar.ui.widgets;

import java.util.Optional;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.check.Subject;
import pegbar.model.edit.Edit;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Studio;

/** How a problem looks, wherever it is shown. */
public final class Problems {
    private Problems() {}

    public static Node icon(Severity severity) {
        return (switch (severity) {
                    case ERROR -> Icon.ERROR;
                    case WARNING -> Icon.WARNING;
                    case NOTE -> Icon.NOTE;
                })
                .node();
    }

    /** The button that cures a problem of the tab in front, if one can. */
    public static Optional<Button> remedy(Studio studio, Problem problem) {
        Edit<CharacterDef> fix = problem.fix();
        Subject subject = problem.subject();
        if (problem.code().equals(Problem.MISSING_FILE)) {
            return Optional.of(Nodes.button("Add Asset Root…", studio::askForRoot));
        }
        if (fix == null || subject == null) return Optional.empty();
        return Optional.of(Nodes.button(fix.label(), () -> {
            reveal(studio, problem);
            studio.active().get().edit(fix, null);
        }));
    }

    /** Selects the character and clip that a problem is about. */
    public static void reveal(Studio studio, Problem problem) {
        Subject subject = problem.subject();
        Editor editor = studio.active().get();
        if (subject == null || editor == null) return;
        Integer clip = subject.clip();
        if (clip == null) {
            editor.selectCharacter(subject.character());
        } else {
            editor.select(subject.character(), clip);
        }
    }

    /** A problem and its remedy, one above the other. */
    public static VBox note(Studio studio, Problem problem) {
        Label text = Nodes.wrapped(Nodes.sentence(problem.message()));
        HBox line = new HBox(6, icon(problem.severity()), text);
        VBox note = StyleClass.styled(new VBox(line), StyleClass.INLINE_NOTE);
        remedy(studio, problem).ifPresent(button -> {
            VBox.setMargin(button, new Insets(2, 0, 2, 22));
            note.getChildren().add(button);
        });
        return note;
    }
}
