package pegbar.io.ops.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pegbar.io.InputException;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.format.EngineNeeds.AnimationFile;
import pegbar.io.pack.FrameBundle;
import pegbar.io.pack.PhaserTags;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.SplitLayers;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.pack.FrameImage;

/** Meets the {@link pegbar.io.format.EngineNeeds} of one output file. */
record EngineFiles(AtlasOutput format, Path out, ConversionLosses losses) {
    /** Names the rotated frames, if an engine that reads the output cannot show them. */
    static void reportRotation(AtlasOutput format, List<Frame> frames, ConversionLosses losses) {
        String engine = format.needs().withoutRotation();
        if (engine == null) return;
        String loss = engine + " cannot show rotated frames, so pack without rotation if your game uses " + engine;
        frames.stream().filter(Frame::isRotated).forEach(frame -> losses.add(loss, frame.name()));
    }

    /** Whether to name the frames by their positions. An atlas that is replaced keeps the kind of keys that it has. */
    boolean usesPositionKeys() {
        if (format.animations() != AtlasOutput.Animations.TAG_RANGES) return false;
        return replacedAtlas()
                .map(PhaserTags::hasPositionKeys)
                .orElse(format.needs().positionKeys());
    }

    /** Whether an atlas has tags that must be written out for Phaser. Layers that are split keep their names and tags. */
    boolean needsOtherTags(Atlas atlas) {
        return format.needs().positionKeys()
                && usesPositionKeys()
                && SplitLayers.of(atlas).isEmpty()
                && !PhaserTags.misplayed(atlas).isEmpty();
    }

    private Optional<Atlas> replacedAtlas() {
        if (!Files.isRegularFile(out)) return Optional.empty();
        try {
            return Optional.of(Document.read(out))
                    .filter(document -> document.format() == format.format())
                    .map(Document::atlas);
        } catch (InputException e) {
            // A file that cannot be read has no keys to keep.
            return Optional.empty();
        }
    }

    /** Says so if the output was asked to suit Phaser, but has to keep other keys. */
    void reportKeys(List<Frame> frames) {
        if (format.needs().positionKeys() && !PhaserTags.hasPositionKeys(new Atlas(frames))) {
            losses.add(
                    "the frames keep their names, by which Phaser finds no animations, so pack to a new file or to a Phaser multi-atlas if your game uses Phaser",
                    String.valueOf(out.getFileName()));
        }
    }

    /** Where the animations of an atlas go, if the output has a file for them. */
    Optional<Path> animationPath(Path atlas) {
        return Optional.ofNullable(format.needs().animationFile())
                .map(file -> atlas.resolveSibling(Document.baseNameOf(atlas) + file.fileEnding()));
    }

    /** The animation file for some frames. If there is one already, what the user has tuned in it stays. */
    Optional<byte[]> animations(FrameBundle bundle) {
        AnimationFile file = format.needs().animationFile();
        if (file == null) return Optional.empty();
        List<String> names = bundle.images().stream().map(FrameImage::name).toList();
        String key = Document.baseNameOf(out);
        return animationPath(out)
                .map(path -> Files.isRegularFile(path)
                        ? file.update(path, key, bundle.animations(), names)
                        : file.write(key, bundle.animations(), names).getBytes(UTF_8));
    }

    /** The animation file for a copy of an atlas. The atlas's own animation file is copied, if it has one. */
    Optional<byte[]> animationsOfCopy(Path source, FrameBundle bundle) {
        AnimationFile file = format.needs().animationFile();
        if (file == null) return Optional.empty();
        return animationPath(source)
                .filter(Files::isRegularFile)
                .map(own -> file.withKey(own, Document.baseNameOf(source), Document.baseNameOf(out)))
                .or(() -> animations(bundle));
    }
}
