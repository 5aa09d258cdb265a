package pegbar.model.rig;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import pegbar.model.draw.Blend;
import pegbar.model.draw.ColourTransform;

/** Symbols that hold each other, and the trees that they make. A symbol at one frame is composed once, and shared. Any thread. */
public final class Symbols {
    /** The most nodes in one frame's tree. */
    public static final long MOST_NODES = 50_000;

    /** The most in all the frames of all the symbols. */
    public static final long MOST_IN_ALL = 50_000_000;

    public static final int DEEPEST = 64;

    private final Map<String, Symbol> byName = new LinkedHashMap<>();
    private final Map<String, Integer> lengths = new HashMap<>();
    private final Map<Moment, List<SpriteTree>> composed = new ConcurrentHashMap<>();

    private record Moment(String symbol, int frame, boolean clipsPlay) {}

    /** The most nodes that a symbol's tree can have, and its depth. */
    private record Size(long nodes, int depth) {}

    /** Of two with one name the first is kept. Nothing may be composed until {@link #objection} has found none. */
    public Symbols(List<Symbol> all) {
        all.forEach(symbol -> byName.putIfAbsent(symbol.name(), symbol));
        byName.forEach((name, symbol) -> lengths.put(name, (int) Math.min(Integer.MAX_VALUE, symbol.length())));
    }

    public List<Symbol> all() {
        return List.copyOf(byName.values());
    }

    /** A name with folders also finds the symbol of its last part. */
    public Optional<Symbol> find(String name) {
        return Optional.ofNullable(byName.get(name))
                .or(() -> Optional.ofNullable(byName.get(name.substring(name.lastIndexOf('/') + 1))));
    }

    public int length(Symbol symbol) {
        return lengths.getOrDefault(symbol.name(), 0);
    }

    /** Why they cannot be played, if they cannot. It expands nothing, so it is quick however large the trees would be. */
    public Optional<String> objection(int mostFrames) {
        Map<String, Size> sizes = new HashMap<>();
        long total = 0;
        for (Symbol symbol : byName.values()) {
            List<String> way = new ArrayList<>();
            Size size = measure(symbol, sizes, way);
            String start = "the symbol \"" + symbol.name() + "\" ";
            if (size == null && way.size() <= DEEPEST) {
                return Optional.of("the symbol \"" + way.get(way.size() - 1) + "\" contains itself ("
                        + String.join(" > ", way) + ")");
            }
            if (size == null || size.depth > DEEPEST) {
                return Optional.of(start + "is nested more than " + DEEPEST + " deep");
            }
            if (size.nodes > MOST_NODES) {
                return Optional.of(start + "has more than " + MOST_NODES + " parts in a frame");
            }
            if (length(symbol) > mostFrames) return Optional.of(start + "has more than " + mostFrames + " frames");
            total += (1 + size.nodes) * length(symbol);
        }
        return total > MOST_IN_ALL
                ? Optional.of("its frames have more than " + MOST_IN_ALL + " parts in all")
                : Optional.empty();
    }

    /** What a symbol shows at a frame, from the bottom up. Movie clips stay on their first frame unless they play. */
    public List<SpriteTree> compose(Symbol symbol, int frame, boolean clipsPlay) {
        Moment moment = new Moment(symbol.name(), frame, clipsPlay);
        List<SpriteTree> known = composed.get(moment);
        if (known != null) return known;
        List<SpriteTree> trees = new ArrayList<>();
        List<Symbol.Track> tracks = symbol.tracks();
        for (int i = tracks.size() - 1; i >= 0; i--) {
            Symbol.Track track = tracks.get(i);
            List<SpriteTree> own = track.mask() ? List.of() : elements(track, frame, clipsPlay);
            if (own.isEmpty()) continue;
            Blend blend = track.at(frame).orElseThrow().blend();
            SpriteTree layer =
                    SpriteTree.of(track.name(), new Look(Look.PLAIN.matrix(), ColourTransform.NONE, blend), own);
            if (track.clippedBy().isEmpty()) {
                trees.addAll(blend == Blend.NORMAL ? own : List.of(layer));
            } else {
                maskOf(tracks, i)
                        .ifPresent(mask -> trees.add(layer.through(
                                SpriteTree.of(mask.name(), Look.PLAIN, elements(mask, frame, clipsPlay)))));
            }
        }
        composed.put(moment, List.copyOf(trees));
        return requireNonNull(composed.get(moment));
    }

    private List<SpriteTree> elements(Symbol.Track track, int frame, boolean clipsPlay) {
        List<SpriteTree> trees = new ArrayList<>();
        track.at(frame)
                .ifPresent(key -> key.elements().forEach(element -> {
                    Part part = element.part();
                    if (part != null) trees.add(SpriteTree.of(element.name(), element.look(), part));
                    find(element.name())
                            .filter(any -> part == null)
                            .ifPresent(inner -> trees.add(SpriteTree.of(
                                    element.name(),
                                    element.look(),
                                    compose(
                                            inner,
                                            element.frame(frame - key.index(), length(inner), clipsPlay),
                                            clipsPlay))));
                }));
        return trees;
    }

    /** The nearest earlier mask layer of the name that a layer gives. */
    private static Optional<Symbol.Track> maskOf(List<Symbol.Track> tracks, int index) {
        String name = tracks.get(index).clippedBy();
        return tracks.subList(0, name.isEmpty() ? 0 : index).stream()
                .filter(track -> track.mask() && track.name().equals(name))
                .reduce((far, near) -> near);
    }

    /** Null if the way comes back to a symbol or goes too deep; it is then left as it was. */
    private @Nullable Size measure(Symbol symbol, Map<String, Size> sizes, List<String> way) {
        Size known = sizes.get(symbol.name());
        if (known != null) return known;
        boolean again = way.contains(symbol.name());
        way.add(symbol.name());
        if (again || way.size() > DEEPEST) return null;

        long nodes = 0;
        int depth = 0;
        long masks = 0;
        for (Symbol.Track track : symbol.tracks()) {
            long most = 0;
            for (Symbol.Key key : track.keys()) {
                long count = 0;
                for (Symbol.Element element : key.elements()) {
                    Symbol inner = element.part() == null ? find(element.name()).orElse(null) : null;
                    Size size = inner == null ? new Size(0, 0) : measure(inner, sizes, way);
                    if (size == null) return null;
                    count += 1 + size.nodes;
                    depth = Math.max(depth, size.depth);
                }
                most = Math.max(most, count);
            }
            // A mask is drawn again for each layer that it clips.
            masks = track.mask() ? Math.max(masks, most) : masks;
            nodes += most + (track.clippedBy().isEmpty() ? 0 : masks);
        }
        way.remove(way.size() - 1);
        sizes.put(symbol.name(), new Size(Math.min(nodes, MOST_NODES + 1), depth + 1));
        return sizes.get(symbol.name());
    }
}
