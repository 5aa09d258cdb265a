package pegbar.serve;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.LocalConnector;
import org.eclipse.jetty.server.Server;

/** Sends one request to the service's router without a socket, and returns the code of the error in the answer. */
public final class ServiceRequests {
    /** The state that the service is in when the request arrives. */
    public enum State {
        READY,
        LOADING,
        STOPPING,
        BROKEN
    }

    private ServiceRequests() {}

    public static String errorCode(Path folder, State state, String target) throws Exception {
        ServedFolder root = new ServedFolder(folder);
        ServedFileCache files = new ServedFileCache(root, List.of());
        ThreadPoolExecutor workers = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1)) {
            @Override
            public boolean isShutdown() {
                if (state == State.BROKEN) throw new IllegalStateException("a fault that the test made");
                return super.isShutdown();
            }
        };
        RequestRouter router = new RequestRouter(root, files, new PictureRenderer(root, files, 0), workers);
        if (state != State.LOADING) router.markPreloaded();
        if (state == State.STOPPING) workers.shutdown();
        Server server = new Server();
        LocalConnector connector = new LocalConnector(server);
        server.addConnector(connector);
        server.setHandler(router);
        server.start();
        try {
            String answer = connector.getResponse("GET " + target + " HTTP/1.0\r\n\r\n");
            return new ObjectMapper()
                    .readTree(answer.substring(answer.indexOf("\r\n\r\n")))
                    .path("code")
                    .asText();
        } finally {
            server.stop();
            workers.shutdownNow();
        }
    }
}
