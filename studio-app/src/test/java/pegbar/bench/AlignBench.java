package pegbar.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import pegbar.io.ops.AutoAlign;
import pegbar.io.ops.OpenFile;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.edit.Offsets;
import pegbar.model.field.Role;
import pegbar.model.geom.Vec2;
import pegbar.testing.Needs;

/** Wipes the offsets of the corpus characters' sing poses, aligns them, and compares with their authors' values. */
final class AlignBench {
    /** One pose: its distance from the author's offset, in sheet pixels, after aligning and if nothing were done. */
    record Pose(String name, double error, double untouched, boolean sure) {}

    private AlignBench() {}

    static List<Pose> measure() {
        List<Pose> poses = new ArrayList<>();
        for (String engine : List.of("funkin-psych", "funkin-vslice", "funkin-codename")) {
            for (Path path : Needs.corpusFiles(engine, ".json", ".xml")) {
                if (!path.toString().contains("images")) poses.addAll(measure(OpenFile.open(path, List::of)));
            }
        }
        return poses;
    }

    private static List<Pose> measure(OpenFile file) {
        CharacterDef authored = file.character(null);
        Figure figure = file.likelyFigure(authored);
        Clip idle = figure.reference().orElse(null);
        if (idle == null || file.sheets(authored).image(0).isEmpty()) return List.of();
        List<Clip> sung = authored.clips().stream()
                .filter(clip -> clip.name().matches("sing[A-Z]+(miss)?"))
                .toList();
        if (sung.isEmpty()) return List.of();
        CharacterDef wiped =
                Offsets.paste(sung.stream().map(Clip::id).toList(), Vec2.ZERO).apply(authored);
        AutoAlign align = AutoAlign.of(
                file.with(file.document().with(wiped)),
                idle.name(),
                sung.stream().map(Clip::name).toList());
        Figure aligned = figure.with(align.edit().apply(wiped));
        double scale = authored.fields().number(Role.SCALE);
        return align.alignments().stream()
                .map(one -> {
                    Clip clip = authored.clip(one.clip()).orElseThrow();
                    ToDoubleFunction<Figure> distance = other ->
                            other.poses(other.character().clip(clip.id()).orElseThrow())
                                            .get(0)
                                            .middle()
                                            .minus(figure.poses(clip).get(0).middle())
                                            .length()
                                    / scale;
                    return new Pose(
                            file.path().getFileName() + " " + clip.name(),
                            distance.applyAsDouble(aligned),
                            distance.applyAsDouble(figure.with(wiped)),
                            one.isSure());
                })
                .toList();
    }

    static void run() {
        List<Pose> all = measure();
        report("all sing poses, the unsure ones left at 0", all);
        report("those that it was sure of", all.stream().filter(Pose::sure).toList());
        report(
                "those whose authors moved them over 3 px",
                all.stream().filter(pose -> pose.untouched > 3).toList());
    }

    private static void report(String what, List<Pose> poses) {
        double[] errors = poses.stream().mapToDouble(Pose::error).toArray();
        Timing.print(
                "%s: %d poses, %d sure; median error %.1f px (%.1f unaligned), 90th percentile %.1f; %d within 3 px",
                what,
                poses.size(),
                poses.stream().filter(Pose::sure).count(),
                Timing.percentile(errors, 50),
                Timing.percentile(poses.stream().mapToDouble(Pose::untouched).toArray(), 50),
                Timing.percentile(errors, 90),
                Arrays.stream(errors).filter(error -> error <= 3).count());
    }
}
