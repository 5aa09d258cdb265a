package pegbar.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import pegbar.io.paths.SlashPaths;
import pegbar.testing.TestRequirements;

/**
 * Phaser and PixiJS in one headless browser, which loads games from a folder through a server on the loopback address.
 * Each engine starts once, so open one of these for a whole test class.
 */
public final class WebEngines implements AutoCloseable {
    /** An engine, with its script among the packages that {@code .ci/run} installs. */
    public enum Engine {
        PHASER_3("phaser3/dist/phaser.min.js"),
        PHASER_4("phaser4/dist/phaser.min.js"),
        PIXI("pixi.js/dist/pixi.min.js");

        private final String script;

        Engine(String script) {
            this.script = script;
        }
    }

    private final Path root;
    private final Map<String, byte[]> fixedFiles = new ConcurrentHashMap<>();
    private final HeadlessBrowser browser;
    private final HttpServer server;
    private final String address;

    /** Serves the games below a folder. The test is skipped if an engine or the browser is not installed. */
    public WebEngines(Path root) throws Exception {
        this.root = root;
        for (Engine engine : Engine.values()) {
            Path script = TestRequirements.installedFile(Path.of("../.ci/engines/node_modules", engine.script));
            fixedFiles.put("/engine/" + engine + ".js", Files.readAllBytes(script));
        }
        try (InputStream driver = requireNonNull(WebEngines.class.getResourceAsStream("engines.js"))) {
            String view = "const VIEW = { size: " + EnginePlayback.SIZE + ", origin: " + EnginePlayback.ORIGIN
                    + ", backdrop: " + EnginePlayback.BACKDROP + " };";
            fixedFiles.put(
                    "/index.html",
                    ("<!doctype html><meta charset=utf-8><script>" + view + "</script><script>"
                                    + new String(driver.readAllBytes(), UTF_8) + "</script>")
                            .getBytes(UTF_8));
        }
        browser = new HeadlessBrowser(
                root, "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-proxy-server");
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", this::serve);
        server.start();
        address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
        browser.open(URI.create(address + "index.html"));
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Path file = root.resolve(path.substring(1)).normalize();
            byte[] body = file.startsWith(root) && Files.isRegularFile(file)
                    ? Files.readAllBytes(file)
                    : fixedFiles.get(path);
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(body == null ? 404 : 200, body == null ? -1 : body.length);
            if (body != null) exchange.getResponseBody().write(body);
        }
    }

    /** The block of JavaScript in the manual's page for web engines that starts with a comment. */
    public static String codeInManual(String comment) throws IOException {
        Matcher block = Pattern.compile("(?s)```js\\R// " + Pattern.quote(comment) + "\\R(.*?)```")
                .matcher(Files.readString(Path.of("../docs/web.md")));
        if (!block.find()) throw new AssertionError("docs/web.md has no code under the comment: " + comment);
        return block.group(1);
    }

    /**
     * Loads a game in Phaser, and asks it something.
     *
     * @param game the folder that the code's paths start from
     * @param code defines the functions {@code preload} and {@code create} of a scene
     * @param probe the body of a function of {@code scene}, which runs after {@code create} while the game stands still
     */
    public JsonNode askPhaser(Engine engine, Path game, String code, String probe) throws Exception {
        return browser.call(
                "(engine, base, code, probe) => inPhaser(engine, base, code, new AsyncFunction('scene', probe))",
                engine,
                urlOf(game),
                code,
                probe);
    }

    /**
     * Loads a game, and plays the animations that Pegbar plays.
     *
     * @param code for Phaser as in {@link #askPhaser}; for PixiJS it defines {@code animations} and the sprite {@code hero}
     */
    public Map<String, List<EnginePlayback.Step>> play(
            Engine engine, Path game, String code, List<EnginePlayback.Request> wanted) throws Exception {
        JsonNode result = browser.call(
                engine == Engine.PIXI
                        ? "playInPixi"
                        : "(engine, base, code, wanted) => inPhaser(engine, base, code, scene => playInPhaser(scene, wanted))",
                engine,
                urlOf(game),
                code,
                wanted);
        Map<String, List<EnginePlayback.Step>> played = new HashMap<>();
        for (Map.Entry<String, JsonNode> animation : result.properties()) {
            List<EnginePlayback.Step> steps = new ArrayList<>();
            for (JsonNode step : animation.getValue()) {
                byte[] png = Base64.getDecoder().decode(step.get("picture").asText());
                int size = EnginePlayback.SIZE;
                steps.add(new EnginePlayback.Step(
                        step.get("millis").asDouble(),
                        ImageIO.read(new ByteArrayInputStream(png)).getRGB(0, 0, size, size, null, 0, size)));
            }
            played.put(animation.getKey(), steps);
        }
        return played;
    }

    private String urlOf(Path game) {
        return address + SlashPaths.of(root.relativize(game)) + "/";
    }

    @Override
    public void close() throws IOException, InterruptedException {
        try {
            browser.close();
        } finally {
            server.stop(0);
        }
    }
}
