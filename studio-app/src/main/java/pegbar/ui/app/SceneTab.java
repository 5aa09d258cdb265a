package pegbar.ui.app;

import java.nio.file.Path;
import pegbar.io.document.SceneDocument;
import pegbar.io.session.SessionTab;

/**
 * The tab of an open scene.
 *
 * @param sessionTab the same tab in the session, which holds the scene and its undo steps
 */
public record SceneTab(SessionTab<SceneDocument> sessionTab) {
    public Path path() {
        return sessionTab.path();
    }

    public String name() {
        return sessionTab.name();
    }
}
