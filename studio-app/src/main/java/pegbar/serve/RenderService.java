package pegbar.serve;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.model.check.ProblemCode;

/**
 * The HTTP server that renders pictures. Its only state is its caches, so any number of servers can serve one folder.
 */
public final class RenderService implements AutoCloseable {
    private static final int STOP_MILLIS = 5000;
    private static final int BACKLOG = 1024;

    private final Server server = new Server();
    private final ServerConnector connector;
    private final ThreadPoolExecutor workers;
    private final Thread preloader;

    /**
     * Starts to listen, and to preload the characters. {@code assets} are further roots for images, and must lie under
     * the served folder.
     */
    public RenderService(Path folder, List<Path> assets, String host, int port, ServiceLimits limits) {
        ServedFolder root = new ServedFolder(folder);
        assets.stream().filter(root.negate()).findFirst().ifPresent(outside -> {
            throw new InputException(
                    ProblemCode.USAGE,
                    outside,
                    "nothing outside the root is read; serve a folder that holds this one too");
        });
        ServedFileCache files = new ServedFileCache(
                root, assets.stream().map(FileCache::realPath).toList());
        workers = new ThreadPoolExecutor(
                limits.workers(),
                limits.workers(),
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(limits.queueLength()));
        RequestRouter router =
                new RequestRouter(root, files, new PictureRenderer(root, files, limits.pictureBytes()), workers);
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(host);
        connector.setPort(port);
        connector.setAcceptQueueSize(BACKLOG);
        server.addConnector(connector);
        server.setHandler(new GracefulHandler(router));
        server.setErrorHandler((request, response, callback) -> {
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, ResponseBody.JSON);
            response.write(
                    true,
                    ResponseBody.error(
                                    response.getStatus(),
                                    ProblemCode.USAGE,
                                    "the request is not valid HTTP, or is too long; check it")
                            .body(),
                    callback);
            return true;
        });
        server.setStopTimeout(STOP_MILLIS);
        preloader = new Thread(
                () -> {
                    try {
                        files.preload();
                    } catch (CancellationException e) {
                        System.getLogger("pegbar")
                                .log(System.Logger.Level.DEBUG, "the service closed while loading", e);
                    } finally {
                        router.markPreloaded();
                    }
                },
                "pegbar-warm");
        preloader.setDaemon(true);
        try {
            server.start();
        } catch (Exception e) {
            close();
            throw new InputException(
                    ProblemCode.USAGE,
                    folder,
                    "the service cannot listen at " + host + ":" + port + " ("
                            + requireNonNullElse(e.getCause(), e).getMessage() + "); choose another --port or --host");
        }
        preloader.start();
    }

    /** Returns the service's address, such as {@code http://127.0.0.1:8080}. */
    public String address() {
        return "http://" + (connector.getHost().contains(":") ? "[" + connector.getHost() + "]" : connector.getHost())
                + ":" + connector.getLocalPort();
    }

    /** Waits until the service has stopped. */
    public void join() {
        try {
            server.join();
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
        }
    }

    /** Stops accepting requests, and gives the running requests a few seconds to finish. */
    @Override
    public void close() {
        preloader.interrupt();
        try {
            server.stop();
        } catch (Exception e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "some requests were cut off", e);
        } finally {
            workers.shutdownNow();
        }
    }
}
