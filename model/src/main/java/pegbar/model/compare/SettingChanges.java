package pegbar.model.compare;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.draw.Filter;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Compares the fields whose effect cannot be seen in the frames. */
final class SettingChanges {
    /**
     * The roles that only say which pixels are shown, where and when. Comparing the played frames already covers them.
     */
    private static final Set<FieldRole> VISIBLE_IN_FRAMES = EnumSet.of(
            FieldRole.NAME,
            FieldRole.SHEET,
            FieldRole.POSITION,
            FieldRole.FEET,
            FieldRole.DIRECTION,
            FieldRole.FRAME_TWEAKS,
            FieldRole.FRAME_LIST,
            FieldRole.HOUSEKEEPING,
            FieldRole.TILE_SIZE,
            FieldRole.COLUMNS,
            FieldRole.TAG,
            FieldRole.LABEL_OR_SYMBOL,
            FieldRole.MOVIE_CLIPS,
            FieldRole.STAGE_MATRIX,
            FieldRole.LAYERS,
            FieldRole.ZONES,
            FieldRole.PREFIX,
            FieldRole.INDICES,
            FieldRole.FPS,
            FieldRole.LOOP,
            FieldRole.OFFSET,
            FieldRole.START_ROW,
            FieldRole.START_COLUMN,
            FieldRole.FRAME_COUNT,
            FieldRole.FRAME_TIME,
            FieldRole.DIRECTIONAL);

    private SettingChanges() {}

    static List<CharacterChange> of(PlayableCharacter old, PlayableCharacter now, boolean sameFormat) {
        CharacterChange.Location location =
                CharacterChange.Location.of(now.character().name());
        Fields before = old.character().fields();
        Fields after = now.character().fields();
        if (sameFormat) return of(before, after, location);
        // Two formats are compared by what their fields do.
        List<CharacterChange> changes = new ArrayList<>();
        add(
                changes,
                location,
                "filter",
                "Smoothing",
                FieldValue.of(old.filter() == Filter.LINEAR),
                FieldValue.of(now.filter() == Filter.LINEAR));
        if (old.engine().hasSides()
                && now.engine().hasSides()
                && old.cameraTarget().minus(now.cameraTarget()).length() > 1) {
            add(
                    changes,
                    location,
                    "camera",
                    "Camera",
                    FieldValue.of(old.cameraTarget().rint()),
                    FieldValue.of(now.cameraTarget().rint()));
        }
        old.engine()
                .singingRules(old.character())
                .ifPresent(was -> now.engine()
                        .singingRules(now.character())
                        .ifPresent(is -> add(
                                changes,
                                location,
                                "sing_steps",
                                "Sing time",
                                FieldValue.of(DecimalText.round(was.holdSteps(), 2)),
                                FieldValue.of(DecimalText.round(is.holdSteps(), 2)))));
        for (FieldRole role : List.of(FieldRole.HEALTH, FieldRole.SPEED, FieldRole.RUN_MULTIPLIER)) {
            before.spec(role)
                    .ifPresent(was -> after.spec(role)
                            .ifPresent(is ->
                                    add(changes, location, is.key(), is.fullLabel(), before.get(was), after.get(is))));
        }
        return changes;
    }

    static List<CharacterChange> of(Fields before, Fields after, CharacterChange.Location location) {
        Map<String, FieldSpec> specs = new LinkedHashMap<>();
        Stream.concat(after.specs().stream(), before.specs().stream())
                .forEach(spec -> specs.putIfAbsent(spec.key(), spec));
        List<CharacterChange> changes = new ArrayList<>();
        specs.forEach((key, spec) -> {
            Function<Fields, FieldValue> value = fields -> fields.known().contains(spec)
                    ? fields.get(spec)
                    : fields.values().getOrDefault(key, FieldValue.of("nothing"));
            if (!VISIBLE_IN_FRAMES.contains(spec.role())) {
                add(changes, location, key, spec.fullLabel(), value.apply(before), value.apply(after));
            }
        });
        return changes;
    }

    private static void add(
            List<CharacterChange> changes,
            CharacterChange.Location location,
            String key,
            String label,
            FieldValue before,
            FieldValue after) {
        boolean respelt = before instanceof FieldValue.Raw
                && before.display().replaceAll("\\s", "").equals(after.display().replaceAll("\\s", ""));
        if (before.equals(after) || respelt) return;
        String message = before.display().equals(after.display())
                ? label + " changed"
                : label + " was " + words(before) + ", and is " + words(after);
        changes.add(new CharacterChange(CharacterChange.Kind.SETTING, location, message, Vec2.ZERO, Rect.EMPTY, key));
    }

    private static String words(FieldValue value) {
        if (value.equals(FieldValue.of(true))) return "on";
        return value.equals(FieldValue.of(false)) ? "off" : value.display();
    }
}
