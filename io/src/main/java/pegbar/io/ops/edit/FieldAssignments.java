package pegbar.io.ops.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.Document;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameListEngine;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.FieldReference;
import pegbar.model.check.ProblemCode;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.edit.Edit;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.image.Turn;
import pegbar.model.playtest.PlatformerNumber;
import pegbar.model.playtest.PlatformerSettings;

/** Turns the text that a user typed for a field into an edit, or reports why it is not valid. */
public final class FieldAssignments {
    private static final List<String> FRAME_NUMBERS =
            List.of("x", "y", "width", "height", "frameX", "frameY", "frameWidth", "frameHeight");

    private FieldAssignments() {}

    /**
     * Returns the edit that sets a field of a character, or of one of its clips, to a typed value.
     *
     * @throws InputException if the value is not valid for the field
     */
    public static Edit<CharacterDef> parseEdit(
            Document document, CharacterDef character, @Nullable Clip clip, FieldSpec spec, String typed) {
        Function<String, InputException> refusal = why -> new InputException(
                ProblemCode.BAD_VALUE,
                document.locate(new FieldReference(character.id(), clip == null ? null : clip.id(), spec.key())),
                spec.key() + " cannot be \"" + typed + "\"; " + why);
        Optional<String> readOnly = document.whyReadOnly(character, clip != null);
        if (readOnly.isPresent()) {
            throw new InputException(
                    ProblemCode.CANNOT_HOLD,
                    document.locate(new FieldReference(character.id(), null, spec.key())),
                    readOnly.get());
        }
        FieldValue value = (spec.isFreeForm()
                        ? document.parseRawValue(typed)
                        : spec.parse(spec.role() == FieldRole.SHEET ? SlashPaths.of(typed) : typed))
                .filter(spec::accepts)
                .orElseThrow(() -> refusal.apply("it must be " + spec.expectedValueText()));
        if (spec.role() == FieldRole.SCALE || spec.role() == FieldRole.FRAME_TIME) {
            if (value instanceof FieldValue.NumberValue number && number.number() <= 0) {
                throw refusal.apply("it must be above 0");
            }
        }
        for (PlatformerNumber limits : PlatformerNumber.values()) {
            if (limits.spec().key().equals(spec.key())
                    && PlatformerSettings.canBeHeldBy(character)
                    && (limits != PlatformerNumber.SPEED || PlatformerSettings.areStatedBy(character))
                    && value instanceof FieldValue.NumberValue number
                    && limits.limited(number.number()) != number.number()) {
                throw refusal.apply("it must be from " + DecimalText.format(limits.least()) + " to "
                        + DecimalText.format(limits.most()));
            }
        }
        if (clip == null) return CharacterEdits.set(spec, value);
        if (spec.role() == FieldRole.NAME && !value.display().equals(clip.name())) {
            Optional<String> objection = CharacterEdits.validateClipName(character, clip.id(), value.display());
            if (objection.isPresent()) throw refusal.apply(objection.get());
        }
        return CharacterEdits.set(clip.id(), spec, value);
    }

    /**
     * Applies {@code KEY=VALUE} pairs to a character, or to its clip if a clip is named. Either all pairs apply, or
     * none does.
     */
    public static Document applyToCharacter(
            OpenFile file, @Nullable String characterName, @Nullable String clipName, List<String> pairs) {
        Document document = file.document();
        if (document.format().isAtlas()) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file.path(),
                    "an atlas holds frames but no animations; edit the character file (or name a frame with --frame on the command line)");
        }
        CharacterDef character = onlyOrNamedCharacter(file, characterName);
        Integer clipId =
                clipName == null ? null : file.clip(character, clipName).id();
        for (String pair : pairs) {
            String key = key(file, pair);
            Clip clip = clipId == null ? null : character.clip(clipId).orElseThrow();
            Optional<FieldSpec> ofClip =
                    clip == null ? Optional.empty() : clip.fields().spec(key);
            Optional<FieldSpec> spec =
                    ofClip.isPresent() ? ofClip : character.fields().spec(key);
            if (spec.isEmpty()) throw unknownKey(file, character, clip, key);
            character = parseEdit(
                            document,
                            character,
                            ofClip.isPresent() ? clip : null,
                            spec.get(),
                            pair.substring(key.length() + 1))
                    .apply(character);
        }
        return document.with(character);
    }

    private static CharacterDef onlyOrNamedCharacter(OpenFile file, @Nullable String name) {
        List<CharacterDef> all = file.document().characters();
        if (name == null && all.size() > 1) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file.path(),
                    "it holds " + all.size()
                            + " characters; choose one (with --character on the command line), such as \""
                            + all.get(0).name() + "\"");
        }
        return file.character(name);
    }

    /** Applies {@code KEY=VALUE} pairs to one entry of a clip that lists its frames. {@code position} counts from 0. */
    public static Document applyToListedFrame(
            OpenFile file, @Nullable String characterName, String clipName, String position, List<String> pairs) {
        CharacterDef character = onlyOrNamedCharacter(file, characterName);
        Clip clip = file.clip(character, clipName);
        if (!(character.engine() instanceof FrameListEngine engine)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file.path(),
                    "its animations do not list their frames; name the atlas (or leave out --frame on the command line)");
        }
        file.document().whyReadOnly(character, true).ifPresent(why -> {
            throw new InputException(ProblemCode.CANNOT_HOLD, file.path(), why);
        });
        List<ListedFrame> entries = new ArrayList<>(ListedFrame.of(clip));
        int index = file.choose(
                ProblemCode.NO_SUCH_FRAME,
                "frame",
                position,
                IntStream.range(0, entries.size()).boxed().toList(),
                String::valueOf,
                false);
        FieldSpec spec = engine.durationField();
        for (String pair : pairs) {
            String key = key(file, pair);
            if (!key.equals(spec.key())) {
                throw new InputException(
                        ProblemCode.NO_SUCH_KEY,
                        file.path(),
                        "a frame has no \"" + key + "\"; its key is " + spec.key());
            }
            entries.set(
                    index,
                    entries.get(index)
                            .withDuration(parseDuration(file.path(), engine, pair.substring(key.length() + 1))));
        }
        return file.document().with(character.withClip(clip.id(), old -> ListedFrame.replaceAll(old, entries)));
    }

    /** Reads the duration of a listed frame. It may be 0 only where that stands for having no duration of its own. */
    public static double parseDuration(Path file, FrameListEngine engine, String typed) {
        FieldSpec spec = engine.durationField();
        boolean takesZero = spec.defaultValue().equals(FieldValue.of(0));
        double duration = DecimalText.parse(typed).orElse(-1);
        if (duration > 0 || (takesZero && duration == 0)) return duration;
        throw new InputException(
                ProblemCode.BAD_VALUE,
                file,
                spec.key() + " cannot be \"" + typed + "\"; it must be a number"
                        + (takesZero ? ", 0 or more" : " above 0"));
    }

    /**
     * Applies {@code KEY=VALUE} pairs to one frame of an atlas, and updates its characters so that they still play that
     * frame.
     */
    public static AtlasChange applyToFrameAndDependents(
            OpenFile file, String frameName, List<String> pairs, Supplier<List<Path>> roots) {
        Document after = applyToFrame(file, frameName, pairs);
        CharacterSheets sheets = file.sheets(file.character(null));
        return AtlasChange.of(
                sheets, sheets.atlasFiles().get(0), after, AtlasDependents.of(sheets, file.path(), roots), Map.of());
    }

    /** Applies {@code KEY=VALUE} pairs to one frame of an atlas. */
    public static Document applyToFrame(OpenFile file, String frameName, List<String> pairs) {
        Document document = file.document();
        Frame frame = file.choose(
                ProblemCode.NO_SUCH_FRAME, "frame", frameName, document.atlas().frames(), Frame::name, false);
        for (String pair : pairs) {
            String key = key(file, pair);
            frame = with(file, frame, key, pair.substring(key.length() + 1));
        }
        Atlas renamed = new SequenceEdits(document.atlas(), false).renamed(Map.of(frame.id(), frame.name()));
        return document.with(renamed.with(frame));
    }

    private static Frame with(OpenFile file, Frame frame, String key, String typed) {
        int index = FRAME_NUMBERS.indexOf(key);
        FieldKind kind =
                key.equals("name") ? FieldKind.TEXT : key.equals("rotated") ? FieldKind.FLAG : FieldKind.NUMBER;
        if (kind == FieldKind.NUMBER && index < 0) {
            throw new InputException(
                    ProblemCode.NO_SUCH_KEY,
                    file.path(),
                    "a frame has no \"" + key + "\"; its keys are name, rotated, " + String.join(", ", FRAME_NUMBERS));
        }
        FieldValue value = kind.parse(typed)
                .orElseThrow(() -> new InputException(
                        ProblemCode.BAD_VALUE,
                        file.path(),
                        key + " cannot be \"" + typed + "\"; it must be " + kind.expectedValueText()));
        Rect rect = frame.rect();
        Rect trim = frame.frame();
        if (value instanceof FieldValue.NumberValue number) {
            if (index % 4 >= 2 && number.number() < 0) {
                throw new InputException(
                        ProblemCode.BAD_VALUE,
                        file.document().locate(frame),
                        key + " cannot be \"" + typed + "\"; it must be 0 or more");
            }
            Rect old = index < 4 ? rect : trim == null ? frame.box() : trim;
            double[] n = {old.x(), old.y(), old.width(), old.height()};
            n[index % 4] = number.number();
            rect = index < 4 ? new Rect(n[0], n[1], n[2], n[3]) : rect;
            trim = index < 4 ? trim : new Rect(n[0], n[1], n[2], n[3]);
        }
        Turn turn = value instanceof FieldValue.Flag flag
                ? (flag.on() ? file.document().turn() : Turn.NONE)
                : frame.turn();
        if (turn != frame.turn() && turn != Turn.NONE && !file.document().can(AtlasAbility.TURNS)) {
            throw new InputException(
                    ProblemCode.CANNOT_HOLD,
                    file.document().locate(frame),
                    "this kind of atlas holds no rotation; pack it to another format first");
        }
        return frame.withName(kind == FieldKind.TEXT ? typed : frame.name())
                .withRect(rect, turn)
                .withTrim(trim);
    }

    private static String key(OpenFile file, String pair) {
        if (pair.indexOf('=') < 1) {
            throw new InputException(ProblemCode.USAGE, file.path(), "\"" + pair + "\" sets nothing; write KEY=VALUE");
        }
        return pair.substring(0, pair.indexOf('='));
    }

    private static InputException unknownKey(OpenFile file, CharacterDef character, @Nullable Clip clip, String key) {
        if (character.clipSpecs().stream().anyMatch(spec -> spec.key().equals(key))) {
            return new InputException(
                    ProblemCode.USAGE,
                    file.path(),
                    key + " belongs to an animation; choose one (with --clip on the command line)");
        }
        Fields fields = clip == null ? character.fields() : clip.fields();
        return new InputException(
                ProblemCode.NO_SUCH_KEY,
                file.path(),
                (clip == null ? character.name() : clip.name()) + " has no \"" + key + "\"; its keys are "
                        + fields.specs().stream().map(FieldSpec::key).collect(Collectors.joining(", ")));
    }
}
