package pegbar.io.ops;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.clip.Facing;
import pegbar.model.convert.Carry;
import pegbar.model.convert.Casting;
import pegbar.model.convert.Losses;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.playtest.Move;

/** Makes our own character over a bare atlas, with its animations named for the actions and facings of a playtest. */
public final class Tuning {
    /** One action in one facing. */
    public record Slot(Move move, Facing facing) {
        public static final List<Slot> ALL = Stream.of(Move.values())
                .flatMap(move -> Stream.of(Facing.values()).map(facing -> new Slot(move, facing)))
                .toList();

        public String clipName() {
            return move.title().toLowerCase(Locale.ROOT) + "-" + facing.id();
        }

        /** The same action, seen from the other side. */
        public Optional<Slot> mirror() {
            return facing == Facing.LEFT || facing == Facing.RIGHT
                    ? Optional.of(new Slot(move, facing == Facing.LEFT ? Facing.RIGHT : Facing.LEFT))
                    : Optional.empty();
        }
    }

    private static final Pattern HUMP = Pattern.compile("(?<=[a-z])(?=[A-Z])");
    private static final Map<Facing, Pattern> WAYS = Map.of(
            Facing.UP,
            Pattern.compile("\\b(up|north|back|n)\\b"),
            Facing.DOWN,
            Pattern.compile("\\b(down|south|front|s)\\b"),
            Facing.LEFT,
            Pattern.compile("\\b(left|west|l|w)\\b"),
            Facing.RIGHT,
            Pattern.compile("\\b(right|east|side|r|e)\\b"));

    private Tuning() {}

    /** The clips that the names suggest. One that names no facing is taken to face right. */
    public static Map<Slot, String> guess(List<Clip> clips) {
        Map<Slot, String> guessed = new HashMap<>();
        for (Clip clip : clips.stream()
                .sorted(Comparator.comparingInt(one -> one.name().length()))
                .toList()) {
            String words =
                    HUMP.matcher(clip.name()).replaceAll(" ").replace('_', ' ').toLowerCase(Locale.ROOT);
            Facing way = Stream.of(Facing.values())
                    .filter(facing ->
                            requireNonNull(WAYS.get(facing)).matcher(words).find())
                    .findFirst()
                    .orElse(Facing.RIGHT);
            Stream.of(Move.values())
                    .filter(move -> words.matches(".*\\b" + move.title().toLowerCase(Locale.ROOT) + ".*"))
                    .forEach(move -> guessed.putIfAbsent(new Slot(move, way), clip.name()));
        }
        return guessed;
    }

    /** The new file. A side that has no clip gets the other side's, mirrored, and clips with no slot keep their names. */
    public static Document character(Path file, Path atlas, Figure bare, Map<Slot, String> chosen) {
        CharacterDef blank = Document.blank(Format.NATIVE, file).characters().get(0);
        boolean own = bare.character().clipSpecs().equals(blank.clipSpecs());
        CharacterDef standing =
                Casting.standing(bare.with(own ? bare.character() : Carry.of(bare, blank, new Losses())));
        List<Clip> clips = new ArrayList<>();
        for (Slot slot : Slot.ALL) {
            boolean mirrored = !chosen.containsKey(slot);
            (mirrored ? slot.mirror() : Optional.of(slot))
                    .map(chosen::get)
                    .flatMap(standing::clipNamed)
                    .ifPresent(clip -> clips.add(clip.with(Role.NAME, Value.of(slot.clipName()))
                            .with(Role.FLIP, Value.of(mirrored != clip.fields().flag(Role.FLIP)))
                            .with(
                                    Role.LOOP,
                                    Value.of(clip.fields().flag(Role.LOOP)
                                            && slot.move != Move.JUMP
                                            && slot.move != Move.ATTACK))));
        }
        Set<String> names = clips.stream().map(Clip::name).collect(Collectors.toSet());
        standing.clips().stream()
                .filter(clip -> !chosen.containsValue(clip.name()) && !names.contains(clip.name()))
                .forEach(clips::add);
        return NewCharacter.own(
                file,
                atlas,
                standing.withClips(IntStream.range(0, clips.size())
                        .mapToObj(i -> new Clip(-1 - i, clips.get(i).fields()))
                        .toList()));
    }
}
