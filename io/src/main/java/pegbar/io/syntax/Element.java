package pegbar.io.syntax;

import java.util.List;
import java.util.Optional;

/**
 * An XML element and its spans.
 *
 * @param start the offset of its opening {@code <}
 */
public record Element(String name, int start, List<Attribute> attributes, List<Element> children) {
    /**
     * An attribute, with entities decoded.
     *
     * @param start the offset of its name
     * @param valueStart the offset just inside its opening quote
     * @param valueEnd the offset of its closing quote
     */
    public record Attribute(String name, String value, int start, int valueStart, int valueEnd) {}

    public Optional<Attribute> attribute(String key) {
        for (Attribute attribute : attributes) {
            if (attribute.name.equals(key)) return Optional.of(attribute);
        }
        return Optional.empty();
    }

    public Optional<String> value(String key) {
        return attribute(key).map(Attribute::value);
    }

    /** Changes an attribute's value, or adds the attribute after the others. */
    public void set(String key, String value, Splices splices) {
        String escaped = value.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&apos;");
        int end = attributes.isEmpty() ? start + 1 + name.length() : attributes.get(attributes.size() - 1).valueEnd + 1;
        attribute(key)
                .ifPresentOrElse(
                        old -> splices.replace(old.valueStart, old.valueEnd, escaped),
                        () -> splices.insert(end, " " + key + "=\"" + escaped + "\""));
    }
}
