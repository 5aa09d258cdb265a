package pegbar.io.format.godot;

import java.util.Locale;
import java.util.Optional;

/**
 * A section in the file that holds it, from where its references can be followed.
 *
 * @param path the file as the opened file would name it; empty for the opened file itself
 */
record GodotResource(GodotProject project, GodotText text, String path, GodotSection section) {
    String type() {
        return text.typeOf(section);
    }

    GodotValue get(String key) {
        return section.get(key);
    }

    /** The file that an {@code ExtResource} names, as the opened file would name it. */
    Optional<String> externalPath(GodotValue reference) {
        return text.declarationOf(reference)
                .filter(declared -> declared.tag().equals(GodotText.EXTERNAL))
                .map(declared -> {
                    String written = declared.attribute("path").text();
                    String named =
                            written.contains("://") ? written : path.substring(0, path.lastIndexOf('/') + 1) + written;
                    project.followUid(named, declared.attribute("uid").text());
                    return named;
                });
    }

    /** The resource that a reference names, if it is embedded or is in a .tres file that can be read. */
    Optional<GodotResource> follow(GodotValue reference) {
        Optional<String> external = externalPath(reference);
        if (external.isEmpty()) {
            return text.declarationOf(reference).map(found -> new GodotResource(project, text, path, found));
        }
        return external.filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".tres"))
                .flatMap(project::read)
                .flatMap(other ->
                        other.mainResource().map(main -> new GodotResource(project, other, external.get(), main)));
    }
}
