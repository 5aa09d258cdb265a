package pegbar.model.field;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.Vec2;

/**
 * The fields of one entry of a file, unknown ones included.
 *
 * @param known the fields that its format defines
 * @param values those that the entry has, in its order
 */
public record Fields(List<FieldSpec> known, Map<String, FieldValue> values) {
    public Fields {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** Makes a new entry. Each field that is not optional gets its default value. */
    public static Fields withDefaults(List<FieldSpec> known) {
        Map<String, FieldValue> values = new LinkedHashMap<>();
        known.stream()
                .filter(spec -> spec.presence() != FieldSpec.Presence.OPTIONAL)
                .forEach(spec -> values.put(spec.key(), spec.defaultValue()));
        return new Fields(known, values);
    }

    /** The known fields, then the entry's unknown ones. */
    public List<FieldSpec> specs() {
        List<FieldSpec> all = new ArrayList<>(known);
        values.forEach((key, value) -> {
            if (known.stream().noneMatch(spec -> spec.key().equals(key))) all.add(FieldSpec.unknown(key, value));
        });
        return all;
    }

    public Optional<FieldSpec> spec(String key) {
        return specs().stream().filter(spec -> spec.key().equals(key)).findFirst();
    }

    public Optional<FieldSpec> spec(FieldRole role) {
        for (FieldSpec spec : known) {
            if (spec.role() == role) return Optional.of(spec);
        }
        return Optional.empty();
    }

    public boolean has(FieldRole role) {
        return spec(role).isPresent();
    }

    /** The entry's value, or the field's default if the entry has no usable value. */
    public FieldValue get(FieldSpec spec) {
        FieldValue value = values.get(spec.key());
        return value != null && spec.kind().hasMatchingShape(value) ? value : spec.defaultValue();
    }

    public String text(FieldRole role) {
        return find(role) instanceof FieldValue.Text text ? text.text() : "";
    }

    public double number(FieldRole role) {
        return find(role) instanceof FieldValue.NumberValue number ? number.number() : 0;
    }

    /** A number that counts something: cut to an integer, and never negative. */
    public int count(FieldRole role) {
        return (int) Math.max(0, number(role));
    }

    public boolean flag(FieldRole role) {
        return find(role) instanceof FieldValue.Flag flag && flag.on();
    }

    /** A pair, whether it is one field or an x field and a y field with the same role. */
    public Vec2 pair(FieldRole role) {
        FieldValue value = find(role);
        if (value instanceof FieldValue.NumberValue x && get(secondFieldOf(role)) instanceof FieldValue.NumberValue y) {
            return new Vec2(x.number(), y.number());
        }
        return value instanceof FieldValue.NumberList list
                ? new Vec2(list.numbers().get(0), list.numbers().get(1))
                : Vec2.ZERO;
    }

    public List<Map<String, FieldValue>> rows(FieldRole role) {
        return find(role) instanceof FieldValue.Rows rows ? rows.rows() : List.of();
    }

    /** Whether the entry itself has a usable value, so that the default is not used. */
    public boolean hasExplicitValue(FieldRole role) {
        return spec(role)
                .filter(spec -> values.containsKey(spec.key()) && spec.kind().hasMatchingShape(values.get(spec.key())))
                .isPresent();
    }

    public List<Integer> integers(FieldRole role) {
        return find(role) instanceof FieldValue.NumberList list
                ? list.numbers().stream().map(Double::intValue).toList()
                : List.of();
    }

    /**
     * Sets a field. If the entry lacks the field, the game does not need it, and the value is the default, nothing is
     * added.
     */
    public Fields with(FieldSpec spec, FieldValue value) {
        if (spec.presence() != FieldSpec.Presence.REQUIRED
                && !values.containsKey(spec.key())
                && value.equals(spec.defaultValue())) {
            return this;
        }
        return put(spec, value);
    }

    /** Sets a field, even if the value is the default. */
    public Fields put(FieldSpec spec, FieldValue value) {
        Map<String, FieldValue> changed = new LinkedHashMap<>(values);
        changed.put(spec.key(), value);
        return new Fields(known, changed);
    }

    public Fields with(FieldRole role, FieldValue value) {
        FieldSpec spec = spec(role).orElseThrow();
        if (spec.kind() == FieldKind.NUMBER && value instanceof FieldValue.NumberList pair) {
            return with(spec, FieldValue.of(pair.numbers().get(0)))
                    .with(secondFieldOf(role), FieldValue.of(pair.numbers().get(1)));
        }
        return with(spec, value);
    }

    /** Sets a role's field if the format has one. */
    public Fields withIfSupported(FieldRole role, FieldValue value) {
        return has(role) ? with(role, value) : this;
    }

    public Fields without(String key) {
        Map<String, FieldValue> rest = new LinkedHashMap<>(values);
        rest.remove(key);
        return new Fields(known, rest);
    }

    private FieldSpec secondFieldOf(FieldRole role) {
        return known.stream()
                .filter(spec -> spec.role() == role)
                .skip(1)
                .findFirst()
                .orElseThrow();
    }

    private @Nullable FieldValue find(FieldRole role) {
        return spec(role).map(this::get).orElse(null);
    }
}
