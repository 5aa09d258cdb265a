package pegbar.io.ops.build;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects settings as the file spells them. A setting that has its default becomes null. */
final class SettingValues {
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    SettingValues put(String key, @Nullable Object value, @Nullable Object usual) {
        Object spelt = value instanceof Enum<?> constant
                ? constant.name().toLowerCase(Locale.ROOT).replace('_', '-')
                : value;
        values.put(key, Objects.equals(value, usual) ? null : spelt);
        return this;
    }

    Map<String, @Nullable Object> all() {
        return values;
    }
}
