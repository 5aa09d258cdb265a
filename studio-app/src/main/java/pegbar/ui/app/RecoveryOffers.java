package pegbar.ui.app;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.collections.ObservableList;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.recovery.DiscardedWork;
import pegbar.io.session.CrashRecovery;
import pegbar.io.session.Session;
import pegbar.io.session.SessionTab;
import pegbar.io.session.TabOpener;

/** Shows the work that can be recovered, and opens it in the window's tabs. */
public final class RecoveryOffers {
    private final Session session;
    private final SessionMessages messages;
    private final TabOpener tabOpener;

    RecoveryOffers(Session session, SessionMessages messages, FileOpener opener, ProjectSession project) {
        this.session = session;
        this.messages = messages;
        tabOpener = new TabOpener() {
            @Override
            public void openProject(Path folder, Runnable then) {
                project.open(folder, then);
            }

            @Override
            public void openTab(SavedDocument<?> contents, Consumer<SessionTab<?>> then) {
                if (contents.kind().equals(DocumentKinds.SCENE)) {
                    project.show(contents.as(DocumentKinds.SCENE), tab -> then.accept(tab.sessionTab()));
                } else {
                    opener.open(
                            contents.path(),
                            () -> contents.as(DocumentKinds.ANIMATION),
                            tab -> then.accept(tab.sessionTab()));
                }
            }
        };
    }

    /** The work that crashes have left. */
    public ObservableList<CrashRecovery.Offer> offers() {
        return messages.offers;
    }

    /** What the user must know about interrupted saves and recovery copies. No other message replaces it. */
    public ObservableList<String> news() {
        return messages.news;
    }

    /** The work that was thrown away in the last week. */
    public DiscardedWork discarded() {
        return session.discarded();
    }

    public void recover(CrashRecovery.Offer offer) {
        session.recovery().recover(offer, tabOpener);
    }

    public void recover(DiscardedWork.Copy copy) {
        session.recovery().recover(copy, tabOpener);
    }

    public void discard(CrashRecovery.Offer offer) {
        session.recovery().discard(offer);
    }
}
