package pegbar.engines;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import pegbar.testing.TestRequirements;

/** Headless Chromium, through the WebDriver of a ChromeDriver that it starts on this machine. */
public final class HeadlessBrowser implements AutoCloseable {
    private final ObjectMapper json = new ObjectMapper();
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Process driver;
    private String address;

    public HeadlessBrowser(Path folder, String... moreFlags) throws Exception {
        List<String> flags = new ArrayList<>(List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile")));
        flags.addAll(List.of(moreFlags));
        if (System.getProperty("user.name").equals("root")) flags.add("--no-sandbox");
        Map<String, Object> options =
                Map.of("binary", TestRequirements.program("chromium").toString(), "args", flags);
        driver = new ProcessBuilder(TestRequirements.program("chromedriver").toString(), "--port=0")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        address = "http://127.0.0.1:"
                + driver.inputReader()
                        .lines()
                        .filter(line -> line.contains("successfully"))
                        .findFirst()
                        .orElseThrow()
                        .replaceAll("\\D", "")
                + "/session";
        address += "/"
                + post(
                                "",
                                Map.of(
                                        "capabilities",
                                        Map.of(
                                                "alwaysMatch",
                                                Map.of(
                                                        "goog:chromeOptions",
                                                        options,
                                                        "timeouts",
                                                        Map.of("script", 120_000)))))
                        .get("sessionId")
                        .asText();
    }

    private JsonNode post(String path, Object body) throws Exception {
        HttpResponse<String> response = client.send(
                HttpRequest.newBuilder(URI.create(address + path))
                        .POST(HttpRequest.BodyPublishers.ofString(json.writeValueAsString(body)))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        assertEquals(200, response.statusCode(), response::body);
        return json.readTree(response.body()).get("value");
    }

    public void open(URI page) throws Exception {
        post("/url", Map.of("url", page.toString()));
    }

    /** Lays the page out for "print" or for "screen". */
    public void useMedia(String media) throws Exception {
        post("/goog/cdp/execute", Map.of("cmd", "Emulation.setEmulatedMedia", "params", Map.of("media", media)));
    }

    /** Returns a PNG of the top of the page, laid out at this size. */
    public byte[] picture(int width, int height) throws Exception {
        Map<String, Object> size = Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false);
        post("/goog/cdp/execute", Map.of("cmd", "Emulation.setDeviceMetricsOverride", "params", size));
        call("() => new Promise(done => setTimeout(done, 1500))");
        JsonNode shot = post("/goog/cdp/execute", Map.of("cmd", "Page.captureScreenshot", "params", Map.of()));
        return Base64.getDecoder().decode(shot.get("data").asText());
    }

    /** Calls a JavaScript function, and waits for its result if that is a promise. */
    public JsonNode call(String function, Object... args) throws Exception {
        return post("/execute/sync", Map.of("script", "return (" + function + ")(...arguments)", "args", args));
    }

    public String ask(String expression) throws Exception {
        return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of()))
                .asText();
    }

    public void await(String condition) throws Exception {
        for (int i = 0; !ask(condition).equals("true"); i++) assertTrue(i < 3000, condition);
    }

    public void type(String selector, String keys) throws Exception {
        post(
                "/element/"
                        + post("/element", Map.of("using", "css selector", "value", selector))
                                .elements()
                                .next()
                                .asText()
                        + "/value",
                Map.of("text", keys));
    }

    @Override
    public void close() throws IOException, InterruptedException {
        try {
            client.send(
                    HttpRequest.newBuilder(URI.create(address)).DELETE().build(),
                    HttpResponse.BodyHandlers.discarding());
        } finally {
            driver.destroy();
        }
    }
}
