package pegbar.io.ops.batch;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.Document;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.PageRef;
import pegbar.io.format.SheetRef;
import pegbar.io.ops.convert.HealthIcon;
import pegbar.io.ops.edit.CharacterRelocation;
import pegbar.io.paths.SlashPaths;
import pegbar.io.scene.Project;
import pegbar.io.scene.SceneFile;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.layer.Layer;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.SceneDef;

/** Rewrites the names by which characters, atlases and scenes refer to files that move. {@code moves} uses real paths. */
record MovedReferences(Map<Path, Path> moves) {
    /** Returns a file as it must be after the moves. The file itself may be among them. */
    Document follow(OpenFile file) {
        Document document = file.document();
        if (document.format().isAtlas()) return followImages(file);
        Path target = moves.get(file.path());
        if (target != null) return relocate(file, target);
        return document.withCharacters(document.characters().stream()
                .map(character -> followSheets(file, character))
                .toList());
    }

    /** The new contents of each scene that shows one of the files, in the scene project around them. */
    Map<Path, byte[]> scenes() {
        Map<Path, byte[]> changed = new LinkedHashMap<>();
        Project project = Stream.iterate(
                        moves.keySet().iterator().next().getParent(), Objects::nonNull, Path::getParent)
                .filter(Project::isProject)
                .findFirst()
                .map(Project::open)
                .orElse(null);
        if (project == null) return changed;
        for (Project.Asset asset : project.assets()) {
            if (asset.kind() != Project.Kind.SCENE) continue;
            Path file = FileCache.realPath(project.file(asset.path()));
            SceneFile scene = SceneFile.read(file);
            SceneDef after = new SceneDef(scene.scene().entities().stream()
                    .map(entity -> entity.withRenderable(follow(entity.renderable(), project)))
                    .toList());
            if (!after.equals(scene.scene())) changed.put(file, scene.bytes(after));
        }
        return changed;
    }

    private @Nullable Renderable follow(@Nullable Renderable shown, Project project) {
        Path old = shown == null || shown.path().isEmpty() ? null : FileCache.realPath(project.file(shown.path()));
        Path target = old == null ? null : moves.get(old);
        if (old == null || target == null) return shown;
        Path root = FileCache.realPath(project.root());
        if (!target.startsWith(root)) {
            throw new InputException(
                    ProblemCode.IN_USE,
                    old,
                    "a scene shows it, so it cannot leave the project; choose a place under " + root);
        }
        String path = SlashPaths.of(root.relativize(target));
        if (shown instanceof Renderable.Picture picture) {
            return new Renderable.Picture(path, picture.width(), picture.height(), picture.source(), picture.tint());
        }
        if (!(shown instanceof Renderable.AnimatedCharacter actor)) return shown;
        // A file with one character may name it after itself. An empty name means the first character.
        String name = Document.read(old).characters().size() == 1 ? "" : actor.character();
        return new Renderable.AnimatedCharacter(path, name, actor.clip(), actor.facing());
    }

    private static Document relocate(OpenFile file, Path target) {
        CharacterDef character = file.character(null);
        CharacterSheets sheets = file.sheets(character);
        Document document = file.document();
        // A character that names no icon shows the one that has its id, so that name must be written down now.
        if (character.fields().has(FieldRole.ICON)
                && character.fields().text(FieldRole.ICON).isEmpty()
                && !Objects.equals(file.path().getFileName(), target.getFileName())
                && HealthIcon.find(file.path(), document, character, sheets).isPresent()) {
            document = document.with(character.with(FieldRole.ICON, FieldValue.of(character.fileName())));
        }
        return CharacterRelocation.of(file.path(), document, sheets, target);
    }

    private Document followImages(OpenFile atlas) {
        Document document = atlas.document();
        if (!document.can(AtlasAbility.EDITS)) return document;
        CharacterSheets sheets = atlas.sheets(atlas.character(null));
        List<PageRef> pages = new ArrayList<>(document.pages());
        for (int i = 0; i < pages.size(); i++) {
            PageRef page = pages.get(i);
            Path image =
                    sheets.image(i).map(file -> FileCache.realPath(file.path())).orElse(null);
            if (image == null || page.image().isBlank()) continue;
            String name = SlashPaths.relativePath(moved(atlas.path()), moved(image));
            if (!name.equals(SlashPaths.relativePath(atlas.path(), image))) {
                pages.set(
                        i, new PageRef(name, page.width(), page.height(), page.premultiplied(), null, page.settings()));
            }
        }
        return pages.equals(document.pages()) ? document : document.with(document.atlas(), pages);
    }

    private CharacterDef followSheets(OpenFile file, CharacterDef character) {
        if (Layer.areUsedBy(character)) {
            return Layer.put(
                    character,
                    Layer.of(character).stream()
                            .map(layer -> relativeName(file.path(), layer.sheet())
                                    .map(name -> layer.with("sheet", name))
                                    .orElse(layer))
                            .toList());
        }
        CharacterDef followed = character;
        for (SheetRef ref : file.document().sheets(character)) {
            Optional<String> name = ref.layout() == SheetRef.Layout.RELATIVE
                    ? relativeName(file.path(), ref.nameAsWritten())
                    : file.sheets(character).files().stream()
                            .map(FileCache::realPath)
                            .filter(moves::containsKey)
                            .flatMap(sheet ->
                                    ref.names().stream().flatMap(asked -> nameUnderRoot(ref, asked, sheet).stream()))
                            .findFirst();
            if (name.isPresent()) followed = SheetLoader.withSheetRenamed(followed, ref.nameAsWritten(), name.get());
        }
        return followed;
    }

    /** The new path from a file to the one that it names, if that one moves. */
    private Optional<String> relativeName(Path file, String written) {
        return new FileCache(List::of)
                .find(requireNonNull(file.getParent()), SlashPaths.of(written))
                .map(named -> moves.get(FileCache.realPath(named)))
                .map(target -> SlashPaths.relativePath(file, target));
    }

    /**
     * The new name of a sheet that a game finds by adding a folder before the written name and an ending after it. It is
     * empty if {@code asked} is not this sheet, or if the sheet leaves that folder.
     */
    private Optional<String> nameUnderRoot(SheetRef ref, String asked, Path sheet) {
        String written = SlashPaths.of(ref.nameAsWritten());
        String whole = SlashPaths.of(asked);
        String old = SlashPaths.of(sheet);
        if (written.isEmpty() || !old.toLowerCase(Locale.ROOT).endsWith("/" + whole.toLowerCase(Locale.ROOT))) {
            return Optional.empty();
        }
        int start =
                whole.indexOf(written, ref.layout() == SheetRef.Layout.NUMBERED ? EngineLayout.CHARACTERS.length() : 0);
        if (start < 0) return Optional.empty();
        String folder = old.substring(0, old.length() - whole.length() + start);
        int endingLength = whole.length() - start - written.length();
        String now = SlashPaths.of(moved(sheet));
        return now.startsWith(folder) && now.length() - endingLength > folder.length()
                ? Optional.of(now.substring(folder.length(), now.length() - endingLength))
                : Optional.empty();
    }

    private Path moved(Path file) {
        return moves.getOrDefault(file, file);
    }
}
