package pegbar.io.ops.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.BuildCache;
import pegbar.io.write.WritePlan;
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Progress;

/**
 * Records one run of an export. It is started before the export is planned, so that a source which is saved during
 * the run leaves the export out of date.
 */
public final class ExportRecording {
    private final RememberedExport before;
    private final BuildContext context;
    private final ContentHashes hashes;
    private final List<OpenFile> files;
    private final List<Path> furtherSources;
    private final Set<Path> sourceFiles;
    private final String sourceHash;

    ExportRecording(RememberedExport before, BuildContext context, ContentHashes hashes) {
        this.before = before;
        this.context = context.withRoots(before.assetRoots);
        this.hashes = hashes;
        ExportRequest export = before.export;
        List<Path> read = new ArrayList<>();
        export.inputs().forEach(hashes::of);
        files = export.settings().open(export.inputs(), this.context, read::add);
        for (OpenFile file : files) {
            read.add(file.path());
            read.addAll(file.document().companionFiles().keySet());
            for (CharacterSheets sheets : file.sheets().entrySet().stream()
                    .filter(entry -> file.document().character(entry.getKey()).isPresent())
                    .map(Map.Entry::getValue)
                    .toList()) {
                read.addAll(sheets.files());
                sheets.atlasFiles()
                        .forEach(atlas ->
                                read.addAll(atlas.document().companionFiles().keySet()));
            }
        }
        furtherSources = read.stream()
                .map(before.file::localPath)
                .filter(path -> !export.inputs().contains(path))
                .distinct()
                .sorted(Comparator.comparing(before.file::relative))
                .toList();
        RememberedExport now = before.with(new BuildRecord("", furtherSources, before.built.files(), Map.of()));
        sourceFiles = now.sourceFiles();
        sourceHash = hashes.ofSources(now);
    }

    /**
     * Starts to remember an export. It fails if the exports file cannot be used.
     *
     * @param assetRoots the folders that the user named for this export to find sheets in
     */
    public static ExportRecording start(ExportRequest export, List<Path> assetRoots, BuildContext context) {
        ExportsFile file = ExportsFile.forInput(export.inputs().get(0));
        ExportRequest local = new ExportRequest(
                export.inputs().stream().map(file::localPath).toList(),
                file.localPath(export.output()),
                export.settings());
        BuildRecord built = file.read().exports().stream()
                .filter(other -> local.replaces(other.export))
                .map(other -> other.built)
                .findFirst()
                .orElse(BuildRecord.NONE);
        AtomicWriter.refuseReadOnly(List.of(file.path()));
        return new ExportRecording(
                new RememberedExport(file, local, assetRoots, built, ""), context, new ContentHashes());
    }

    public ExportsFile file() {
        return before.file;
    }

    /** Whether the export is made from a file, which is given by its real path. */
    public boolean reads(Path real) {
        return sourceFiles.stream().map(FileCache::realPath).anyMatch(real::equals);
    }

    PlannedExport plan(Progress progress) {
        return before.export.settings().plan(before.export, files, context, progress);
    }

    /** Fails if a plan replaces what it is made from. Each repeat would then work on the result of the one before. */
    public void checkRepeatable(WritePlan plan) {
        Set<Path> named = Stream.concat(
                        files.stream().map(OpenFile::path),
                        files.stream().flatMap(file -> file.sheets(file.character(null)).files().stream()))
                .map(FileCache::realPath)
                .collect(Collectors.toSet());
        for (Path output : plan.files()) {
            if (named.contains(FileCache.realPath(output))) {
                throw new InputException(
                        ProblemCode.WOULD_REPLACE_INPUT,
                        output,
                        "an export that replaces its own source cannot be repeated, so nothing was written;"
                                + " choose another output, or do not remember it");
            }
        }
        if (PackSettings.isCharacterList(before.export.output())) hashes.of(before.export.output());
    }

    /** The files of a plan that are the export's own. Characters that only follow a sheet stay the user's files. */
    public static List<Path> outputsOf(WritePlan plan) {
        List<Path> followers = plan.updatedDependents();
        return plan.files().stream()
                .filter(file -> !followers.contains(FileCache.realPath(file)))
                .toList();
    }

    /** Saves the export, after its files were written. The user chose the output, so it is allowed wherever it is. */
    public void remember(List<Path> written) {
        ExportsFileWriter.remember(after(written), replacedList(), context.writer());
        Path output = FileCache.realPath(before.export.output());
        Path game = before.file.gameFolder();
        if (!written.stream().allMatch(file -> FileCache.realPath(file).startsWith(game))) {
            new BuildCache(context.home(), before.file.path()).allow(output);
        }
    }

    /** Saves what a repeat has written, and returns the record. */
    BuildRecord recordBuild(List<Path> written) {
        RememberedExport after = after(written);
        ExportsFileWriter.recordBuild(after, replacedList(), context.writer());
        return after.built;
    }

    /** The hash that the output had before the run, if it is a list that other exports share. */
    private String replacedList() {
        return PackSettings.isCharacterList(before.export.output()) ? hashes.of(before.export.output()) : "";
    }

    private RememberedExport after(List<Path> written) {
        ContentHashes now = new ContentHashes();
        Map<Path, String> outputs = new HashMap<>();
        written.forEach(file -> outputs.put(before.file.localPath(file), now.of(file)));
        Map<Path, String> leftOver = new HashMap<>(before.built.leftOver());
        leftOver.putAll(before.built.files());
        leftOver.keySet().removeIf(file -> outputs.containsKey(file) || !Files.exists(file));
        RememberedExport after = before.with(new BuildRecord(sourceHash, furtherSources, outputs, leftOver));
        // An output that lies among the sources is known as an output only now.
        if (outputs.keySet().stream().noneMatch(sourceFiles::contains)) return after;
        return before.with(new BuildRecord(hashes.ofSources(after), furtherSources, outputs, leftOver));
    }
}
