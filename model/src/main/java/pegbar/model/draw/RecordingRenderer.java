package pegbar.model.draw;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/** Draws nothing, and keeps the vertices and draw calls of the last frame for tests to read. */
public final class RecordingRenderer implements Renderer {
    /** One draw call: its page (null for solid quads), and four vertices for each quad. */
    public record Call(@Nullable Page page, List<Vertex> vertices) {
        public int quads() {
            return vertices.size() / 4;
        }
    }

    private final List<Call> calls = new ArrayList<>();
    private final List<EffectPass> passes = new ArrayList<>();

    public List<Call> calls() {
        return List.copyOf(calls);
    }

    public List<EffectPass> passes() {
        return List.copyOf(passes);
    }

    @Override
    public void begin(int width, int height, int background) {
        calls.clear();
        passes.clear();
    }

    @Override
    public void draw(Batch batch) {
        calls.add(new Call(batch.page(), batch.vertices()));
    }

    @Override
    public void apply(EffectPass pass) {
        passes.add(pass);
    }

    @Override
    public void openGroup(IntRect area) {}

    @Override
    public void closeGroup(IntRect area, Blend blend) {}

    @Override
    public void end() {}

    @Override
    public Readback readBack() {
        throw new UnsupportedOperationException("a recording holds no pixels");
    }

    @Override
    public boolean wantsVertices() {
        return true;
    }
}
