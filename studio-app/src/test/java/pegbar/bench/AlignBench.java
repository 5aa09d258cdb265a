package pegbar.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.align.AutoAlign;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;

/**
 * Aligns characters as {@code pegbar align} does, and compares the result with their authors' offsets.
 */
final class AlignBench {
    private static final double FAR = 20;
    private static final double NEAR = 3;

    /** One clip: its distance from the author's offset, in sheet pixels, after aligning and before. */
    private record Result(String name, double error, double before, boolean sure) {}

    private AlignBench() {}

    static void run() throws IOException {
        List<Result> fromZero = new ArrayList<>();
        List<Result> fromAuthors = new ArrayList<>();
        int characters = 0;
        for (Path path : BenchCharacters.files()) {
            try {
                OpenFile file = OpenFile.open(path, List::of);
                fromZero.addAll(measure(file, true));
                fromAuthors.addAll(measure(file, false));
                characters++;
            } catch (InputException e) {
                InterleavedTimer.print("not measured: %s", e.getMessage());
            }
        }
        InterleavedTimer.print("%d characters", characters);
        report("from zero", fromZero, result -> true);
        report("from zero, moved by their authors", fromZero, result -> result.before > NEAR);
        report("from zero, moved by their authors, sure", fromZero, result -> result.before > NEAR && result.sure);
        report("from the authors' offsets", fromAuthors, result -> true);
        listFarOff("from zero", fromZero);
        listFarOff("from the authors' offsets", fromAuthors);
    }

    /** Measures every clip that has frames. The reference keeps its offset, since the others are set against it. */
    private static List<Result> measure(OpenFile file, boolean zeroed) {
        CharacterDef authored = file.character(null);
        PlayableCharacter playable = file.playableOnLikelySide(authored);
        List<Integer> wiped = authored.clips().stream()
                .filter(clip -> zeroed
                        && playable.referenceClip()
                                .filter(idle -> !idle.equals(clip))
                                .isPresent())
                .map(Clip::id)
                .toList();
        CharacterDef start = OffsetEdits.paste(wiped, Vec2.ZERO).apply(authored);
        AutoAlign align = AutoAlign.of(file.with(file.document().with(start)), null, List.of());
        CharacterDef aligned = align.edit().apply(start);
        return align.alignments().stream()
                .flatMap(one -> authored
                        .clip(one.clip())
                        .filter(clip -> playable.finalPose(clip).isPresent())
                        .map(clip -> new Result(
                                file.path().getFileName() + " " + clip.name(),
                                distance(playable, clip, aligned),
                                distance(playable, clip, start),
                                one.isConfident()))
                        .stream())
                .toList();
    }

    private static double distance(PlayableCharacter authored, Clip clip, CharacterDef other) {
        Vec2 offset = other.clip(clip.id()).orElseThrow().fields().pair(FieldRole.OFFSET);
        return offset.minus(clip.fields().pair(FieldRole.OFFSET))
                        .times(OffsetEdits.movementPerUnit(authored, clip))
                        .length()
                / other.fields().number(FieldRole.SCALE);
    }

    private static void report(String what, List<Result> all, Predicate<Result> which) {
        List<Result> results = all.stream().filter(which).toList();
        if (results.isEmpty()) return;
        InterleavedTimer.print(
                "%s: %d clips, %d sure, %d of those over 20 px off; median error %.1f px (%.1f before); %d within 3 px",
                what,
                results.size(),
                results.stream().filter(Result::sure).count(),
                results.stream()
                        .filter(result -> result.sure && result.error > FAR)
                        .count(),
                InterleavedTimer.percentile(
                        results.stream().mapToDouble(Result::error).toArray(), 50),
                InterleavedTimer.percentile(
                        results.stream().mapToDouble(Result::before).toArray(), 50),
                results.stream().filter(result -> result.error <= NEAR).count());
    }

    private static void listFarOff(String what, List<Result> results) {
        results.stream()
                .filter(result -> result.sure && result.error > FAR)
                .forEach(result ->
                        InterleavedTimer.print("sure and far off, %s: %s, %.0f px", what, result.name, result.error));
    }
}
