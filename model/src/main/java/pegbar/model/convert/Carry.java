package pegbar.model.convert;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Lookup;
import pegbar.model.character.Side;
import pegbar.model.character.Singing;
import pegbar.model.draw.Filter;
import pegbar.model.field.Decimals;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;

/** Fills another engine's fields from a character's, by their meaning, and says what has nowhere to go. */
public final class Carry {
    private static final Set<Role> SAME =
            EnumSet.of(Role.NAME, Role.PREFIX, Role.INDICES, Role.LOOP, Role.SCALE, Role.TITLE, Role.ICON);

    /** Worked out from what the character does, and not from its numbers. */
    private static final Set<Role> SOLVED = EnumSet.of(
            Role.SHEET,
            Role.TAG,
            Role.LABEL_OR_SYMBOL,
            Role.MOVIE_CLIPS,
            Role.STAGE_MATRIX,
            Role.POSITION,
            Role.CAMERA,
            Role.FEET,
            Role.FLIP,
            Role.FLIP_Y,
            Role.OFFSET,
            Role.FPS,
            Role.PIXELATED,
            Role.SMOOTH,
            Role.MADE_AS_PLAYER,
            Role.SING_TIME,
            Role.DANCE_EVERY,
            Role.DIRECTION,
            Role.FRAME_TWEAKS,
            Role.HOUSEKEEPING);

    private static final Pattern HEX = Pattern.compile("(?:#|0x)?(?:\\p{XDigit}{2})?(\\p{XDigit}{6})");

    private final Figure source;
    private final CharacterDef blank;
    private final Losses losses;

    private Carry(Figure source, CharacterDef blank, Losses losses) {
        this.source = source;
        this.blank = blank;
        this.losses = losses;
    }

    /** The character in the format of {@code blank}, not yet in its place: {@link Registration} puts it there. */
    public static CharacterDef of(Figure source, CharacterDef blank, Losses losses) {
        return new Carry(source, blank, losses).character();
    }

    /** A carried character that asks an Animate atlas for the labels and symbols that its source plays, in the same way. */
    public static CharacterDef lookups(Figure source, CharacterDef carried) {
        List<Lookup> wanted = source.character().clips().stream()
                .map(clip -> source.engine().lookup(source.character(), clip, source.atlas()))
                .toList();
        if (source.character().fields().known().equals(carried.fields().known())) return carried;
        Fields fields = carried.fields()
                .offer(Role.STAGE_MATRIX, Value.of(source.character().fields().flag(Role.STAGE_MATRIX)));
        for (FieldSpec spec : fields.spec(Role.MOVIE_CLIPS).stream().toList()) {
            fields = fields.put(spec, Value.of(wanted.stream().anyMatch(Lookup::clipsPlay)));
        }
        return carried.withFields(fields)
                .withClips(IntStream.range(0, wanted.size())
                        .mapToObj(i -> carried.engine().looking(carried.clips().get(i), wanted.get(i)))
                        .toList());
    }

    private CharacterDef character() {
        Fields from = source.character().fields();
        boolean pixelated = source.filter() == Filter.NEAREST;
        Fields fields = copy(from, Fields.fresh(blank.fields().known()), "")
                .offer(Role.PIXELATED, Value.of(pixelated))
                .offer(Role.SMOOTH, Value.of(!pixelated));
        if (fields.has(Role.MADE_AS_PLAYER)) {
            fields = fields.put(fields.spec(Role.MADE_AS_PLAYER).orElseThrow(), Value.of(source.side() == Side.PLAYER));
        }
        if (!from.states(Role.TITLE)) fields = fields.offer(Role.TITLE, Value.of(blank.fileName()));
        if (!from.states(Role.ICON) && !from.has(Role.HEALTH)) {
            fields = fields.offer(Role.ICON, Value.of(source.character().fileName()));
        }
        List<Clip> clips = IntStream.range(0, source.character().clips().size())
                .mapToObj(this::clip)
                .toList();
        return singing(blank.withFields(fields).withClips(clips));
    }

    private Clip clip(int index) {
        Clip from = source.character().clips().get(index);
        String name = source.playedAs(from.name());
        String was = rules(source.character()).sequel();
        String now = rules(blank).sequel();
        if (name.endsWith(was)) {
            String renamed = name.substring(0, name.length() - was.length()) + now;
            if (source.character().clipNamed(source.playedAs(renamed)).isEmpty()) name = renamed;
        }
        if (name.endsWith("-end")
                && rules(source.character()).elaborate()
                && !rules(blank).elaborate()) {
            losses.add("clips that end a pose are kept, but never played", name);
        }
        Fields fields = copy(from.fields(), Fields.fresh(blank.clipSpecs()), name);
        return new Clip(-1 - index, fields).with(Role.NAME, Value.of(name));
    }

    private Fields copy(Fields from, Fields fresh, String clip) {
        if (from.known().equals(fresh.known())) {
            Map<String, Value> all = new LinkedHashMap<>(fresh.values());
            all.putAll(from.values());
            return new Fields(fresh.known(), all);
        }
        Fields to = fresh;
        for (FieldSpec spec : from.specs()) {
            Value value = from.get(spec);
            Optional<Value> carried = SAME.contains(spec.role())
                    ? Optional.of(value)
                    : spec.role() == Role.BAR_COLOUR
                            ? to.spec(spec.role()).flatMap(target -> colour(value, target.kind()))
                            : Optional.empty();
            if (!from.values().containsKey(spec.key()) || SOLVED.contains(spec.role())) continue;
            if (spec.role() == Role.TITLE
                    && !to.has(Role.TITLE)
                    && value.display().equals(blank.fileName())) {
                continue;
            }
            if (carried.isPresent() && to.has(spec.role())) {
                to = to.with(spec.role(), carried.get());
            } else if (!value.equals(spec.fallback()) || !from.known().contains(spec)) {
                losses.add(
                        clip.isEmpty()
                                ? "these fields are left behind"
                                : "the field " + spec.key() + " of these clips is left behind",
                        clip.isEmpty() ? spec.key() : clip);
            }
        }
        return to;
    }

    private CharacterDef singing(CharacterDef target) {
        Singing wanted = rules(source.character());
        double factor = rules(target.with(Role.SING_TIME, Value.of(1))).holdSteps();
        CharacterDef timed = target.with(Role.SING_TIME, Value.of(Decimals.round(wanted.holdSteps() / factor, 4)));
        if (rules(timed).danceEvery() != wanted.danceEvery()) {
            timed = timed.withFields(timed.fields().offer(Role.DANCE_EVERY, Value.of(wanted.danceEvery())));
        }
        if (rules(timed).danceEvery() != wanted.danceEvery()) {
            losses.add(
                    "the beats between idles change",
                    Decimals.plain(wanted.danceEvery()) + " to "
                            + Decimals.plain(rules(timed).danceEvery()));
        }
        return timed;
    }

    private static Singing rules(CharacterDef character) {
        return character.engine().singing(character).orElseThrow();
    }

    private static Optional<Value> colour(Value value, Kind wanted) {
        if (wanted.fits(value)) return Optional.of(value);
        if (value instanceof Value.Nums rgb) {
            return Optional.of(Value.of(rgb.numbers().stream()
                    .limit(3)
                    .map(part -> String.format(Locale.ROOT, "%02X", part.intValue() & 255))
                    .collect(Collectors.joining("", "#", ""))));
        }
        Matcher hex = HEX.matcher(value.display().strip());
        if (!hex.matches()) return Optional.empty();
        int rgb = Integer.parseInt(hex.group(1), 16);
        return Optional.of(Value.of(List.of(rgb >> 16, rgb >> 8 & 255, rgb & 255)));
    }
}
