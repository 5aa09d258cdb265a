package pegbar.ui.widgets;

import pegbar.io.store.UserFolders;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.tabs.OpenTabs;

/** Makes the {@link PlanCard}s of one window. */
public final class PlanCardFactory {
    private final OpenTabs tabs;
    private final BackgroundJobs jobs;
    private final UserFolders home;

    public PlanCardFactory(OpenTabs tabs, BackgroundJobs jobs, UserFolders home) {
        this.tabs = tabs;
        this.jobs = jobs;
        this.home = home;
    }

    /** Makes a hidden card. {@code replan} runs when the card opens, and shortly after any of its controls changes. */
    public PlanCard create(String id, Runnable replan) {
        return new PlanCard(tabs, jobs, home, id, replan);
    }
}
