package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pegbar.io.image.ImageDecoders;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.geom.Rect;

/** Follows the textures of one set of animations to their images, and remembers what it met on the way. */
final class TextureReader {
    private static final int MAX_DEPTH = 8;

    /** The .tres files that were read, as the opened file would name them. */
    final Set<String> resourceFiles = new LinkedHashSet<>();

    /** Where the opened file gives the region of each frame, by the frame's name. */
    final Map<String, Integer> regionOffsets = new HashMap<>();

    /** The references that name no resource of their file. */
    final List<Problem> problems = new ArrayList<>();

    /** Whether Pegbar can decode an image that has this name. */
    static boolean isDrawable(String path) {
        return ImageDecoders.ENDINGS.stream().anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }

    /** Follows a reference to a resource of any kind. */
    Optional<GodotResource> follow(GodotResource owner, GodotValue reference) {
        if (reference.isReference() && owner.text().declarationOf(reference).isEmpty()) {
            problems.add(Problem.error(
                            ProblemCode.GAME_REFUSES,
                            owner.text().source().place(reference.start()),
                            "no resource of the file has the id \"" + reference.argument()
                                    + "\", so Godot cannot load the file; correct the id, or restore the file from a copy")
                    .withValue(reference.argument()));
        }
        Optional<GodotResource> found = owner.follow(reference);
        found.map(GodotResource::path).filter(path -> !path.isEmpty()).ifPresent(resourceFiles::add);
        return found;
    }

    /** What a texture shows. One that Pegbar cannot draw gives an entry with no sheet, named as the file spells it. */
    ListedFrame entryOf(GodotResource owner, GodotValue texture) {
        if (!texture.isPresent() || texture.isWord("null")) return ListedFrame.BLANK;
        return read(owner, texture, 0)
                .orElseGet(() -> ListedFrame.of("", owner.text().spelling(texture)));
    }

    private Optional<ListedFrame> read(GodotResource owner, GodotValue texture, int depth) {
        GodotResource resource = follow(owner, texture).orElse(null);
        if (resource == null) return owner.externalPath(texture).map(TextureCut.WHOLE::entry);
        if (depth > MAX_DEPTH) return Optional.empty();
        if (resource.type().equals("CanvasTexture")) return read(resource, resource.get("diffuse_texture"), depth + 1);
        if (!resource.type().equals("AtlasTexture")) return Optional.empty();
        Optional<ListedFrame> entry = read(resource, resource.get("atlas"), depth + 1)
                .flatMap(inner -> TextureCut.parse(inner.sheet(), inner.frame())
                        .filter(cut -> cut.margin().equals(Rect.EMPTY))
                        .map(cut -> cut.narrowedTo(
                                        resource.get("region").rect(),
                                        resource.get("margin").rect())
                                .entry(inner.sheet())));
        if (resource.path().isEmpty()) {
            entry.ifPresent(found -> regionOffsets.putIfAbsent(
                    found.frame(), resource.get("region").start()));
        }
        return entry;
    }
}
