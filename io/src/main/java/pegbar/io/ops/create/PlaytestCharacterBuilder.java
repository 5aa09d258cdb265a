package pegbar.io.ops.create;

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
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.MirroredClips;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.clip.Facing;
import pegbar.model.convert.CharacterFromAtlas;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.convert.FieldMapper;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.playtest.PlayerAction;

/** Makes our own character over a bare atlas, with its animations named for the actions and facings of a playtest. */
public final class PlaytestCharacterBuilder {
    /** One action in one facing. */
    public record ActionFacing(PlayerAction move, Facing facing) {
        public static final List<ActionFacing> ALL = Stream.of(PlayerAction.values())
                .flatMap(move -> Stream.of(Facing.values()).map(facing -> new ActionFacing(move, facing)))
                .toList();

        public String clipName() {
            return move.title().toLowerCase(Locale.ROOT) + "-" + facing.id();
        }

        /** The same action, seen from the other side. */
        public Optional<ActionFacing> mirror() {
            return facing == Facing.LEFT || facing == Facing.RIGHT
                    ? Optional.of(new ActionFacing(move, facing == Facing.LEFT ? Facing.RIGHT : Facing.LEFT))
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

    private PlaytestCharacterBuilder() {}

    /** The clips that the names suggest. One that names no facing is taken to face right. */
    public static Map<ActionFacing, String> guessClips(List<Clip> clips) {
        Map<ActionFacing, String> guessed = new HashMap<>();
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
            Stream.of(PlayerAction.values())
                    .filter(move -> words.matches(".*\\b" + move.title().toLowerCase(Locale.ROOT) + ".*"))
                    .forEach(move -> guessed.putIfAbsent(new ActionFacing(move, way), clip.name()));
        }
        return guessed;
    }

    /** The new file. A side that has no clip gets the other side's, mirrored, and clips with no slot keep their names. */
    public static Document character(Path file, Path atlas, PlayableCharacter bare, Map<ActionFacing, String> chosen) {
        CharacterDef blank =
                Document.blank(NewCharacter.ownFormat(), file).characters().get(0);
        boolean own = bare.character().clipSpecs().equals(blank.clipSpecs());
        CharacterDef standing = CharacterFromAtlas.toNativeCharacter(
                bare.with(own ? bare.character() : FieldMapper.of(bare, blank, new ConversionLosses())));
        List<Clip> clips = new ArrayList<>();
        for (ActionFacing actionFacing : ActionFacing.ALL) {
            boolean mirrored = !chosen.containsKey(actionFacing);
            (mirrored ? actionFacing.mirror() : Optional.of(actionFacing))
                    .map(chosen::get)
                    .flatMap(standing::clipNamed)
                    .map(MirroredClips::unlink)
                    .ifPresent(clip -> clips.add(clip.with(FieldRole.NAME, FieldValue.of(actionFacing.clipName()))
                            .with(
                                    FieldRole.MIRROR_OF,
                                    FieldValue.of(
                                            mirrored
                                                    ? actionFacing
                                                            .mirror()
                                                            .orElseThrow()
                                                            .clipName()
                                                    : ""))
                            .with(
                                    FieldRole.FLIP,
                                    FieldValue.of(mirrored != clip.fields().flag(FieldRole.FLIP)))
                            .with(
                                    FieldRole.LOOP,
                                    FieldValue.of(clip.fields().flag(FieldRole.LOOP)
                                            && actionFacing.move != PlayerAction.JUMP
                                            && actionFacing.move != PlayerAction.ATTACK))));
        }
        Set<String> names = clips.stream().map(Clip::name).collect(Collectors.toSet());
        standing.clips().stream()
                .filter(clip -> !chosen.containsValue(clip.name()) && !names.contains(clip.name()))
                .map(MirroredClips::unlink)
                .forEach(clips::add);
        return NewCharacter.toNativeCharacter(
                file,
                atlas,
                standing.withClips(IntStream.range(0, clips.size())
                        .mapToObj(i -> new Clip(-1 - i, clips.get(i).fields()))
                        .toList()));
    }
}
