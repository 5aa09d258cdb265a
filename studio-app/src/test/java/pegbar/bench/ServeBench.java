package pegbar.bench;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import pegbar.app.Main;
import pegbar.io.testing.Fixtures;
import pegbar.testing.TestRequirements;

/** Loads the service with {@code wrk}, beside the handler that anyone would write first, on stills of an LPC character. */
final class ServeBench {
    private static final List<String> IMAGES = List.of(
            "body/bodies/male/universal/light",
            "feet/shoes/male/brown",
            "legs/pants/male/teal",
            "torso/clothes/longsleeve/male/white",
            "head/heads/human_male/universal/light",
            "hair/plain/male/orange");
    private static final String PATH = "/render?file=hero.character.json&clip=walk-down&frame=";
    private static final int FRAMES = 8;

    private ServeBench() {}

    /** The plain handler, on the same server, with its sheets already decoded. */
    public static void main(String[] args) throws Exception {
        List<BufferedImage> sheets = new ArrayList<>();
        for (int i = 0; i < IMAGES.size(); i++) {
            sheets.add(ImageIO.read(Path.of(args[0], i + ".png").toFile()));
        }
        org.eclipse.jetty.server.Server server =
                new org.eclipse.jetty.server.Server(new InetSocketAddress("127.0.0.1", 0));
        server.setHandler(new org.eclipse.jetty.server.Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, org.eclipse.jetty.util.Callback callback)
                    throws IOException {
                int frame =
                        Integer.parseInt(Request.extractQueryParameters(request).getValue("frame"));
                BufferedImage picture = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
                java.awt.Graphics2D g = picture.createGraphics();
                sheets.forEach(sheet -> g.drawImage(sheet.getSubimage(64 * frame, 640, 64, 64), 0, 0, null));
                g.dispose();
                ByteArrayOutputStream png = new ByteArrayOutputStream();
                ImageIO.write(picture, "png", png);
                response.write(true, ByteBuffer.wrap(png.toByteArray()), callback);
                return true;
            }
        });
        server.start();
        System.out.println("Serving at http://127.0.0.1:" + server.getURI().getPort());
    }

    static void run() throws Exception {
        Path root = Files.createTempDirectory("pegbar-serve");
        List<String> layers = new ArrayList<>();
        for (String image : IMAGES) {
            Files.copy(
                    TestRequirements.corpus("lpc/spritesheets/" + image + ".png"),
                    root.resolve(layers.size() + ".png"));
            layers.add("{'name': '%d', 'sheet': '%<d.png', 'grid': 'lpc'}".formatted(layers.size()));
        }
        Fixtures.write(
                root.resolve("hero.character.json"),
                ("{'format_version': 1, 'layers': " + layers
                                + ", 'animations': [{'name': 'walk-down', 'tag': 'walk-down'}]}")
                        .replace('\'', '"'));
        double plain = measure("Java2D and ImageIO", Benchmarks.java(ServeBench.class, root.toString()), root);
        for (String cache : List.of("64", "0")) {
            double ours = measure(
                    "Pegbar, picture cache " + cache + " MB",
                    Benchmarks.java(Main.class, "serve", root.toString(), "--port", "0", "--picture-cache", cache),
                    root);
            InterleavedTimer.print("  %.1f x; targets 2,000 a second and 3 x", ours / plain);
        }
    }

    private static double measure(String name, ProcessBuilder command, Path root) throws Exception {
        Process server = command.start();
        try {
            String address = server.inputReader().readLine().replaceFirst(".* at ", "");
            Path script = Files.writeString(root.resolve("load.lua"), """
                    local n, seen = 0, {}
                    bodies = 0
                    local threads = {}
                    function setup(thread) table.insert(threads, thread) end
                    function request() n = n + 1; return wrk.format("GET", "%s" .. n %% %d) end
                    function response(status, headers, body)
                      if not seen[body] then seen[body] = true; bodies = bodies + 1 end
                    end
                    function done(summary)
                      print("rate " .. summary.requests / summary.duration * 1e6 .. " " .. threads[1]:get("bodies") .. " " .. summary.errors.status)
                    end
                    """.formatted(PATH, FRAMES));
            load(address, script, 32, 20);
            String[] warm = load(address, script, 32, 8);
            load(address, script, 200, 5);
            long before = alive(server);
            String[] crowd = load(address, script, 200, 10);
            InterleavedTimer.print(
                    "%s: %.0f a second; 200 clients: %.0f a second, %s distinct bodies for %d frames, %s errors, %d MB then %d MB",
                    name,
                    Double.parseDouble(warm[1]),
                    Double.parseDouble(crowd[1]),
                    crowd[2],
                    FRAMES,
                    crowd[3],
                    before,
                    alive(server));
            return Double.parseDouble(warm[1]);
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private static String[] load(String address, Path script, int clients, int seconds) throws IOException {
        return new ProcessBuilder("wrk", "-t1", "-c" + clients, "-d" + seconds, "-s", script.toString(), address)
                .start()
                .inputReader()
                .lines()
                .filter(line -> line.startsWith("rate "))
                .findFirst()
                .orElseThrow()
                .split(" ");
    }

    /** The megabytes of the heap that are alive. */
    private static long alive(Process process) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        String.valueOf(process.pid()),
                        "GC.class_histogram")
                .start()
                .inputReader()
                .lines()
                .filter(line -> line.startsWith("Total"))
                .mapToLong(line -> Long.parseLong(line.replaceAll(".* ", "")) >> 20)
                .sum();
    }
}
