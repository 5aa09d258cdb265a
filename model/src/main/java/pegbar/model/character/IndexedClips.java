package pegbar.model.character;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An immutable list of clips that finds one by its id or name without a scan. Each index is built when first needed. */
final class IndexedClips extends AbstractList<Clip> implements RandomAccess {
    private final List<Clip> clips;
    private volatile @Nullable Map<Integer, Clip> byId;
    private volatile @Nullable Map<String, Clip> byName;
    private volatile @Nullable Map<String, Clip> firstByName;

    private IndexedClips(List<Clip> clips) {
        this.clips = List.copyOf(clips);
    }

    static IndexedClips of(List<Clip> clips) {
        return clips instanceof IndexedClips indexed ? indexed : new IndexedClips(clips);
    }

    Optional<Clip> withId(int id) {
        Map<Integer, Clip> known = byId;
        if (known == null) {
            known = clips.stream().collect(Collectors.toMap(Clip::id, clip -> clip, (first, last) -> first));
            byId = known;
        }
        return Optional.ofNullable(known.get(id));
    }

    Optional<Clip> firstNamed(String name) {
        Map<String, Clip> known = firstByName;
        if (known == null) {
            known = clips.stream().collect(Collectors.toMap(Clip::name, clip -> clip, (first, last) -> first));
            firstByName = known;
        }
        return Optional.ofNullable(known.get(name));
    }

    Optional<Clip> lastNamed(String name) {
        Map<String, Clip> known = byName;
        if (known == null) {
            known = clips.stream().collect(Collectors.toMap(Clip::name, clip -> clip, (first, last) -> last));
            byName = known;
        }
        return Optional.ofNullable(known.get(name));
    }

    @Override
    public Clip get(int index) {
        return clips.get(index);
    }

    @Override
    public int size() {
        return clips.size();
    }
}
