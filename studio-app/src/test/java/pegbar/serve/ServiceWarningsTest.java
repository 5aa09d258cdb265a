package pegbar.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.cli.Cli;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;

/** The service returns the warnings that the commands print. Each test starts one on a free port of this machine. */
class ServiceWarningsTest {
    private static final String FILE = "?file=characters/hero.json";

    @TempDir
    Path folder;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private Path root;
    private RenderService service;

    @BeforeEach
    void start() throws IOException {
        root = folder.toRealPath();
        service = new RenderService(root, List.of(), "127.0.0.1", 0, ServiceLimits.DEFAULT);
    }

    @AfterEach
    void stop() {
        service.close();
    }

    /** Most of its second frame lies past the edge of the 16 x 16 sheet. */
    private Path character(String... clips) {
        return Fixtures.character(
                        root,
                        "characters/hero.json",
                        Fixtures.psych("", clips),
                        "name='i0000' x='0' y='0' width='8' height='8'",
                        "name='i0001' x='14' y='0' width='8' height='8'")
                .path();
    }

    private List<String> printed(Object... args) {
        StringWriter err = new StringWriter();
        int status = Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> {});
        assertEquals(0, status, err::toString);
        return err.toString().replace(root + File.separator, "").lines().toList();
    }

    private HttpResponse<byte[]> get(String path) throws Exception {
        HttpResponse<byte[]> response = client.send(
                HttpRequest.newBuilder(URI.create(service.address() + path)).build(),
                HttpResponse.BodyHandlers.ofByteArray());
        assertEquals(200, response.statusCode(), () -> new String(response.body(), UTF_8));
        return response;
    }

    private static List<String> inHeaders(HttpResponse<byte[]> response) {
        return response.headers().allValues("Pegbar-Warning").stream()
                .map(value -> URLDecoder.decode(value, UTF_8))
                .toList();
    }

    private List<String> listed(String path) throws Exception {
        return new ObjectMapper()
                .readTree(get(path).body())
                .get("warnings")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    @Test
    void aPictureComesWithTheCommandsWarningsEvenFromTheCache() throws Exception {
        List<String> expected =
                printed("render", character("idle:i:0,0"), "-o", folder.resolve("out.gif"), "--budget", 16);
        assertTrue(
                expected.toString().contains("over the limit of 16 pixels")
                        && expected.toString().contains("i0001"),
                expected::toString);
        String query = FILE + "&format=gif&budget=16";
        for (int i = 0; i < 2; i++) assertEquals(expected, inHeaders(get("/render" + query)));
        assertEquals(expected, listed("/render/warnings" + query));
    }

    @Test
    void namesStayTextInAHeader() throws Exception {
        Path file = character("idle:i:0,0", "é+100% 猫\\r\\nExtra-Line=1:gone:0,0");
        HttpResponse<byte[]> response = get("/inspect" + FILE);
        List<String> warnings = inHeaders(response);
        assertTrue(warnings.toString().contains("é+100% 猫"), warnings::toString);
        assertEquals(
                printed("inspect", file), String.join("\n", warnings).lines().toList());
        response.headers().allValues("Pegbar-Warning").forEach(value -> assertTrue(value.matches("[ -~]+"), value));
        assertFalse(response.headers().map().keySet().toString().contains("xtra"));
    }

    @Test
    void warningsThatDoNotFitInHeadersAreCountedAndListed() throws Exception {
        List<String> expected = printed(
                "inspect",
                character(IntStream.range(0, 200)
                        .mapToObj(i -> "clip" + i + ":gone" + i + ":0,0")
                        .toArray(String[]::new)));
        HttpResponse<byte[]> response = get("/inspect" + FILE);
        assertTrue(expected.size() >= 200 && inHeaders(response).size() < 200);
        assertEquals(
                expected.size(),
                response.headers().firstValueAsLong("Pegbar-Warning-Count").orElseThrow());
        assertEquals(expected, listed("/inspect/warnings" + FILE));
    }
}
