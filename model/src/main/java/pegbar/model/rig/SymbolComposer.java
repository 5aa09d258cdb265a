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

/**
 * Composes nested Animate symbols into sprite trees. Each frame of a symbol is composed once, and then shared. Any
 * thread.
 */
public final class SymbolComposer {
    /** The most nodes in one frame's tree. */
    public static final long MAX_NODES_PER_FRAME = 50_000;

    /** The most nodes in all the frames of all the symbols. */
    public static final long MAX_TOTAL_NODES = 50_000_000;

    public static final int MAX_DEPTH = 64;

    private final Map<String, AnimateSymbol> byName = new LinkedHashMap<>();
    private final Map<String, Integer> lengths = new HashMap<>();
    private final Map<SymbolFrame, List<SpriteTree>> composed = new ConcurrentHashMap<>();

    private record SymbolFrame(String symbol, int frame, boolean playsMovieClips) {}

    /** The most nodes that a symbol's tree can have, and its depth. */
    private record TreeSize(long nodes, int depth) {}

    /**
     * Creates a composer. If two symbols have the same name, the first is kept. Nothing may be composed until
     * {@link #validate} has found no problem.
     */
    public SymbolComposer(List<AnimateSymbol> all) {
        all.forEach(symbol -> byName.putIfAbsent(symbol.name(), symbol));
        byName.forEach((name, symbol) -> lengths.put(name, (int) Math.min(Integer.MAX_VALUE, symbol.length())));
    }

    public List<AnimateSymbol> all() {
        return List.copyOf(byName.values());
    }

    /** Finds a symbol by name. A name with folders also finds the symbol named by its last part. */
    public Optional<AnimateSymbol> find(String name) {
        return Optional.ofNullable(byName.get(name))
                .or(() -> Optional.ofNullable(byName.get(name.substring(name.lastIndexOf('/') + 1))));
    }

    public int length(AnimateSymbol symbol) {
        return lengths.getOrDefault(symbol.name(), 0);
    }

    /**
     * Returns the reason why the symbols cannot be played, if there is one. It builds no trees, so it is quick however
     * large they would be.
     */
    public Optional<String> validate(int mostFrames) {
        Map<String, TreeSize> sizes = new HashMap<>();
        long total = 0;
        for (AnimateSymbol symbol : byName.values()) {
            List<String> path = new ArrayList<>();
            TreeSize treeSize = measure(symbol, sizes, path);
            String start = "the symbol \"" + symbol.name() + "\" ";
            if (treeSize == null && path.size() <= MAX_DEPTH) {
                return Optional.of("the symbol \"" + path.get(path.size() - 1) + "\" contains itself ("
                        + String.join(" > ", path) + ")");
            }
            if (treeSize == null || treeSize.depth > MAX_DEPTH) {
                return Optional.of(start + "is nested more than " + MAX_DEPTH + " deep");
            }
            if (treeSize.nodes > MAX_NODES_PER_FRAME) {
                return Optional.of(start + "has more than " + MAX_NODES_PER_FRAME + " parts in a frame");
            }
            if (length(symbol) > mostFrames) return Optional.of(start + "has more than " + mostFrames + " frames");
            total += (1 + treeSize.nodes) * length(symbol);
        }
        return total > MAX_TOTAL_NODES
                ? Optional.of("its frames have more than " + MAX_TOTAL_NODES + " parts in all")
                : Optional.empty();
    }

    /**
     * Returns the trees that a symbol shows at a frame, from the bottom up. Movie clips stay on their first frame
     * unless {@code clipsPlay} is true.
     */
    public List<SpriteTree> compose(AnimateSymbol symbol, int frame, boolean clipsPlay) {
        SymbolFrame symbolFrame = new SymbolFrame(symbol.name(), frame, clipsPlay);
        List<SpriteTree> known = composed.get(symbolFrame);
        if (known != null) return known;
        List<SpriteTree> trees = new ArrayList<>();
        List<AnimateSymbol.Track> tracks = symbol.tracks();
        for (int i = tracks.size() - 1; i >= 0; i--) {
            AnimateSymbol.Track track = tracks.get(i);
            List<SpriteTree> own = track.mask() ? List.of() : elements(track, frame, clipsPlay);
            if (own.isEmpty()) continue;
            Blend blend = track.at(frame).orElseThrow().blend();
            SpriteTree layer = SpriteTree.of(
                    track.name(),
                    new NodeAppearance(NodeAppearance.DEFAULT.matrix(), ColourTransform.NONE, blend),
                    own);
            if (track.clippedBy().isEmpty()) {
                trees.addAll(blend == Blend.NORMAL ? own : List.of(layer));
            } else {
                maskOf(tracks, i)
                        .ifPresent(mask -> trees.add(layer.maskedBy(
                                SpriteTree.of(mask.name(), NodeAppearance.DEFAULT, elements(mask, frame, clipsPlay)))));
            }
        }
        composed.put(symbolFrame, List.copyOf(trees));
        return requireNonNull(composed.get(symbolFrame));
    }

    private List<SpriteTree> elements(AnimateSymbol.Track track, int frame, boolean clipsPlay) {
        List<SpriteTree> trees = new ArrayList<>();
        track.at(frame)
                .ifPresent(key -> key.elements().forEach(element -> {
                    SpritePart part = element.part();
                    if (part != null) trees.add(SpriteTree.of(element.name(), element.appearance(), part));
                    find(element.name())
                            .filter(any -> part == null)
                            .ifPresent(inner -> trees.add(SpriteTree.of(
                                    element.name(),
                                    element.appearance(),
                                    compose(
                                            inner,
                                            element.frame(frame - key.index(), length(inner), clipsPlay),
                                            clipsPlay))));
                }));
        return trees;
    }

    /** Returns the nearest earlier mask layer with the name that the layer at {@code index} is clipped by. */
    private static Optional<AnimateSymbol.Track> maskOf(List<AnimateSymbol.Track> tracks, int index) {
        String name = tracks.get(index).clippedBy();
        return tracks.subList(0, name.isEmpty() ? 0 : index).stream()
                .filter(track -> track.mask() && track.name().equals(name))
                .reduce((far, near) -> near);
    }

    /**
     * Measures a symbol's tree. Returns null if the path returns to a symbol or goes too deep; {@code path} then still
     * holds that path.
     */
    private @Nullable TreeSize measure(AnimateSymbol symbol, Map<String, TreeSize> sizes, List<String> path) {
        TreeSize known = sizes.get(symbol.name());
        if (known != null) return known;
        boolean again = path.contains(symbol.name());
        path.add(symbol.name());
        if (again || path.size() > MAX_DEPTH) return null;

        long nodes = 0;
        int depth = 0;
        long masks = 0;
        for (AnimateSymbol.Track track : symbol.tracks()) {
            long most = 0;
            for (AnimateSymbol.Key key : track.keys()) {
                long count = 0;
                for (AnimateSymbol.Element element : key.elements()) {
                    AnimateSymbol inner =
                            element.part() == null ? find(element.name()).orElse(null) : null;
                    TreeSize treeSize = inner == null ? new TreeSize(0, 0) : measure(inner, sizes, path);
                    if (treeSize == null) return null;
                    count += 1 + treeSize.nodes;
                    depth = Math.max(depth, treeSize.depth);
                }
                most = Math.max(most, count);
            }
            // A mask is drawn again for each layer that it clips.
            masks = track.mask() ? Math.max(masks, most) : masks;
            nodes += most + (track.clippedBy().isEmpty() ? 0 : masks);
        }
        path.remove(path.size() - 1);
        sizes.put(symbol.name(), new TreeSize(Math.min(nodes, MAX_NODES_PER_FRAME + 1), depth + 1));
        return sizes.get(symbol.name());
    }
}
