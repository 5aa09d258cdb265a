package pegbar.ui.inspector;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.Assignments;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.Subject;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Value;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;

/**
 * One value of the tab in front: what it holds now, and the way to change it.
 *
 * @param scope what it belongs to: {@code character}, {@code clip}, {@code frame} or {@code mark}
 * @param writer gives the edit for a typed text, or throws an {@link InputException} that says why not
 */
public record Slot(
        Studio studio,
        String scope,
        FieldSpec spec,
        Function<Shown, Optional<Value>> reader,
        BiFunction<Shown, String, Edit<CharacterDef>> writer) {
    private static final String CHARACTER = "character";

    /** A field of the selected clip, or of its character. */
    public static Slot field(Studio studio, boolean ofClip, FieldSpec spec) {
        return new Slot(
                studio,
                ofClip ? "clip" : CHARACTER,
                spec,
                shown -> (ofClip
                                ? shown.clip().map(Clip::fields)
                                : Optional.of(shown.character().fields()))
                        .map(fields -> fields.get(spec)),
                (start, text) -> Assignments.edit(
                        start.document(),
                        start.character(),
                        ofClip ? start.clip().orElseThrow() : null,
                        spec,
                        text));
    }

    /** A value that lies inside one of the selected clip's fields. */
    static Slot part(
            Studio studio,
            String scope,
            FieldSpec spec,
            Function<Shown, Optional<Value>> reader,
            BiFunction<Shown, Value, Clip> changed) {
        return new Slot(studio, scope, spec, reader, (start, text) -> {
            Clip clip = changed.apply(
                    start,
                    spec.kind()
                            .parse(text)
                            .filter(spec::accepts)
                            .orElseThrow(() -> new InputException(
                                    "bad-value",
                                    start.editor().path(),
                                    "it cannot be that; it must be " + spec.expectation())));
            return new Edit<>(
                    "Change " + spec.label().toLowerCase(Locale.ROOT),
                    character -> character.withClip(clip.id(), old -> clip));
        });
    }

    /** Its id in the scene, such as {@code clip-fps}. */
    String id() {
        return scope + "-" + spec.key().replace('.', '-');
    }

    Value value() {
        return studio.current().flatMap(reader).orElse(spec.fallback());
    }

    Subject subject(Shown shown) {
        return new Subject(
                shown.character().id(),
                scope.equals(CHARACTER) ? null : shown.clip().map(Clip::id).orElse(null),
                spec.key());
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
                Edit<CharacterDef> edit = slot.writer.apply(start, text);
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
