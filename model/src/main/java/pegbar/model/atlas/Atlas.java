package pegbar.model.atlas;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Frames in file order, repeated names included, with the animations and slices that their file states. Immutable. */
public final class Atlas {
    public static final Atlas EMPTY = new Atlas(List.of());

    private static final int MIN_FRAMES_TO_INDEX = 500;

    private final List<Frame> frames;
    private final List<Tag> tags;
    private final List<Slice> slices;
    private final List<String> sheetKeys;
    private final List<AnimateLibrary.PlacedLibrary> libraries;
    private volatile @Nullable Map<String, Animation> animations;
    private volatile @Nullable NavigableMap<String, List<Integer>> positionsByName;
    private volatile @Nullable FrameNumbers numbers;
    private volatile @Nullable Map<List<String>, Frame> framesByKeyAndName;

    public Atlas(List<Frame> frames) {
        this(frames, List.of(), List.of());
    }

    public Atlas(List<Frame> frames, List<Tag> tags, List<Slice> slices) {
        this(frames, tags, slices, List.of());
    }

    Atlas(List<Frame> frames, List<Tag> tags, List<Slice> slices, List<AnimateLibrary.PlacedLibrary> libraries) {
        this(frames, tags, slices, libraries, List.of());
    }

    private Atlas(
            List<Frame> frames,
            List<Tag> tags,
            List<Slice> slices,
            List<AnimateLibrary.PlacedLibrary> libraries,
            List<String> sheetKeys) {
        this.sheetKeys = List.copyOf(sheetKeys);
        this.libraries = List.copyOf(libraries);
        this.frames = List.copyOf(frames);
        this.tags = List.copyOf(tags);
        this.slices = List.copyOf(slices);
    }

    /**
     * Combines sheets of one page each. Each sheet keeps the order of its frames, and its position in the list becomes
     * its page number.
     */
    public static Atlas combine(List<Atlas> sheets) {
        return combine(sheets, IntStream.range(0, sheets.size()).boxed().toList());
    }

    /** Combines sheets of any number of pages. {@code firstPages} gives the number of each sheet's first page. */
    public static Atlas combine(List<Atlas> sheets, List<Integer> firstPages) {
        if (firstPages.equals(List.of(0))) return sheets.get(0);
        List<Frame> all = new ArrayList<>();
        List<Tag> tags = new ArrayList<>();
        List<Slice> slices = new ArrayList<>();
        List<AnimateLibrary.PlacedLibrary> libraries = new ArrayList<>();
        for (int i = 0; i < sheets.size(); i++) {
            Atlas sheet = sheets.get(i);
            for (Tag tag : sheet.tags) {
                tags.add(
                        tag.isRange()
                                ? tag.withRange(
                                        all.size() + tag.from(),
                                        all.size() + Math.min(tag.to(), sheet.frames.size() - 1))
                                : tag);
            }
            if (all.isEmpty()) slices.addAll(sheet.slices);
            for (AnimateLibrary.PlacedLibrary placedLibrary : sheet.libraries) {
                libraries.add(new AnimateLibrary.PlacedLibrary(
                        placedLibrary.library(), firstPages.get(i) + placedLibrary.page()));
            }
            for (Frame frame : sheet.frames) all.add(frame.withPage(firstPages.get(i) + frame.page()));
        }
        return new Atlas(all, tags, slices, libraries);
    }

    public List<Frame> frames() {
        return frames;
    }

    public List<Tag> tags() {
        return tags;
    }

    public List<Slice> slices() {
        return slices;
    }

    /** The Adobe Animate atlases among its sheets. */
    public List<AnimateLibrary.PlacedLibrary> libraries() {
        return libraries;
    }

    /** Whether any of its frames are composed of parts. */
    public boolean isComposed() {
        return !libraries.isEmpty() || (!frames.isEmpty() && frames.get(0).rig().isPresent());
    }

    /** The frames grouped by tags and by numbered names. Flixel does not use these groups; it uses prefixes. */
    public List<Animation> animations() {
        return List.copyOf(byName().values());
    }

    /** Where the number is in each frame's name. */
    public FrameNumbers numbers() {
        FrameNumbers known = numbers;
        if (known == null) {
            known = FrameNumbers.of(frames);
            numbers = known;
        }
        return known;
    }

    public Optional<Animation> animation(String name) {
        return Optional.ofNullable(byName().get(name));
    }

    /** Replaces the frame that has the same id and page. */
    public Atlas with(Frame changed) {
        return withFrames(frames.stream()
                .map(old -> old.isSameEntry(changed) ? changed : old)
                .toList());
    }

    public Atlas withFrames(List<Frame> changed) {
        return new Atlas(changed, tags, slices, libraries, sheetKeys);
    }

    public Atlas withTags(List<Tag> changed) {
        return new Atlas(frames, changed, slices, libraries, sheetKeys);
    }

    /** The same atlas, with the key by which a character's file knows the sheet of each page. */
    public Atlas withSheetKeys(List<String> keys) {
        return keys.stream().allMatch(String::isEmpty) ? this : new Atlas(frames, tags, slices, libraries, keys);
    }

    /** The key of a page's sheet. It is empty if the character's file gives its sheets no keys. */
    public String sheetKey(int page) {
        return page < sheetKeys.size() ? sheetKeys.get(page) : "";
    }

    /** The first frame with a name in the sheet that has a key. If the sheets have no keys, all of them are searched. */
    public Optional<Frame> frameNamed(String sheetKey, String name) {
        Map<List<String>, Frame> known = framesByKeyAndName;
        if (known == null) {
            known = frames.stream()
                    .collect(Collectors.toMap(
                            frame -> List.of(sheetKey(frame.page()), frame.name()),
                            frame -> frame,
                            (first, later) -> first));
            framesByKeyAndName = known;
        }
        return Optional.ofNullable(known.get(List.of(sheetKeys.isEmpty() ? "" : sheetKey, name)));
    }

    private Map<String, Animation> byName() {
        Map<String, Animation> known = animations;
        if (known == null) {
            known = Animation.of(this);
            animations = known;
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Atlas that
                && frames.equals(that.frames)
                && tags.equals(that.tags)
                && slices.equals(that.slices)
                && sheetKeys.equals(that.sheetKeys)
                && libraries.equals(that.libraries);
    }

    @Override
    public int hashCode() {
        return frames.hashCode();
    }

    @Override
    public String toString() {
        return frames + " " + tags;
    }

    /** The frames whose names start with a prefix, in file order. */
    public List<Frame> framesStartingWith(String prefix) {
        // A scan for each clip would take time with the square of a large atlas, and an index is wasted on a small one.
        if (frames.size() < MIN_FRAMES_TO_INDEX) {
            return frames.stream()
                    .filter(frame -> frame.name().startsWith(prefix))
                    .toList();
        }
        NavigableMap<String, List<Integer>> known = positionsByName;
        if (known == null) {
            known = IntStream.range(0, frames.size())
                    .boxed()
                    .collect(Collectors.groupingBy(
                            place -> frames.get(place).name(), TreeMap::new, Collectors.toList()));
            positionsByName = known;
        }
        List<Integer> found = new ArrayList<>();
        for (Map.Entry<String, List<Integer>> named : known.tailMap(prefix).entrySet()) {
            if (!named.getKey().startsWith(prefix)) break;
            found.addAll(named.getValue());
        }
        return found.stream().sorted().map(frames::get).toList();
    }
}
