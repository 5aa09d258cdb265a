package pegbar.model.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The open files as one immutable map, and the steps that led to it. An edit is a function over the whole map, so one
 * step may span several files. Each file undoes its own steps. Only one thread may use a history.
 *
 * @param <K> what names a file
 * @param <D> an immutable document
 */
public final class History<K, D> {
    /** {@code files} are those that changed, and the one whose tab made the step. */
    private record Step<K, D>(String label, Set<K> files, Map<K, D> before, Map<K, D> after) {}

    private final List<Step<K, D>> done = new ArrayList<>();
    private final List<Step<K, D>> undone = new ArrayList<>();
    private Map<K, D> documents = Map.of();
    private @Nullable Object openGesture;

    public Map<K, D> documents() {
        return documents;
    }

    public void open(K file, D document) {
        put(Map.of(file, document));
    }

    /** Forgets a file, and every step that touched it. */
    public void close(K file) {
        Map<K, D> rest = new HashMap<>(documents);
        rest.remove(file);
        documents = Map.copyOf(rest);
        forgetSteps(file);
    }

    /** Forgets every step that touched a file. The documents stay as they are. */
    public void forgetSteps(K file) {
        done.removeIf(step -> step.files.contains(file));
        undone.removeIf(step -> step.files.contains(file));
        openGesture = null;
    }

    /** Moves a file and its steps to another name, passing each of its documents through {@code moved}. */
    public void rename(K from, K to, UnaryOperator<D> moved) {
        if (from.equals(to)) return;
        close(to);
        rekey(from, to, moved);
    }

    private void rekey(K from, K to, UnaryOperator<D> moved) {
        UnaryOperator<Map<K, D>> rekey = map -> map.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        entry -> entry.getKey().equals(from) ? to : entry.getKey(),
                        entry -> entry.getKey().equals(from) ? moved.apply(entry.getValue()) : entry.getValue()));
        documents = rekey.apply(documents);
        UnaryOperator<Step<K, D>> renamed = step -> new Step<>(
                step.label,
                step.files.stream().map(file -> file.equals(from) ? to : file).collect(Collectors.toSet()),
                rekey.apply(step.before),
                rekey.apply(step.after));
        done.replaceAll(renamed);
        undone.replaceAll(renamed);
    }

    /** Passes every version of a file's document through a function. This makes no undo step. */
    public void rewrite(K file, UnaryOperator<D> change) {
        rekey(file, file, change);
    }

    /**
     * Applies an edit. Edits in a row with an equal {@code gesture} make one step, and a step that changes nothing is dropped.
     */
    public void commit(Edit<Map<K, D>> edit, @Nullable Object gesture) {
        commit(edit, gesture, Set.of());
    }

    /** The same, for a step that {@code owners} can undo even if it changes only other files. */
    public void commit(Edit<Map<K, D>> edit, @Nullable Object gesture, Set<K> owners) {
        Map<K, D> next = Map.copyOf(edit.apply(documents));
        if (next.equals(documents)) return;
        Map<K, D> start = new HashMap<>(documents);
        if (gesture != null && gesture.equals(openGesture)) start.putAll(done.remove(done.size() - 1).before);
        Map<K, D> after = new HashMap<>(next);
        after.entrySet().removeIf(entry -> entry.getValue().equals(start.get(entry.getKey())));
        start.keySet().retainAll(after.keySet());
        documents = next;
        openGesture = after.isEmpty() ? null : gesture;
        if (after.isEmpty()) return;
        Set<K> files = new HashSet<>(owners);
        files.addAll(after.keySet());
        done.add(new Step<>(edit.label(), files, start, after));
        undone.removeIf(step -> !Collections.disjoint(step.files, files));
    }

    public Optional<String> undoLabel(K file) {
        return top(done, file).map(at -> done.get(at).label);
    }

    public Optional<String> redoLabel(K file) {
        return top(undone, file).map(at -> undone.get(at).label);
    }

    public void undo(K file) {
        move(done, undone, file, Step::before);
    }

    public void redo(K file) {
        move(undone, done, file, Step::after);
    }

    /** Makes the next edit a step of its own, whatever its gesture. */
    public void endGesture() {
        openGesture = null;
    }

    private void move(List<Step<K, D>> from, List<Step<K, D>> to, K file, Function<Step<K, D>, Map<K, D>> state) {
        top(from, file).ifPresent(at -> {
            Step<K, D> step = from.remove((int) at);
            put(state.apply(step));
            to.add(step);
            openGesture = null;
        });
    }

    /** The file's newest step, unless a newer one has touched another of that step's files. */
    private Optional<Integer> top(List<Step<K, D>> steps, K file) {
        Set<K> touchedSince = new HashSet<>();
        for (int at = steps.size() - 1; at >= 0; at--) {
            Set<K> files = steps.get(at).files;
            if (files.contains(file)) {
                return Collections.disjoint(files, touchedSince) ? Optional.of(at) : Optional.empty();
            }
            touchedSince.addAll(files);
        }
        return Optional.empty();
    }

    private void put(Map<K, D> changes) {
        Map<K, D> all = new HashMap<>(documents);
        all.putAll(changes);
        documents = Map.copyOf(all);
    }
}
