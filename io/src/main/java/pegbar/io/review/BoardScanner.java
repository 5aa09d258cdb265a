package pegbar.io.review;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.store.CacheStore;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.SuspectFrameFinder;
import pegbar.model.look.CharacterLook;
import pegbar.model.look.ClipKey;
import pegbar.model.look.ClipLook;

/**
 * Keeps the rows of the review board in step with the disk, a little at a time. It first lists every character, then
 * compares those that have a state, and last looks for suspects. What it measures is cached until a file changes. Use a
 * scanner from one thread at a time.
 */
public final class BoardScanner {
    private record Scanned(List<Object> stamp, List<BoardRow> rows, boolean hasSuspects) {}

    private final CacheStore cache;
    private final String version;
    private final Map<Path, Scanned> scanned = new LinkedHashMap<>();
    private List<CharacterReview> gone = List.of();

    /** {@code version} names this release of Pegbar, because another may draw differently or find other suspects. */
    public BoardScanner(CacheStore cache, String version) {
        this.cache = cache;
        this.version = version;
    }

    /** Lists again the files that have changed, or whose states have. It decodes no image. */
    public void list(GameCatalogue game, ReviewPass pass) {
        Map<Path, Scanned> before = new HashMap<>(scanned);
        scanned.clear();
        for (Path file : game.castFiles()) {
            Scanned known = before.get(file);
            boolean isCurrent = known != null && known.stamp.equals(stampOf(game, file, pass, known.rows));
            scanned.put(file, isCurrent ? known : scan(game, file, pass, false, false));
        }
        gone = pass.goneFrom(game.folder(), present().map(BoardRow::review).toList());
    }

    /** Decodes the images of one file that lacks a result. Returns false if there was none. */
    public boolean measureNext(GameCatalogue game, ReviewPass pass, boolean withSuspects) {
        Optional<Path> uncompared = firstFile(known -> !known.rows.stream().allMatch(BoardRow::isMeasured));
        Optional<Path> next = uncompared.or(() -> firstFile(known -> withSuspects && !known.hasSuspects));
        next.ifPresent(file -> scanned.put(file, scan(game, file, pass, true, uncompared.isEmpty())));
        return next.isPresent();
    }

    private Optional<Path> firstFile(Predicate<Scanned> test) {
        return scanned.entrySet().stream()
                .filter(entry -> test.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Returns the rows in the order of their files, with no notes counted. */
    public List<BoardRow> rows() {
        return Stream.concat(present(), gone.stream().map(review -> new BoardRow(review, true, null, 0, false)))
                .toList();
    }

    private Stream<BoardRow> present() {
        return scanned.values().stream().flatMap(known -> known.rows.stream());
    }

    private Scanned scan(GameCatalogue game, Path path, ReviewPass pass, boolean measure, boolean findSuspects) {
        Instant start = Instant.now();
        List<BoardRow> rows = new ArrayList<>();
        boolean hasSuspects = true;
        try {
            OpenFile file = OpenFile.open(path, pass.roots());
            for (CharacterDef character : file.document().characters()) {
                String key =
                        version + " " + game.item(path).orElseThrow().fileState() + " " + path + " " + character.id();
                CharacterReview review =
                        pass.of(file, character, record -> lookOf(key, file, character, record, pass, measure));
                boolean isReadable = review.problem() == null;
                Optional<Integer> suspects = cache.read("suspects " + key, DataInputStream::readInt);
                if (suspects.isEmpty() && findSuspects && isReadable) {
                    int count = countSuspects(pass.pixelsOf(file, character, ReviewRecord.NONE));
                    cache.write("suspects " + key, out -> out.writeInt(count));
                    suspects = Optional.of(count);
                }
                hasSuspects &= suspects.isPresent() || !isReadable;
                boolean isMeasured =
                        !isReadable || review.look() != null || review.record().state() == ReviewState.UNCHECKED;
                rows.add(new BoardRow(review, isMeasured, suspects.orElse(null), 0, true));
            }
        } catch (InputException e) {
            // The file or one of its images is damaged.
            hasSuspects = true;
            boolean canOpen = game.item(path).orElseThrow().format() != null;
            rows.clear();
            pass.ofFile(path)
                    .forEach(review -> rows.add(new BoardRow(review.withProblem(e.problem()), true, null, 0, canOpen)));
        }
        // A state that was saved during the scan may not have been read, so the next listing must read it again.
        boolean mayBeStale = rows.stream()
                .anyMatch(row -> row.review().stateFile().path().toFile().lastModified() >= start.toEpochMilli() - 50
                        && row.review().stateFile().path().toFile().lastModified() <= System.currentTimeMillis());
        return new Scanned(mayBeStale ? List.of() : stampOf(game, path, pass, rows), List.copyOf(rows), hasSuspects);
    }

    private @Nullable CharacterLook lookOf(
            String key, OpenFile file, CharacterDef character, ReviewRecord record, ReviewPass pass, boolean measure) {
        StageSide side = ReviewPass.playableOf(file, character, record).side();
        CharacterLook approved = record.approvedLook();
        // The key names the approval too, so that the pictures of each new approval are stored once.
        String own = "look " + key + " " + side + " " + (approved == null ? "" : approved.digest());
        CharacterLook cached = cache.read(own, in -> readLook(in, side)).orElse(null);
        if (cached != null || !measure) return cached;
        CharacterPixels pixels = pass.pixelsOf(file, character, record);
        CharacterLook look = CharacterLook.of(pixels);
        if (approved != null) pass.pictures().keep(approved, pixels);
        cache.write(own, out -> writeLook(look, out));
        return look;
    }

    /** Counts as the list of suspects in the Review workspace does. */
    private static int countSuspects(CharacterPixels pixels) {
        SuspectFrameFinder finder = new SuspectFrameFinder(pixels);
        PlayableCharacter playable = pixels.playable();
        return playable.character().clips().stream()
                .filter(clip -> !playable.timeline(clip).isEmpty())
                .mapToInt(clip -> finder.findIn(
                                playable.poses(clip), playable.timeline(clip).loops())
                        .size())
                .sum();
    }

    private static List<Object> stampOf(GameCatalogue game, Path file, ReviewPass pass, List<BoardRow> rows) {
        return List.of(
                game.item(file).orElseThrow().fileState(),
                pass.folders(),
                rows.stream()
                        .map(row -> row.review().stateFile().path().toFile())
                        .map(state -> state.length() + " " + state.lastModified())
                        .toList());
    }

    private static void writeLook(CharacterLook look, DataOutputStream out) throws IOException {
        out.writeInt(look.clips().size());
        for (Map.Entry<ClipKey, ClipLook> clip : look.clips().entrySet()) {
            Facing facing = clip.getKey().facing();
            ClipLook own = clip.getValue();
            for (String text : List.of(
                    clip.getKey().clip(),
                    facing == null ? "" : facing.id(),
                    own.look(),
                    own.pixels(),
                    own.placement(),
                    own.timing())) {
                out.writeUTF(text);
            }
        }
    }

    private static CharacterLook readLook(DataInputStream in, StageSide side) throws IOException {
        Map<ClipKey, ClipLook> clips = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            clips.put(
                    new ClipKey(in.readUTF(), Facing.named(in.readUTF()).orElse(null)),
                    new ClipLook(in.readUTF(), in.readUTF(), in.readUTF(), in.readUTF()));
        }
        return new CharacterLook(side, clips);
    }
}
