package pegbar.io.ops.create;

import java.nio.file.Files;
import java.nio.file.Path;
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
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.image.Page;
import pegbar.model.playtest.FollowedGame;
import pegbar.model.playtest.GameMovement;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerProposal;
import pegbar.model.playtest.PlatformerSettings;

/**
 * Finds or makes Pegbar's own character over a game's file. It holds what that file cannot: the numbers of a side-view
 * hero, boxes and events. Nothing is written here.
 */
public final class OwnCharacterOver {
    private static final int PIXEL_ART_HEIGHT = 64;

    private OwnCharacterOver() {}

    /** Whether a character needs another file for the numbers of a side-view hero. */
    public static boolean isNeededBy(Document document, CharacterDef character) {
        return document.format().isAtlas() || !PlatformerSettings.canBeHeldBy(character);
    }

    /**
     * The character file beside a game's file that lies over it. If there is none, this is a new one under a free name,
     * with the numbers of the game's script, or else with numbers that suit the hero's size.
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
        Optional<GameMovement> scripted = game.document().movementOf(character);
        if (scripted.isPresent()) {
            proposed = scripted.get()
                    .toSettings(PlatformerSettings.of(proposed).tileSize())
                    .putIn(proposed);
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
        return FollowedGame.start(blank, BorrowedSheets.animationsOf(source))
                .with(FieldRole.SHEET_CHARACTER, FieldValue.of(name))
                .with(FieldRole.PIXELATED, FieldValue.of(source.filter() == Filter.NEAREST));
    }
}
