package pegbar.model.atlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.joml.Matrix3x2dc;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.rig.AnimateSymbol;
import pegbar.model.rig.ComposedFrame;
import pegbar.model.rig.NodeAppearance;
import pegbar.model.rig.SpriteTree;
import pegbar.model.rig.SymbolComposer;

/**
 * The timelines of an Adobe Animate atlas, as frames. All the frames of one timeline share a box: the bounds of
 * everything that it ever shows. Any thread.
 */
public final class AnimateLibrary {
    private static final int DIGITS = 4;

    private final SymbolComposer symbols;
    private final AnimateSymbol main;
    private final Matrix3x2dc stage;
    private final double frameRate;
    private final Map<String, List<Integer>> labels;
    private final Map<String, Integer> firstIds = new HashMap<>();
    private final Map<Map.Entry<String, Boolean>, List<Frame>> timelines = new ConcurrentHashMap<>();

    /** A library inside a combined atlas. {@code page} is the number of the library's first page there. */
    public record PlacedLibrary(AnimateLibrary library, int page) {
        /** The frames of a label, or of the symbol of exactly that name. */
        public List<Frame> frames(String name, boolean label, boolean clipsPlay) {
            List<Frame> own = !label
                    ? library.symbols
                            .find(name)
                            .map(symbol -> library.timeline(symbol, clipsPlay))
                            .orElse(List.of())
                    : library.labels.getOrDefault(name, List.of()).stream()
                            .map(library.timeline(library.main, clipsPlay)::get)
                            .toList();
            return page == 0
                    ? own
                    : own.stream().map(frame -> frame.withPage(page)).toList();
        }
    }

    /** The first of the symbols is the main one. */
    public AnimateLibrary(SymbolComposer symbols, Matrix3x2dc stage, double frameRate) {
        this.symbols = symbols;
        this.stage = stage;
        this.frameRate = frameRate;
        main = symbols.all().get(0);
        labels = main.labels();
        int next = 0;
        for (AnimateSymbol symbol : symbols.all()) {
            firstIds.put(symbol.name(), next);
            next += symbols.length(symbol);
        }
    }

    /** In frames per second. */
    public double frameRate() {
        return frameRate;
    }

    public List<String> labels() {
        return List.copyOf(labels.keySet());
    }

    /** The names of the symbols that have frames. The main symbol comes first. */
    public List<String> symbols() {
        return symbols.all().stream()
                .filter(symbol -> symbols.length(symbol) > 0)
                .map(AnimateSymbol::name)
                .toList();
    }

    /** The main timeline, with its labels as tags. */
    public Atlas atlas() {
        List<Frame> frames = timeline(main, false);
        List<Tag> tags = new ArrayList<>();
        labels.forEach((label, places) -> tags.add(Tag.ofNames(
                tags.size(),
                label,
                places.stream().map(place -> frames.get(place).name()).toList())));
        return new Atlas(frames, tags, List.of(), List.of(new PlacedLibrary(this, 0)));
    }

    /** Builds a symbol's frames. A frame's name is its label, or else its symbol's name, followed by four digits. */
    private List<Frame> timeline(AnimateSymbol symbol, boolean clipsPlay) {
        return timelines.computeIfAbsent(Map.entry(symbol.name(), clipsPlay), key -> {
            List<List<SpriteTree>> shown = IntStream.range(0, symbols.length(symbol))
                    .mapToObj(frame -> symbols.compose(symbol, frame, clipsPlay))
                    .toList();
            Map<List<SpriteTree>, Rect> bounds = new HashMap<>();
            shown.forEach(trees -> bounds.computeIfAbsent(
                    trees,
                    same -> SpriteTree.of("", NodeAppearance.DEFAULT, trees).bounds(NodeAppearance.DEFAULT.matrix())));
            Rect box = shown.stream().map(bounds::get).reduce(Rect.EMPTY, Rect::union);
            Vec2 origin = Vec2.ZERO.minus(new Vec2(box.x(), box.y()));
            Map<Integer, String> names = new HashMap<>();
            if (symbol.name().equals(main.name())) {
                labels.forEach((label, places) -> IntStream.range(0, places.size())
                        .forEach(i -> names.putIfAbsent(
                                places.get(i), FrameNames.stem(label) + FrameNames.padded(i, DIGITS))));
            }
            String stem =
                    FrameNames.stem(labels.containsKey(symbol.name()) ? symbol.name() + " symbol" : symbol.name());
            Map<List<SpriteTree>, Frame> pictures = new HashMap<>();
            return IntStream.range(0, shown.size())
                    .mapToObj(i -> pictures.computeIfAbsent(
                                    shown.get(i),
                                    trees -> Frame.of(
                                            new ComposedFrame(
                                                    SpriteTree.of(symbol.name(), NodeAppearance.at(origin), trees),
                                                    origin,
                                                    stage),
                                            box.width(),
                                            box.height()))
                            .withId(firstIds.getOrDefault(symbol.name(), 0) + i)
                            .withName(names.getOrDefault(i, stem + FrameNames.padded(i, DIGITS))))
                    .toList();
        });
    }
}
