package pegbar.model.character;

import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;

/**
 * One animation of a character.
 *
 * @param id stable through edits: its position in the file as read, or negative for a clip added since
 */
public record Clip(int id, Fields fields) {
    public String name() {
        return fields.text(Role.NAME);
    }

    public Clip with(Role role, Value value) {
        return new Clip(id, fields.with(role, value));
    }

    public Clip with(FieldSpec spec, Value value) {
        return new Clip(id, fields.with(spec, value));
    }

    /** Whether it has a row of frames for each facing. */
    public boolean isDirectional() {
        return fields.flag(Role.DIRECTIONAL);
    }
}
