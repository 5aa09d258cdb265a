package pegbar.serve;

import pegbar.model.check.ProblemCode;

/** Refuses a request, with an HTTP status and a problem code. */
final class RequestException extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;
    final ProblemCode code;

    RequestException(int status, ProblemCode code, String message) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
    }

    static RequestException busy() {
        return new RequestException(
                503, ProblemCode.BUSY, "the service has no room for this request now; try again in a moment");
    }
}
