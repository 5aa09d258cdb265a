package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.NearestName;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.playtest.FollowedGame;

/**
 * A file that has been read, with the sheets of each of its characters.
 * @param sheets by character id
 * @param profile the rules to play it by; null for its own engine's
 */
public record OpenFile(
        Path path,
        Document document,
        Map<Integer, CharacterSheets> sheets,
        @Nullable EngineProfile profile) {
    private static final List<ProblemCode> UNDRAWN =
            List.of(ProblemCode.EFFECT_LEFT_OUT, ProblemCode.MISSING_PART, ProblemCode.INEXACT_LAYER);

    /**
     * Opens a file. Missing sheets do not stop it.
     *
     * @param roots further folders to find sheets in
     * @throws InputException if the file itself cannot be used
     */
    public static OpenFile open(Path path, Supplier<List<Path>> roots) {
        Path main = Document.mainFile(path);
        return resolve(main, Document.read(main), roots);
    }

    public static OpenFile resolve(Path path, Document document, Supplier<List<Path>> roots) {
        return resolve(path, document, new FileCache(roots));
    }

    public static OpenFile resolve(Path path, Document document, FileCache cache) {
        Map<Integer, CharacterSheets> sheets = new HashMap<>();
        document.characters()
                .forEach(character -> sheets.put(character.id(), SheetLoader.load(path, document, character, cache)));
        return new OpenFile(
                path,
                BorrowedSheets.follow(document, character -> sheets.get(character.id())),
                Map.copyOf(sheets),
                null);
    }

    public OpenFile withProfile(@Nullable EngineProfile other) {
        return new OpenFile(path, document, sheets, other);
    }

    public CharacterSheets sheets(CharacterDef character) {
        return requireNonNull(sheets.get(character.id()));
    }

    /** A character's sheets, for a job that needs every atlas and image. */
    public CharacterSheets requireCompleteSheets(CharacterDef character) {
        CharacterSheets own = sheets(character);
        if (!own.complete()
                || own.pages().isEmpty()
                || own.images().size() < own.pages().size()) {
            throw own.incompleteError(path);
        }
        return own;
    }

    /** Names among the losses what a character's sheets hold but Pegbar cannot draw, since new frames will lack it. */
    public void reportUndrawnParts(CharacterDef character, ConversionLosses losses) {
        sheets(character).atlasFiles().stream()
                .flatMap(atlas -> atlas.document().problems().stream())
                .filter(problem -> UNDRAWN.contains(problem.code()))
                .forEach(problem -> losses.add("the new frames lack a part of the art", problem.message()));
    }

    /** The file as if it held only the character of a name, or its first. */
    public OpenFile withOnlyCharacter(@Nullable String name) {
        return document.characters().size() == 1 ? this : with(document.withCharacters(List.of(character(name))));
    }

    public PlayableCharacter playable(CharacterDef character) {
        CharacterSheets own = sheets(character);
        return new PlayableCharacter(FollowedGame.follow(character, own.gameAnimations()), own.atlas())
                .withProfile(profile);
    }

    /** The character on the side that it seems to have been made for. */
    public PlayableCharacter playableOnLikelySide(CharacterDef character) {
        return playable(character).withSide(character.engine().likelySide(character));
    }

    /** The same file after an edit, on the sheets that it had. */
    public OpenFile with(Document edited) {
        return new OpenFile(path, edited, sheets, profile);
    }

    /** The character of a name, or the first if none is named. */
    public CharacterDef character(@Nullable String name) {
        return choose(
                ProblemCode.NO_SUCH_CHARACTER, "character", name, document.characters(), CharacterDef::name, false);
    }

    /** The clip of a name, or the first that has frames if none is named. */
    public Clip clip(CharacterDef character, @Nullable String name) {
        Clip chosen = choose(ProblemCode.NO_SUCH_CLIP, "animation", name, character.clips(), Clip::name, true);
        return name == null ? playable(character).firstClip().orElse(chosen) : chosen;
    }

    public <T> T choose(
            ProblemCode code,
            String what,
            @Nullable String name,
            List<T> all,
            Function<T, String> nameOf,
            boolean lastWins) {
        if (all.isEmpty()) {
            throw new InputException(code, path, "it has no " + what + "s; add one, or choose another file");
        }
        if (name == null) return all.get(0);
        return all.stream()
                .filter(one -> nameOf.apply(one).equals(name))
                .reduce((first, later) -> lastWins ? later : first)
                .orElseThrow(() -> {
                    String hint = NearestName.of(name, all, nameOf)
                            .map(near -> "did you mean \"" + nameOf.apply(near) + "\"? It has ")
                            .orElse("it has ");
                    return new InputException(
                            code,
                            path,
                            "there is no " + what + " \"" + name + "\"; " + hint
                                    + all.stream().limit(20).map(nameOf).collect(Collectors.joining(", "))
                                    + (all.size() > 20 ? " and more" : ""));
                });
    }
}
