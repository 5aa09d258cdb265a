package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.syntax.SourceText;

/** A parsed text of Godot, such as a scene or a resource. {@link GodotTextEdits} changes it. */
final class GodotText {
    static final String EXTERNAL = "ext_resource";
    static final String EMBEDDED = "sub_resource";

    private static final Pattern START = Pattern.compile("(?:\\s|;[^\\r\\n]*+)*+\\[\\s*+gd_(?:scene|resource)\\b");

    private final SourceText source;
    private final List<GodotSection> sections;
    private final Map<List<String>, GodotSection> resources = new HashMap<>();
    private final Map<String, GodotSection> nodesByPath = new HashMap<>();

    GodotText(SourceText source) {
        this.source = source;
        sections = GodotParser.parse(source);
        for (GodotSection section : sections) resources.put(List.of(section.tag(), section.id()), section);
        sections("node").forEach(node -> nodesByPath.put(node.nodePath(), node));
    }

    /** Whether a text starts as a scene or a resource does. */
    static boolean isSceneOrResource(SourceText source) {
        return START.matcher(source.text()).lookingAt();
    }

    SourceText source() {
        return source;
    }

    List<GodotSection> sections() {
        return sections;
    }

    Stream<GodotSection> sections(String tag) {
        return sections.stream().filter(section -> section.tag().equals(tag));
    }

    /** A section, and then the nodes above it that this file has, nearest first. */
    List<GodotSection> nodeAndParents(GodotSection node) {
        List<GodotSection> all = new ArrayList<>(List.of(node));
        for (String path = node.nodePath(); !path.isEmpty(); ) {
            path = path.substring(0, Math.max(0, path.lastIndexOf('/')));
            Optional.ofNullable(nodesByPath.get(path)).ifPresent(all::add);
        }
        return all;
    }

    /** The first section of a scene or resource, which holds its type, version and uid. */
    GodotSection header() {
        return sections.get(0);
    }

    /** Whether a version before Godot 4 saved the file. */
    boolean isGodot3() {
        return header().attribute("format").number(3) < 3;
    }

    /** The section that holds the resource of a .tres file itself. */
    Optional<GodotSection> mainResource() {
        return sections("resource").findFirst();
    }

    String typeOf(GodotSection section) {
        return (section.tag().equals("resource") ? header() : section)
                .attribute("type")
                .text();
    }

    /** The section that declares what {@code ExtResource(id)} or {@code SubResource(id)} refers to. */
    Optional<GodotSection> declarationOf(GodotValue reference) {
        if (!reference.isReference()) return Optional.empty();
        return Optional.ofNullable(resources.get(
                List.of(reference.isConstructor("ExtResource") ? EXTERNAL : EMBEDDED, reference.argument())));
    }

    String spelling(GodotValue value) {
        return source.text().substring(value.start(), value.end());
    }
}
