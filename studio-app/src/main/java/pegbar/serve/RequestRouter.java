package pegbar.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.json.JsonText;
import pegbar.io.ops.inspect.CommandWarnings;
import pegbar.io.ops.inspect.Inspection;
import pegbar.io.rules.Rules;
import pegbar.model.check.ProblemCode;

/**
 * Routes requests and answers them. The server's own threads only pass requests to the workers, and never touch the
 * disk.
 */
final class RequestRouter extends Handler.Abstract.NonBlocking {
    private static final Set<String> FILE_ROUTES =
            Set.of("/render", "/render/warnings", "/inspect", "/inspect/warnings");

    private final ServedFolder root;
    private final ServedFileCache files;
    private final PictureRenderer renderer;
    private final ThreadPoolExecutor workers;
    private final Map<Integer, LongAdder> statuses = new ConcurrentSkipListMap<>();
    private volatile boolean preloaded;

    RequestRouter(ServedFolder root, ServedFileCache files, PictureRenderer renderer, ThreadPoolExecutor workers) {
        this.root = root;
        this.files = files;
        this.renderer = renderer;
        this.workers = workers;
    }

    void markPreloaded() {
        preloaded = true;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        String path = request.getHttpURI().getPath();
        Consumer<ResponseBody> send = answer -> send(answer, request, response, callback);
        if (!Set.of("GET", "HEAD").contains(request.getMethod())) {
            response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
            send.accept(ResponseBody.error(405, ProblemCode.USAGE, "the service only reads; use GET"));
        } else if (path.equals("/healthz")) {
            send.accept(
                    preloaded
                            ? ResponseBody.of(200, "text/plain", "ok\n".getBytes(UTF_8))
                            : ResponseBody.error(
                                    503,
                                    ProblemCode.WARMING,
                                    "the characters are still being loaded; try again in a moment"));
        } else if (path.equals("/metrics")) {
            send.accept(
                    ResponseBody.of(200, "text/plain; version=0.0.4", metrics().getBytes(UTF_8)));
        } else if (FILE_ROUTES.contains(path)) {
            try {
                workers.execute(() -> send.accept(answer(path, request)));
            } catch (RejectedExecutionException e) {
                send.accept(error(RequestException.busy()));
            }
        } else {
            send.accept(ResponseBody.error(
                    404,
                    ProblemCode.NO_SUCH_ROUTE,
                    "the routes are /render, /render/warnings, /inspect, /inspect/warnings, /metrics and /healthz"));
        }
        return true;
    }

    private ResponseBody answer(String route, Request request) {
        try {
            RenderQuery query = RenderQuery.of(parameters(request));
            if (route.startsWith("/inspect")) return inspect(query, route.endsWith("/warnings"));
            if (route.endsWith("/warnings")) return listOf(renderer.warnings(query));
            return renderer.of(query, (done, total) -> {
                if (workers.isShutdown()) throw RequestException.busy();
            });
        } catch (RequestException e) {
            return error(e);
        } catch (InputException e) {
            ProblemCode code = e.problem().code();
            return ResponseBody.error(
                    code.id().startsWith("no-such-") ? 404 : code == ProblemCode.USAGE ? 400 : 422,
                    code,
                    root.withoutRootPath(e.getMessage()));
        } catch (OutOfMemoryError | CancellationException e) {
            return error(RequestException.busy());
        } catch (RuntimeException | StackOverflowError e) {
            System.getLogger("pegbar").log(System.Logger.Level.ERROR, "a request failed", e);
            return ResponseBody.error(
                    500, ProblemCode.UNEXPECTED, "something unexpected went wrong; the service's log has more");
        }
    }

    private ResponseBody inspect(RenderQuery query, boolean onlyWarnings) {
        OpenFile file = files.definition(query.key()).file().withProfile(query.profile());
        List<String> warnings = root.withoutRootPath(CommandWarnings.of(Rules.checkText(file), false));
        if (onlyWarnings) return listOf(warnings);
        return ResponseBody.of(
                        200, ResponseBody.JSON, new Inspection(file).json().getBytes(UTF_8))
                .with(warnings);
    }

    private static ResponseBody listOf(List<String> warnings) {
        String body = JsonText.of(json -> JsonText.strings(json, "warnings", warnings));
        return ResponseBody.of(200, ResponseBody.JSON, body.getBytes(UTF_8)).with(warnings);
    }

    private static Map<String, List<String>> parameters(Request request) {
        Map<String, List<String>> all = new HashMap<>();
        for (String pair :
                requireNonNullElse(request.getHttpURI().getQuery(), "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            try {
                if (!pair.isEmpty()) {
                    all.computeIfAbsent(URLDecoder.decode(parts[0], UTF_8), name -> new ArrayList<>())
                            .add(parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
                }
            } catch (IllegalArgumentException e) {
                throw new RequestException(400, ProblemCode.USAGE, "a % in the query starts no code; write it as %25");
            }
        }
        return all;
    }

    private static ResponseBody error(RequestException refusal) {
        return ResponseBody.error(refusal.status, refusal.code, requireNonNull(refusal.getMessage()));
    }

    private void send(ResponseBody answer, Request request, Response response, Callback callback) {
        boolean known = answer.status() == 200
                && request.getHeaders().getValuesList(HttpHeader.IF_NONE_MATCH).stream()
                        .anyMatch(tags -> tags.equals("*") || tags.contains(answer.etag()));
        int status = known ? 304 : answer.status();
        statuses.computeIfAbsent(status, same -> new LongAdder()).increment();
        response.setStatus(status);
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, answer.contentType())
                .put(HttpHeader.CONTENT_LENGTH, answer.body().remaining())
                .put(HttpHeader.CACHE_CONTROL, "no-cache")
                .put("X-Content-Type-Options", "nosniff");
        if (answer.status() == 200) response.getHeaders().put(HttpHeader.ETAG, answer.etag());
        if (answer.status() == 200) WarningHeaders.add(answer.warnings(), response.getHeaders());
        if (status == 503) response.getHeaders().put(HttpHeader.RETRY_AFTER, 1);
        response.write(true, known ? ByteBuffer.allocate(0) : answer.body().duplicate(), callback);
    }

    /** Returns the metrics in Prometheus's text format. */
    private String metrics() {
        StringBuilder out = new StringBuilder();
        Map<String, Cache<?, ?>> caches = new TreeMap<>(
                Map.of("definitions", files.definitions, "pages", files.pages, "pictures", renderer.resultCache));
        BiConsumer<String, ToLongFunction<Cache<?, ?>>> each =
                (name, value) -> caches.forEach((cache, entries) -> out.append("pegbar_cache_")
                        .append(name)
                        .append("{cache=\"")
                        .append(cache)
                        .append("\"} ")
                        .append(value.applyAsLong(entries))
                        .append('\n'));
        each.accept("hits_total", cache -> cache.stats().hitCount());
        each.accept("misses_total", cache -> cache.stats().missCount());
        each.accept("evictions_total", cache -> cache.stats().evictionCount());
        each.accept("entries", Cache::estimatedSize);
        statuses.forEach((status, count) -> out.append("pegbar_responses_total{status=\"")
                .append(status)
                .append("\"} ")
                .append(count.sum())
                .append('\n'));
        return out + "pegbar_requests_waiting " + workers.getQueue().size() + "\n";
    }
}
