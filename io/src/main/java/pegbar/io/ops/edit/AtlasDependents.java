package pegbar.io.ops.edit;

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
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameIndex;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.stage.PropUse;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.edit.PrefixRewrite;

/** The characters and the props of stages that use some atlases, whether or not they are open. */
public record AtlasDependents(List<OpenFile> files, List<PropUse> props) {
    public AtlasDependents(List<OpenFile> files) {
        this(files, List.of());
    }

    /**
     * Finds the characters that use the sheets. It searches the games that contain the sheets and {@code near}, and the
     * asset roots.
     */
    public static AtlasDependents of(CharacterSheets sheets, Path near, Supplier<List<Path>> roots) {
        FileCache cache = new FileCache(roots);
        List<Path> atlases = sheets.atlasFiles().stream()
                .map(CharacterSheets.AtlasFile::path)
                .toList();
        List<OpenFile> found = new ArrayList<>();
        GameIndex index = new GameIndex(cache);
        for (Path file : index.charactersNaming(atlases, List.of(near))) {
            OpenFile open = OpenFile.resolve(FileCache.realPath(file), cache.document(file), cache);
            if (sheetsOf(open).atlasFiles().stream().anyMatch(atlas -> atlases.contains(atlas.path()))
                    && found.stream().noneMatch(other -> other.path().equals(open.path()))) {
                found.add(open);
            }
        }
        return new AtlasDependents(found, PropUse.of(atlases, List.of(near), index, cache));
    }

    static CharacterSheets sheetsOf(OpenFile user) {
        return user.sheets(user.character(null));
    }

    /** Returns these dependents with the files that are being edited in place of those on the disk. */
    public AtlasDependents with(List<OpenFile> open) {
        Set<Path> paths =
                open.stream().map(file -> FileCache.realPath(file.path())).collect(Collectors.toSet());
        return new AtlasDependents(
                Stream.concat(
                                open.stream()
                                        .filter(file ->
                                                !file.document().format().isAtlas()),
                                files.stream().filter(file -> !paths.contains(file.path())))
                        .toList(),
                props);
    }

    /**
     * Returns the frames of some sheets that any of these characters plays, or that a tag holds. An empty set means
     * that nothing is known about their use. Otherwise it includes the first frame of a Flixel atlas, because the game
     * scales a sprite about the middle of that frame.
     */
    public Set<Frame> usedFrames(CharacterSheets sheets) {
        Map<Path, Document> edited = sheets.atlasFiles().stream()
                .collect(Collectors.toMap(
                        CharacterSheets.AtlasFile::path, CharacterSheets.AtlasFile::document, (first, again) -> first));
        Set<List<Object>> used = new HashSet<>();
        for (OpenFile user : files) {
            CharacterSheets own = sheetsOf(user).with(edited);
            if (own.atlasFiles().stream().noneMatch(file -> edited.containsKey(file.path()))) continue;
            PlayableCharacter playable = new PlayableCharacter(user.character(null), own.atlas());
            playable.character()
                    .clips()
                    .forEach(clip -> playable.timeline(clip).frames().forEach(frame -> used.add(key(own, frame))));
        }
        // A script may play more frames than its props have, so props alone do not show which frames are unused.
        for (PropUse prop : used.isEmpty() ? List.<PropUse>of() : props) {
            CharacterSheets own = prop.sheets().with(edited);
            PlayableCharacter playable = new PlayableCharacter(prop.character(), own.atlas());
            prop.character()
                    .clips()
                    .forEach(clip -> playable.timeline(clip).frames().forEach(frame -> used.add(key(own, frame))));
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
        if (!frames.isEmpty()
                && sheets.atlasFiles().stream()
                        .limit(1)
                        .anyMatch(first -> first.document().format().findsFramesByPrefix())) {
            frames.add(atlas.frames().get(0));
        }
        return frames;
    }

    /**
     * Returns the characters that must change when an atlas's frames are renamed.
     *
     * @param before every atlas that is being edited, before the change
     * @param lost receives each clip that can no longer play the same frames
     */
    public Map<Path, Document> updateForRenamedFrames(
            Map<Path, Document> before, Path atlas, Document after, Consumer<String> lost) {
        Map<Path, Document> changed = new LinkedHashMap<>();
        for (OpenFile user : files) {
            CharacterDef character = user.character(null);
            CharacterSheets own = sheetsOf(user).with(before);
            if (own.atlasFiles().stream().noneMatch(file -> file.path().equals(atlas))) continue;
            PrefixRewrite rewrite = PrefixRewrite.of(
                    new PlayableCharacter(character, own.atlas()),
                    own.with(Map.of(atlas, after)).atlas());
            rewrite.brokenClips()
                    .forEach(clip -> lost.accept(clip + " in " + user.path().getFileName()));
            if (!rewrite.character().equals(character)) {
                changed.put(user.path(), user.document().with(rewrite.character()));
            }
        }
        for (PropUse prop : props) {
            PlayableCharacter old = new PlayableCharacter(
                    prop.character(), prop.sheets().with(before).atlas());
            PlayableCharacter now = old.withAtlas(
                    prop.sheets().with(before).with(Map.of(atlas, after)).atlas());
            prop.character().clips().stream()
                    .filter(clip ->
                            now.timeline(clip).size() < old.timeline(clip).size())
                    .forEach(clip ->
                            lost.accept(clip.name() + " in " + prop.stage().getFileName()));
        }
        return changed;
    }

    private static List<Object> key(CharacterSheets sheets, Frame frame) {
        return List.of(sheets.atlasFile(frame.page()).map(CharacterSheets.AtlasFile::path), frame.id());
    }
}
