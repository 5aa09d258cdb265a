package pegbar.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.image.Argb;
import pegbar.model.work.Progress;
import pegbar.samples.Sample;

/** Each test starts a real service on a free port of this machine. */
class RenderServiceTest {
    private static final String PIP = "/render?file=pip/pip.character.json&clip=walk";

    @TempDir
    Path folder;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private Path root;
    private RenderService service;

    @BeforeEach
    void start() throws Exception {
        root = folder.resolve("root");
        Sample.PIP.copyTo(root, AtomicWriter.PLAIN::write);
        Sample.JUNO.copyTo(root, AtomicWriter.PLAIN::write);
        serve(ServiceLimits.DEFAULT);
    }

    private void serve(ServiceLimits limits) throws Exception {
        if (service != null) service.close();
        service = new RenderService(root, List.of(), "127.0.0.1", 0, limits);
        for (int i = 0; i < 600 && get("/healthz").statusCode() != 200; i++) Thread.sleep(50);
    }

    @AfterEach
    void stop() {
        service.close();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(service.address() + path));
    }

    private HttpResponse<byte[]> get(String path) throws Exception {
        return client.send(request(path).build(), HttpResponse.BodyHandlers.ofByteArray());
    }

    private List<HttpResponse<byte[]>> getConcurrently(int count, IntFunction<String> path) {
        return IntStream.range(0, count)
                .mapToObj(
                        i -> client.sendAsync(request(path.apply(i)).build(), HttpResponse.BodyHandlers.ofByteArray()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
    }

    private List<Integer> picture(String path) throws Exception {
        HttpResponse<byte[]> response = get(path);
        assertEquals(200, response.statusCode(), () -> new String(response.body(), UTF_8));
        return TestImages.of(ImageIO.read(new ByteArrayInputStream(response.body())));
    }

    private long metric(String name) throws Exception {
        return new String(get("/metrics").body(), UTF_8)
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToLong(line -> Long.parseLong(line.substring(name.length() + 1)))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aStillIsTheLayersAsJava2dStacksThem() throws Exception {
        BufferedImage expected = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        for (String layer : List.of("body", "hair/short")) {
            expected.createGraphics()
                    .drawImage(
                            ImageIO.read(root.resolve("pip/" + layer + ".png").toFile())
                                    .getSubimage(3 * 64, 64, 64, 64),
                            0,
                            0,
                            null);
        }
        List<Integer> fair = TestImages.of(expected);
        String path = PIP + "&facing=left&frame=3&variant=hair%3Dshort&variant=hat%3Dnone&variant=clothes%3Dnone";
        assertEquals(fair, picture(path));
        assertEquals(
                fair.stream()
                        .map(pixel -> Map.of(0xFFE8AE87, 0xFF6B4029, 0xFFFFD9B3, 0xFF935F3D)
                                .getOrDefault(pixel, pixel))
                        .toList(),
                picture(path + "&zone=skin%3Ddeep"));
    }

    @Test
    void animationsAreTheBytesThatRenderWrites() throws Exception {
        for (OutputKind kind : List.of(OutputKind.GIF, OutputKind.APNG)) {
            Path out = folder.resolve("out" + kind.fileEnding());
            Fixtures.WRITER.write(
                    new RenderJob(
                                    Fixtures.open(root.resolve("juno/characters/juno.json")),
                                    RenderOptions.of(null, "singUP"),
                                    out,
                                    ExportOptions.of(kind),
                                    PackRequest.decoder())
                            .planOnCpu(),
                    true,
                    Progress.NONE);
            assertArrayEquals(
                    Files.readAllBytes(out),
                    get("/render?file=juno/characters/juno.json&clip=singUP&format="
                                    + kind.fileEnding().substring(1))
                            .body());
        }
        assertEquals(List.of(32, 32), picture(PIP + "&format=gif&budget=1024").subList(0, 2));
        assertTrue(new String(get("/inspect?file=juno/characters/juno.json").body(), UTF_8)
                .startsWith("{\n  \"format\": \"psych\""));
    }

    @Test
    void anEtagStaysTheSameUntilAFileChanges() throws Exception {
        HttpRequest again = request(PIP)
                .header("If-None-Match", get(PIP).headers().firstValue("ETag").orElseThrow())
                .build();
        assertEquals(
                304, client.send(again, HttpResponse.BodyHandlers.discarding()).statusCode());
        Files.copy(
                root.resolve("pip/hat/pointed.png"),
                root.resolve("pip/hat/cap.png"),
                StandardCopyOption.REPLACE_EXISTING);
        assertEquals(
                200, client.send(again, HttpResponse.BodyHandlers.discarding()).statusCode());
        assertEquals(picture(PIP + "&variant=hat%3Dpointed"), picture(PIP));
    }

    @Test
    void charactersAreCachedAndConcurrentRequestsShareOneLoad() throws Exception {
        String misses = "pegbar_cache_misses_total{cache=\"definitions\"}";
        long before = metric(misses);
        picture(PIP);
        assertEquals(before, metric(misses));
        List<HttpResponse<byte[]>> answers = getConcurrently(200, i -> PIP + "&variant=hair%3Dshort&frame=" + i % 8);
        assertEquals(before + 1, metric(misses));
        serve(new ServiceLimits(1, 1, 0));
        for (int i = 0; i < 200; i++) {
            assertArrayEquals(
                    get(PIP + "&variant=hair%3Dshort&frame=" + i % 8).body(),
                    answers.get(i).body());
        }
    }

    @Test
    void nothingOutsideTheRootIsRead() throws Exception {
        Path outside = TestImages.png(folder.resolve("outside.png"), 1, 1, Argb.WHITE);
        Path atlas = Fixtures.write(folder.resolve("outside.xml"), Fixtures.sparrow("a0000"));
        Files.createSymbolicLink(root.resolve("link.xml"), atlas);
        Files.createSymbolicLink(root.resolve("up"), folder);
        Files.copy(atlas, root.resolve("linked.xml"));
        Files.createSymbolicLink(root.resolve("linked.png"), outside);
        Fixtures.write(
                root.resolve("a.character.json"),
                "{\"format_version\": 1, \"sheets\": [\"../outside.xml\"], \"animations\": [{\"name\": \"a\", \"prefix\": \"a\"}]}");
        Fixtures.write(
                root.resolve("b.character.json"),
                "{\"format_version\": 1, \"layers\": [{\"name\": \"a\", \"sheet\": \"../outside.png\", \"grid\": \"1x1\"}], \"animations\": [{\"name\": \"a\", \"tag\": \"row0\"}]}");
        Map<String, Integer> expected = Map.of(
                "../outside.xml",
                403,
                atlas.toString(),
                403,
                "link.xml",
                404,
                "up/outside.xml",
                404,
                "linked.xml",
                422,
                "a.character.json",
                422,
                "b.character.json",
                422);
        for (String file : expected.keySet()) {
            HttpResponse<byte[]> response = get("/render?file=" + URLEncoder.encode(file, UTF_8));
            assertEquals(expected.get(file), response.statusCode(), file);
            assertFalse(new String(response.body(), UTF_8).contains(folder.toString()), file);
        }
        root = folder;
        serve(ServiceLimits.DEFAULT);
        for (String file : List.of("linked.xml", "a.character.json", "b.character.json")) {
            assertEquals(List.of(1, 1, Argb.WHITE), picture("/render?file=root/" + file));
        }
    }

    @Test
    void badAndHugeRequestsGetJsonErrors() throws Exception {
        Map<String, Integer> expected = Map.of(
                "/render",
                400,
                PIP + "&scale=big",
                400,
                PIP + "&colour=1",
                400,
                PIP + "x",
                404,
                PIP + "&frame=8",
                404,
                "/",
                404,
                PIP + "&scale=100",
                422);
        for (String path : expected.keySet()) {
            HttpResponse<byte[]> response = get(path);
            assertEquals(expected.get(path), response.statusCode(), path);
            assertTrue(new ObjectMapper()
                            .readTree(response.body())
                            .get("error")
                            .asText()
                            .length()
                    > 10);
        }
        assertEquals(
                405,
                client.send(request(PIP).DELETE().build(), HttpResponse.BodyHandlers.discarding())
                        .statusCode());
    }

    @Test
    void aFullQueueAnswers503AndAStoppedServiceFreesItsPort() throws Exception {
        serve(new ServiceLimits(1, 1, 0));
        assertEquals(
                Set.of(200, 503),
                getConcurrently(40, i -> PIP + "&scale=20").stream()
                        .map(HttpResponse::statusCode)
                        .collect(Collectors.toSet()));
        int port = URI.create(service.address()).getPort();
        service.close();
        service = new RenderService(root, List.of(), "127.0.0.1", port, ServiceLimits.DEFAULT);
        assertEquals(List.of(64, 64), picture(PIP).subList(0, 2));
    }
}
