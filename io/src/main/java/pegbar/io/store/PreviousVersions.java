package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.json.JsonText;
import pegbar.io.json.PegbarJsonFile;
import pegbar.model.check.ProblemCode;

/** Keeps copies of files as they were before Pegbar replaced them. The files of one save are kept together. */
public final class PreviousVersions {
    private static final int MAX_VERSIONS = 500;
    private static final long MAX_BYTES = 1L << 30;
    private static final int NEWEST_KEPT = 20;
    private static final long SERIES_SECONDS = 300;
    private static final String LIST = "files.json";

    private final UserFolders home;
    private final Path store;
    private final @Nullable JobStep jobStep;

    /**
     * The state before one save, or before one job on many characters.
     *
     * @param folder the folder that holds the copies
     * @param files the files that were replaced; for a job, also those that it created or deleted
     * @param jobTitle what the job did, such as "Shrink 12 characters"; null for a save
     */
    public record Version(
            Instant time,
            Path folder,
            List<Path> files,
            @Nullable String jobTitle) {}

    /**
     * What some files were before some saves and jobs.
     *
     * @param copies for each file that existed, the copy of it in the store
     * @param newFiles the files that did not exist
     * @param newFolders the folders that did not exist
     */
    public record EarlierState(Map<Path, Path> copies, Set<Path> newFiles, Set<Path> newFolders) {}

    /** One write of a job, with the files that it deletes and the folders that it creates. */
    record JobStep(JobVersions job, List<Path> deleted, List<Path> newFolders) {}

    /** Creates the store for previous versions of a game's files. */
    public PreviousVersions(UserFolders home) {
        this(home, home.versions(), null);
    }

    PreviousVersions(UserFolders home, Path store, @Nullable JobStep jobStep) {
        this.jobStep = jobStep;
        this.home = home;
        this.store = store;
    }

    /**
     * Returns the store for previous versions of pictures and reports. It has its own limit, so that renders never push
     * out a game's files.
     */
    public static PreviousVersions ofRenders(UserFolders home) {
        return new PreviousVersions(home, home.renderVersions(), null);
    }

    /**
     * Returns the saves and renders that replaced any of the given files, newest first. The files must be given by
     * their real paths.
     */
    public List<Version> of(Set<Path> files) {
        return matching(own -> !Collections.disjoint(own, files));
    }

    /** Returns every save and render that is kept, newest first. */
    public List<Version> all() {
        return matching(own -> true);
    }

    private List<Version> matching(Predicate<List<Path>> wanted) {
        List<Version> found = new ArrayList<>();
        for (Path folder : folders(
                home.versions(),
                home.renderVersions(),
                JobVersions.store(home, false),
                JobVersions.store(home, true))) {
            try {
                boolean isJob = namePart(folder, 2).equals("job");
                List<Path> own = finishedWrites(folder, isJob).stream()
                        .map(PreviousVersions::readList)
                        .flatMap(list -> Stream.concat(paths(list, "files").stream(), paths(list, "created").stream()))
                        .distinct()
                        .toList();
                if (!own.isEmpty() && wanted.test(own)) {
                    found.add(new Version(
                            Instant.ofEpochSecond(seconds(folder)),
                            folder,
                            own,
                            isJob ? JobVersions.titleOf(folder) : null));
                }
            } catch (InputException | InvalidPathException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a version was never finished", e);
            }
        }
        return found;
    }

    /**
     * Returns the saves that must be restored together with the oldest of {@code saves}, which are given newest first.
     * They are that save, and each later save that replaced one of the same files or one of {@code alsoOf}.
     */
    public static List<Version> savesToRestoreWith(List<Version> saves, List<Path> alsoOf) {
        Set<Path> files = new HashSet<>(alsoOf);
        List<Version> chosen = new ArrayList<>();
        for (int i = saves.size() - 1; i >= 0; i--) {
            if (!chosen.isEmpty() && Collections.disjoint(files, saves.get(i).files)) continue;
            files.addAll(saves.get(i).files);
            chosen.add(0, saves.get(i));
        }
        return chosen;
    }

    /** Returns what the files were before the earliest of these saves, which are given newest first. */
    public static EarlierState stateBefore(List<Version> saves) {
        EarlierState state = new EarlierState(new LinkedHashMap<>(), new LinkedHashSet<>(), new LinkedHashSet<>());
        for (Version save : saves) {
            for (Path write : finishedWrites(save.folder, save.jobTitle != null)) {
                JsonNode list = readList(write);
                List<Path> files = paths(list, "files");
                for (int i = 0; i < files.size(); i++) {
                    state.copies.put(files.get(i), write.resolve(Integer.toString(i)));
                    state.newFiles.remove(files.get(i));
                }
                for (Path created : paths(list, "created")) {
                    state.copies.remove(created);
                    state.newFiles.add(created);
                }
                state.newFolders.addAll(paths(list, "created_folders"));
            }
        }
        return state;
    }

    /** Returns the folders of a version that hold a list and copies, newest first. */
    private static List<Path> finishedWrites(Path folder, boolean isJob) {
        if (!isJob) return List.of(folder);
        JobVersions.titleOf(folder); // This fails if the job has been deleted from the store.
        return folders(folder).stream()
                .filter(step -> Files.exists(step.resolve(LIST)))
                .toList();
    }

    private static JsonNode readList(Path folder) {
        return PegbarJsonFile.read(folder.resolve(LIST)).root();
    }

    private static List<Path> paths(JsonNode list, String key) {
        return list.path(key).valueStream().map(file -> Path.of(file.asText())).toList();
    }

    static InputException notKept(Path file, UserFolders home, IOException cause) {
        return new InputException(
                ProblemCode.UNWRITABLE,
                file,
                "it was not replaced, because its previous version could not be kept in " + home.data() + " ("
                        + InputException.reason(cause)
                        + "); make room there, check that folder's permissions, or save under a new name");
    }

    /**
     * Copies the targets that exist into a new version. The list of files is written last, so only a complete version
     * has one.
     *
     * @throws InputException if the files could not be copied, in which case they must not be replaced
     */
    void saveVersion(List<Path> targets, Instant now) {
        List<Path> files = Stream.concat(targets.stream(), jobStep == null ? Stream.empty() : jobStep.deleted.stream())
                .filter(Files::isRegularFile)
                .toList();
        List<Path> created = jobStep == null
                ? List.of()
                : targets.stream()
                        .filter(file -> !Files.exists(file))
                        .map(PreviousVersions::inRealFolder)
                        .toList();
        if (files.isEmpty() && created.isEmpty()) return;
        long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        Path folder = store.resolve(folderName(
                now,
                bytes,
                String.format(
                        Locale.ROOT,
                        "%08x",
                        Set.copyOf(files.isEmpty() ? created : files).hashCode())));
        try {
            AtomicWriter.FileOperations disk = new AtomicWriter.FileOperations() {};
            Files.createDirectories(folder);
            if (jobStep != null) jobStep.job.writeTitle(disk);
            for (int i = 0; i < files.size(); i++) {
                Path file = files.get(i);
                disk.write(folder.resolve(Integer.toString(i)), out -> Files.copy(file, out));
            }
            disk.write(
                    folder.resolve(LIST),
                    FileContent.of(JsonText.of(json -> {
                                json.writeNumberField("format_version", 1);
                                JsonText.strings(
                                        json,
                                        "files",
                                        files.stream().map(Path::toString).toList());
                                if (jobStep == null) return;
                                JsonText.strings(
                                        json,
                                        "created",
                                        created.stream().map(Path::toString).toList());
                                JsonText.strings(
                                        json,
                                        "created_folders",
                                        jobStep.newFolders.stream()
                                                .map(Path::toString)
                                                .toList());
                            })
                            .getBytes(UTF_8)));
        } catch (IOException e) {
            OwnFolders.remove(folder);
            // New files replace nothing, so they are written even if the store cannot be used.
            if (!files.isEmpty()) throw notKept(files.get(0), home, e);
        }
        if (jobStep != null) return;
        List<Path> all = new ArrayList<>(folders(store));
        while (all.size() > MAX_VERSIONS
                || (all.size() > 1
                        && all.stream().mapToLong(PreviousVersions::bytes).sum() > MAX_BYTES)) {
            OwnFolders.remove(all.remove(indexToDelete(all)));
        }
    }

    /**
     * Returns the index of the version to delete. When the same files were saved several times within minutes, a save
     * in the middle of that series is deleted, so that its first and latest saves stay. Otherwise the oldest version is
     * deleted.
     */
    private static int indexToDelete(List<Path> newestFirst) {
        IntToLongFunction gap = i -> seconds(newestFirst.get(i)) - seconds(newestFirst.get(i + 1));
        return IntStream.range(NEWEST_KEPT, newestFirst.size() - 1)
                .filter(i -> namePart(newestFirst.get(i), 2).equals(namePart(newestFirst.get(i + 1), 2))
                        && gap.applyAsLong(i) < SERIES_SECONDS)
                .boxed()
                .min(Comparator.comparingLong(gap::applyAsLong))
                .orElse(newestFirst.size() - 1);
    }

    /**
     * Returns one part of a version folder's name. The parts are the time, the size, and a hash of the files' paths.
     */
    private static String namePart(Path folder, int index) {
        return String.valueOf(folder.getFileName()).split("-", -1)[index];
    }

    private static long seconds(Path folder) {
        return Long.parseLong(namePart(folder, 0).substring(0, 12));
    }

    static String folderName(Instant time, long bytes, String kind) {
        return String.format(Locale.ROOT, "%012d%09d-%d-%s", time.getEpochSecond(), time.getNano(), bytes, kind);
    }

    static long bytes(Path folder) {
        return Long.parseLong(namePart(folder, 1));
    }

    /** Returns the real path that a new file will have. Its folder exists already. */
    private static Path inRealFolder(Path file) {
        try {
            return requireNonNull(file.getParent()).toRealPath().resolve(file.getFileName());
        } catch (IOException e) {
            return file;
        }
    }

    /** Returns the version folders in some stores, newest first. */
    static List<Path> folders(Path... stores) {
        return Stream.of(stores)
                .flatMap(store -> OwnFolders.entries(store).stream())
                .filter(folder -> String.valueOf(folder.getFileName()).matches("\\d{21}-\\d{1,15}-\\w+"))
                .sorted(Comparator.comparing(Path::getFileName).reversed())
                .toList();
    }
}
