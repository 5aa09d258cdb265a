package pegbar.io.format.godot;

import java.util.Map;
import java.util.stream.Stream;

/**
 * One section of a Godot text resource: a header such as {@code [node name="Hero"]}, and the properties below it.
 *
 * @param end where its last property ends, or else its header
 */
record GodotSection(
        String tag, int start, int end, Map<String, GodotValue> attributes, Map<String, Property> properties) {
    /** A line {@code key = value}. */
    record Property(int start, GodotValue value) {}

    GodotValue attribute(String key) {
        return attributes.getOrDefault(key, GodotValue.ABSENT);
    }

    GodotValue get(String key) {
        Property property = properties.get(key);
        return property == null ? GodotValue.ABSENT : property.value;
    }

    String id() {
        return attribute("id").text();
    }

    /** The resources that the header and the properties refer to. */
    Stream<GodotValue> references() {
        return Stream.concat(
                        attributes.values().stream(),
                        properties.values().stream().map(Property::value))
                .flatMap(GodotValue::references);
    }

    /** A node's path from the root of its scene. The root's own path is empty. */
    String nodePath() {
        if (!attribute("parent").isPresent()) return "";
        String parent = attribute("parent").text();
        return (parent.equals(".") ? "" : parent + "/") + attribute("name").text();
    }
}
