package pegbar.ui.app;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Which workspace is in front. */
public final class ActiveWorkspace {
    /** The name of the workspace that shows a Funkin' character on its stage. */
    public static final String STAGE = "Stage";

    private final StringProperty name = new SimpleStringProperty("");

    /** The name of the workspace. Setting it switches to that workspace, if the active tab suits it. */
    public StringProperty name() {
        return name;
    }

    /** Whether the Scene workspace is in front, so that Save and Undo apply to its scene. */
    public boolean isScene() {
        return name.get().equals(ProjectSession.WORKSPACE);
    }
}
