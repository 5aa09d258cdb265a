package pegbar.io.syntax;

import java.util.List;
import java.util.Optional;

/**
 * An XML element and its spans.
 *
 * @param start the offset of its opening {@code <}
 * @param end the offset just past its last {@code >}
 */
public record XmlElement(String name, int start, int end, List<Attribute> attributes, List<XmlElement> children) {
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
    public void set(String key, String value, TextReplacements replacements) {
        String escaped = escape(value);
        int end = attributes.isEmpty() ? start + 1 + name.length() : attributes.get(attributes.size() - 1).valueEnd + 1;
        attribute(key)
                .ifPresentOrElse(
                        old -> replacements.replace(old.valueStart, old.valueEnd, escaped),
                        () -> replacements.insert(end, " " + key + "=\"" + escaped + "\""));
    }

    /** Removes an attribute, with the white space before it. */
    public void remove(String key, TextReplacements replacements) {
        attribute(key).ifPresent(old -> {
            int at = attributes.indexOf(old);
            replacements.delete(
                    at == 0 ? start + 1 + name.length() : attributes.get(at - 1).valueEnd + 1, old.valueEnd + 1);
        });
    }

    public void rename(String key, String to, TextReplacements replacements) {
        attribute(key).ifPresent(old -> replacements.replace(old.start, old.start + key.length(), to));
    }

    /** Escapes a text for use as the value of an attribute. */
    public static String escape(String value) {
        return value.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&apos;");
    }
}
