package pegbar.model.playtest;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/** What a side-view hero is doing. Each role finds its clip by name, unless the character's file assigns one. */
public enum PlatformerRole {
    IDLE("Idle", "idle", "stand", "standing", "breathe", "rest", "wait", "still", "default", "turn"),
    RUN("Run", "run", "running", "walk", "walking", "move", "moving", "sprint", "right", "left"),
    JUMP("Jump", "jump", "jumping", "rise", "rising", "leap", "hop"),
    FALL("Fall", "fall", "falling", "drop", "descend", "air"),
    LAND("Land", "land", "landing"),
    ATTACK("Attack", "attack", "attacking", "atk", "slash", "swing", "punch", "kick", "strike", "melee", "shoot");

    /** Assigned to a role to say that it has no clip, although one has a fitting name. */
    public static final String NO_CLIP = "-";

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final List<String> HEROES = List.of("player", "hero");
    private static final List<String> LEFT = List.of("left", "west", "l");
    private static final List<String> OTHER_FACINGS = List.of("up", "down", "north", "south", "back", "front");

    private final String title;

    @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
    private final List<String> words;

    PlatformerRole(String title, String... words) {
        this.title = title;
        this.words = List.of(words);
    }

    public String title() {
        return title;
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The field of Pegbar's own character that assigns a clip to this role. */
    public FieldSpec spec() {
        return FieldSpec.text(
                "roles." + key(),
                FieldRole.ROLE_CLIP,
                "",
                title,
                "The animation for this role in the side-view playtest. Empty finds it by name, and - means none.");
    }

    /** The name that the file assigns to this role; empty if it assigns none. */
    public String assignedIn(CharacterDef character) {
        return character.fields().get(spec()).display();
    }

    public CharacterDef assign(CharacterDef character, String clipName) {
        return clipName.isEmpty()
                ? character.withFields(character.fields().without(spec().key()))
                : character.with(spec(), FieldValue.of(clipName));
    }

    /** This role's own clip: the assigned one if it exists, or else the one with the most fitting name. */
    public Optional<Clip> clipOf(CharacterDef character) {
        String assigned = assignedIn(character);
        Optional<Clip> chosen = assigned.isEmpty() ? Optional.empty() : character.clipNamed(assigned);
        return chosen.isPresent() || assigned.equals(NO_CLIP) ? chosen : findByName(character);
    }

    /**
     * The clip that shows while the hero has this role. Without its own clip, a fall shows the jump, a jump shows the
     * fall, and the others show the idle. Land and attack have no substitute, because the hero then skips them.
     */
    public Optional<Clip> shownClipOf(CharacterDef character) {
        return clipOf(character).or(() -> switch (this) {
            case IDLE ->
                RUN.clipOf(character).or(() -> character.clips().stream().findFirst());
            case RUN -> IDLE.shownClipOf(character);
            case JUMP -> FALL.clipOf(character).or(() -> IDLE.shownClipOf(character));
            case FALL -> JUMP.shownClipOf(character);
            case LAND, ATTACK -> Optional.empty();
        });
    }

    public Optional<Clip> findByName(CharacterDef character) {
        String hero = heroWord(character);
        Set<String> others = character.clips().stream()
                .filter(clip -> !hero.isEmpty() || IDLE.misfit(clip) < Integer.MAX_VALUE)
                .map(PlatformerRole::ownerWord)
                .filter(owner -> !owner.isEmpty() && !owner.equals(hero))
                .collect(Collectors.toSet());
        return character.clips().stream()
                .filter(clip -> misfit(clip) < Integer.MAX_VALUE && !others.contains(ownerWord(clip)))
                .min(Comparator.comparingInt(this::misfit))
                .flatMap(clip -> character.clipNamed(clip.name()));
    }

    /** Whether a clip's name says that its art faces left. All other art is taken to face right. */
    public static boolean facesLeft(Clip clip) {
        return wordsOf(clip).stream().anyMatch(LEFT::contains);
    }

    /** Whether a clip's name says that it walks or runs up or down, as the clips of a top-down game do. */
    public static boolean movesUpOrDown(Clip clip) {
        return facesUpOrDown(clip) && RUN.misfit(clip) < Integer.MAX_VALUE;
    }

    /** Makes the roles that were assigned to a renamed clip follow it. */
    public static CharacterDef followRenames(CharacterDef before, CharacterDef after) {
        CharacterDef followed = after;
        for (PlatformerRole role : values()) {
            String name = role.assignedIn(after);
            if (name.isEmpty() || after.clipNamed(name).isPresent()) continue;
            Optional<Clip> renamed = before.clipNamed(name).flatMap(clip -> after.clip(clip.id()));
            if (renamed.isPresent()) {
                followed = role.assign(followed, renamed.get().name());
            }
        }
        return followed;
    }

    private static boolean facesUpOrDown(Clip clip) {
        return wordsOf(clip).stream().anyMatch(OTHER_FACINGS::contains);
    }

    /**
     * One file may hold the clips of several creatures, such as "frog-idle" and "player-idle". The hero is the owner of
     * the assigned idle, or else the owner with the most roles. It is empty if its clips name no owner.
     */
    private static String heroWord(CharacterDef character) {
        Optional<Clip> idle = character.clipNamed(IDLE.assignedIn(character));
        if (idle.isPresent()) return ownerWord(idle.get());
        Map<String, Set<PlatformerRole>> roles = new LinkedHashMap<>();
        for (Clip clip : character.clips()) {
            Stream.of(values())
                    .filter(role -> role.misfit(clip) < Integer.MAX_VALUE)
                    .forEach(roles.computeIfAbsent(ownerWord(clip), any -> new HashSet<>())::add);
        }
        return roles.entrySet().stream()
                .filter(owner -> !owner.getValue().isEmpty())
                .max(Comparator.comparingInt(
                        owner -> 2 * owner.getValue().size() + (HEROES.contains(owner.getKey()) ? 3 : 0)))
                .map(Map.Entry::getKey)
                .orElse("");
    }

    /** The first word of a clip's name, unless it names a role. */
    private static String ownerWord(Clip clip) {
        return wordsOf(clip).stream()
                .findFirst()
                .filter(word -> Stream.of(values()).noneMatch(role -> role.words.contains(word)))
                .orElse("");
    }

    /** How badly a name fits. An earlier word of this role fits better, and so does a name with fewer other words. */
    private int misfit(Clip clip) {
        List<String> name = wordsOf(clip);
        if (this == FALL && name.contains("jump") && name.contains("down")) return 500 + name.size();
        int rank = 0;
        while (rank < words.size() && !name.contains(words.get(rank))) rank++;
        if (rank == words.size()) return Integer.MAX_VALUE;
        boolean onlyFacing = List.of("right", "left").contains(words.get(rank));
        if (onlyFacing && name.size() > 1) return Integer.MAX_VALUE;
        // In "jump_attack" and "jump_land", the later role is the real one.
        boolean laterRole = Stream.of(FALL, LAND, ATTACK)
                .anyMatch(other ->
                        other.compareTo(this) > 0 && other.words.stream().anyMatch(name::contains));
        if (laterRole) return Integer.MAX_VALUE;
        int facing = facesLeft(clip) ? 2 : name.contains("down") ? 30 : facesUpOrDown(clip) ? 20 : 0;
        return 100 * rank + 4 * name.size() + facing;
    }

    private static List<String> wordsOf(Clip clip) {
        return WORD_BREAK
                .splitAsStream(clip.name())
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }
}
