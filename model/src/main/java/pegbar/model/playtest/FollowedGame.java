package pegbar.model.playtest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.MirroredClips;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;

/**
 * Keeps one of Pegbar's own characters in step with the game's file that it lies over. The character records what the
 * game's file said when it was last saved. A timing or a scale that still equals the record follows the game, and one that differs
 * is the user's own and stays. Offsets and flips move by as much as the game's have moved.
 */
public final class FollowedGame {
    public static final FieldSpec RECORD = FieldSpec.of(
                    "followed",
                    FieldRole.HOUSEKEEPING,
                    FieldKind.ROWS,
                    FieldValue.Rows.NONE,
                    "Followed values",
                    "What the game's file said when this file was saved. Pegbar keeps it up to date.")
            .optional();

    private FollowedGame() {}

    /** Gives a character that has no clips one for each of the game's animations. It stands on the first one's origin. */
    public static CharacterDef start(CharacterDef blank, List<GameAnimation> game) {
        if (game.isEmpty()) return blank;
        return merge(
                blank.with(FieldRole.FEET, FieldValue.of(game.get(0).origin()))
                        .with(FieldRole.SCALE, FieldValue.of(game.get(0).scale()))
                        .with(FieldRole.FLIP, FieldValue.of(game.get(0).flip())),
                Map.of(),
                game);
    }

    /** The character with the changes that the game's file has had since the record. Without a record, it stays as it is. */
    public static CharacterDef follow(CharacterDef character, List<GameAnimation> game) {
        if (game.isEmpty() || !(character.fields().values().get(RECORD.key()) instanceof FieldValue.Rows rows)) {
            return character;
        }
        Map<String, GameAnimation> recorded = new LinkedHashMap<>();
        rows.rows().stream()
                .map(row ->
                        GameAnimation.ofRow(row).withScaleIfUnknown(game.get(0).scale()))
                .forEach(one -> recorded.put(one.name(), one));
        return game.stream().allMatch(now -> now.equals(recorded.get(now.name())))
                ? character
                : merge(rescaled(character, recorded, game), recorded, game);
    }

    /** The body grows with the art. The run and the jump stay, as they do in the game. */
    private static CharacterDef rescaled(
            CharacterDef character, Map<String, GameAnimation> recorded, List<GameAnimation> game) {
        double own = character.fields().number(FieldRole.SCALE);
        double now = game.get(0).scale();
        boolean follows = game.stream()
                .flatMap(one -> Optional.ofNullable(recorded.get(one.name())).stream())
                .limit(1)
                .anyMatch(was -> was.scale() == own);
        if (!follows || own == now || own <= 0 || now <= 0) return character;
        List<Double> body = ((FieldValue.NumberList) character.fields().get(PlatformerHero.BODY_SIZE)).numbers();
        return character
                .with(FieldRole.SCALE, FieldValue.of(now))
                .with(
                        PlatformerHero.BODY_SIZE,
                        FieldValue.of(new Vec2(body.get(0), body.get(1))
                                .times(now / own)
                                .rint()));
    }

    private static CharacterDef merge(
            CharacterDef character, Map<String, GameAnimation> recorded, List<GameAnimation> game) {
        // The record keeps animations that the game no longer has, because they may come back.
        Map<String, GameAnimation> latest = new LinkedHashMap<>(recorded);
        game.forEach(now -> latest.put(now.name(), now));
        List<Clip> clips = new ArrayList<>();
        List<Map.Entry<Vec2, Boolean>> stances = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Clip clip : character.clips()) {
            String tag = clip.fields().text(FieldRole.TAG);
            taken.addAll(List.of(tag, clip.name()));
            GameAnimation was = recorded.get(tag);
            if (was == null || !MirroredClips.linkOf(clip).isEmpty()) {
                clips.add(clip);
                continue;
            }
            clips.add(followed(clip, was, latest.getOrDefault(tag, was)));
            stances.add(Map.entry(
                    clip.fields().pair(FieldRole.OFFSET).plus(was.origin()),
                    clip.fields().flag(FieldRole.FLIP) != was.flip()));
        }
        // A new animation stands and faces as most of the others do.
        Map.Entry<Vec2, Boolean> stance = stances.isEmpty()
                ? Map.entry(
                        character.fields().pair(FieldRole.FEET),
                        character.fields().flag(FieldRole.FLIP))
                : Collections.max(
                                stances.stream()
                                        .collect(Collectors.groupingBy(
                                                one -> one, LinkedHashMap::new, Collectors.counting()))
                                        .entrySet(),
                                Map.Entry.comparingByValue())
                        .getKey();
        int id = character.nextClipId();
        for (GameAnimation now : game) {
            if (recorded.containsKey(now.name()) || taken.contains(now.name())) continue;
            clips.add(copied(
                    new Clip(id--, Fields.withDefaults(character.clipSpecs())),
                    now,
                    stance.getKey(),
                    stance.getValue()));
        }
        return MirroredClips.resolve(character
                .withClips(clips)
                .with(
                        RECORD,
                        new FieldValue.Rows(latest.values().stream()
                                .map(GameAnimation::toRow)
                                .toList())));
    }

    private static Clip copied(Clip blank, GameAnimation game, Vec2 feet, boolean flipped) {
        return FrameOverrides.withAll(
                blank.with(FieldRole.NAME, FieldValue.of(game.name()))
                        .with(FieldRole.TAG, FieldValue.of(game.name()))
                        .with(FieldRole.FPS, FieldValue.of(game.fps()))
                        .with(FieldRole.LOOP, FieldValue.of(game.loops()))
                        .with(FieldRole.FLIP, FieldValue.of(flipped != game.flip()))
                        .with(FieldRole.FLIP_Y, FieldValue.of(game.flipY()))
                        .with(FieldRole.OFFSET, FieldValue.of(OffsetEdits.roundOffNoise(feet.minus(game.origin())))),
                game.seconds(),
                game.offsets());
    }

    private static Clip followed(Clip clip, GameAnimation was, GameAnimation now) {
        if (was.equals(now)) return clip;
        Fields own = clip.fields();
        Clip result = clip.with(
                        FieldRole.FPS,
                        FieldValue.of(own.number(FieldRole.FPS) == was.fps() ? now.fps() : own.number(FieldRole.FPS)))
                .with(
                        FieldRole.LOOP,
                        FieldValue.of(was.loops() == now.loops() ? own.flag(FieldRole.LOOP) : now.loops()))
                .with(FieldRole.FLIP, FieldValue.of(own.flag(FieldRole.FLIP) ^ was.flip() ^ now.flip()))
                .with(FieldRole.FLIP_Y, FieldValue.of(own.flag(FieldRole.FLIP_Y) ^ was.flipY() ^ now.flipY()))
                .with(
                        FieldRole.OFFSET,
                        FieldValue.of(OffsetEdits.roundOffNoise(
                                own.pair(FieldRole.OFFSET).plus(was.origin()).minus(now.origin()))));
        Map<Integer, Double> ownSeconds = FrameOverrides.seconds(clip);
        Map<Integer, Double> seconds = new HashMap<>(ownSeconds);
        for (int frame : framesOf(was.seconds(), now.seconds())) {
            if (Objects.equals(ownSeconds.get(frame), was.seconds().get(frame))) {
                seconds.compute(frame, (same, old) -> now.seconds().get(frame));
            }
        }
        Map<Integer, Vec2> offsets = new HashMap<>(FrameOverrides.offsets(clip));
        for (int frame : framesOf(was.offsets(), now.offsets())) {
            Vec2 moved = OffsetEdits.roundOffNoise(offsets.getOrDefault(frame, Vec2.ZERO)
                    .plus(now.offsets().getOrDefault(frame, Vec2.ZERO))
                    .minus(was.offsets().getOrDefault(frame, Vec2.ZERO)));
            offsets.compute(frame, (same, old) -> moved.length() == 0 ? null : moved);
        }
        return seconds.equals(ownSeconds) && offsets.equals(FrameOverrides.offsets(clip))
                ? result
                : FrameOverrides.withAll(result, seconds, offsets);
    }

    private static Set<Integer> framesOf(Map<Integer, ?> one, Map<Integer, ?> other) {
        Set<Integer> all = new HashSet<>(one.keySet());
        all.addAll(other.keySet());
        return all;
    }
}
