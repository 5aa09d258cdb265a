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
import pegbar.model.character.AnimateClipLookup;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.MirroredClips;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.SingStyle;
import pegbar.model.character.SingTiming;
import pegbar.model.character.StageSide;
import pegbar.model.draw.Filter;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/**
 * Copies a character's fields to the fields with the same meaning in another engine, and reports the fields that the
 * other engine lacks.
 */
public final class FieldMapper {
    private static final Set<FieldRole> SAME = EnumSet.of(
            FieldRole.NAME,
            FieldRole.PREFIX,
            FieldRole.INDICES,
            FieldRole.LOOP,
            FieldRole.SCALE,
            FieldRole.TITLE,
            FieldRole.ICON);

    /** The fields that are not copied. Their new values are calculated from how the character looks and plays. */
    private static final Set<FieldRole> SOLVED = EnumSet.of(
            FieldRole.SHEET,
            FieldRole.TAG,
            FieldRole.LABEL_OR_SYMBOL,
            FieldRole.MOVIE_CLIPS,
            FieldRole.STAGE_MATRIX,
            FieldRole.POSITION,
            FieldRole.CAMERA,
            FieldRole.CENTRE_CAMERA,
            FieldRole.FEET,
            FieldRole.FLIP,
            FieldRole.FLIP_Y,
            FieldRole.MIRROR_OF,
            FieldRole.OFFSET,
            FieldRole.FPS,
            FieldRole.PIXELATED,
            FieldRole.SMOOTH,
            FieldRole.MADE_AS_PLAYER,
            FieldRole.SING_TIME,
            FieldRole.DANCE_EVERY,
            FieldRole.DIRECTION,
            FieldRole.FRAME_TWEAKS,
            FieldRole.FRAME_LIST,
            FieldRole.BOUNCES,
            FieldRole.CENTRED,
            FieldRole.SPEED_SCALE,
            FieldRole.TEXTURE_FILTER,
            FieldRole.HOUSEKEEPING);

    private static final Pattern HEX = Pattern.compile("(?:#|0x)?(?:\\p{XDigit}{2})?(\\p{XDigit}{6})");

    private final PlayableCharacter source;
    private final CharacterDef blank;
    private final ConversionLosses losses;

    private FieldMapper(PlayableCharacter source, CharacterDef blank, ConversionLosses losses) {
        this.source = source;
        this.blank = blank;
        this.losses = losses;
    }

    /**
     * Returns the character in the format of {@code blank}. Its position and offsets are not set yet;
     * {@link PlacementSolver} sets them.
     */
    public static CharacterDef of(PlayableCharacter source, CharacterDef blank, ConversionLosses losses) {
        return new FieldMapper(source, blank, losses).character();
    }

    /**
     * Makes a converted character play the same labels and symbols of an Animate atlas as its source, with the same
     * settings.
     */
    public static CharacterDef withAnimateLookups(PlayableCharacter source, CharacterDef converted) {
        List<AnimateClipLookup> wanted = source.character().clips().stream()
                .map(clip -> source.engine().lookup(source.character(), clip, source.atlas()))
                .toList();
        if (source.character().fields().known().equals(converted.fields().known())) return converted;
        Fields fields = converted
                .fields()
                .withIfSupported(
                        FieldRole.STAGE_MATRIX,
                        FieldValue.of(source.character().fields().flag(FieldRole.STAGE_MATRIX)));
        for (FieldSpec spec : fields.spec(FieldRole.MOVIE_CLIPS).stream().toList()) {
            fields = fields.put(spec, FieldValue.of(wanted.stream().anyMatch(AnimateClipLookup::playsMovieClips)));
        }
        return converted
                .withFields(fields)
                .withClips(IntStream.range(0, wanted.size())
                        .mapToObj(i ->
                                converted.engine().withLookup(converted.clips().get(i), wanted.get(i)))
                        .toList());
    }

    private CharacterDef character() {
        Fields from = source.character().fields();
        boolean pixelated = source.filter() == Filter.NEAREST;
        Fields fields = copy(from, Fields.withDefaults(blank.fields().known()), "")
                .withIfSupported(FieldRole.PIXELATED, FieldValue.of(pixelated))
                .withIfSupported(FieldRole.SMOOTH, FieldValue.of(!pixelated));
        if (fields.has(FieldRole.MADE_AS_PLAYER)) {
            fields = fields.put(
                    fields.spec(FieldRole.MADE_AS_PLAYER).orElseThrow(),
                    FieldValue.of(source.side() == StageSide.PLAYER));
        }
        if (!from.hasExplicitValue(FieldRole.TITLE)) {
            fields = fields.withIfSupported(FieldRole.TITLE, FieldValue.of(blank.fileName()));
        }
        if (!from.hasExplicitValue(FieldRole.ICON) && !from.has(FieldRole.HEALTH)) {
            fields = fields.withIfSupported(
                    FieldRole.ICON, FieldValue.of(source.character().fileName()));
        }
        List<Clip> clips = IntStream.range(0, source.character().clips().size())
                .mapToObj(this::clip)
                .toList();
        return withSingTiming(blank.withFields(fields).withClips(clips));
    }

    private Clip clip(int index) {
        Clip from = source.character().clips().get(index);
        String name = source.nameOnThisSide(from.name());
        String was = singTiming(source.character()).style().nextClipSuffix();
        String now = singTiming(blank).style().nextClipSuffix();
        if (name.endsWith(was)) {
            String renamed = name.substring(0, name.length() - was.length()) + now;
            if (source.character().clipNamed(source.nameOnThisSide(renamed)).isEmpty()) name = renamed;
        }
        if (name.endsWith("-end")
                && singTiming(source.character()).style() == SingStyle.V_SLICE
                && singTiming(blank).style() != SingStyle.V_SLICE) {
            losses.add("animations that end a pose are kept, but never played", name);
        }
        Fields fields = copy(from.fields(), Fields.withDefaults(blank.clipSpecs()), name);
        String link = MirroredClips.linkOf(from);
        if (!link.isEmpty()) {
            fields = fields.withIfSupported(FieldRole.MIRROR_OF, FieldValue.of(source.nameOnThisSide(link)));
        }
        return new Clip(-1 - index, fields).with(FieldRole.NAME, FieldValue.of(name));
    }

    private Fields copy(Fields from, Fields fresh, String clip) {
        if (from.known().equals(fresh.known())) {
            Map<String, FieldValue> all = new LinkedHashMap<>(fresh.values());
            all.putAll(from.values());
            return new Fields(fresh.known(), all);
        }
        Fields to = fresh;
        for (FieldSpec spec : from.specs()) {
            FieldValue value = from.get(spec);
            Optional<FieldValue> converted = SAME.contains(spec.role())
                    ? Optional.of(value)
                    : spec.role() == FieldRole.BAR_COLOUR
                            ? to.spec(spec.role()).flatMap(target -> colour(value, target.kind()))
                            : Optional.empty();
            if (!from.values().containsKey(spec.key()) || SOLVED.contains(spec.role())) continue;
            if (spec.role() == FieldRole.TITLE
                    && !to.has(FieldRole.TITLE)
                    && value.display().equals(blank.fileName())) {
                continue;
            }
            if (converted.isPresent() && to.has(spec.role())) {
                to = to.with(spec.role(), converted.get());
            } else if (!value.equals(spec.defaultValue()) || !from.known().contains(spec)) {
                losses.add(
                        clip.isEmpty()
                                ? "the new file has no place for these settings"
                                : "the new file has no place for the setting " + spec.fullLabel()
                                        + " of these animations",
                        clip.isEmpty() ? spec.fullLabel() : clip);
            }
        }
        return to;
    }

    private CharacterDef withSingTiming(CharacterDef target) {
        SingTiming wanted = singTiming(source.character());
        double factor =
                singTiming(target.with(FieldRole.SING_TIME, FieldValue.of(1))).holdSteps();
        CharacterDef timed =
                target.with(FieldRole.SING_TIME, FieldValue.of(DecimalText.round(wanted.holdSteps() / factor, 4)));
        if (singTiming(timed).beatsPerDance() != wanted.beatsPerDance()) {
            timed = timed.withFields(
                    timed.fields().withIfSupported(FieldRole.DANCE_EVERY, FieldValue.of(wanted.beatsPerDance())));
        }
        if (singTiming(timed).beatsPerDance() != wanted.beatsPerDance()) {
            losses.add(
                    "the beats between idles change",
                    DecimalText.format(wanted.beatsPerDance()) + " to "
                            + DecimalText.format(singTiming(timed).beatsPerDance()));
        }
        return timed;
    }

    private static SingTiming singTiming(CharacterDef character) {
        return character.engine().singingRules(character).orElseThrow();
    }

    private static Optional<FieldValue> colour(FieldValue value, FieldKind wanted) {
        if (wanted.hasMatchingShape(value)) return Optional.of(value);
        if (value instanceof FieldValue.NumberList rgb) {
            return Optional.of(FieldValue.of(rgb.numbers().stream()
                    .limit(3)
                    .map(part -> String.format(Locale.ROOT, "%02X", part.intValue() & 255))
                    .collect(Collectors.joining("", "#", ""))));
        }
        Matcher hex = HEX.matcher(value.display().strip());
        if (!hex.matches()) return Optional.empty();
        int rgb = Integer.parseInt(hex.group(1), 16);
        return Optional.of(FieldValue.of(List.of(rgb >> 16, rgb >> 8 & 255, rgb & 255)));
    }
}
