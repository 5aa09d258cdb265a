package pegbar.ui.inspector;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.Assignments;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.Subject;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;
import pegbar.model.field.Value;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;

/** One field of the selected clip or character of the tab in front: what it holds now, and the way to change it. */
record Slot(Studio studio, boolean ofClip, FieldSpec spec) {
    /** Its id in the scene, such as {@code clip-fps}. */
    String id() {
        return (ofClip ? "clip-" : "character-") + spec.key();
    }

    Value value() {
        return studio.current()
                .flatMap(this::fields)
                .map(fields -> fields.get(spec))
                .orElse(spec.fallback());
    }

    Optional<Fields> fields(Shown shown) {
        return ofClip
                ? shown.clip().map(Clip::fields)
                : Optional.of(shown.character().fields());
    }

    Subject subject(Shown shown) {
        return new Subject(
                shown.character().id(), ofClip ? shown.clip().map(Clip::id).orElse(null) : null, spec.key());
    }

    /** Begins a run of changes that is one step to undo. */
    Gesture begin() {
        return new Gesture(this, requireNonNull(studio.shown().getValue()));
    }

    /** A run of changes. Each starts again from how the character was, so only the last one counts. */
    static final class Gesture {
        private final Slot slot;
        private final Shown start;
        private Document result;

        private Gesture(Slot slot, Shown start) {
            this.result = start.document();
            this.slot = slot;
            this.start = start;
        }

        /** Applies what was typed. If the field cannot take it, the old value returns, and the reason is given. */
        Optional<String> type(String text) {
            try {
                Edit<CharacterDef> edit = Assignments.edit(
                        start.document(),
                        start.character(),
                        slot.ofClip ? start.clip().orElseThrow() : null,
                        slot.spec,
                        text);
                commit(edit.label(), edit.apply(start.character()));
                return Optional.empty();
            } catch (InputException e) {
                cancel();
                return Optional.of(
                        e.problem().message().substring(e.problem().message().lastIndexOf("; ") + 2));
            }
        }

        void cancel() {
            commit("Change", start.character());
        }

        /** False once something else, such as undo, has changed the file. */
        boolean isCurrent() {
            return start.editor().shown().get().document().equals(result);
        }

        private void commit(String label, CharacterDef character) {
            start.editor().edit(new Edit<>(label, now -> character), this);
            result = start.editor().document();
        }
    }
}
