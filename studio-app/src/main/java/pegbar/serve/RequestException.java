package pegbar.serve;

/** A request that is not answered with what it asked for. */
final class RequestException extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;
    final String code;

    RequestException(int status, String code, String message) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
    }

    static RequestException busy() {
        return new RequestException(503, "busy", "the service has no room for this request now; try again in a moment");
    }
}
