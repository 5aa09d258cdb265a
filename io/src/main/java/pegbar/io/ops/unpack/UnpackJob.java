package pegbar.io.ops.unpack;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.pack.FrameBundle;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Frame;
import pegbar.model.check.ProblemCode;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.pack.AlignmentAnchor;
import pegbar.model.pack.FrameImage;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Splits an atlas into one upright, untrimmed PNG for each frame. */
public final class UnpackJob {
    private static final String PNG = ".png";

    private UnpackJob() {}

    /**
     * Returns the plan that writes the PNGs. If pixels overhang a frame's box, all pictures of that sequence are
     * enlarged, so that they stay aligned.
     */
    public static WritePlan plan(OpenFile file, Path folder, Function<ImageFile, Page> pages, Progress progress) {
        return plan(file, frame -> true, new WritePlan(), folder, pages, progress);
    }

    /** Returns the plan that writes only some frames. Each picture is the same as when the whole atlas is unpacked. */
    public static WritePlan planSelected(
            OpenFile file, Set<Frame> frames, Path folder, Function<ImageFile, Page> pages, Progress progress) {
        return plan(file, frames::contains, WritePlan.forRender(), folder, pages, progress);
    }

    private static WritePlan plan(
            OpenFile file,
            Predicate<Frame> wanted,
            WritePlan outputs,
            Path folder,
            Function<ImageFile, Page> pages,
            Progress progress) {
        CharacterSheets sheets = file.requireCompleteSheets(file.character(null));
        if (sheets.atlas().frames().isEmpty()) {
            throw new InputException(
                    ProblemCode.NO_FRAMES,
                    file.path(),
                    "it names no frames; choose an atlas that has some, or render its animations");
        }
        List<FrameImage> images = FrameBundle.ofSheets(sheets, false, pages, progress.subRange(0, 20))
                .withoutBlanks()
                .withSharedBoxes(
                        run -> run.stream()
                                .anyMatch(
                                        image -> !image.bounds().equals(new Rect(0, 0, image.width(), image.height()))),
                        AlignmentAnchor.TOP_LEFT)
                .withOnlyPieces(index -> wanted.test(sheets.atlas().frames().get(index)))
                .images();
        long largest = 1;
        for (FrameImage image : images) {
            Rect size = image.bounds();
            largest = Math.max(largest, (long) (size.width() * size.height()));
            if (Limits.allowsImage((long) size.width(), (long) size.height())) continue;
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    file.path(),
                    "the picture of \"" + image.name() + "\" would be more than " + Limits.imageLimitText()
                            + "; correct its trim values");
        }
        List<FrameImage> distinct =
                images.stream().map(image -> image.withName("")).distinct().toList();
        List<byte[]> encoded = Parallel.map(
                distinct.size(),
                Limits.parallelImageCount(largest),
                progress.subRange(20, 100),
                i -> PngEncoder.encode(distinct.get(i).picture()));
        Map<FrameImage, byte[]> pngs =
                IntStream.range(0, distinct.size()).boxed().collect(Collectors.toMap(distinct::get, encoded::get));

        sheets.files().forEach(outputs::protect);
        SafeFileNames names = new SafeFileNames();
        for (FrameImage image : images) {
            String name = image.name();
            Path path = folder.resolve(names.reserveUniquePath(
                    name.toLowerCase(Locale.ROOT).endsWith(PNG)
                            ? name.substring(0, name.length() - PNG.length())
                            : name,
                    PNG));
            for (Path part = path; part != null && !part.equals(folder); part = part.getParent()) {
                if (Files.isSymbolicLink(part)) {
                    throw new InputException(
                            ProblemCode.UNWRITABLE,
                            part,
                            "this is a link, which could lead out of the folder, so nothing was written; unpack into an empty folder");
                }
            }
            outputs.put(path, requireNonNull(pngs.get(image.withName(""))));
        }
        return outputs;
    }
}
