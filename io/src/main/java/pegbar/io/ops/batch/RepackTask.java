package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFolders;
import pegbar.io.assets.GameIndex;
import pegbar.io.assets.OpenFile;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/**
 * Repacks or shrinks sheets in place. Each atlas keeps its name, its format and its frames' names. A character has one
 * scale for all its sheets, so characters that are linked by shared sheets form one group, and get the same factor.
 */
final class RepackTask implements BatchTask {
    private static final int NO_LIMIT = Integer.MAX_VALUE;

    /** If the frames do not fit the size limit, the factor is multiplied by this, and they are packed again. */
    private static final double RETRY_FACTOR = 0.93;

    /** How much of the largest allowed page a packing can be expected to fill. */
    private static final double WANTED_FULLNESS = 0.9;

    /** The search for a factor gives up at this share of the factor that it started with. */
    private static final double LOWEST_SHARE = 0.25;

    /** A character that is drawn unsmoothed at this scale or more is taken to be pixel art. */
    private static final double PIXEL_ART_SCALE = 3;

    private final double scale;
    private final int maxSize;
    private final boolean dropUnused;

    private RepackTask(double scale, int maxSize, boolean dropUnused) {
        this.scale = scale;
        this.maxSize = maxSize;
        this.dropUnused = dropUnused;
    }

    static RepackTask shrinkBy(double scale) {
        return new RepackTask(scale, NO_LIMIT, false);
    }

    static RepackTask shrinkToFit(int maxSize) {
        return new RepackTask(1, maxSize, false);
    }

    static RepackTask repack(boolean dropUnused) {
        return new RepackTask(1, NO_LIMIT, dropUnused);
    }

    @Override
    public String title(String characters) {
        return (scale == 1 && maxSize == NO_LIMIT ? "Repack " : "Shrink ") + characters;
    }

    @Override
    public List<List<Path>> groups(CharacterSelection selection, GameIndex index) {
        return SheetSharing.groups(selection, index);
    }

    @Override
    public List<Path> filesAtRisk(List<Path> group, CharacterSelection selection) {
        List<OpenFile> users = open(group, selection);
        return skipReason(users, selection).isPresent()
                ? List.of()
                : Stream.concat(group.stream(), users.stream().flatMap(SheetSharing::sheetFiles))
                        .toList();
    }

    @Override
    public PreparedWrite prepare(List<Path> group, CharacterSelection selection, Progress progress) {
        List<OpenFile> users = open(group, selection);
        Optional<String> reason = skipReason(users, selection);
        if (reason.isPresent()) return PreparedWrite.skipped(reason.get());
        int side = longestSide(users);
        if (maxSize != NO_LIMIT) return largestThatFits(users, roundDown((double) maxSize / side), progress);
        PreparedWrite prepared = new SheetGroupRepack(users, scale, pageLimit(side), dropUnused).prepare(progress);
        return scale == 1 && total(prepared.videoAfter()) >= total(prepared.videoBefore())
                ? PreparedWrite.skipped("packing would not make its sheets smaller")
                : prepared;
    }

    /**
     * Keeps as much detail as the size limit allows. The sheets as they are fit at {@code sureFactor}. Packing removes
     * their empty space, so the area that they take then shows how much larger the frames can stay.
     */
    private PreparedWrite largestThatFits(List<OpenFile> users, double sureFactor, Progress progress) {
        double factor = sureFactor;
        Optional<PreparedWrite> first = tryToFit(users, factor, progress.subRange(0, 40));
        if (first.isPresent()) {
            double fullness = Collections.max(first.get().videoAfter().values()) / (4.0 * maxSize * maxSize);
            factor = Math.min(1, sureFactor * Math.sqrt(WANTED_FULLNESS / fullness));
        }
        double lowest = first.isPresent() ? sureFactor / RETRY_FACTOR : sureFactor * LOWEST_SHARE;
        for (; factor > lowest; factor *= RETRY_FACTOR) {
            Optional<PreparedWrite> larger = tryToFit(users, roundDown(factor), progress.subRange(40, 100));
            if (larger.isPresent()) return larger.get();
        }
        return first.orElseGet(() -> repack(users, roundDown(lowest), progress.subRange(40, 100)));
    }

    private Optional<PreparedWrite> tryToFit(List<OpenFile> users, double factor, Progress progress) {
        try {
            return Optional.of(repack(users, factor, progress));
        } catch (InputException e) {
            if (e.problem().code() != ProblemCode.DOES_NOT_FIT) throw e;
            return Optional.empty();
        }
    }

    private PreparedWrite repack(List<OpenFile> users, double factor, Progress progress) {
        return new SheetGroupRepack(users, factor, Math.min(maxSize, PackOptions.MAX_PAGE_SIDE), false)
                .prepare(progress);
    }

    /** A sheet that fits a common limit of graphics cards goes on fitting it. */
    private static int pageLimit(int longestSide) {
        return longestSide <= 4096 ? 4096 : longestSide <= 8192 ? 8192 : PackOptions.MAX_PAGE_SIDE;
    }

    private Optional<String> skipReason(List<OpenFile> users, CharacterSelection selection) {
        users.forEach(user -> user.requireCompleteSheets(user.character(null)));
        if (maxSize != NO_LIMIT && longestSide(users) <= maxSize) return Optional.of("its sheets fit the size already");
        if (users.stream().anyMatch(user -> selection.isNamed(user.path()))) return Optional.empty();
        Optional<Path> outside = users.stream()
                .flatMap(SheetSharing::sheetFiles)
                .filter(sheet -> isOfAnotherMod(sheet, selection.folders()))
                .findFirst();
        if (outside.isPresent()) {
            return Optional.of("it uses " + outside.get()
                    + ", which is outside the mod; choose the character itself to change that sheet");
        }
        return scale < 1 && users.stream().anyMatch(RepackTask::isPixelArt)
                ? Optional.of(
                        "it is enlarged pixel art, which would lose its detail; choose the character itself to shrink it")
                : Optional.empty();
    }

    /** Whether a sheet is borrowed from the game that the chosen mod runs in, or from an asset root. */
    private static boolean isOfAnotherMod(Path sheet, List<Path> folders) {
        Optional<Path> game = GameFolders.gameOf(sheet);
        return folders.stream()
                .map(FileCache::realPath)
                .noneMatch(folder -> sheet.startsWith(folder)
                        || game.map(top -> folder.startsWith(top) && !folder.startsWith(top.resolve("mods")))
                                .orElse(true));
    }

    private static boolean isPixelArt(OpenFile user) {
        CharacterDef character = user.character(null);
        return user.playable(character).filter() == Filter.NEAREST
                && character.fields().has(FieldRole.SCALE)
                && character.fields().number(FieldRole.SCALE) >= PIXEL_ART_SCALE;
    }

    private static List<OpenFile> open(List<Path> group, CharacterSelection selection) {
        FileCache cache = selection.newCache();
        return group.stream()
                .map(file -> OpenFile.resolve(file, cache.document(file), cache))
                .toList();
    }

    private static int longestSide(List<OpenFile> users) {
        return users.stream()
                .flatMap(user -> user.sheets(user.character(null)).images().stream())
                .mapToInt(image -> Math.max(image.width(), image.height()))
                .max()
                .orElse(0);
    }

    /** Keeps four decimals of a factor. */
    private static double roundDown(double factor) {
        return Math.max(1, Math.floor(factor * 10_000)) / 10_000;
    }

    private static long total(Map<Path, Long> bytes) {
        return bytes.values().stream().mapToLong(Long::longValue).sum();
    }
}
