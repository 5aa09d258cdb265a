package pegbar.io.format.images;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.AtlasAbility;
import pegbar.io.format.AtlasFile;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.Document;
import pegbar.io.format.DocumentContent;
import pegbar.io.format.Formats;
import pegbar.io.format.NumberedImages;
import pegbar.io.format.PageRef;
import pegbar.io.format.ParsedFile;
import pegbar.io.format.SniffedText;
import pegbar.io.image.ImageDecoders;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.syntax.SourceText;
import pegbar.model.atlas.Animation;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.Tag;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Page;
import pegbar.model.image.Turn;
import pegbar.model.pack.FrameImage;
import pegbar.model.pack.PackOptions;
import pegbar.model.pack.PackedLayout;
import pegbar.model.pack.PixelArt;
import pegbar.model.pack.PixelBlock;
import pegbar.model.work.Progress;

/** The frames of image files as an atlas of one page. The page exists only in memory. */
final class ImagesFile extends AtlasFile {
    private static final int DIGITS = 4;
    private static final PackOptions ONE_PAGE = new PackOptions(16_384, 2, 0, 0, false, false, true, true, 1);

    private final ImageFile sheet;
    private final boolean pixelArt;
    private final Map<Path, FileTime> otherFrames;

    private ImagesFile(
            SniffedText file, Atlas atlas, ImageFile sheet, boolean pixelArt, Map<Path, FileTime> otherFrames) {
        super(
                Formats.get(ImagesFormat.class),
                file,
                atlas,
                List.of(new PageRef(
                        String.valueOf(sheet.path().getFileName()), sheet.width(), sheet.height(), false, null)),
                List.of());
        this.sheet = sheet;
        this.pixelArt = pixelArt;
        this.otherFrames = otherFrames;
    }

    static Optional<ParsedFile> read(Path path, byte[] bytes, Supplier<CompanionFiles> near) {
        Frames frames = new Frames(path);
        if (ImageDecoders.mayBeAnimated(bytes)) {
            String name = Document.baseNameOf(path);
            ImageDecoders.frames(
                    path,
                    bytes,
                    (page, millis) -> frames.add(
                            FrameNames.stem(name) + FrameNames.padded(frames.images.size(), DIGITS), page, millis));
            // A GIF with one picture may still be one of some numbered frames.
            if (frames.images.size() > 1 || !isNumbered(path, near.get())) {
                return Optional.of(frames.toFile(bytes, name, ImageDecoders.playsOnce(bytes), Map.of()));
            }
        }
        CompanionFiles folder = near.get();
        return isNumbered(path, folder) ? Optional.of(readNumbered(path, bytes, folder)) : Optional.empty();
    }

    private static boolean isNumbered(Path path, CompanionFiles folder) {
        String name = String.valueOf(path.getFileName());
        return name.chars().anyMatch(Character::isDigit)
                && NumberedImages.among(folder.names("", 1)).contains(name);
    }

    private static ParsedFile readNumbered(Path path, byte[] bytes, CompanionFiles folder) {
        Frames frames = new Frames(path);
        Map<Path, FileTime> times = new LinkedHashMap<>();
        for (String name : NumberedImages.among(folder.names("", 1))) {
            Path file = path.resolveSibling(name);
            if (!file.equals(path)) {
                times.put(file.toAbsolutePath().normalize(), ImageFile.of(file).modified());
            }
            List<Page> pictures = new ArrayList<>();
            ImageDecoders.frames(file, file.equals(path) ? bytes : folder.bytes(name), (page, millis) -> {
                if (pictures.isEmpty()) pictures.add(page);
            });
            frames.add(NumberedImages.frameName(name), pictures.get(0), NumberedImages.millis(name));
        }
        return frames.toFile(bytes, folder.folderName(), false, times);
    }

    @Override
    public int startOf(int id) {
        return 0;
    }

    @Override
    public Set<AtlasAbility> abilities() {
        return EnumSet.of(AtlasAbility.TRIM, AtlasAbility.DURATIONS);
    }

    @Override
    public boolean isPixelArt(Atlas frames) {
        return pixelArt;
    }

    @Override
    public Optional<ImageFile> sheetInMemory() {
        return Optional.of(sheet);
    }

    @Override
    public Map<Path, FileTime> companionFiles() {
        return otherFrames;
    }

    @Override
    public String write(DocumentContent edited) {
        return requireUnchanged(edited, "the images of an animation; change them in a paint program");
    }

    /** Collects frames. Each is trimmed as it comes, and equal ones are held once. */
    private static final class Frames {
        private final Path path;
        private final List<FrameImage> images = new ArrayList<>();
        private final Map<PixelBlock, PixelBlock> blocks = new HashMap<>();
        private long pixels;

        Frames(Path path) {
            this.path = path;
        }

        void add(String name, Page page, int millis) {
            // One clear pixel stays round the art, so that smoothing fades its edges as in the whole image.
            FrameImage image = FrameImage.of(name, page).trimmed(1);
            if (!blocks.containsKey(image.block())) {
                pixels += (long) image.block().width() * image.block().height();
            }
            if (pixels > Limits.PIXELS / 2
                    || !ONE_PAGE.canFit(image.block().width(), image.block().height())) {
                throw tooLarge();
            }
            images.add(new FrameImage(
                    name,
                    blocks.computeIfAbsent(image.block(), Function.identity()),
                    image.left(),
                    image.top(),
                    image.width(),
                    image.height(),
                    FrameAttributes.NONE.withDuration(millis)));
            Limits.checkPackedFrames(images.size(), FilePosition.of(path.toString()));
        }

        /** Frames whose names are only numbers, and the frames of one file, make an animation called {@code title}. */
        ParsedFile toFile(byte[] bytes, String title, boolean once, Map<Path, FileTime> otherFrames) {
            PackedLayout layout = new PackedLayout(images, ONE_PAGE, Turn.NONE, false, Progress.NONE);
            if (layout.pages().size() > 1) throw tooLarge();
            Atlas atlas = new Atlas(layout.frames());
            List<Animation> animations = atlas.animations();
            if (otherFrames.isEmpty()
                    || (animations.size() == 1 && animations.get(0).name().matches("(?i)frames?"))) {
                atlas = atlas.withTags(
                        List.of(Tag.ofRange(-1, title, 0, images.size() - 1, Tag.DIRECTIONS.get(0), once ? 1 : 0)));
            }
            return new ImagesFile(
                    new SniffedText(SourceText.binary(path.toString(), bytes), title, null, null),
                    atlas,
                    ImageFile.ofNewFile(path, PngEncoder.encode(layout.paint(0))),
                    PixelArt.isLikely(images),
                    otherFrames);
        }

        private InputException tooLarge() {
            return new InputException(
                    ProblemCode.TOO_LARGE,
                    path,
                    "its frames are too large to open together; pack them to an atlas with several pages, and open that");
        }
    }
}
