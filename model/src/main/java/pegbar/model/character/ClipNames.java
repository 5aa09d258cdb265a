package pegbar.model.character;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The clip names that the Funkin' games look for. */
public final class ClipNames {
    public static final String IDLE = "idle";
    public static final String DANCE_LEFT = "danceLeft";
    public static final String DANCE_RIGHT = "danceRight";
    public static final List<String> SING = List.of("singLEFT", "singDOWN", "singUP", "singRIGHT");

    /** Such as "Idle" or "hero_idle". Godot calls a sprite's first animation "default". */
    private static final Pattern OTHER_IDLE = Pattern.compile("(?i)(?:.*[ _-])?idle|default");

    private static final Pattern DIRECTION = Pattern.compile(
            "(?<![a-z])(?:sing|note|miss|dance)?(left|right|up|down)(?:n|note|miss|alt|pose|loop|hold)*+(?![a-z])");
    private static final Pattern CAMEL_CASE_BREAK = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern DANCE = Pattern.compile("danc|\\bbop|\\bbail[ae]|dança|танец|танц");
    private static final List<Map.Entry<Pattern, String>> OTHERS = List.of(
            Map.entry(Pattern.compile("(dead|death).*loop"), "deathLoop"),
            Map.entry(Pattern.compile("(dead|death).*confirm"), "deathConfirm"),
            Map.entry(Pattern.compile("\\bdies\\b|death"), "firstDeath"),
            Map.entry(Pattern.compile("shaking|scared|fear"), "scared"),
            Map.entry(Pattern.compile("\\bhey\\b"), "hey"),
            Map.entry(Pattern.compile("cheer"), "cheer"),
            Map.entry(Pattern.compile("\\bsad\\b"), "sad"),
            Map.entry(Pattern.compile("idle"), IDLE));

    /** The English for the words that artists use in Spanish, Portuguese and Russian. */
    private static final Map<String, String> ENGLISH = Map.of(
                    "left",
                            "izquierda izquierdo izq izqui esquerda esquerdo esq влево лево налево слева левый левая vlevo levo",
                    "right",
                            "derecha derecho der dere direita direito dir вправо право направо справа правый правая vpravo pravo",
                    "up", "arriba cima acima вверх верх наверх вверху vverh verh vverkh",
                    "down", "abajo baixo abaixo вниз низ внизу vniz niz",
                    "miss", "fallo falla fallar erro errou errar falha промах мисс",
                    "idle", "quieto quieta reposo parado parada ocioso покой ожидание стойка айдл идл")
            .entrySet()
            .stream()
            .flatMap(entry -> Stream.of(entry.getValue().split(" ", -1)).map(word -> Map.entry(word, entry.getKey())))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    private ClipNames() {}

    /** Whether the character dances left and right in turn, instead of playing one idle clip. */
    public static boolean hasAlternatingDance(CharacterDef character) {
        return character.clipNamed(DANCE_LEFT).isPresent()
                && character.clipNamed(DANCE_RIGHT).isPresent();
    }

    /**
     * Whether a character belongs on a Funkin' stage. Pegbar's own file can hold any kind of character, so there the
     * answer depends on whether it sings or dances.
     */
    public static boolean isFunkinCharacter(CharacterDef character) {
        return character.engine().isRhythmGame()
                || (character.engine().hasSides()
                        && (hasAlternatingDance(character)
                                || character.clips().stream()
                                        .anyMatch(clip -> SING.stream().anyMatch(clip.name()::startsWith))));
    }

    /** The clips that might show a character at rest, best first. */
    public static Stream<Clip> restingClipNames(CharacterDef character) {
        Stream<String> names =
                hasAlternatingDance(character) ? Stream.of(DANCE_LEFT, IDLE) : Stream.of(IDLE, DANCE_LEFT, "Walk");
        return Stream.of(
                        names.flatMap(name -> character.clipNamed(name).stream()),
                        character.clips().stream()
                                .filter(clip -> OTHER_IDLE.matcher(clip.name()).matches()),
                        character.clips().stream())
                .flatMap(clips -> clips);
    }

    /** The name with the {@code singLEFT} and {@code singRIGHT} families swapped. */
    public static String mirrored(String name) {
        if (name.startsWith("singLEFT")) return "singRIGHT" + name.substring("singLEFT".length());
        return name.startsWith("singRIGHT") ? "singLEFT" + name.substring("singRIGHT".length()) : name;
    }

    /** Guesses the game's clip name from the name that an artist gave a sequence. Empty if there is no good guess. */
    public static Optional<String> suggestGameName(String sequence) {
        String written = CAMEL_CASE_BREAK
                .matcher(sequence)
                .replaceAll(" ")
                .replace('_', ' ')
                .toLowerCase(Locale.ROOT);
        // An English direction wins, because a short foreign word may also be part of a character's name.
        String words = DIRECTION.matcher(written).find() || written.contains(IDLE)
                ? written
                : WORD.matcher(written).replaceAll(word -> ENGLISH.getOrDefault(word.group(), word.group()));
        String variant = words.matches(".*\\balt\\b.*") ? "-alt" : "";
        String loopSuffix = words.contains("loop") || words.contains("hold") ? "-loop" : "";
        Matcher direction = DIRECTION.matcher(words);
        if (!direction.find()) {
            return OTHERS.stream()
                    .filter(other -> other.getKey().matcher(words).find())
                    .findFirst()
                    .map(other -> other.getValue() + (other.getValue().equals(IDLE) ? variant + loopSuffix : ""));
        }
        if (isDance(words) && Set.of("left", "right").contains(direction.group(1))) {
            return Optional.of(direction.group(1).equals("left") ? DANCE_LEFT : DANCE_RIGHT);
        }
        return Optional.of("sing" + direction.group(1).toUpperCase(Locale.ROOT) + (words.contains("miss") ? "miss" : "")
                + variant + loopSuffix);
    }

    static boolean isDance(String sequence) {
        return DANCE.matcher(sequence.toLowerCase(Locale.ROOT)).find();
    }
}
