package pegbar.io.session;

import java.util.List;
import pegbar.model.check.Severity;

/** Receives a session's messages for the user. Every method is called on the thread that owns the session. */
public interface SessionListener {
    void say(Severity severity, String text);

    /** Takes back an earlier message, because it is no longer true. */
    void withdraw(Severity severity, String text);

    /** Reports a failure that bad input does not explain. */
    void failedUnexpectedly(Throwable failure);

    /** Gives a message about recovery copies, which must stay visible until the user dismisses it. */
    void recoveryNews(String text);

    /** Gives the current list of work that crashes have left. */
    void offersChanged(List<CrashRecovery.Offer> offers);
}
