package pegbar.io.script;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import pegbar.io.InputException;
import pegbar.io.scene.Project;

/** Runs scripts with the language's own objects and nothing else, within limits on steps and depth. One thread at a time. */
final class ScriptSandbox extends ContextFactory {
    /** The most steps of the interpreter in one call, which is about a tenth of a second. */
    private static final long CALL_STEPS = 20_000_000;

    /** Once a frame has used this many steps, its further calls get only a few, so that many endless loops cost no more than a few do. */
    private static final long FRAME_STEPS = 100_000_000;

    private static final int FEW_STEPS = 10_000;
    private static final int DEEPEST = 1000;

    private final Project project;
    private final Runnable checkpoint;
    private final Context context;
    private final ScriptableObject sharedScope;
    private final Map<String, Object> compiled = new HashMap<>();
    private long callSteps;
    private long frameSteps;

    /** Ends a script that has run too long. It is an {@link Error}, so that no script can catch it. */
    private static final class LimitExceededError extends Error {
        private static final long serialVersionUID = 1;

        LimitExceededError(EvaluatorException where) {
            super(null, where, false, false);
        }
    }

    /** {@code checkpoint} runs every few thousand steps of a script, and may throw an {@link Error} to end it. */
    ScriptSandbox(Project project, Runnable checkpoint) {
        this.checkpoint = checkpoint;
        this.project = project;
        context = enterContext();
        try {
            context.setLanguageVersion(Context.VERSION_ECMASCRIPT);
            context.setInterpretedMode(true);
            context.setMaximumInterpreterStackDepth(DEEPEST);
            context.setInstructionObserverThreshold(FEW_STEPS);
            context.setClassShutter(name -> false);
            context.setLocale(Locale.ENGLISH);
            sharedScope = context.initSafeStandardObjects(null, true);
        } finally {
            context.close();
        }
    }

    @Override
    protected void observeInstructionCount(Context own, int steps) {
        checkpoint.run();
        callSteps += steps;
        frameSteps += steps;
        if (callSteps > (frameSteps > FRAME_STEPS ? FEW_STEPS * 2 : CALL_STEPS)) {
            throw new LimitExceededError(
                    Context.reportRuntimeError("it runs without end; check the condition of its loop"));
        }
    }

    ScriptableObject sharedScope() {
        return sharedScope;
    }

    /** Does the work of one frame. Scripts may be run only inside this call. */
    void runFrame(Runnable work) {
        frameSteps = 0;
        Context entered = enterContext(context);
        try {
            work.run();
        } finally {
            entered.close();
        }
    }

    /** Makes the scope that holds the variables of one script on one entity. */
    ScriptableObject newScope() {
        NativeObject scope = new NativeObject();
        scope.setPrototype(sharedScope);
        return scope;
    }

    /** Runs a file's top level. It is read and compiled only once. */
    @Nullable
    ScriptError load(String path, Scriptable scope) {
        Object script = compiled.computeIfAbsent(path, this::compile);
        return script instanceof ScriptError error
                ? error
                : guarded(path, () -> ((org.mozilla.javascript.Script) script).exec(context, scope, scope));
    }

    /** Reads a file again, if it has been used. After an error, the last good version is kept. */
    @Nullable
    ScriptError recompile(String path) {
        if (!compiled.containsKey(path)) return null;
        Object script = compile(path);
        if (script instanceof ScriptError error) return error;
        compiled.put(path, script);
        return null;
    }

    /** Returns the compiled script, or a {@link ScriptError}. */
    private Object compile(String path) {
        Object[] made = new Object[1];
        ScriptError error = guarded(path, () -> made[0] = context.compileString(project.text(path), path, 1, null));
        return error == null ? made[0] : error;
    }

    /** Calls a hook, if the script has it. */
    @Nullable
    ScriptError call(String path, Scriptable scope, String hook, Object... arguments) {
        return guarded(path, () -> {
            if (scope.get(hook, scope) instanceof org.mozilla.javascript.Callable function) {
                function.call(context, scope, scope, arguments);
            }
        });
    }

    /** Running out of memory is left to the caller, which must drop the script's variables before it can do anything else. */
    private @Nullable ScriptError guarded(String path, Runnable work) {
        callSteps = 0;
        try {
            work.run();
            return null;
        } catch (RhinoException e) {
            return error(path, e);
        } catch (LimitExceededError e) {
            return error(path, (RhinoException) requireNonNull(e.getCause()));
        } catch (InputException e) {
            return new ScriptError(path, 0, e.problem().message());
        } catch (StackOverflowError e) {
            return new ScriptError(path, 0, "it calls itself without end; give the recursion a way out");
        } catch (RuntimeException e) {
            return new ScriptError(path, 0, "the interpreter could not run it (" + e + "); write it more simply");
        }
    }

    private static ScriptError error(String path, RhinoException e) {
        return new ScriptError(path, Math.max(0, e.lineNumber()), e.details());
    }
}
