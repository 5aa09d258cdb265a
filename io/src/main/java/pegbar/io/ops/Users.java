package pegbar.io.ops;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.format.Document;
import pegbar.io.workspace.GameIndex;
import pegbar.io.workspace.Sheets;
import pegbar.io.workspace.Shelf;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.edit.Following;

/** The characters that play from some atlases, whether or not they are open. */
public record Users(List<OpenFile> files) {
    /** Searches the whole games of the sheets and of {@code near}, and the roots. */
    public static Users of(Sheets sheets, Path near, Supplier<List<Path>> roots) {
        Shelf shelf = new Shelf(roots);
        List<Path> atlases =
                sheets.atlasFiles().stream().map(Sheets.AtlasFile::path).toList();
        List<OpenFile> found = new ArrayList<>();
        for (Path file : new GameIndex(shelf).charactersNaming(atlases, List.of(near))) {
            OpenFile open = OpenFile.resolve(Shelf.realPath(file), shelf.document(file), shelf);
            if (sheetsOf(open).atlasFiles().stream().anyMatch(atlas -> atlases.contains(atlas.path()))
                    && found.stream().noneMatch(other -> other.path().equals(open.path()))) {
                found.add(open);
            }
        }
        return new Users(found);
    }

    static Sheets sheetsOf(OpenFile user) {
        return user.sheets(user.character(null));
    }

    /** The same, with files that are being edited in place of those on the disk. */
    public Users with(List<OpenFile> open) {
        Set<Path> paths = open.stream().map(file -> Shelf.realPath(file.path())).collect(Collectors.toSet());
        return new Users(Stream.concat(
                        open.stream().filter(file -> !file.document().format().isAtlas()),
                        files.stream().filter(file -> !paths.contains(file.path())))
                .toList());
    }

    /**
     * The frames of some sheets that are needed: those that any of these characters plays, or that a tag holds. Empty if
     * there are none, when nothing is known. The first frame of a Flixel atlas is always needed, since the game scales
     * a sprite about its middle.
     */
    public Set<Frame> used(Sheets sheets) {
        Map<Path, Document> edited = sheets.atlasFiles().stream()
                .collect(Collectors.toMap(Sheets.AtlasFile::path, Sheets.AtlasFile::document, (first, again) -> first));
        Set<List<Object>> used = new HashSet<>();
        for (OpenFile user : files) {
            Sheets own = sheetsOf(user).with(edited);
            if (own.atlasFiles().stream().noneMatch(file -> edited.containsKey(file.path()))) continue;
            Figure figure = new Figure(user.character(null), own.atlas());
            figure.character()
                    .clips()
                    .forEach(clip -> figure.timeline(clip).frames().forEach(frame -> used.add(key(own, frame))));
        }
        Atlas atlas = sheets.atlas();
        if (!atlas.tags().isEmpty()) {
            atlas.animations().stream()
                    .filter(animation -> animation.tag() != null)
                    .forEach(animation -> animation.members().forEach(frame -> used.add(key(sheets, frame))));
        }
        Set<Frame> frames = atlas.frames().stream()
                .filter(frame -> used.contains(key(sheets, frame)))
                .collect(Collectors.toCollection(HashSet::new));
        if (!frames.isEmpty() && sheets.atlasFiles().get(0).document().format().isFlixels()) {
            frames.add(atlas.frames().get(0));
        }
        return frames;
    }

    /**
     * The characters that change when an atlas's frames get other names.
     *
     * @param before every atlas that is being edited, as it is
     * @param lost hears of each clip that cannot follow
     */
    public Map<Path, Document> following(
            Map<Path, Document> before, Path atlas, Document after, Consumer<String> lost) {
        Map<Path, Document> changed = new LinkedHashMap<>();
        for (OpenFile user : files) {
            CharacterDef character = user.character(null);
            Sheets own = sheetsOf(user).with(before);
            if (own.atlasFiles().stream().noneMatch(file -> file.path().equals(atlas))) continue;
            Following following = Following.of(
                    new Figure(character, own.atlas()),
                    own.with(Map.of(atlas, after)).atlas());
            following
                    .lost()
                    .forEach(clip -> lost.accept(clip + " in " + user.path().getFileName()));
            if (!following.character().equals(character)) {
                changed.put(user.path(), user.document().with(following.character()));
            }
        }
        return changed;
    }

    private static List<Object> key(Sheets sheets, Frame frame) {
        return List.of(sheets.atlasFile(frame.page()).map(Sheets.AtlasFile::path), frame.id());
    }
}
