package pegbar.io.write;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameIndex;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.io.assets.SheetUser;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.image.ImageDecoders;
import pegbar.io.stage.PropUse;
import pegbar.model.character.CharacterDef;

/** The characters and atlases of the game that use a file of a plan, as they are now and as the plan would leave them. */
public final class PlanDependents {
    private final WritePlan plan;
    private final FileCache now;
    private final FileCache planned;
    private final GameIndex index;
    private final Set<Path> deleted;

    /** The plan's targets by their real paths. */
    private final Map<Path, Path> targets = new HashMap<>();

    private final List<Dependent> found = new ArrayList<>();
    private final List<GameIndex.Mention> mentions = new ArrayList<>();

    /** The props that use a file of the plan, each with the same prop as the plan would leave it. */
    private final Map<PropUse, PropUse> props = new LinkedHashMap<>();

    /** One character, or an atlas with its suggested character, on the sheets that it has before the plan is written. */
    public record Dependent(Path file, Document document, CharacterDef character, CharacterSheets sheets)
            implements SheetUser {}

    /** {@code roots} gives the further folders in which characters find their sheets. */
    public PlanDependents(WritePlan plan, Supplier<List<Path>> roots) {
        this.plan = plan;
        deleted = plan.deletions.stream().map(FileCache::realPath).collect(Collectors.toSet());
        now = new FileCache(roots);
        Map<Path, Supplier<byte[]>> contents = new HashMap<>();
        for (Path target : plan.targets()) {
            targets.put(FileCache.realPath(target), target);
            contents.put(target, () -> plan.bytes(target));
        }
        planned = FileCache.withPlannedFiles(roots, contents, plan.copies);
        List<Path> usable =
                plan.targets().stream().filter(this::mayHaveDependents).toList();
        index = plan.sharedIndex == null ? new GameIndex(now) : plan.sharedIndex.readingThrough(now);
        planned.sharingListingsWith(now);
        List<Path> replaced = usable.stream().filter(Files::exists).toList();
        List<Path> created = usable.stream().filter(file -> !Files.exists(file)).toList();
        Set<Path> documents = new LinkedHashSet<>();
        if (!replaced.isEmpty()) {
            GameIndex.Candidates candidates = index.candidates(replaced, plan.sources);
            documents.addAll(candidates.documents());
            candidates.mentions().stream().filter(one -> !writes(one.file())).forEach(mentions::add);
        }
        documents.addAll(index.charactersInGameNaming(created, List.of()));
        documents.stream().filter(file -> !isChangedOnPurpose(file)).forEach(this::add);
        for (PropUse before : PropUse.naming(usable, plan.sources, index, now)) {
            PropUse after = before.through(planned);
            if (!before.usesAnyOf(this::writes) && !after.usesAnyOf(this::writes)) continue;
            plan.changeGuard.recordFileState(before.stage());
            props.put(before, after);
        }
    }

    Map<PropUse, PropUse> props() {
        return props;
    }

    public List<Dependent> all() {
        return List.copyOf(found);
    }

    /** The sheets that a character would find once the plan is written. */
    public CharacterSheets sheetsAfter(Path file, Document document, CharacterDef character) {
        return SheetLoader.load(file, document, character, planned);
    }

    /** Whether the plan writes a file. */
    public boolean writes(Path file) {
        return targets.containsKey(FileCache.realPath(file));
    }

    /** The characters that the plan leaves as they are, although it deletes a file of their sheets. Each has that file. */
    Map<Path, Path> losingFiles() {
        Map<Path, Path> losing = new LinkedHashMap<>();
        if (plan.purpose != WritePlan.Purpose.RESTORE || plan.deletions.isEmpty()) return losing;

        for (Path file : index.charactersInGameNaming(plan.deletions, List.of())) {
            if (writes(file) || deleted.contains(FileCache.realPath(file))) continue;
            OpenFile.resolve(file, now.document(file), now).sheets().values().stream()
                    .flatMap(sheets -> sheets.files().stream())
                    .filter(used -> deleted.contains(FileCache.realPath(used)))
                    .forEach(used -> losing.putIfAbsent(file, used));
        }
        PropUse.of(plan.deletions, List.of(), index, now)
                .forEach(use -> use.sheets().files().stream()
                        .filter(used -> deleted.contains(FileCache.realPath(used)))
                        .forEach(used -> losing.putIfAbsent(use.stage(), used)));
        return losing;
    }

    List<GameIndex.Mention> mentions() {
        return mentions;
    }

    /** A dependent as the plan would leave it. */
    Dependent after(Dependent before) {
        Document document = writes(before.file) ? planned.document(before.file) : before.document;
        CharacterDef character = document.character(before.character.id()).orElse(before.character);
        return new Dependent(before.file, document, character, sheetsAfter(before.file, document, character));
    }

    /** The file as it is now, if it is an atlas or a character. */
    Optional<Document> documentNow(Path file) {
        return read(now, file);
    }

    /** The file as an atlas with its images, before or after the plan. Empty if it is no atlas then. */
    public Optional<Dependent> atlas(Path file, boolean afterwards) {
        FileCache cache = afterwards ? planned : now;
        return read(cache, file).filter(document -> document.format().isAtlas()).map(document -> {
            CharacterDef suggested = document.characters().get(0);
            return new Dependent(file, document, suggested, SheetLoader.load(file, document, suggested, cache));
        });
    }

    /** An image can be opened as an animation, but a plan treats it as an image. */
    private static Optional<Document> read(FileCache cache, Path file) {
        if (ImageDecoders.hasImageName(file)) return Optional.empty();
        try {
            return Optional.of(cache.document(file));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    /**
     * A new file matters too, since a character may find it before the sheet that it has now. Saving a character must
     * be quick, and nothing finds its frames through one.
     */
    private boolean mayHaveDependents(Path target) {
        if (plan.purpose != WritePlan.Purpose.CREATE && !Files.exists(target)) return false;
        String name = String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT);
        if (Stream.of(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".tga", ".gif", ".bmp", ".apng")
                .anyMatch(name::endsWith)) {
            return true;
        }
        return read(Files.exists(target) ? now : planned, target)
                .filter(document -> document.format().isAtlas())
                .isPresent();
    }

    private boolean isChangedOnPurpose(Path file) {
        Path real = FileCache.realPath(file);
        if (deleted.contains(real)) return true;
        return writes(file) && !plan.updatedDependents.contains(real) && !plan.onlyChangedCharacter.containsKey(real);
    }

    private void add(Path file) {
        plan.changeGuard.recordFileState(file);
        Document document = plan.openDocuments.getOrDefault(FileCache.realPath(file), now.document(file));
        for (CharacterDef character : document.characters()) {
            if (character.name().equals(plan.onlyChangedCharacter.get(FileCache.realPath(file)))) continue;
            if (getsClipsFromPlan(file, document, character)) continue;
            CharacterSheets sheets =
                    SheetLoader.load(file, document, character, now).with(plan.openDocuments);
            if (usesTarget(sheets) || usesTarget(sheetsAfter(file, document, character))) {
                found.add(new Dependent(file, document, character, sheets));
            }
        }
    }

    /** A character whose clips are kept in a file of the plan is meant to change with that file. */
    private boolean getsClipsFromPlan(Path file, Document document, CharacterDef character) {
        return document.sheets(character).stream()
                .filter(ref -> ref.layout() == SheetRef.Layout.RESOURCE)
                .flatMap(
                        ref -> now
                                .find(
                                        requireNonNull(file.toAbsolutePath().getParent()),
                                        ref.names().get(0))
                                .stream())
                .anyMatch(this::writes);
    }

    private boolean usesTarget(CharacterSheets sheets) {
        return sheets.files().stream().anyMatch(this::writes);
    }
}
