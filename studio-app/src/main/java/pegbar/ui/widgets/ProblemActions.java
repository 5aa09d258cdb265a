package pegbar.ui.widgets;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Fix;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.styles.StyleClass;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;

/** What the user can do with a problem of the active tab: go to it, or fix it. */
public final class ProblemActions {
    private final OpenTabs tabs;
    private final FileOpener opener;

    private final IconActions icons;

    public ProblemActions(OpenTabs tabs, FileOpener opener, IconActions icons) {
        this.icons = icons;
        this.tabs = tabs;
        this.opener = opener;
    }

    /** A button that fixes a problem of the active tab, if the problem has a fix. */
    public Optional<Button> fixButton(Problem problem) {
        return fixButton(problem, apply -> apply.accept(problem));
    }

    /** The same for a problem of any file. {@code inTab} makes that file's tab active, and passes on the problem as the tab has it. */
    public Optional<Button> fixButton(Problem problem, Consumer<Consumer<Problem>> inTab) {
        Fix fix = problem.fix();
        if (problem.code() == ProblemCode.MISSING_FILE) {
            return Optional.of(Nodes.button("Add Asset Root…", opener::askForRoot));
        }
        if (problem.code() == ProblemCode.MISSING_ICON) {
            return Optional.of(Nodes.button(
                    "Choose Icon…", () -> inTab.accept(own -> icons.choose().run())));
        }
        if (fix == null) return Optional.empty();
        return Optional.of(Nodes.button(
                fix.label(),
                () -> inTab.accept(own -> {
                    reveal(own);
                    if (own.fix() != null) tabs.active().get().fix(own);
                })));
    }

    /** Shows the character, clip and frame that a problem is about. */
    public void reveal(Problem problem) {
        FieldReference subject = problem.subject();
        DocumentTab editor = tabs.active().get();
        if (editor == null) return;
        if (subject != null && subject.clip() != null) {
            editor.select(subject.character(), subject.clip());
        } else if (subject != null) {
            editor.selectCharacter(subject.character());
        }
        Frame frame = problem.frame();
        if (frame == null) return;
        TabSnapshot shown = editor.shown().get();
        ToIntFunction<Clip> position = clip -> shown.playable().timeline(clip).frames().stream()
                .map(one -> one.page() == frame.page() && one.name().equals(frame.name()))
                .toList()
                .indexOf(true);
        Stream.concat(shown.clip().stream(), shown.character().clips().stream())
                .filter(clip -> position.applyAsInt(clip) >= 0)
                .findFirst()
                .ifPresent(clip -> {
                    editor.selectClip(clip.id());
                    editor.playback().seek(position.applyAsInt(clip));
                });
    }

    /** A problem's message, with its fix button below. */
    public VBox problemWithFix(Problem problem) {
        Label text = Nodes.wrapped(Nodes.sentence(problem.message()));
        HBox line = new HBox(6, ProblemViews.icon(problem.severity()), text);
        VBox note = StyleClass.styled(new VBox(line), StyleClass.INLINE_NOTE);
        fixButton(problem).ifPresent(button -> {
            VBox.setMargin(button, new Insets(2, 0, 2, 22));
            note.getChildren().add(button);
        });
        return note;
    }

    public IconActions icons() {
        return icons;
    }
}
