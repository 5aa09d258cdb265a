package pegbar.io.pack;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.CharacterFormat;
import pegbar.io.format.Document;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipSuggestions;
import pegbar.model.character.Engines;
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.convert.CharacterFromAtlas;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** Makes a character of loose images. Their timing goes into its clips, because its sheet cannot hold any. */
public final class LooseCharacter {
    private static final int RATE_PLACES = 6;

    private final FrameBundle images;
    private final Map<String, BundleAnimation> animations = new HashMap<>();

    public LooseCharacter(FrameBundle images) {
        this.images = images;
        images.animations.forEach(run -> animations.put(run.name(), run));
    }

    /** The frames for the character's sheet. */
    public FrameBundle withoutTiming() {
        return new FrameBundle(
                images.images,
                images.animations.stream()
                        .map(run ->
                                new BundleAnimation(run.name(), run.pieces(), List.of(), run.loops(), run.isDeclared()))
                        .toList(),
                images.origin);
    }

    /**
     * The character over its packed frames. Clips get the names and places of a Funkin' game, unless the art is strips,
     * animated images or pixel art for a format that is not tied to such a game. A null side is guessed.
     */
    public PlayableCharacter over(
            Atlas atlas, String id, CharacterFormat target, @Nullable StageSide side, ConversionLosses losses) {
        boolean asDrawn = side == null
                && target.has(FormatTrait.SUGGESTED_TAG_CLIPS)
                && (!images.origin.smooth()
                        || images.animations.stream()
                                .anyMatch(run -> !run.seconds().isEmpty()));
        CharacterFormat format = asDrawn
                ? target
                : Formats.characterFormatFor(Formats.sheetOutput().format());
        CharacterDef blank = Document.blank(format, Path.of(id + format.newFileEnding()))
                .characters()
                .get(0);
        PlayableCharacter bare = new PlayableCharacter(
                new CharacterDef(
                        0,
                        id,
                        asDrawn ? blank.engine() : Engines.FLIXEL,
                        Fields.withDefaults(blank.fields().known())
                                .with(FieldRole.PIXELATED, FieldValue.of(!images.origin.smooth())),
                        blank.clipSpecs(),
                        ClipSuggestions.clips(atlas, blank.clipSpecs()).stream()
                                .map(clip -> timed(clip, asDrawn, losses))
                                .toList()),
                atlas);
        return asDrawn
                ? bare.with(CharacterFromAtlas.toNativeCharacter(bare))
                : CharacterFromAtlas.of(bare, side == null ? CharacterFromAtlas.likelySide(bare) : side);
    }

    private Clip timed(Clip clip, boolean holdsFrameTimes, ConversionLosses losses) {
        BundleAnimation run = animations.get(clip.name());
        if (run == null || run.seconds().isEmpty()) return clip;
        Map<Double, Long> counts = run.seconds().stream()
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
        double usual =
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
        if (!holdsFrameTimes) {
            if (counts.size() > 1) losses.add("frames of different lengths play at their average FPS", clip.name());
            double average = run.seconds().stream()
                    .mapToDouble(Double::doubleValue)
                    .average()
                    .orElse(usual);
            return clip.with(FieldRole.FPS, FieldValue.of(Math.max(1, Math.rint(1 / average))));
        }
        Map<Integer, Double> others = new HashMap<>();
        for (int i = 0; i < run.seconds().size(); i++) {
            if (run.secondsOf(i) != usual) others.put(i, run.secondsOf(i));
        }
        return FrameOverrides.withAll(
                clip.with(FieldRole.FPS, FieldValue.of(DecimalText.round(1 / usual, RATE_PLACES)))
                        .with(FieldRole.LOOP, FieldValue.of(run.loops())),
                others,
                Map.of());
    }
}
