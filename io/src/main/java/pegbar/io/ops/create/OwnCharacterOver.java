package pegbar.io.ops.create;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.assets.BorrowedSheets;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerProposal;
import pegbar.model.playtest.PlatformerSettings;

/**
 * Finds or makes Pegbar's own character over a game's file. It holds what that file cannot: the numbers of a side-view
 * hero, boxes and events. Nothing is written here.
 */
public final class OwnCharacterOver {
    private static final int PLACES = 6;
    private static final int PIXEL_ART_HEIGHT = 64;

    private OwnCharacterOver() {}

    /** Whether a character needs another file for the numbers of a side-view hero. */
    public static boolean isNeededBy(Document document, CharacterDef character) {
        return document.format().isAtlas() || !PlatformerSettings.canBeHeldBy(character);
    }

    /**
     * The character file beside a game's file that lies over it. If there is none, this is a new one under a free name,
     * with numbers that suit the hero's size.
     *
     * @throws InputException if the file that should be used is damaged
     */
    public static OpenFile of(
            OpenFile game, CharacterDef character, Function<ImageFile, Page> decoder, FileCache cache) {
        String name = game.document().characters().size() > 1 ? character.name() : "";
        Path usual = NewCharacter.nativeFilePath(game.path().toAbsolutePath());
        String ending = NewCharacter.ownFormat().newFileEnding();
        String stem = String.valueOf(usual.getFileName()).replace(ending, "").replaceFirst("\\.anims$", "")
                + (name.isEmpty() ? "" : "-" + name.replaceAll("[^\\p{L}\\p{N}_]+", "-"));
        for (int number = 1; ; number++) {
            Path file = usual.resolveSibling(stem + (number == 1 ? "" : "-" + number) + ending);
            if (!Files.exists(file)) return create(file, game, character, name, decoder, cache);
            Document found = Document.read(file);
            if (liesOver(file, found, game, character, cache)) return OpenFile.resolve(file, found, cache);
        }
    }

    private static boolean liesOver(Path file, Document found, OpenFile game, CharacterDef wanted, FileCache cache) {
        CharacterDef character = found.characters().get(0);
        String named = character.fields().text(FieldRole.SHEET_CHARACTER);
        return (named.isEmpty() ? game.character(null).id() == wanted.id() : named.equals(wanted.name()))
                && BorrowedSheets.sourceOf(file, found, character, cache)
                        .map(FileCache::realPath)
                        .equals(Optional.of(FileCache.realPath(game.path())));
    }

    private static OpenFile create(
            Path file,
            OpenFile game,
            CharacterDef character,
            String name,
            Function<ImageFile, Page> decoder,
            FileCache cache) {
        if (!Files.exists(game.path())) {
            throw new InputException(ProblemCode.MISSING_FILE, game.path(), "it is not on the disk yet; save it first");
        }
        PlayableCharacter source = game.playable(character);
        Document plain = game.document().format().isAtlas()
                ? PlaytestCharacterBuilder.character(file, game.path(), source, Map.of())
                : NewCharacter.toNativeCharacter(file, game.path(), withBorrowedClips(file, source, name));
        OpenFile opened = OpenFile.resolve(file, plain, cache);
        CharacterDef made = opened.character(null);
        CharacterSheets sheets = opened.sheets(made);
        CharacterDef proposed = PlatformerProposal.of(
                opened.playable(made),
                frame -> sheets.canDraw(frame) ? Optional.of(sheets.pixels(frame, decoder)) : Optional.empty());
        if (MovementSpeeds.isTunable(character) && !game.document().format().isAtlas()) {
            proposed = proposed.with(FieldRole.SPEED, FieldValue.of(MovementSpeeds.speed(character, false)));
        }
        if (game.document().format().isAtlas()
                && PlatformerHero.of(opened.playable(proposed)).body().height() <= PIXEL_ART_HEIGHT) {
            // An atlas does not say how it is smoothed, and art this small is nearly always pixel art.
            proposed = proposed.with(FieldRole.PIXELATED, FieldValue.of(true));
        }
        return opened.with(Document.read(file, plain.with(proposed).bytes()));
    }

    /** A character whose clips show the game's frames for the same times, and at the same places. */
    private static CharacterDef withBorrowedClips(Path file, PlayableCharacter source, String name) {
        CharacterDef blank =
                Document.blank(NewCharacter.ownFormat(), file).characters().get(0);
        List<Clip> clips = new ArrayList<>();
        List<ActionFrames> played = BorrowedSheets.borrowedClips(source.character()).stream()
                .flatMap(clip -> ActionFrames.of(source.withFacing(Facing.RIGHT), clip, false).stream())
                .toList();
        Optional<Pose> first =
                played.stream().map(frames -> frames.poses().get(0)).findFirst();
        Vec2 feet = first.map(pose -> pose.toBoxPoint(Vec2.ZERO)).orElse(Vec2.ZERO);
        boolean flipped = first.filter(pose -> pose.matrix().m00() < 0).isPresent();
        for (ActionFrames frames : played) {
            clips.add(borrowed(
                    new Clip(-1 - clips.size(), Fields.withDefaults(blank.clipSpecs())), frames, feet, flipped));
        }
        double scale = first.map(pose -> Math.abs(pose.matrix().m11())).orElse(1.0);
        return blank.withClips(clips)
                .with(FieldRole.SHEET_CHARACTER, FieldValue.of(name))
                .with(FieldRole.SCALE, FieldValue.of(DecimalText.round(scale, PLACES)))
                .with(FieldRole.FEET, FieldValue.of(OffsetEdits.roundOffNoise(feet)))
                .with(FieldRole.FLIP, FieldValue.of(flipped))
                .with(FieldRole.PIXELATED, FieldValue.of(source.filter() == Filter.NEAREST));
    }

    private static Clip borrowed(Clip blank, ActionFrames frames, Vec2 feet, boolean flipped) {
        Timeline timeline = frames.timeline();
        Pose first = frames.poses().get(0);
        Vec2 origin = first.toBoxPoint(Vec2.ZERO);
        Map<Integer, Double> seconds = new HashMap<>();
        Map<Integer, Vec2> offsets = new HashMap<>();
        for (int i = 1; i < timeline.size(); i++) {
            Pose pose = frames.poses().get(i);
            Vec2 offset = OffsetEdits.roundOffNoise(origin.minus(pose.toBoxPoint(Vec2.ZERO)));
            if (offset.length() > 0 && !pose.frame().isBlank()) offsets.put(i, offset);
            if (Math.abs(timeline.secondsOf(i) - timeline.secondsOf(0)) > 1e-6) {
                seconds.put(i, DecimalText.round(timeline.secondsOf(i), PLACES));
            }
        }
        double rate = timeline.duration() > 0 ? DecimalText.round(1 / timeline.secondsOf(0), 4) : 0;
        return FrameOverrides.withAll(
                blank.with(FieldRole.NAME, FieldValue.of(frames.clip().name()))
                        .with(FieldRole.TAG, FieldValue.of(frames.clip().name()))
                        .with(FieldRole.FPS, FieldValue.of(rate))
                        .with(FieldRole.LOOP, FieldValue.of(timeline.loops()))
                        .with(
                                FieldRole.FLIP,
                                FieldValue.of(flipped != (first.matrix().m00() < 0)))
                        .with(FieldRole.FLIP_Y, FieldValue.of(first.matrix().m11() < 0))
                        .with(FieldRole.OFFSET, FieldValue.of(OffsetEdits.roundOffNoise(feet.minus(origin)))),
                seconds,
                offsets);
    }
}
