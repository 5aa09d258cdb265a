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
import pegbar.io.ops.Inspection;
import pegbar.io.ops.OpenFile;
import pegbar.io.ops.Warnings;
import pegbar.io.store.JsonText;

/** Answers requests. The server's own threads only hand them on, and never touch the disk. */
final class Routes extends Handler.Abstract.NonBlocking {
    private static final Set<String> FILE_ROUTES =
            Set.of("/render", "/render/warnings", "/inspect", "/inspect/warnings");

    private final Root root;
    private final Catalogue catalogue;
    private final Pictures pictures;
    private final ThreadPoolExecutor workers;
    private final Map<Integer, LongAdder> statuses = new ConcurrentSkipListMap<>();
    private volatile boolean warm;

    Routes(Root root, Catalogue catalogue, Pictures pictures, ThreadPoolExecutor workers) {
        this.root = root;
        this.catalogue = catalogue;
        this.pictures = pictures;
        this.workers = workers;
    }

    void markWarm() {
        warm = true;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        String path = request.getHttpURI().getPath();
        Consumer<Answer> send = answer -> send(answer, request, response, callback);
        if (!Set.of("GET", "HEAD").contains(request.getMethod())) {
            response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
            send.accept(Answer.error(405, "usage", "the service only reads; use GET"));
        } else if (path.equals("/healthz")) {
            send.accept(
                    warm
                            ? Answer.of(200, "text/plain", "ok\n".getBytes(UTF_8))
                            : Answer.error(
                                    503, "warming", "the characters are still being loaded; try again in a moment"));
        } else if (path.equals("/metrics")) {
            send.accept(Answer.of(200, "text/plain; version=0.0.4", metrics().getBytes(UTF_8)));
        } else if (FILE_ROUTES.contains(path)) {
            try {
                workers.execute(() -> send.accept(answer(path, request)));
            } catch (RejectedExecutionException e) {
                send.accept(error(Refusal.busy()));
            }
        } else {
            send.accept(Answer.error(
                    404,
                    "no-such-route",
                    "the routes are /render, /render/warnings, /inspect, /inspect/warnings, /metrics and /healthz"));
        }
        return true;
    }

    private Answer answer(String route, Request request) {
        try {
            Query query = Query.of(parameters(request));
            if (route.startsWith("/inspect")) return inspect(query, route.endsWith("/warnings"));
            if (route.endsWith("/warnings")) return listOf(pictures.warnings(query));
            return pictures.of(query, (done, total) -> {
                if (workers.isShutdown()) throw Refusal.busy();
            });
        } catch (Refusal e) {
            return error(e);
        } catch (InputException e) {
            String code = e.problem().code();
            return Answer.error(
                    code.startsWith("no-such-") ? 404 : code.equals("usage") ? 400 : 422,
                    code,
                    root.hidden(e.getMessage()));
        } catch (OutOfMemoryError | CancellationException e) {
            return error(Refusal.busy());
        } catch (RuntimeException | StackOverflowError e) {
            System.getLogger("pegbar").log(System.Logger.Level.ERROR, "a request failed", e);
            return Answer.error(500, "unexpected", "something unexpected went wrong; the service's log has more");
        }
    }

    private Answer inspect(Query query, boolean onlyWarnings) {
        OpenFile file = catalogue.definition(query.key()).file().under(query.profile());
        List<String> warnings = root.hidden(Warnings.of(file.problems(), false));
        if (onlyWarnings) return listOf(warnings);
        return Answer.of(200, Answer.JSON, new Inspection(file).json().getBytes(UTF_8))
                .with(warnings);
    }

    private static Answer listOf(List<String> warnings) {
        String body = JsonText.of(json -> JsonText.strings(json, "warnings", warnings));
        return Answer.of(200, Answer.JSON, body.getBytes(UTF_8)).with(warnings);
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
                throw new Refusal(400, "usage", "a % in the query starts no code; write it as %25");
            }
        }
        return all;
    }

    private static Answer error(Refusal refusal) {
        return Answer.error(refusal.status, refusal.code, requireNonNull(refusal.getMessage()));
    }

    private void send(Answer answer, Request request, Response response, Callback callback) {
        boolean known = answer.status() == 200
                && request.getHeaders().getValuesList(HttpHeader.IF_NONE_MATCH).stream()
                        .anyMatch(tags -> tags.equals("*") || tags.contains(answer.tag()));
        int status = known ? 304 : answer.status();
        statuses.computeIfAbsent(status, same -> new LongAdder()).increment();
        response.setStatus(status);
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, answer.type())
                .put(HttpHeader.CONTENT_LENGTH, answer.body().remaining())
                .put(HttpHeader.CACHE_CONTROL, "no-cache")
                .put("X-Content-Type-Options", "nosniff");
        if (answer.status() == 200) response.getHeaders().put(HttpHeader.ETAG, answer.tag());
        if (answer.status() == 200) WarningHeaders.add(answer.warnings(), response.getHeaders());
        if (status == 503) response.getHeaders().put(HttpHeader.RETRY_AFTER, 1);
        response.write(true, known ? ByteBuffer.allocate(0) : answer.body().duplicate(), callback);
    }

    /** In Prometheus's text format. */
    private String metrics() {
        StringBuilder out = new StringBuilder();
        Map<String, Cache<?, ?>> caches = new TreeMap<>(
                Map.of("definitions", catalogue.definitions, "pages", catalogue.pages, "pictures", pictures.finished));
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
