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
public record Fields(List<FieldSpec> known, Map<String, Value> values) {
    public Fields {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** A new entry, with all but the optional fields at their usual values. */
    public static Fields fresh(List<FieldSpec> known) {
        Map<String, Value> values = new LinkedHashMap<>();
        known.stream()
                .filter(spec -> spec.presence() != FieldSpec.Presence.OPTIONAL)
                .forEach(spec -> values.put(spec.key(), spec.fallback()));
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

    public Optional<FieldSpec> spec(Role role) {
        for (FieldSpec spec : known) {
            if (spec.role() == role) return Optional.of(spec);
        }
        return Optional.empty();
    }

    public boolean has(Role role) {
        return spec(role).isPresent();
    }

    /** The entry's value, or the fallback if it has none that can be used. */
    public Value get(FieldSpec spec) {
        Value value = values.get(spec.key());
        return value != null && spec.kind().fits(value) ? value : spec.fallback();
    }

    public String text(Role role) {
        return find(role) instanceof Value.Text text ? text.text() : "";
    }

    public double number(Role role) {
        return find(role) instanceof Value.Num number ? number.number() : 0;
    }

    /** A number that counts something: cut to an integer, and never negative. */
    public int count(Role role) {
        return (int) Math.max(0, number(role));
    }

    public boolean flag(Role role) {
        return find(role) instanceof Value.Flag flag && flag.on();
    }

    /** A pair, whether it is one field or an x field and a y field with the same role. */
    public Vec2 pair(Role role) {
        Value value = find(role);
        if (value instanceof Value.Num x && get(second(role)) instanceof Value.Num y) {
            return new Vec2(x.number(), y.number());
        }
        return value instanceof Value.Nums list
                ? new Vec2(list.numbers().get(0), list.numbers().get(1))
                : Vec2.ZERO;
    }

    public List<Map<String, Value>> rows(Role role) {
        return find(role) instanceof Value.Rows rows ? rows.rows() : List.of();
    }

    /** Whether the entry itself gives a usable value, and does not rest on the fallback. */
    public boolean states(Role role) {
        return spec(role)
                .filter(spec -> values.containsKey(spec.key()) && spec.kind().fits(values.get(spec.key())))
                .isPresent();
    }

    public List<Integer> integers(Role role) {
        return find(role) instanceof Value.Nums list
                ? list.numbers().stream().map(Double::intValue).toList()
                : List.of();
    }

    /** Sets a field. One that the game does not need and the entry lacks is not added just to hold its fallback. */
    public Fields with(FieldSpec spec, Value value) {
        if (spec.presence() != FieldSpec.Presence.REQUIRED
                && !values.containsKey(spec.key())
                && value.equals(spec.fallback())) {
            return this;
        }
        return put(spec, value);
    }

    /** Sets a field, and adds it even if it holds its fallback. */
    public Fields put(FieldSpec spec, Value value) {
        Map<String, Value> changed = new LinkedHashMap<>(values);
        changed.put(spec.key(), value);
        return new Fields(known, changed);
    }

    public Fields with(Role role, Value value) {
        FieldSpec spec = spec(role).orElseThrow();
        if (spec.kind() == Kind.NUMBER && value instanceof Value.Nums pair) {
            return with(spec, Value.of(pair.numbers().get(0)))
                    .with(second(role), Value.of(pair.numbers().get(1)));
        }
        return with(spec, value);
    }

    /** Sets a role's field if the format has one. */
    public Fields offer(Role role, Value value) {
        return has(role) ? with(role, value) : this;
    }

    public Fields without(String key) {
        Map<String, Value> rest = new LinkedHashMap<>(values);
        rest.remove(key);
        return new Fields(known, rest);
    }

    private FieldSpec second(Role role) {
        return known.stream()
                .filter(spec -> spec.role() == role)
                .skip(1)
                .findFirst()
                .orElseThrow();
    }

    private @Nullable Value find(Role role) {
        return spec(role).map(this::get).orElse(null);
    }
}
