package pegbar.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import pegbar.io.json.JsonText;
import pegbar.model.check.ProblemCode;

/**
 * A response body that is ready to send. Its ETag depends only on its bytes, so every instance of the service sends the
 * same ETag.
 *
 * @param warnings the lines that the command would print beside the same result
 */
record ResponseBody(int status, String contentType, ByteBuffer body, String etag, List<String> warnings) {
    static final String JSON = "application/json; charset=utf-8";

    private static final int TAG_BYTES = 12;

    static ResponseBody of(int status, String type, byte[] body) {
        try {
            return new ResponseBody(
                    status,
                    type,
                    ByteBuffer.wrap(body),
                    '"'
                            + HexFormat.of()
                                    .formatHex(
                                            MessageDigest.getInstance("SHA-256").digest(body), 0, TAG_BYTES)
                            + '"',
                    List.of());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    ResponseBody with(List<String> otherWarnings) {
        return new ResponseBody(status, contentType, body, etag, otherWarnings);
    }

    /** Returns the approximate memory that this body needs in a cache. */
    int memoryBytes() {
        return 1000
                + body.capacity()
                + warnings.stream().mapToInt(line -> 50 + 2 * line.length()).sum();
    }

    static ResponseBody error(int status, ProblemCode code, String message) {
        return of(
                status,
                JSON,
                JsonText.of(json -> {
                            json.writeStringField("code", code.id());
                            json.writeStringField("error", message);
                        })
                        .getBytes(UTF_8));
    }
}
