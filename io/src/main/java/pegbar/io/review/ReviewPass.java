package pegbar.io.review;

import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.GameFolders;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.settings.SettingsFile;
import pegbar.io.store.UserFolders;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.compare.CharacterChange;
import pegbar.model.compare.CharacterComparison;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.image.Page;
import pegbar.model.look.CharacterLook;
import pegbar.model.look.ClipChange;
import pegbar.model.look.ClipKey;
import pegbar.model.work.Progress;

/**
 * Finds the review state of characters, and records testers' decisions. The window and the command both use it. Its methods
 * read files and wait for images, so they must not be called on the JavaFX thread.
 *
 * @param roots gives further folders to find sheets in
 */
public record ReviewPass(
        ReviewFolders folders, ApprovedPictures pictures, Supplier<List<Path>> roots, Function<ImageFile, Page> pages) {

    /** A tester's decision about one character, as it is in {@code file}. */
    public record Decision(OpenFile file, CharacterDef character, ReviewState state) {}

    /** The pass with the user's own settings and store of pictures. */
    public static ReviewPass of(UserFolders home, Supplier<List<Path>> roots, Function<ImageFile, Page> pages) {
        return new ReviewPass(
                ReviewFolders.of(new SettingsFile(home).read()),
                new ApprovedPictures(home, ApprovedPictures.USUAL_LIMIT),
                roots,
                pages);
    }

    public ReviewPass withPages(Function<ImageFile, Page> others) {
        return new ReviewPass(folders, pictures, roots, others);
    }

    public ReviewPass with(ReviewFolders others) {
        return new ReviewPass(others, pictures, roots, pages);
    }

    /** Returns every character of a game in the order of their paths, and then those that have a state but are gone. */
    public List<CharacterReview> ofGame(GameCatalogue game, Progress progress) {
        List<Path> cast = game.castFiles();
        List<CharacterReview> all = new ArrayList<>();
        for (int i = 0; i < cast.size(); i++) {
            all.addAll(ofFile(cast.get(i)));
            progress.report(i + 1, cast.size());
        }
        all.addAll(goneFrom(game.folder(), all));
        return all;
    }

    /** Returns the characters of one file. A file that cannot be read gives one entry with the problem. */
    public List<CharacterReview> ofFile(Path path) {
        OpenFile file;
        try {
            file = OpenFile.open(path, roots);
        } catch (InputException e) {
            return List.of(unreadable(path, Document.baseNameOf(path), 0, folders.fileOf(path, ""), e.problem()));
        }
        return file.document().characters().stream()
                .map(character -> of(file, character))
                .toList();
    }

    /** Returns the characters that have a state file, but are not among those that the game now has. */
    public List<CharacterReview> goneFrom(Path folder, List<CharacterReview> present) {
        Map<Path, Path> states = folders.allUnder(
                folder, present.stream().map(CharacterReview::file).toList());
        present.forEach(review -> states.remove(review.stateFile().path()));
        List<CharacterReview> gone = new ArrayList<>();
        states.forEach((path, characterFolder) -> {
            ReviewRecordFile stateFile = new ReviewRecordFile(path);
            String name = String.valueOf(path.getFileName()).replace(GameFolders.REVIEW_ENDING, "");
            Map.Entry<String, String> owner = Map.entry(name, name);
            try {
                if (name.startsWith(stateFile.owner().getKey() + ".")
                        || name.equals(stateFile.owner().getKey())) {
                    owner = stateFile.owner();
                }
            } catch (InputException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a state is known by its file's name", e);
            }
            Path file = characterFolder.resolve(owner.getKey());
            Problem problem = Problem.error(
                    ProblemCode.MISSING_FILE,
                    FilePosition.of(file.toString()),
                    "\"" + owner.getValue()
                            + "\" was reviewed, and is no longer in the game; put it back, or mark it as unchecked");
            gone.add(unreadable(file, owner.getValue(), CharacterReview.GONE, stateFile, problem));
        });
        return gone;
    }

    private static CharacterReview unreadable(Path file, String name, int id, ReviewRecordFile stateFile, Problem why) {
        try {
            return new CharacterReview(file, name, id, stateFile, stateFile.read(), null, why);
        } catch (InputException e) {
            return new CharacterReview(file, name, id, stateFile, ReviewRecord.NONE, null, why);
        }
    }

    /** Returns the state of one character. The images of an unchecked character are not decoded. */
    public CharacterReview of(OpenFile file, CharacterDef character) {
        return of(file, character, record -> CharacterLook.of(pixelsOf(file, character, record)));
    }

    /** The same with another way to get the look, which gives null if it does not know it. */
    CharacterReview of(OpenFile file, CharacterDef character, Function<ReviewRecord, @Nullable CharacterLook> looks) {
        ReviewRecordFile stateFile = folders.fileOf(file, character);
        ReviewRecord record = ReviewRecord.NONE;
        CharacterLook look = null;
        Problem problem = null;
        try {
            record = stateFile.read();
            file.requireCompleteSheets(character);
            if (record.state() != ReviewState.UNCHECKED) look = looks.apply(record);
            requireFrames(file, character);
        } catch (InputException e) {
            problem = e.problem();
        }
        return new CharacterReview(file.path(), character.name(), character.id(), stateFile, record, look, problem);
    }

    private static void requireFrames(OpenFile file, CharacterDef character) {
        PlayableCharacter playable = playableOf(file, character, ReviewRecord.NONE);
        if (ClipKey.allOf(playable).isEmpty()) {
            throw new InputException(
                    ProblemCode.NO_SUCH_CLIP,
                    file.path(),
                    "none of its animations has a frame; correct its animations first");
        }
    }

    /** Returns a character as its look is measured: by its own engine's rules, and on the side where it was approved. */
    public static PlayableCharacter playableOf(OpenFile file, CharacterDef character, ReviewRecord record) {
        PlayableCharacter playable = file.withProfile(null).playableOnLikelySide(character);
        CharacterLook approved = record.approvedLook();
        return approved == null ? playable : playable.withSide(approved.side());
    }

    /** Throws unless every image of the character can be read, and it has something to show. */
    CharacterPixels pixelsOf(OpenFile file, CharacterDef character, ReviewRecord record) {
        ReadableArt art = new ReadableArt(file.sheets(character), pages);
        List<Problem> problems = art.problems(file.path());
        if (!problems.isEmpty()) throw new InputException(problems.get(0));
        return art.characterPixels(playableOf(file, character, record));
    }

    /**
     * Saves some decisions, all or none. It does not store pictures, which takes longer; call {@link #keepPictures} for that.
     *
     * @param forgotten the characters that are gone, and whose states are to be deleted
     * @throws InputException if a character that is to be approved has a missing image, or no frames
     */
    public List<CharacterReview> decide(
            List<Decision> decisions, List<CharacterReview> forgotten, String by, Instant now, PlanWriter writer) {
        return PlanWriter.runWithRetry(() -> {
            WritePlan plan = WritePlan.forEdit();
            plan.keepVersionsWithRenders();
            List<CharacterReview> results = decisions.stream()
                    .map(decision -> planDecision(plan, decision, by, now.truncatedTo(ChronoUnit.SECONDS)))
                    .toList();
            forgotten.forEach(
                    review -> review.stateFile().planWrite(plan, review.file(), review.character(), ReviewRecord.NONE));
            if (!plan.deletedFiles().isEmpty()) plan.keepAsJob("Mark as unchecked");
            writer.write(plan);
            return results;
        });
    }

    /** Returns what a character's state file holds now, which {@link #takeBack} can restore. It decodes no images. */
    public CharacterReview stateOf(Decision decision) {
        return of(decision.file, decision.character, record -> null);
    }

    /**
     * Restores the states from before some decisions, all or none.
     *
     * @param decided the records that those decisions wrote, in the same order
     * @throws InputException if someone has decided about one of the characters since
     */
    public void takeBack(List<CharacterReview> before, List<ReviewRecord> decided, PlanWriter writer) {
        WritePlan plan = WritePlan.forEdit();
        plan.keepVersionsWithRenders();
        for (int i = 0; i < before.size(); i++) {
            CharacterReview old = before.get(i);
            ReviewRecord own = decided.get(i);
            plan.recordFileState(old.stateFile().path());
            ReviewRecord now = old.stateFile().read();
            if (now.state() != own.state() || !now.by().equals(own.by()) || !Objects.equals(now.at(), own.at())) {
                throw new InputException(
                        ProblemCode.CHANGED_ON_DISK,
                        old.stateFile().path(),
                        "someone has decided about \"" + old.character() + "\" since; mark it again if you disagree");
            }
            old.stateFile().planWrite(plan, old.file(), old.character(), old.record());
        }
        writer.write(plan);
    }

    private CharacterReview planDecision(WritePlan plan, Decision decision, String by, Instant now) {
        OpenFile file = decision.file;
        CharacterDef character = decision.character;
        ReviewRecordFile stateFile = folders.fileOf(file, character);
        plan.recordFileState(stateFile.path());
        ReviewRecord old = stateFile.hasConflict() ? ReviewRecord.NONE : stateFile.read();
        CharacterLook look = null;
        Problem problem = null;
        try {
            look = CharacterLook.of(pixelsOf(file, character, old));
            requireFrames(file, character);
        } catch (InputException e) {
            problem = e.problem();
            if (decision.state == ReviewState.APPROVED) {
                throw new InputException(
                        problem.code(),
                        problem.place(),
                        "\"" + character.name() + "\" cannot be approved: " + problem.message());
            }
        }
        ReviewRecord record =
                switch (decision.state) {
                    case APPROVED -> new ReviewRecord(ReviewState.APPROVED, by, now, look, "");
                    case NEEDS_WORK ->
                        new ReviewRecord(
                                ReviewState.NEEDS_WORK, by, now, old.approvedLook(), look == null ? "" : look.digest());
                    case UNCHECKED, CHANGED -> ReviewRecord.NONE;
                };
        stateFile.planWrite(plan, file.path(), character.name(), record);
        return new CharacterReview(file.path(), character.name(), character.id(), stateFile, record, look, problem);
    }

    /**
     * Stores the pictures of the clips that have their approved look now. So an approval that came from another computer
     * gets its pictures here too.
     */
    public void keepPictures(OpenFile file, CharacterDef character, ReviewRecord record) {
        CharacterLook approved = record.approvedLook();
        ReadableArt art = new ReadableArt(file.sheets(character), pages);
        if (approved != null && art.problems(file.path()).isEmpty()) {
            pictures.keep(approved, art.characterPixels(playableOf(file, character, record)));
        }
    }

    /**
     * Returns what has changed since the approval. A clip whose approved pictures are in {@code recording} is compared frame by
     * frame, and any other clip gets one entry.
     */
    public List<CharacterChange> frameChanges(
            OpenFile file,
            CharacterDef character,
            CharacterReview review,
            ApprovedPictures.@Nullable Recording recording,
            Progress progress) {
        CharacterPixels now = pixelsOf(file, character, review.record());
        CharacterComparison comparison = recording == null
                ? null
                : new CharacterComparison(
                        recording.sheets().characterPixels(recording.playable(), pages), now, true, true);
        List<CharacterChange> changes = new ArrayList<>();
        int done = 0;
        for (ClipChange change : review.changes()) {
            progress.report(done++, review.changes().size());
            ClipKey key = change.key();
            List<CharacterChange> found = recording == null || comparison == null || !change.isInBoth()
                    ? List.of()
                    : recording
                            .playable()
                            .character()
                            .clipNamed(key.clip())
                            .filter(was -> !key.timelineIn(recording.playable()).isEmpty())
                            .map(was -> comparison.changesOf(
                                    was, character.clipNamed(key.clip()).orElseThrow(), key.facing()))
                            .orElse(List.of());
            changes.addAll(found.isEmpty() ? List.of(change.asChangeOf(character.name())) : found);
        }
        return changes;
    }

    /** Returns a character's approved look, as far as its pictures are kept. */
    public Optional<ApprovedPictures.Recording> approvedLook(CharacterReview review) {
        return Optional.ofNullable(review.record().approvedLook())
                .flatMap(look -> pictures.load(review.character(), look));
    }
}
