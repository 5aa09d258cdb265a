package pegbar.io.ops.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.BundleAnimation;
import pegbar.io.format.Document;
import pegbar.io.format.EngineNeeds.AnimationFile;
import pegbar.io.format.GameplayScene;
import pegbar.io.format.PackedGameplay;
import pegbar.io.pack.FrameBundle;
import pegbar.io.pack.GameplayFile;
import pegbar.io.syntax.StrayBytes;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.FrameNames;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.ProblemCode;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.gameplay.Gameplay;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.pack.FrameImage;

/** Takes the boxes, events and movement numbers of packed characters to the game: in its scene, or in a file beside the atlas. */
public final class GameplayExport {
    private static final String LEFT_BEHIND =
            "boxes, events and movement are left behind, so pack each of these by itself";

    private final Path out;
    private final AtlasOutput format;
    private final Optional<GameplayScene> scene;
    private final ConversionLosses losses;
    private final WritePlan outputs;
    private final List<Source> sources = new ArrayList<>();

    /** A character's gameplay, with its baked frames and their pivot. */
    private record Source(String title, Gameplay gameplay, FrameBundle frames, Vec2 origin) {}

    GameplayExport(AtlasOutput format, Path out, ConversionLosses losses, WritePlan outputs) {
        this.out = out;
        this.format = format;
        this.losses = losses;
        this.outputs = outputs;
        scene = format.format().gameplayScene(out);
    }

    /** Whether a character's gameplay goes with its frames. If its last box was deleted, the game must learn that too. */
    boolean appliesTo(CharacterDef character, boolean isAtlas) {
        return applies(character, isAtlas, this::wasExportedBefore);
    }

    /** Whether a file that is packed by itself into a scene takes its gameplay there. */
    public static boolean goesInto(GameplayScene scene, Path out, OpenFile file) {
        return applies(file.character(null), file.document().format().isAtlas(), () -> scene.isHeldBy(out));
    }

    private static boolean applies(CharacterDef character, boolean isAtlas, BooleanSupplier wasExported) {
        return Gameplay.isStatedBy(character)
                || (!isAtlas && Gameplay.canBeHeldBy(character) && wasExported.getAsBoolean());
    }

    private boolean wasExportedBefore() {
        return scene.map(own -> own.isHeldBy(out)).orElseGet(() -> Files.isRegularFile(beside(GameplayFile.ENDING)));
    }

    /**
     * Adds a character, and returns the frames to pack for it. Their box is widened until the origin lies in its
     * middle, so that every engine's own flip mirrors the art about the feet.
     */
    FrameBundle add(String title, PlayableCharacter playable, FrameBundle baked) {
        if (baked.images().isEmpty()) return baked;
        FrameImage first = baked.images().get(0);
        Vec2 pivot = requireNonNull(first.attributes().pivot());
        int half = (int) Math.max(pivot.x(), first.width() - pivot.x());
        IntRect box = new IntRect((int) pivot.x() - half, 0, 2 * half, first.height());
        FrameBundle centred = baked.with(baked.images().stream()
                .map(image -> image.withBox(box))
                // A scene places its sprite itself, so its frames have no pivot to lose.
                .map(image -> scene.isPresent() ? image.with(image.attributes().withPivot(null)) : image)
                .toList());
        sources.add(new Source(title, Gameplay.of(playable), centred, new Vec2(half, pivot.y())));
        return centred;
    }

    /**
     * Plans the scene, if the output is one and has a character's gameplay to hold. Returns whether it did.
     *
     * @param inputs the frames of each input, before they were joined
     * @param packed the frames as they were packed
     * @param text what the output's writer has made of them
     */
    boolean writeScene(List<FrameBundle> inputs, FrameBundle packed, double scale, String text) {
        if (scene.isEmpty()) return false;
        if (sources.isEmpty() || inputs.size() > 1) {
            leaveBehind();
            return false;
        }
        PackedGameplay gameplay = tie(sources.get(0), inputs, packed, scale).orElseThrow();
        scene.get().files(out, text, gameplay).forEach(this::putMerged);
        return true;
    }

    /** Plans a gameplay file for each character, unless the output is a scene. */
    void writeBesideAtlas(List<FrameBundle> inputs, FrameBundle packed, double scale) {
        if (scene.isPresent()) return;
        if (sources.isEmpty() || inputs.size() > 1) checkEarlierExport();
        Set<String> titles = new HashSet<>();
        for (Source source : sources) {
            String title = FrameNames.uniqueName(source.title.replaceFirst("\\.character$", ""), titles);
            titles.add(title);
            tie(source, inputs, packed, scale)
                    .ifPresentOrElse(
                            gameplay -> writeFile(gameplay, inputs.size() == 1 ? "" : "." + title),
                            () -> losses.add(LEFT_BEHIND, source.title));
        }
        AnimationFile engine = format.needs().animationFile();
        if (engine != null && !sources.isEmpty()) {
            engine.gameplayLoader(beside(".gameplay")).forEach(this::putMerged);
        }
    }

    /** A script that exists is the user's and keeps its bytes, so it is not among the files that are replaced. */
    private void putMerged(Path file, byte[] bytes) {
        outputs.putMerged(file, bytes);
        if (Files.isRegularFile(file) && Arrays.equals(bytes, Limits.read(file, Limits.TEXT_BYTES))) {
            outputs.markAsOnlyAddedTo(file);
        }
    }

    /** Finds a character's frames in the atlas. Empty if they share their box with other art, and so lost their origin. */
    private static Optional<PackedGameplay> tie(
            Source source, List<FrameBundle> inputs, FrameBundle packed, double scale) {
        int first = inputs.stream()
                .takeWhile(input -> !input.equals(source.frames))
                .mapToInt(input -> input.animations().size())
                .sum();
        List<BundleAnimation> own = packed.listedAnimations()
                .subList(first, first + source.gameplay.animations().size());
        FrameImage frame = packed.images().get(own.get(0).pieces().get(0));
        Vec2 pivot = frame.attributes().pivot();
        if (pivot == null && inputs.size() > 1) return Optional.empty();
        return Optional.of(new PackedGameplay(
                source.gameplay,
                own.stream().map(run -> namesOf(run, packed)).toList(),
                new Vec2(frame.width(), frame.height()),
                pivot == null ? source.origin.times(scale) : pivot,
                source.gameplay.scale() / scale));
    }

    /** Names the characters whose gameplay cannot go with an atlas that holds other art too. */
    void leaveBehind() {
        sources.forEach(source -> losses.add(LEFT_BEHIND, source.title));
        checkEarlierExport();
    }

    /** New frames without gameplay would leave the boxes of an earlier export on the wrong pictures. */
    private void checkEarlierExport() {
        if (!wasExportedBefore()) return;
        if (scene.isPresent()) {
            throw new InputException(
                    ProblemCode.CANNOT_HOLD,
                    out,
                    "it has the boxes and events of a Pegbar character, which would not fit these frames, so it was not"
                            + " replaced; export that character by itself, or choose another name");
        }
        losses.add(
                "these boxes and events stay as they are, so export their character again if its frames have changed",
                String.valueOf(beside(GameplayFile.ENDING).getFileName()));
    }

    private void writeFile(PackedGameplay gameplay, String infix) {
        Path file = beside(infix + GameplayFile.ENDING);
        String text = GameplayFile.text(gameplay, String.valueOf(out.getFileName()));
        StrayBytes.refuseIfPresent(text, file.toString());
        outputs.put(file, text.getBytes(UTF_8));
    }

    private static PackedGameplay.NamedFrames namesOf(BundleAnimation run, FrameBundle packed) {
        return new PackedGameplay.NamedFrames(
                run.name(),
                run.pieces().stream()
                        .map(piece -> packed.images().get(piece).name())
                        .toList());
    }

    private Path beside(String ending) {
        return out.resolveSibling(Document.baseNameOf(out) + ending);
    }
}
