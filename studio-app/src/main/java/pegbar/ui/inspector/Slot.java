package pegbar.ui.inspector;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.ops.Assignments;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.Subject;
import pegbar.model.edit.Edit;
import pegbar.model.edit.Resizing;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;

/**
 * One value of the tab in front: what it holds now, and the way to change it.
 *
 * @param scope what it belongs to: {@code character}, {@code clip}, {@code frame} or {@code mark}
 * @param writer gives what makes the edit for a typed text as part of a gesture, or throws an {@link InputException} that says why not
 */
public record Slot(
        Studio studio,
        String scope,
        FieldSpec spec,
        Function<Shown, Optional<Value>> reader,
        BiFunction<Shown, String, Consumer<Object>> writer) {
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
                (start, text) -> {
                    Edit<CharacterDef> edit = Assignments.edit(
                            start.document(),
                            start.character(),
                            ofClip ? start.clip().orElseThrow() : null,
                            spec,
                            text);
                    return from(start, spec.role() == Role.SCALE ? resizing(studio, start, edit) : edit);
                });
    }

    /** An edit of the scale alone, made into one that also keeps the poses aligned and the feet where they are. */
    private static Edit<CharacterDef> resizing(Studio studio, Shown start, Edit<CharacterDef> scaleAlone) {
        return Resizing.edit(
                start.figure(),
                scaleAlone.apply(start.character()).fields().number(Role.SCALE),
                pose -> studio.images()
                        .pageOf(start.sheets(), pose.frame())
                        .map(pose::soleOn)
                        .orElse(pose.drawn().bottom()));
    }

    /** A value that lies inside one of the selected clip's fields. */
    static Slot part(
            Studio studio,
            String scope,
            FieldSpec spec,
            Function<Shown, Optional<Value>> reader,
            BiFunction<Shown, Value, Clip> changed) {
        return new Slot(studio, scope, spec, reader, (start, text) -> {
            Clip clip = changed.apply(start, parse(start, spec, text));
            return from(start, new Edit<>(label(spec), character -> character.withClip(clip.id(), old -> clip)));
        });
    }

    /** A value of some frames of the tab's atlases. {@code changed} gives those frames as they are with a new value. */
    public static Slot ofFrames(
            Studio studio,
            FieldSpec spec,
            Function<Shown, Optional<Value>> reader,
            Function<Value, List<Frame>> changed) {
        return new Slot(studio, "atlas", spec, reader, (start, text) -> {
            Value value = parse(start, spec, text);
            return gesture -> {
                start.editor().restore(start, gesture);
                start.editor().editFrames(label(spec), changed.apply(value), gesture);
            };
        });
    }

    /** A value that lies inside one of the selected character's fields. */
    public static Slot inCharacter(
            Studio studio,
            String scope,
            FieldSpec spec,
            Function<Shown, Optional<Value>> reader,
            BiFunction<CharacterDef, Value, CharacterDef> changed) {
        return new Slot(studio, scope, spec, reader, (start, text) -> {
            Value value = parse(start, spec, text);
            return from(start, new Edit<>(label(spec), character -> changed.apply(character, value)));
        });
    }

    private static Value parse(Shown start, FieldSpec spec, String text) {
        return spec.kind()
                .parse(text)
                .filter(spec::accepts)
                .orElseThrow(() -> new InputException(
                        "bad-value", start.editor().path(), "it cannot be that; it must be " + spec.expectation()));
    }

    private static String label(FieldSpec spec) {
        return "Change " + spec.label().toLowerCase(Locale.ROOT);
    }

    /** An edit of the selected character, made from how it was at the start of a gesture. */
    public static Consumer<Object> from(Shown start, Edit<CharacterDef> edit) {
        return gesture -> start.editor().edit(new Edit<>(edit.label(), now -> edit.apply(start.character())), gesture);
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
        private Shown result;

        private Gesture(Slot slot, Shown start) {
            this.result = start;
            this.slot = slot;
            this.start = start;
        }

        /** Applies what was typed. If the field cannot take it, the old value returns, and the reason is given. */
        Optional<String> type(String text) {
            try {
                slot.writer.apply(start, text).accept(this);
                result = start.editor().shown().get();
                return Optional.empty();
            } catch (InputException e) {
                cancel();
                return Optional.of(
                        e.problem().message().substring(e.problem().message().lastIndexOf("; ") + 2));
            }
        }

        void cancel() {
            start.editor().restore(start, this);
            result = start.editor().shown().get();
        }

        /** False once something else, such as undo, has changed the file. */
        boolean isCurrent() {
            Shown now = start.editor().shown().get();
            return now.document().equals(result.document())
                    && now.sheets().atlas().equals(result.sheets().atlas());
        }
    }
}
