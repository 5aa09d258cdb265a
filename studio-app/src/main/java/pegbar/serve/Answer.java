package pegbar.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import pegbar.io.store.JsonText;

/** A body that is ready to send. Its tag depends on its bytes alone, so every copy of the service gives the same. */
record Answer(int status, String type, ByteBuffer body, String tag) {
    static final String JSON = "application/json; charset=utf-8";

    private static final int TAG_BYTES = 12;

    static Answer of(int status, String type, byte[] body) {
        try {
            return new Answer(
                    status,
                    type,
                    ByteBuffer.wrap(body),
                    '"'
                            + HexFormat.of()
                                    .formatHex(
                                            MessageDigest.getInstance("SHA-256").digest(body), 0, TAG_BYTES)
                            + '"');
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    static Answer error(int status, String code, String message) {
        return of(
                status,
                JSON,
                JsonText.of(json -> {
                            json.writeStringField("code", code);
                            json.writeStringField("error", message);
                        })
                        .getBytes(UTF_8));
    }
}
