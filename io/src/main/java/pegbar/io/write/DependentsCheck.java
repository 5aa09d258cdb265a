package pegbar.io.write;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameIndex;
import pegbar.io.assets.SheetLoader;
import pegbar.io.assets.SheetUser;
import pegbar.io.paths.SlashPaths;
import pegbar.io.stage.PropUse;
import pegbar.io.write.PlanDependents.Dependent;
import pegbar.model.atlas.Frame;
import pegbar.model.check.ProblemCode;

/**
 * Refuses a plan that would break a file which the user did not ask to change. It does not trust the operation: it
 * loads each dependent on the planned files, as its game would, and compares what it shows.
 */
final class DependentsCheck {
    private static final int MOST_NAMED = 10;

    private final WritePlan plan;
    private final PlanDependents dependents;
    private final AppearanceComparison looks = new AppearanceComparison();

    /** The files that would be harmed, each with the harm in words. */
    private final Map<Path, String> harmed = new LinkedHashMap<>();

    private final Set<Path> showingChange = new LinkedHashSet<>();

    private DependentsCheck(WritePlan plan, Supplier<List<Path>> roots) {
        this.plan = plan;
        dependents = new PlanDependents(plan, roots);
    }

    /** @throws InputException that names every file which would be harmed */
    static DependentsCheck run(WritePlan plan, Supplier<List<Path>> roots) {
        DependentsCheck check = new DependentsCheck(plan, roots);
        check.run();
        return check;
    }

    /** The files whose contents the verdict rests on. */
    List<Path> examinedFiles() {
        return dependents.all().stream().map(Dependent::file).toList();
    }

    List<String> notes() {
        return showingChange.isEmpty()
                ? List.of()
                : List.of("these characters show the "
                        + (plan.purpose == WritePlan.Purpose.CREATE ? "new art: " : "change: ")
                        + showingChange.stream().map(this::name).collect(Collectors.joining(", ")));
    }

    private void run() {
        Map<Path, Path> losing = dependents.losingFiles();
        if (!losing.isEmpty()) {
            throw new InputException(
                    ProblemCode.IN_USE,
                    losing.values().iterator().next(),
                    "it would be deleted, but other files use it, so nothing was written: "
                            + losing.keySet().stream()
                                    .limit(MOST_NAMED)
                                    .map(file -> String.valueOf(file.getFileName()))
                                    .collect(Collectors.joining(", "))
                            + "; change those files first");
        }
        if (plan.purpose == WritePlan.Purpose.RENDER) {
            for (Path clash : plan.conflictingFiles()) {
                if (dependents.documentNow(clash).isPresent()) {
                    throw new InputException(
                            ProblemCode.IN_USE,
                            clash,
                            "this is an atlas or a character, so it was not replaced; choose another name");
                }
            }
        }
        dependents.all().forEach(one -> harm(one).ifPresent(how -> harmed.putIfAbsent(one.file(), how)));
        dependents
                .props()
                .forEach((before, after) -> harm(before, after)
                        .ifPresent(how -> harmed.putIfAbsent(
                                before.stage(),
                                "has the prop \"" + before.prop().name() + "\", which " + how)));
        dependents.mentions().forEach(one -> harm(one).ifPresent(how -> harmed.putIfAbsent(one.file(), how)));
        if (harmed.isEmpty()) return;
        throw new InputException(
                ProblemCode.IN_USE,
                usedFile(),
                "other files use it, so nothing was written: "
                        + harmed.entrySet().stream()
                                .limit(MOST_NAMED)
                                .map(entry -> name(entry.getKey()) + " " + entry.getValue())
                                .collect(Collectors.joining("; "))
                        + (harmed.size() > MOST_NAMED ? "; and " + (harmed.size() - MOST_NAMED) + " more" : "")
                        + "; write to another name or folder, or change those files first");
    }

    private Optional<String> harm(Dependent before) {
        if (plan.purpose == WritePlan.Purpose.RENDER) return Optional.of("is drawn from it");
        Dependent after = dependents.after(before);
        if (before.document().format().isAtlas()) return looks.findAtlasDifference(before, after);
        if (plan.purpose != WritePlan.Purpose.CREATE && usesImagesOnlyThroughWrittenAtlases(before)) {
            if (looks.hasOtherFrames(before, after)) showingChange.add(before.file());
            return plan.purpose == WritePlan.Purpose.EDIT
                    ? Optional.empty()
                    : looks.findBrokenClip(before, after)
                            .or(() -> wasWrittenAfterTheRestoredSave(before.file())
                                    ? looks.findResizedClip(before, after)
                                    : Optional.empty());
        }
        Optional<String> difference =
                looks.findCharacterDifference(before, after, plan.scale != 1 && dependents.writes(before.file()));
        if (difference.isEmpty() || !usesImagesOnlyThroughWrittenAtlases(before) || !getsNewArt(before)) {
            return difference;
        }
        showingChange.add(before.file());
        return looks.findBrokenClip(before, after);
    }

    /** Pegbar does not rewrite the animations of props, so even an edit must leave them their frames. */
    private Optional<String> harm(PropUse before, PropUse after) {
        if (before.sheets().images().isEmpty()) return Optional.empty();
        if (plan.purpose == WritePlan.Purpose.RENDER) return Optional.of("is drawn from it");
        return usesImagesOnlyThroughWrittenAtlases(before) && getsNewArt(before)
                ? looks.findBrokenClip(before, after)
                : looks.findCharacterDifference(before, after, false);
    }

    /** What such a file needs cannot be known, so everything that it names must stay as it is. */
    private Optional<String> harm(GameIndex.Mention mention) {
        String names = mention.damaged() ? "names it but cannot be read at the moment" : "names it";
        if (plan.purpose == WritePlan.Purpose.RENDER) {
            // Outside a Funkin' game's images, a file that names a picture is most often showing the earlier render.
            return Optional.of(names)
                    .filter(any -> mention.damaged()
                            || mention.referencedFiles().stream()
                                    .anyMatch(file ->
                                            SheetLoader.imagesFolder(file).isPresent()));
        }
        Set<Path> throughAtlases = new LinkedHashSet<>();
        for (Path named : mention.referencedFiles()) {
            Dependent before = dependents.atlas(named, false).orElse(null);
            if (before == null) continue;
            throughAtlases.add(FileCache.realPath(named));
            before.sheets().files().forEach(file -> throughAtlases.add(FileCache.realPath(file)));
            Optional<String> difference = dependents
                    .atlas(named, true)
                    .map(after -> mayChange(named)
                            ? lostFrame(mention, before, after)
                            : looks.findAtlasDifference(before, after))
                    .orElse(Optional.of("would lose its atlas"));
            if (difference.isPresent()) return difference.map(how -> names + ", and " + how);
        }
        return mention.referencedFiles().stream()
                .filter(named -> plan.conflictingFiles().stream()
                        .map(FileCache::realPath)
                        .anyMatch(FileCache.realPath(named)::equals))
                .filter(named -> !throughAtlases.contains(FileCache.realPath(named)))
                .filter(named -> !plan.iconsWithNewArt.contains(FileCache.realPath(named)))
                .findFirst()
                .map(image -> names);
    }

    /** Pegbar cannot make a damaged character follow a frame's new name. */
    private static Optional<String> lostFrame(GameIndex.Mention mention, Dependent before, Dependent after) {
        Set<String> kept =
                after.sheets().atlas().frames().stream().map(Frame::name).collect(Collectors.toSet());
        return before.sheets().atlas().frames().stream()
                .map(Frame::name)
                .filter(name -> mention.damaged() && !kept.contains(name))
                .findFirst()
                .map(name -> "would lose the frame \"" + name + "\"");
    }

    /** An older character gets back the sheet that it was made for. A newer one was made for the sheet as it is now. */
    private boolean wasWrittenAfterTheRestoredSave(Path character) {
        return character.toFile().lastModified() >= plan.restoredTime.toEpochMilli();
    }

    private boolean mayChange(Path atlas) {
        return plan.purpose != WritePlan.Purpose.CREATE || plan.atlasesWithNewArt.contains(FileCache.realPath(atlas));
    }

    private boolean getsNewArt(SheetUser character) {
        return character.sheets().atlasFiles().stream()
                .filter(atlas -> dependents.writes(atlas.path()))
                .allMatch(atlas -> mayChange(atlas.path()));
    }

    /** False for a character that cuts a replaced image by a grid, or by an atlas that stays as it is. */
    private boolean usesImagesOnlyThroughWrittenAtlases(SheetUser character) {
        return character.sheets().pages().stream()
                .filter(page ->
                        page.file() != null && dependents.writes(page.file().path()))
                .allMatch(page ->
                        page.atlas() != null && dependents.writes(page.atlas().path()));
    }

    /** The file of the plan that the first harmed file uses. */
    private Path usedFile() {
        Path first = harmed.keySet().iterator().next();
        return Stream.concat(
                        dependents.all().stream()
                                .filter(one -> one.file().equals(first))
                                .flatMap(one -> one.sheets().files().stream()),
                        dependents.mentions().stream()
                                .filter(one -> one.file().equals(first))
                                .flatMap(one -> one.referencedFiles().stream()))
                .flatMap(used -> plan.targets().stream()
                        .filter(target -> FileCache.realPath(target).equals(FileCache.realPath(used))))
                .findFirst()
                .orElse(plan.targets().get(0));
    }

    /** A file's path from the folder that it shares with the plan's first file. */
    private String name(Path file) {
        Path real = FileCache.realPath(file);
        Path folder = FileCache.realPath(plan.targets().get(0)).getParent();
        while (folder != null && !real.startsWith(folder)) folder = folder.getParent();
        return SlashPaths.of(folder == null ? real : folder.relativize(real));
    }
}
