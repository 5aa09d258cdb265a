package pegbar.model.compare;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import pegbar.model.character.Figure;
import pegbar.model.field.Decimals;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Compares the fields whose effect cannot be seen in the frames. */
final class SettingChanges {
    /** These only say which pixels are shown, where and when, which is compared as it plays. */
    private static final Set<Role> SEEN = EnumSet.of(
            Role.NAME,
            Role.SHEET,
            Role.POSITION,
            Role.FEET,
            Role.DIRECTION,
            Role.FRAME_TWEAKS,
            Role.HOUSEKEEPING,
            Role.TILE_SIZE,
            Role.COLUMNS,
            Role.TAG,
            Role.LABEL_OR_SYMBOL,
            Role.MOVIE_CLIPS,
            Role.STAGE_MATRIX,
            Role.LAYERS,
            Role.ZONES,
            Role.PREFIX,
            Role.INDICES,
            Role.FPS,
            Role.LOOP,
            Role.OFFSET,
            Role.START_ROW,
            Role.START_COLUMN,
            Role.FRAME_COUNT,
            Role.FRAME_TIME,
            Role.DIRECTIONAL);

    private SettingChanges() {}

    static List<Change> of(Figure old, Figure now, boolean sameFormat) {
        Change.Where where = Change.Where.of(now.character().name());
        Fields before = old.character().fields();
        Fields after = now.character().fields();
        if (sameFormat) return of(before, after, where);
        // Two formats are compared by what their fields do.
        List<Change> changes = new ArrayList<>();
        add(
                changes,
                where,
                "filter",
                Value.of(old.filter().name().toLowerCase(Locale.ROOT)),
                Value.of(now.filter().name().toLowerCase(Locale.ROOT)));
        if (old.engine().hasSides()
                && now.engine().hasSides()
                && old.cameraTarget().minus(now.cameraTarget()).length() > 1) {
            add(
                    changes,
                    where,
                    "camera",
                    Value.of(old.cameraTarget().rint()),
                    Value.of(now.cameraTarget().rint()));
        }
        old.engine()
                .singing(old.character())
                .ifPresent(was -> now.engine()
                        .singing(now.character())
                        .ifPresent(is -> add(
                                changes,
                                where,
                                "sing_steps",
                                Value.of(Decimals.round(was.holdSteps(), 2)),
                                Value.of(Decimals.round(is.holdSteps(), 2)))));
        for (Role role : List.of(Role.HEALTH, Role.SPEED, Role.RUN_MULTIPLIER)) {
            before.spec(role)
                    .ifPresent(was -> after.spec(role)
                            .ifPresent(is -> add(changes, where, is.key(), before.get(was), after.get(is))));
        }
        return changes;
    }

    static List<Change> of(Fields before, Fields after, Change.Where where) {
        Map<String, FieldSpec> specs = new LinkedHashMap<>();
        Stream.concat(after.specs().stream(), before.specs().stream())
                .forEach(spec -> specs.putIfAbsent(spec.key(), spec));
        List<Change> changes = new ArrayList<>();
        specs.forEach((key, spec) -> {
            Function<Fields, Value> value = fields -> fields.known().contains(spec)
                    ? fields.get(spec)
                    : fields.values().getOrDefault(key, Value.of("nothing"));
            if (!SEEN.contains(spec.role())) add(changes, where, key, value.apply(before), value.apply(after));
        });
        return changes;
    }

    private static void add(List<Change> changes, Change.Where where, String key, Value before, Value after) {
        boolean respelt = before instanceof Value.Raw
                && before.display().replaceAll("\\s", "").equals(after.display().replaceAll("\\s", ""));
        if (before.equals(after) || respelt) return;
        String message = before.display().equals(after.display())
                ? key + " changed"
                : key + " was " + before.display() + ", and is " + after.display();
        changes.add(new Change(Change.Kind.SETTING, where, message, Vec2.ZERO, Rect.EMPTY, key));
    }
}
