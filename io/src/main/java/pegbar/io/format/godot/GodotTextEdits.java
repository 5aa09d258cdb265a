package pegbar.io.format.godot;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.model.field.DecimalText;

/** Collects changes to a Godot scene or resource. Everything that is not changed stays byte for byte. */
final class GodotTextEdits {
    private final GodotText text;
    private final SourceText source;
    private final TextReplacements replacements = new TextReplacements();
    private final StringBuilder newExternals = new StringBuilder();
    private final Map<String, String> newReferences = new HashMap<>();
    private final Set<String> ids;

    GodotTextEdits(GodotText text) {
        this.text = text;
        source = text.source();
        ids = text.sections().stream().map(GodotSection::id).collect(Collectors.toCollection(HashSet::new));
    }

    /** Gives new lines the line ends of the file. */
    String withOwnLineEnds(String lines) {
        return lines.replace("\n", source.newline());
    }

    void replace(GodotValue value, String spelling) {
        replacements.replace(value.start(), value.end(), spelling);
    }

    /** Changes a property, or adds it to the end of its section. */
    void setProperty(GodotSection section, String key, String spelling) {
        GodotValue old = section.get(key);
        if (old.isPresent()) {
            replace(old, spelling);
            return;
        }
        // Godot lists the properties of the class before the script.
        GodotSection.Property script = section.properties().get("script");
        if (script == null) {
            replacements.insert(source.lineEnd(section.end()), source.newline() + key + " = " + spelling);
        } else replacements.insert(script.start(), key + " = " + spelling + source.newline());
    }

    void removeProperty(GodotSection section, String key) {
        GodotSection.Property property = section.properties().get(key);
        if (property == null) return;
        int start = property.start();
        while (start > 0 && source.text().charAt(start - 1) <= ' ') start--;
        replacements.delete(start, property.value().end());
    }

    /** Declares a file that the text does not name yet, and returns the reference to it. */
    String externalFor(String type, String path) {
        String known = newReferences.get(path);
        if (known != null) return known;
        String id = newId((text.sections(GodotText.EXTERNAL).count() + newReferences.size() + 1) + "_", path);
        newExternals
                .append(source.newline())
                .append("[ext_resource type=" + GodotSpelling.string(type) + " path=" + GodotSpelling.string(path)
                        + " id=\"" + id + "\"]");
        String reference = "ExtResource(\"" + id + "\")";
        newReferences.put(path, reference);
        return reference;
    }

    /**
     * Embeds a resource, and returns the reference to it.
     *
     * @param properties its lines, each with a line feed at its end
     * @param user the section that will refer to it, because Godot needs a resource before its first use
     */
    String addEmbedded(String type, String properties, GodotSection user) {
        String id = newId(type + "_", properties);
        GodotSection previous = text.sections().stream()
                .filter(section -> section.start() < user.start())
                .reduce((earlier, later) -> later)
                .orElseThrow();
        replacements.insert(
                Math.min(source.lineEnd(previous.end()), user.start()),
                withOwnLineEnds(
                        "\n\n[sub_resource type=\"" + type + "\" id=\"" + id + "\"]\n" + properties.stripTrailing()));
        return "SubResource(\"" + id + "\")";
    }

    /** The changed text. As in Godot, a resource is removed when its last use is, and {@code load_steps} is kept right. */
    String apply() {
        TextReplacements all = new TextReplacements();

        if (!newExternals.isEmpty()) {
            Optional<GodotSection> last = text.sections(GodotText.EXTERNAL).reduce((earlier, later) -> later);
            all.insert(
                    source.lineEnd(last.orElse(text.header()).end()),
                    (last.isPresent() ? "" : source.newline()) + newExternals);
        }
        all.addAll(replacements);
        String changed = all.applyTo(source.text());
        return changed.equals(source.text())
                ? changed
                : withoutUnusedResources(new GodotText(source.withText(changed)));
    }

    private String withoutUnusedResources(GodotText changed) {
        Map<List<String>, Integer> usedBefore = countUses(text);
        Map<List<String>, Integer> uses = countUses(changed);
        TextReplacements removals = new TextReplacements();
        List<GodotSection> sections = changed.sections();
        String all = changed.source().text();
        int removed = 0;
        boolean externalFollows = false;
        // A resource comes before its uses, so one pass from the end also finds those that only removed ones used.
        for (int i = sections.size() - 1; i > 0; i--) {
            GodotSection section = sections.get(i);
            boolean external = section.tag().equals(GodotText.EXTERNAL);
            if (!usedBefore.containsKey(key(section)) || uses.getOrDefault(key(section), 0) > 0) {
                externalFollows |= external;
                continue;
            }
            section.references()
                    .flatMap(reference -> changed.declarationOf(reference).stream())
                    .forEach(used -> uses.merge(key(used), -1, Integer::sum));
            int start = section.start();
            int end = section.end();
            // The blank line above the list of other files must stay while the list has an entry.
            if (external && externalFollows) {
                while (end < all.length() && all.charAt(end) <= ' ') end++;
            } else {
                while (all.charAt(start - 1) <= ' ') start--;
            }
            removals.delete(start, end);
            removed++;
        }
        GodotValue steps = changed.header().attribute("load_steps");
        int added = sections.size() - removed - text.sections().size();
        if (steps.isPresent() && added != 0) {
            removals.replace(steps.start(), steps.end(), DecimalText.format(Math.max(1, steps.number(0) + added)));
        }
        return removals.applyTo(all);
    }

    private static Map<List<String>, Integer> countUses(GodotText in) {
        return in.sections().stream()
                .flatMap(GodotSection::references)
                .flatMap(reference -> in.declarationOf(reference).stream())
                .collect(Collectors.toMap(GodotTextEdits::key, section -> 1, Integer::sum, HashMap::new));
    }

    private static List<String> key(GodotSection section) {
        return List.of(section.tag(), section.id());
    }

    /** An id in Godot's style. It depends on the contents, so that the same edit always gives the same text. */
    private String newId(String prefix, String contents) {
        int fiveDigits = 36 * 36 * 36 * 36 * 36;
        for (int number = Math.floorMod(contents.hashCode(), fiveDigits); ; number++) {
            String id = prefix + Integer.toString(fiveDigits + number, 36).substring(1);
            if (ids.add(id)) return id;
        }
    }
}
