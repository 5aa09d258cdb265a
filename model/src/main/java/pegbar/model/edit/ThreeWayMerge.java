package pegbar.model.edit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;

/** Brings my unsaved edits onto a file that someone else has changed. Changes to different values both survive. */
public final class ThreeWayMerge {
    private final boolean mineWins;
    private final List<String> conflicts = new ArrayList<>();

    /** What merging needs to know of the entries of a list. */
    private record EntryRules<T>(
            ToIntFunction<T> id,
            Function<T, String> name,
            BiPredicate<T, T> same,
            BiFunction<T, Integer, T> withId,
            EntryMerger<T> entryMerger) {}

    /** Merges one entry; {@code base} is null if both sides have added it. */
    private interface EntryMerger<T> {
        T merge(@Nullable T base, T mine, T theirs);
    }

    /** {@code mineWins} settles the values that both have changed. */
    public ThreeWayMerge(boolean mineWins) {
        this.mineWins = mineWins;
    }

    /** The values that both sides changed, differently, in words. */
    public List<String> conflicts() {
        return List.copyOf(conflicts);
    }

    /** The merged characters, under the ids that their file gives them. */
    public List<CharacterDef> mergeCharacters(
            List<CharacterDef> base, List<CharacterDef> mine, List<CharacterDef> theirs) {
        List<CharacterDef> merged = list(
                "",
                base,
                mine,
                theirs,
                new EntryRules<>(
                        CharacterDef::id,
                        CharacterDef::name,
                        ThreeWayMerge::same,
                        CharacterDef::withId,
                        this::character));
        return merged.isEmpty() ? theirs : merged;
    }

    /** Whether {@link #mergeAtlas} can bring over everything that tells an edited atlas from its base. */
    public static boolean differsOnlyInTrim(Atlas base, Atlas mine) {
        UnaryOperator<Atlas> untrimmed = atlas -> atlas.withFrames(
                atlas.frames().stream().map(frame -> frame.withTrim(null)).toList());
        return untrimmed.apply(base).equals(untrimmed.apply(mine));
    }

    /** Their atlas with the trim values that I have changed, going by the frames' names. */
    public Atlas mergeAtlas(Atlas base, Atlas mine, Atlas theirs) {
        Map<String, Frame> was = byName(base);
        Map<String, Frame> others = byName(theirs);
        Atlas merged = theirs;
        for (Frame own : byName(mine).values()) {
            Frame old = was.get(own.name());
            Frame other = others.get(own.name());
            if (old == null || old.trim().equals(own.trim())) continue;
            if (other == null) {
                conflicts.add(own.name() + ": moved by you, and removed on disk");
            } else {
                merged = merged.with(other.withTrim(requireNonNull(choose(
                        own.name(),
                        old.trim(),
                        own.trim(),
                        other.trim(),
                        trim -> FieldValue.of(new Vec2(trim.x(), trim.y())).display()))));
            }
        }
        return merged;
    }

    private CharacterDef character(@Nullable CharacterDef base, CharacterDef mine, CharacterDef theirs) {
        if (base != null && same(base, mine)) return theirs;
        EntryRules<Clip> clips = new EntryRules<>(
                Clip::id,
                Clip::name,
                (a, b) -> a.fields().equals(b.fields()),
                (clip, id) -> new Clip(id, clip.fields()),
                (old, own, other) -> new Clip(
                        other.id(),
                        fields(
                                mine.name() + ", " + own.name(),
                                old == null ? Map.of() : old.fields().values(),
                                own.fields(),
                                other.fields())));
        return theirs.withFields(fields(
                        mine.name(), base == null ? Map.of() : base.fields().values(), mine.fields(), theirs.fields()))
                .withClips(list(
                        mine.name() + ", ",
                        base == null ? List.of() : base.clips(),
                        mine.clips(),
                        theirs.clips(),
                        clips));
    }

    private Fields fields(String owner, Map<String, FieldValue> base, Fields mine, Fields theirs) {
        Map<String, FieldValue> merged = new LinkedHashMap<>();
        for (String key : Stream.concat(theirs.values().keySet().stream(), mine.values().keySet().stream())
                .distinct()
                .toList()) {
            FieldValue value = choose(
                    owner + ", "
                            + mine.spec(key)
                                    .or(() -> theirs.spec(key))
                                    .map(FieldSpec::fullLabel)
                                    .orElse(key),
                    base.get(key),
                    mine.values().get(key),
                    theirs.values().get(key),
                    FieldValue::display);
            if (value != null) merged.put(key, value);
        }
        return new Fields(theirs.known(), merged);
    }

    private <T> @Nullable T choose(
            String what, @Nullable T base, @Nullable T mine, @Nullable T theirs, Function<T, String> words) {
        if (Objects.equals(mine, base) || Objects.equals(mine, theirs)) return theirs;
        if (Objects.equals(theirs, base)) return mine;
        conflicts.add(what + ": " + (mine == null ? "removed" : words.apply(mine)) + " in your edits, "
                + (theirs == null ? "removed" : words.apply(theirs)) + " on disk");
        return mineWins ? mine : theirs;
    }

    private <T> List<T> list(String owner, List<T> base, List<T> mine, List<T> theirs, EntryRules<T> kind) {
        int[] baseOfMine = pair(mine, base, kind);
        int[] baseOfTheirs = pair(theirs, base, kind);
        int[] theirsOfBase = invert(baseOfTheirs, base.size());
        int[] mineOfBase = invert(baseOfMine, base.size());
        // Both orders, as lists of ids in the result; mine is used if I have reordered anything.
        Map<Integer, T> merged = new HashMap<>();
        List<Integer> myOrder = new ArrayList<>();
        for (int i = 0; i < mine.size(); i++) {
            T own = mine.get(i);
            T old = baseOfMine[i] < 0 ? null : base.get(baseOfMine[i]);
            int at = old != null
                    ? theirsOfBase[baseOfMine[i]]
                    : IntStream.range(0, theirs.size())
                            .filter(j -> baseOfTheirs[j] < 0
                                    && kind.name.apply(theirs.get(j)).equals(kind.name.apply(own))
                                    && !merged.containsKey(kind.id.applyAsInt(theirs.get(j))))
                            .findFirst()
                            .orElse(-1);
            if (at < 0
                    && old != null
                    && (kind.same.test(old, own)
                            || !clash(owner + kind.name.apply(own) + ": changed by you, removed on disk"))) {
                continue;
            }
            T result = at < 0 ? kind.withId.apply(own, -1 - i) : kind.entryMerger.merge(old, own, theirs.get(at));
            merged.put(kind.id.applyAsInt(result), result);
            myOrder.add(kind.id.applyAsInt(result));
        }
        List<Integer> theirOrder = new ArrayList<>();
        for (int j = 0; j < theirs.size(); j++) {
            T other = theirs.get(j);
            boolean removedHere = baseOfTheirs[j] >= 0 && mineOfBase[baseOfTheirs[j]] < 0;
            if (removedHere
                    && (kind.same.test(base.get(baseOfTheirs[j]), other)
                            || clash(owner + kind.name.apply(other) + ": removed by you, changed on disk"))) {
                continue;
            }
            merged.putIfAbsent(kind.id.applyAsInt(other), other);
            theirOrder.add(kind.id.applyAsInt(other));
        }
        int[] kept = Arrays.stream(baseOfMine).filter(at -> at >= 0).toArray();
        boolean reordered = !Arrays.equals(kept, Arrays.stream(kept).sorted().toArray());
        return (reordered ? interleaved(myOrder, theirOrder) : interleaved(theirOrder, myOrder))
                .stream().map(merged::get).toList();
    }

    /** Records a conflict. Returns true if my side wins it. */
    private boolean clash(String words) {
        conflicts.add(words);
        return mineWins;
    }

    /** The main order. An entry that only the other order has goes after the entry that it follows there. */
    private static List<Integer> interleaved(List<Integer> main, List<Integer> other) {
        List<Integer> all = new ArrayList<>(main);
        Set<Integer> present = new HashSet<>(main);
        for (int i = 0; i < other.size(); i++) {
            if (present.add(other.get(i))) all.add(i == 0 ? 0 : all.indexOf(other.get(i - 1)) + 1, other.get(i));
        }
        return all;
    }

    /** For each entry, its place in {@code base}, or -1: by name, and then, for one that was renamed, by id. */
    private static <T> int[] pair(List<T> entries, List<T> base, EntryRules<T> kind) {
        int[] places = new int[entries.size()];
        Arrays.fill(places, -1);
        BitSet taken = new BitSet();
        for (Function<T, Object> key : List.<Function<T, Object>>of(kind.name::apply, kind.id::applyAsInt)) {
            Map<Object, Deque<Integer>> free = new HashMap<>();
            for (int at = taken.nextClearBit(0); at < base.size(); at = taken.nextClearBit(at + 1)) {
                free.computeIfAbsent(key.apply(base.get(at)), any -> new ArrayDeque<>())
                        .add(at);
            }
            for (int i = 0; i < places.length; i++) {
                Deque<Integer> candidates = free.get(key.apply(entries.get(i)));
                if (places[i] >= 0 || candidates == null || candidates.isEmpty()) continue;
                places[i] = candidates.remove();
                taken.set(places[i]);
            }
        }
        return places;
    }

    private static int[] invert(int[] places, int size) {
        int[] back = new int[size];
        Arrays.fill(back, -1);
        for (int i = 0; i < places.length; i++) {
            if (places[i] >= 0) back[places[i]] = i;
        }
        return back;
    }

    private static boolean same(CharacterDef a, CharacterDef b) {
        return a.fields().equals(b.fields())
                && a.clips().stream()
                        .map(Clip::fields)
                        .toList()
                        .equals(b.clips().stream().map(Clip::fields).toList());
    }

    private static Map<String, Frame> byName(Atlas atlas) {
        return atlas.frames().stream()
                .collect(Collectors.toMap(
                        Frame::name, Function.identity(), (first, later) -> first, LinkedHashMap::new));
    }
}
