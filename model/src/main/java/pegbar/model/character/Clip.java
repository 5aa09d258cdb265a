package pegbar.model.character;

import java.util.List;
import java.util.Map;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/**
 * One animation of a character.
 *
 * @param id stable through edits: its position in the file as read, or negative for a clip added since
 */
public record Clip(int id, Fields fields) {
    public String name() {
        return fields.text(FieldRole.NAME);
    }

    public Clip with(FieldRole role, FieldValue value) {
        return new Clip(id, fields.with(role, value));
    }

    public Clip with(FieldSpec spec, FieldValue value) {
        return new Clip(id, fields.with(spec, value));
    }

    /** Replaces a list of entries. An empty list is left out of the file. */
    Clip withRows(FieldRole role, List<Map<String, FieldValue>> rows) {
        return rows.isEmpty()
                ? new Clip(id, fields.without(fields.spec(role).orElseThrow().key()))
                : with(role, new FieldValue.Rows(rows));
    }

    /** Whether the clip has a row of frames for each facing. */
    public boolean isDirectional() {
        return fields.flag(FieldRole.DIRECTIONAL);
    }
}
