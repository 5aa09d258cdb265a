package pegbar.io.script;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

/**
 * Finds out whether a script keeps too much memory. The interpreter keeps no account of that, so this class adds up the
 * objects that the script's variables lead to. That is slow, so it is done only while the heap is filling.
 */
final class ScriptMemory {
    private static final long HEAP = Math.min(Runtime.getRuntime().maxMemory(), 2L << 30);

    /** The bytes that all the attachments of one script file may keep. */
    static final long LIMIT = HEAP / 4;

    private static final int OBJECT_BYTES = 24;
    private static final int FIELD_BYTES = 4;

    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private long lastUsed;
    private long allocated;

    /** Whether the heap is half full, and enough was allocated since the last time for a script to have grown much. */
    boolean isTimeToMeasure() {
        long used = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        allocated += Math.max(0, used - lastUsed);
        lastUsed = used;
        if (used < HEAP / 2 || allocated < HEAP / 8) return false;
        allocated = 0;
        return true;
    }

    /** Whether these scopes keep more than the limit. The scope that all scripts share is not counted. */
    boolean isOverLimit(List<Scriptable> scopes, Scriptable shared) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.add(shared);
        Deque<Object> waiting = new ArrayDeque<>();
        long[] bytes = {0};
        Consumer<@Nullable Object> reach = value -> {
            if (value instanceof Double) {
                bytes[0] += OBJECT_BYTES;
            } else if (value != null && bytes[0] <= LIMIT && seen.add(value)) {
                bytes[0] += OBJECT_BYTES;
                waiting.push(value);
            }
        };
        scopes.forEach(reach);
        while (!waiting.isEmpty() && bytes[0] <= LIMIT) {
            long contents = visit(waiting.pop(), reach);
            bytes[0] += contents;
        }
        return bytes[0] > LIMIT;
    }

    /** Passes everything that an object refers to on to {@code reach}, and returns the approximate size of its contents in bytes. */
    private long visit(Object value, Consumer<@Nullable Object> reach) {
        if (value instanceof CharSequence text && !isInterpreterClass(value.getClass())) return text.length();
        if (value instanceof Object[] items) {
            for (Object item : items) reach.accept(item);
            return (long) FIELD_BYTES * items.length;
        }
        if (value instanceof byte[] buffer) return buffer.length;
        if (value.getClass().isArray()) return (long) Double.BYTES * Array.getLength(value);
        if (!(value instanceof Scriptable) && !isInterpreterClass(value.getClass())) {
            if (value instanceof Map<?, ?> map) {
                map.keySet().forEach(reach);
                map.values().forEach(reach);
                return (long) OBJECT_BYTES * map.size();
            }
            if (value instanceof Collection<?> items) items.forEach(reach);
            return 0;
        }
        List<Field> own = fields.computeIfAbsent(value.getClass(), ScriptMemory::referencesOf);
        try {
            for (Field field : own) reach.accept(field.get(value));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return (long) FIELD_BYTES * own.size();
    }

    private static boolean isInterpreterClass(Class<?> type) {
        return type != Context.class && type.getName().startsWith(Context.class.getPackageName());
    }

    /** Only the interpreter's own fields are followed, so that an entity does not lead to the whole world. */
    private static List<Field> referencesOf(Class<?> type) {
        List<Field> found = new ArrayList<>();
        for (Class<?> own = type; own != null; own = own.getSuperclass()) {
            if (!isInterpreterClass(own)) continue;
            for (Field field : own.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())
                        && !field.getType().isPrimitive()
                        && field.trySetAccessible()) {
                    found.add(field);
                }
            }
        }
        return found;
    }
}
