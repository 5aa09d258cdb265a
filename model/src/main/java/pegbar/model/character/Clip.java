package pegbar.model.character;

import java.util.List;
import java.util.Map;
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

    /** Replaces a list of entries. An empty one is left out of the file. */
    Clip withRows(Role role, List<Map<String, Value>> rows) {
        return rows.isEmpty()
                ? new Clip(id, fields.without(fields.spec(role).orElseThrow().key()))
                : with(role, new Value.Rows(rows));
    }

    /** Whether it has a row of frames for each facing. */
    public boolean isDirectional() {
        return fields.flag(Role.DIRECTIONAL);
    }
}
