package pegbar.ui.inspector;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.FieldReference;
import pegbar.model.check.ProblemCode;
import pegbar.model.edit.CharacterResizer;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;

/**
 * Connects a field to one value of the active tab: it reads the value and changes it.
 *
 * @param scope what the value belongs to, such as {@code character}, {@code clip}, {@code frame} or {@code mark}
 * @param writer parses typed text. It returns a function that applies the edit as part of a gesture, or throws an
 * {@link InputException} if the text is not valid.
 */
public record FieldBinding(
        OpenTabs tabs,
        String scope,
        FieldSpec spec,
        Function<TabSnapshot, Optional<FieldValue>> reader,
        BiFunction<TabSnapshot, String, Consumer<Object>> writer) {
    private static final String CHARACTER = "character";

    /** A field of the selected clip, or of its character. */
    public static FieldBinding field(OpenTabs tabs, ImageLoader images, boolean ofClip, FieldSpec spec) {
        return new FieldBinding(
                tabs,
                ofClip ? "clip" : CHARACTER,
                spec,
                shown -> (ofClip
                                ? shown.clip().map(Clip::fields)
                                : Optional.of(shown.character().fields()))
                        .map(fields -> fields.get(spec)),
                (start, text) -> {
                    Edit<CharacterDef> edit = FieldAssignments.parseEdit(
                            start.document(),
                            start.character(),
                            ofClip ? start.clip().orElseThrow() : null,
                            spec,
                            text);
                    return editFromGestureStart(
                            start, spec.role() == FieldRole.SCALE ? keepingFeetInPlace(images, start, edit) : edit);
                });
    }

    /** Extends an edit of the scale, so that the poses stay aligned and the feet stay in place. */
    private static Edit<CharacterDef> keepingFeetInPlace(
            ImageLoader images, TabSnapshot start, Edit<CharacterDef> scaleAlone) {
        return CharacterResizer.edit(
                start.playable(),
                scaleAlone.apply(start.character()).fields().number(FieldRole.SCALE),
                pose -> images.pageOf(start.sheets(), pose.frame())
                        .map(pose::lowestSolidY)
                        .orElse(pose.drawnBounds().bottom()));
    }

    /** A value that lies inside one of the selected clip's fields. */
    static FieldBinding part(
            OpenTabs tabs,
            String scope,
            FieldSpec spec,
            Function<TabSnapshot, Optional<FieldValue>> reader,
            BiFunction<TabSnapshot, FieldValue, Clip> changed) {
        return new FieldBinding(tabs, scope, spec, reader, (start, text) -> {
            Clip clip = changed.apply(start, parse(start, spec, text));
            return editFromGestureStart(
                    start, new Edit<>(label(spec), character -> character.withClip(clip.id(), old -> clip)));
        });
    }

    /** A value of some frames of the tab's atlases. {@code changed} returns those frames with a new value applied. */
    public static FieldBinding ofFrames(
            OpenTabs tabs,
            FieldSpec spec,
            Function<TabSnapshot, Optional<FieldValue>> reader,
            Function<FieldValue, List<Frame>> changed) {
        return new FieldBinding(tabs, "atlas", spec, reader, (start, text) -> {
            FieldValue value = parse(start, spec, text);
            return gesture -> {
                start.editor().restore(start, gesture);
                start.editor().editFrames(label(spec), changed.apply(value), gesture);
            };
        });
    }

    /** A value that lies inside one of the selected character's fields. */
    public static FieldBinding inCharacter(
            OpenTabs tabs,
            String scope,
            FieldSpec spec,
            Function<TabSnapshot, Optional<FieldValue>> reader,
            BiFunction<CharacterDef, FieldValue, CharacterDef> changed) {
        return new FieldBinding(tabs, scope, spec, reader, (start, text) -> {
            FieldValue value = parse(start, spec, text);
            return editFromGestureStart(start, new Edit<>(label(spec), character -> changed.apply(character, value)));
        });
    }

    /** Reads typed text as a value of a field. Throws an {@link InputException} that says what the field takes. */
    public static FieldValue parse(TabSnapshot start, FieldSpec spec, String text) {
        return spec.parse(text)
                .filter(spec::accepts)
                .orElseThrow(() -> new InputException(
                        ProblemCode.BAD_VALUE,
                        start.editor().path(),
                        "it cannot be that; it must be " + spec.expectedValueText()));
    }

    private static String label(FieldSpec spec) {
        return "Change " + spec.label().toLowerCase(Locale.ROOT);
    }

    /** Applies an edit to the character as it was at the start of the gesture, so that repeated edits do not add up. */
    public static Consumer<Object> editFromGestureStart(TabSnapshot start, Edit<CharacterDef> edit) {
        return gesture -> start.editor().edit(new Edit<>(edit.label(), now -> edit.apply(start.character())), gesture);
    }

    /** The id of the field's control, such as {@code clip-fps}. */
    String id() {
        return scope + "-" + spec.key().replace('.', '-');
    }

    FieldValue value() {
        return tabs.current().flatMap(reader).orElse(spec.defaultValue());
    }

    FieldReference subject(TabSnapshot shown) {
        return new FieldReference(
                shown.character().id(),
                scope.equals(CHARACTER) ? null : shown.clip().map(Clip::id).orElse(null),
                spec.key());
    }

    /** Begins a run of changes that is one step to undo. */
    EditGesture beginGesture() {
        return new EditGesture(this, requireNonNull(tabs.snapshot().getValue()));
    }

    /**
     * A run of changes that is one undo step. Each change starts again from the original character, so only the last
     * one counts.
     */
    static final class EditGesture {
        private final FieldBinding binding;
        private final TabSnapshot start;
        private final Map<Path, Object> documentsAtStart;
        private TabSnapshot result;
        private Map<Path, Object> documentsAfter;

        private EditGesture(FieldBinding binding, TabSnapshot start) {
            this.result = start;
            this.binding = binding;
            this.start = start;
            documentsAtStart = start.editor().sessionTab().openDocuments();
            documentsAfter = documentsAtStart;
        }

        /** Applies typed text. If the text is not valid, restores the old value and returns the reason. */
        Optional<String> applyText(String text) {
            try {
                binding.writer.apply(start, text).accept(this);
                rememberResult();
                return Optional.empty();
            } catch (InputException e) {
                cancel();
                return Optional.of(
                        e.problem().message().substring(e.problem().message().lastIndexOf("; ") + 2));
            }
        }

        void cancel() {
            start.editor().sessionTab().restore(documentsAtStart, this);
            start.editor().restore(start, this);
            rememberResult();
        }

        private void rememberResult() {
            result = start.editor().shown().get();
            documentsAfter = start.editor().sessionTab().openDocuments();
        }

        /** False once something else, such as undo, has changed the file. */
        boolean isCurrent() {
            TabSnapshot now = start.editor().shown().get();
            return start.editor().sessionTab().openDocuments().equals(documentsAfter)
                    && now.sheets().atlas().equals(result.sheets().atlas());
        }
    }
}
