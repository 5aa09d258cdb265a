package pegbar.model.draw;

import java.util.function.Consumer;

/**
 * A post-process step in GLSL 3.30, which defines {@code vec4 effect(vec2 uv)} and may read {@code scene},
 * {@code resolution} and {@code time}. Only OpenGL runs it.
 *
 * @param onError receives the compile error, on the renderer's thread; the effect is then skipped
 */
public record ShaderEffect(String source, double time, Consumer<String> onError) {}
