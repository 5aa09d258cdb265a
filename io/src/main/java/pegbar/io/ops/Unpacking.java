package pegbar.io.ops;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.pack.Bundle;
import pegbar.io.store.FileNames;
import pegbar.io.workspace.Sheets;
import pegbar.io.write.Outputs;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.pack.Anchor;
import pegbar.model.pack.Piece;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Cuts an atlas into one upright, untrimmed PNG for each frame. */
public final class Unpacking {
    private static final String PNG = ".png";

    private Unpacking() {}

    /** Pixels that overhang their boxes enlarge the pictures of their whole sequence, which so stays in register. */
    public static Outputs plan(OpenFile file, Path folder, Function<ImageFile, Page> pages, Progress progress) {
        Sheets sheets = file.wholeSheets(file.character(null));
        if (sheets.atlas().frames().isEmpty()) {
            throw new InputException(
                    "no-frames", file.path(), "it names no frames; choose an atlas that has some, or render its clips");
        }
        List<Piece> pieces = Bundle.ofSheets(sheets, false, pages, progress.part(0, 20))
                .withoutBlanks()
                .boxed(
                        run -> run.stream()
                                .anyMatch(
                                        piece -> !piece.bounds().equals(new Rect(0, 0, piece.width(), piece.height()))),
                        Anchor.TOP_LEFT)
                .pieces();
        long largest = 1;
        for (Piece piece : pieces) {
            Rect size = piece.bounds();
            largest = Math.max(largest, (long) (size.width() * size.height()));
            if (Limits.allowsImage((long) size.width(), (long) size.height())) continue;
            throw new InputException(
                    "too-large",
                    file.path(),
                    "the picture of \"" + piece.name() + "\" would be more than " + Limits.imageLimit()
                            + "; correct its trim values");
        }
        List<Piece> distinct =
                pieces.stream().map(piece -> piece.named("")).distinct().toList();
        List<byte[]> encoded = Parallel.map(
                distinct.size(),
                Limits.atOnce(largest),
                progress.part(20, 100),
                i -> PngEncoder.encode(distinct.get(i).picture()));
        Map<Piece, byte[]> pngs =
                IntStream.range(0, distinct.size()).boxed().collect(Collectors.toMap(distinct::get, encoded::get));
        Outputs outputs = new Outputs();
        sheets.files().forEach(outputs::protect);
        FileNames names = new FileNames();
        for (Piece piece : pieces) {
            String name = piece.name();
            Path path = folder.resolve(names.claim(
                    name.toLowerCase(Locale.ROOT).endsWith(PNG)
                            ? name.substring(0, name.length() - PNG.length())
                            : name,
                    PNG));
            for (Path part = path; part != null && !part.equals(folder); part = part.getParent()) {
                if (Files.isSymbolicLink(part)) {
                    throw new InputException(
                            "unwritable",
                            part,
                            "this is a link, which could lead out of the folder, so nothing was written; unpack into an empty folder");
                }
            }
            outputs.put(path, requireNonNull(pngs.get(piece.named(""))));
        }
        return outputs;
    }
}
