package pegbar.io.script;

import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Scriptable;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.World;

/** One script that is attached to one entity. It has a scope once it has started. */
final class RunningScript {
    final World.Entity entity;
    final String path;

    /** Its place in the entity's list. The window reads it when the play ends. */
    volatile int index;

    boolean enabled;

    @Nullable
    Scriptable scope;

    int failures;
    long lastFailed = -2;

    /** Whether it was turned off because it kept failing. */
    boolean hasGivenUp;

    RunningScript(World.Entity entity, int index, EntityDef.ScriptRef script) {
        this.entity = entity;
        this.index = index;
        path = script.path();
        enabled = script.enabled();
    }
}
