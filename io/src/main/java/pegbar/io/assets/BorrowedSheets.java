package pegbar.io.assets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Tag;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Problem;
import pegbar.model.clip.Facing;
import pegbar.model.field.FieldRole;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.FollowedGame;
import pegbar.model.playtest.GameAnimation;

/**
 * The sheets of one of Pegbar's own characters that lies over a game's character file, such as a Godot scene. Each
 * animation of the game's character becomes a tag, so the frames always follow the game's file.
 */
public final class BorrowedSheets {
    private BorrowedSheets() {}

    /** Empty unless the character's only sheet is a game's character file that can be read. */
    static Optional<CharacterSheets> load(Path file, Document document, CharacterDef character, FileCache cache) {
        return sourceOf(file, document, character, cache).flatMap(source -> {
            Document game;
            try {
                game = cache.document(source);
            } catch (InputException e) {
                // Loading it as an atlas reports the same fault.
                return Optional.empty();
            }
            return game.format().isAtlas() || game.format().equals(document.format())
                    ? Optional.empty()
                    : Optional.of(load(source, game, character.fields().text(FieldRole.SHEET_CHARACTER), cache));
        });
    }

    /** The file that a character names as its only sheet, if its format may lie over a game's file. */
    public static Optional<Path> sourceOf(Path file, Document document, CharacterDef character, FileCache cache) {
        if (!character.fields().has(FieldRole.SHEET_CHARACTER)) return Optional.empty();
        List<SheetRef> refs = document.sheets(character);
        if (refs.size() != 1 || refs.get(0).layout() != SheetRef.Layout.RELATIVE) return Optional.empty();
        return new AssetFinder(file, cache)
                .find(SheetRef.Layout.RELATIVE, refs.get(0).names())
                .map(AssetFinder.FoundFile::file);
    }

    /** The clips that become tags. Of several with one name, it is the one that the game plays. */
    public static List<Clip> borrowedClips(CharacterDef game) {
        return game.clips().stream()
                .filter(clip ->
                        !clip.name().isBlank() && game.clipNamed(clip.name()).equals(Optional.of(clip)))
                .toList();
    }

    /** The frames of each clip that becomes a tag, as the game plays them. */
    public static List<ActionFrames> playedClips(PlayableCharacter game) {
        return borrowedClips(game.character()).stream()
                .flatMap(clip -> ActionFrames.of(game.withFacing(Facing.RIGHT), clip, false).stream())
                .toList();
    }

    public static List<GameAnimation> animationsOf(PlayableCharacter game) {
        return playedClips(game).stream()
                .map(frames -> GameAnimation.of(frames, game.engine().sceneScale()))
                .toList();
    }

    /** A document whose characters have taken the changes of the game's files that they lie over. */
    public static Document follow(Document document, Function<CharacterDef, @Nullable CharacterSheets> sheets) {
        if (document.characters().size() != 1) return document;
        CharacterDef character = document.characters().get(0);
        CharacterSheets own = sheets.apply(character);
        CharacterDef followed = own == null ? character : FollowedGame.follow(character, own.gameAnimations());
        return Objects.equals(followed, character) ? document : document.withFollowed(followed);
    }

    private static CharacterSheets load(Path source, Document game, String name, FileCache cache) {
        CharacterDef character;
        try {
            character = new OpenFile(source, game, Map.of(), null).character(name.isEmpty() ? null : name);
        } catch (InputException e) {
            return CharacterSheets.of(List.of(), false, List.of(source), List.of(), List.of(e.problem()));
        }
        CharacterSheets own = SheetLoader.load(source, game, character, cache);
        return new CharacterSheets(
                atlasOf(new PlayableCharacter(character, own.atlas()).withFacing(Facing.RIGHT)),
                own.pages().stream()
                        .map(page -> new CharacterSheets.Image(page.name(), page.file(), null, 0))
                        .toList(),
                own.complete(),
                Stream.concat(Stream.of(source), own.files().stream()).toList(),
                own.missingFiles(),
                own.problems().stream().map(BorrowedSheets::withoutLinks).toList(),
                // Frames that are missing for the moment must not change the timing.
                own.complete() && own.images().size() == own.pages().size()
                        ? animationsOf(new PlayableCharacter(character, own.atlas()))
                        : List.of());
    }

    /** A problem's field and fix belong to the game's file, and must not be applied to the file over it. */
    private static Problem withoutLinks(Problem problem) {
        return Problem.of(problem.severity(), problem.code(), problem.place(), problem.message());
    }

    private static Atlas atlasOf(PlayableCharacter game) {
        List<Frame> frames = new ArrayList<>();
        List<Tag> tags = new ArrayList<>();
        for (Clip clip : borrowedClips(game.character())) {
            int first = frames.size();
            for (Frame frame : game.timeline(clip).frames()) {
                frames.add(frame.withId(frames.size())
                        .withName(String.format(Locale.ROOT, "%s %04d", clip.name(), frames.size() - first)));
            }
            tags.add(Tag.ofRange(-1 - tags.size(), clip.name(), first, frames.size() - 1, Tag.DIRECTIONS.get(0), 0));
        }
        return new Atlas(frames, tags, List.of());
    }
}
