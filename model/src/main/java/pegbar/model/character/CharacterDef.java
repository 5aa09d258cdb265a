package pegbar.model.character;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/**
 * A character as its file defines it.
 *
 * @param id its position in the file as read, or negative for one added since
 * @param fileName what it is called when its format has no field for a name
 * @param clipSpecs the fields of its clips
 */
public record CharacterDef(
        int id, String fileName, Engine engine, Fields fields, List<FieldSpec> clipSpecs, List<Clip> clips) {
    public CharacterDef {
        clips = IndexedClips.of(clips);
    }

    public String name() {
        return fields.has(FieldRole.NAME) ? fields.text(FieldRole.NAME) : fileName;
    }

    public Optional<Clip> clip(int clipId) {
        return IndexedClips.of(clips).withId(clipId);
    }

    /** Finds a clip by its name. If two clips have the name, this returns the one that the game plays. */
    public Optional<Clip> clipNamed(String name) {
        return engine.playsFirstOfRepeatedNames()
                ? IndexedClips.of(clips).firstNamed(name)
                : IndexedClips.of(clips).lastNamed(name);
    }

    public CharacterDef with(FieldSpec spec, FieldValue value) {
        return withFields(fields.with(spec, value));
    }

    public CharacterDef with(FieldRole role, FieldValue value) {
        return withFields(fields.with(role, value));
    }

    public CharacterDef withFields(Fields changed) {
        return new CharacterDef(id, fileName, engine, changed, clipSpecs, clips);
    }

    public CharacterDef withId(int other) {
        return new CharacterDef(other, fileName, engine, fields, clipSpecs, clips);
    }

    public CharacterDef withClips(List<Clip> changed) {
        return new CharacterDef(id, fileName, engine, fields, clipSpecs, changed);
    }

    public CharacterDef withClip(int clipId, UnaryOperator<Clip> change) {
        return withEachClip(clip -> clip.id() == clipId ? change.apply(clip) : clip);
    }

    /** Changes all clips in one pass. Calling {@link #withClip} for each would copy the list every time. */
    public CharacterDef withEachClip(UnaryOperator<Clip> change) {
        return withClips(clips.stream().map(change).toList());
    }

    /** The id that the next added clip gets. */
    public int nextClipId() {
        return Math.min(0, clips.stream().mapToInt(Clip::id).min().orElse(0)) - 1;
    }
}
