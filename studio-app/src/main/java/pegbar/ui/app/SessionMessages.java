package pegbar.ui.app;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import pegbar.io.session.CrashRecovery;
import pegbar.io.session.SessionListener;
import pegbar.model.check.Severity;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;

/** Turns the session's messages into notices and observable lists. */
final class SessionMessages implements SessionListener {
    final ObservableList<CrashRecovery.Offer> offers = FXCollections.observableArrayList();
    final ObservableList<String> news = FXCollections.observableArrayList();
    private final Notices notices;
    private final BackgroundJobs jobs;

    SessionMessages(Notices notices, BackgroundJobs jobs) {
        this.notices = notices;
        this.jobs = jobs;
    }

    @Override
    public void say(Severity severity, String text) {
        notices.say(severity, text);
    }

    @Override
    public void withdraw(Severity severity, String text) {
        notices.withdraw(new Notice(severity, text));
    }

    @Override
    public void failedUnexpectedly(Throwable failure) {
        jobs.reportUnexpected(failure);
    }

    @Override
    public void recoveryNews(String text) {
        if (!news.contains(text)) news.add(text);
    }

    @Override
    public void offersChanged(List<CrashRecovery.Offer> current) {
        offers.setAll(current);
    }
}
