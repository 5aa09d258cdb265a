package pegbar.io.document;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.model.character.Clip;
import pegbar.model.check.ProblemCode;
import pegbar.model.edit.ThreeWayMerge;

/** Character files and atlases, as documents of a session. */
final class AnimationKind implements DocumentKind<Document> {
    @Override
    public String id() {
        return "animation";
    }

    @Override
    public Class<Document> type() {
        return Document.class;
    }

    @Override
    public Document read(Path file, byte[] bytes) {
        return Document.read(file, bytes);
    }

    @Override
    public byte[] bytes(Document document) {
        return document.bytes();
    }

    @Override
    public MergeResult<Document> merge(Path file, Document base, Document mine, Document theirs) {
        if (mine.hasSameValues(base)) return MergeResult.withoutConflicts(theirs);
        if (!mine.pages().equals(base.pages()) || !ThreeWayMerge.differsOnlyInTrim(base.atlas(), mine.atlas())) {
            return new MergeResult<>(
                    mine, theirs, List.of("its frames, which cannot be merged: one version must be kept whole"));
        }
        Function<ThreeWayMerge, Document> mergedBy = merge -> theirs.withCharacters(
                        merge.mergeCharacters(base.characters(), mine.characters(), theirs.characters()))
                .with(merge.mergeAtlas(base.atlas(), mine.atlas(), theirs.atlas()));
        ThreeWayMerge keepingMine = new ThreeWayMerge(true);
        Document kept = mergedBy.apply(keepingMine);
        return keepingMine.conflicts().isEmpty()
                ? MergeResult.withoutConflicts(kept)
                : new MergeResult<>(kept, mergedBy.apply(new ThreeWayMerge(false)), keepingMine.conflicts());
    }

    @Override
    public boolean hasSameValues(Document first, Document second) {
        return first.hasSameValues(second);
    }

    @Override
    public boolean hasSameSavedValues(Document first, Document second) {
        return first.hasSameSavedValues(second);
    }

    @Override
    public Document savedPart(Document document) {
        return document.withSuggestedClips();
    }

    @Override
    public Document movedTo(Document document, Path file) {
        return document.movedTo(file);
    }

    @Override
    public void requireSameFormat(Path file, Document before, Document now) {
        if (!now.format().equals(before.format())) {
            throw new InputException(
                    ProblemCode.UNKNOWN_FORMAT,
                    file,
                    "it has become a " + now.format().title() + "; close it and open it again");
        }
    }

    @Override
    public Map<Path, FileTime> companionFiles(Document document) {
        return document.companionFiles();
    }

    @Override
    public List<String> riskyNames(Document saved, Document edited) {
        Set<String> alreadySaved = undeclaredClipNames(saved).collect(Collectors.toSet());
        return undeclaredClipNames(edited)
                .distinct()
                .filter(name -> !alreadySaved.contains(name))
                .toList();
    }

    /** A strict engine refuses a file that has an animation name which the game does not declare. */
    private static Stream<String> undeclaredClipNames(Document document) {
        return document.characters().stream()
                .filter(character -> character.engine().isStrict())
                .flatMap(character -> character.clips().stream()
                        .map(Clip::name)
                        .filter(name -> !character
                                .engine()
                                .declaredClipNames()
                                .orElse(character.engine().usualClipNames())
                                .contains(name)));
    }

    @Override
    public List<ImageFile> unsavedImages(Document document) {
        return document.unsavedImages();
    }

    @Override
    public Supplier<UnaryOperator<Document>> beforeSave(Path file, Document saved, Document edited) {
        if (edited.unsavedImages().isEmpty()) return UnaryOperator::identity;
        return new ReplacedImages(file, saved, edited)::documentUpdateAfterSave;
    }
}
