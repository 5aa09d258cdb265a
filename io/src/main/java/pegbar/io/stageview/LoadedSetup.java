package pegbar.io.stageview;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.document.DocumentKind;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.lua.LuaSong;
import pegbar.io.song.ChartFile;
import pegbar.io.song.ChartFiles;
import pegbar.io.stage.OpenStage;
import pegbar.io.stage.StageDocument;
import pegbar.io.stage.StageFiles;
import pegbar.model.character.DefaultStages;
import pegbar.model.character.StageSide;
import pegbar.model.check.Problem;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;
import pegbar.model.song.Chart;
import pegbar.model.song.Role;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.ScriptedPlacement;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageProp;
import pegbar.model.stage.StageSlot;

/**
 * A {@link StageSetup} whose files have been read. It holds no pixels and no sound.
 *
 * @param savedStage the stage's file as it was last read or saved; null for the engine's default stage, and for a stage that has only a script
 * @param failures a sentence for each chosen file that could not be read
 */
public record LoadedSetup(
        StageSetup setup,
        OpenStage openStage,
        @Nullable SavedDocument<StageDocument> savedStage,
        Map<StageSide, CastMember> cast,
        @Nullable ChartFile chart,
        List<String> failures) {

    /**
     * Reads a setup's files. One that cannot be read is left out, and is named in {@link #failures}.
     *
     * @param saved the files that are being edited, as they were last read or saved
     * @param edited the same files with their unsaved edits
     */
    public static LoadedSetup load(
            StageSetup setup,
            StageEngine engine,
            Map<Path, SavedDocument<?>> saved,
            Map<Path, Object> edited,
            FileCache cache) {
        List<String> failures = new ArrayList<>();
        ChartFile chart = read(setup.chart(), file -> ChartFiles.read(file, setup.difficulty()), failures)
                .orElse(null);
        Map<StageSide, String> ids = new EnumMap<>(StageSide.class);
        setup.cast().forEach((side, file) -> ids.put(side, ModContents.idOf(file)));
        LuaSong song = LuaSong.of(chart == null ? null : chart.chart(), ids);
        Path chosen = setup.stage();
        boolean isScript = chosen != null && StageFiles.isScript(chosen);
        SavedDocument<StageDocument> stageFile = read(
                        isScript ? null : chosen, file -> contents(DocumentKinds.STAGE, file, saved), failures)
                .orElse(null);
        OpenStage stage = stageFile != null
                ? OpenStage.load(stageFile.path(), current(stageFile, edited), song, cache)
                : read(isScript ? chosen : null, file -> OpenStage.open(file, song, cache), failures)
                        .orElseGet(() -> OpenStage.empty("", engine));
        Map<StageSide, CastMember> cast = new EnumMap<>(StageSide.class);
        for (StageSide side : StageSide.values()) {
            read(setup.cast().get(side), file -> contents(DocumentKinds.ANIMATION, file, saved), failures)
                    .ifPresent(file -> cast.put(side, CastMember.load(side, file, current(file, edited), cache)));
        }

        return new LoadedSetup(setup, stage, stageFile, cast, chart, List.copyOf(failures));
    }

    private static <T> Optional<T> read(@Nullable Path file, Function<Path, T> reader, List<String> failures) {
        try {
            return Optional.ofNullable(file).map(reader);
        } catch (InputException e) {
            failures.add(describe(e.problem()));
            return Optional.empty();
        }
    }

    private static <D> SavedDocument<D> contents(DocumentKind<D> kind, Path file, Map<Path, SavedDocument<?>> saved) {
        SavedDocument<?> known = saved.get(file);
        return known == null ? SavedDocument.read(kind, file) : known.as(kind);
    }

    private static <D> D current(SavedDocument<D> file, Map<Path, ?> edited) {
        return file.kind().type().cast(Objects.requireNonNullElse(edited.get(file.path()), file.document()));
    }

    /** The same files with the documents that are being edited. This reads nothing. */
    public LoadedSetup with(Map<Path, ?> edited) {
        Map<Path, Document> animations = new HashMap<>();
        edited.forEach((file, document) -> {
            if (document instanceof Document animation) animations.put(file, animation);
        });
        Map<StageSide, CastMember> now = new EnumMap<>(StageSide.class);
        cast.forEach((side, member) -> now.put(side, member.with(animations)));
        return new LoadedSetup(
                setup,
                savedStage == null ? openStage : openStage.with(current(savedStage, edited)),
                savedStage,
                now,
                chart,
                failures);
    }

    /** Whether two versions name the same sheets, icons and prop images. If they do not, the setup must be loaded again. */
    public boolean namesSameArtAs(LoadedSetup other) {
        return artNames().equals(other.artNames());
    }

    private List<Object> artNames() {
        return List.of(
                stage().props().stream()
                        .map(StageProp::art)
                        .filter(art -> !(art instanceof PropArt.Solid))
                        .collect(Collectors.toSet()),
                cast.values().stream()
                        .map(member -> List.of(
                                member.document().sheets(member.character()),
                                member.character().fields().text(FieldRole.ICON)))
                        .toList());
    }

    /** The stage, with the props that its script makes. */
    public StageDef stage() {
        return openStage.stage();
    }

    public Optional<CastMember> member(StageSide side) {
        return Optional.ofNullable(cast.get(side));
    }

    /** The point that the camera looks at while the character on a side sings. For an empty side it is above that side's floor. */
    public Vec2 cameraTarget(StageSide side) {
        return member(side)
                .map(member -> StageActor.cameraTarget(stage(), member.playable(), 0))
                .orElseGet(() -> usualFloorPoint(side).minus(new Vec2(0, StageCamera.HEIGHT / 2.0)));
    }

    /** Whether the stage's script decides where an item is, so that a change in the stage's file would have no effect. */
    public boolean isPlacedByScript(StageItem item) {
        return openStage
                .document()
                .stage()
                .item(item.id())
                .filter(inFile -> inFile.position().equals(item.position()))
                .isEmpty();
    }

    /** Whether the stage's script decides a slot's camera offset. */
    public boolean isAimedByScript(StageSlot slot) {
        return openStage.document().stage().slots().stream()
                .noneMatch(inFile ->
                        inFile.id().equals(slot.id()) && inFile.cameraOffset().equals(slot.cameraOffset()));
    }

    /** Where the feet of the character on a side would be on the engine's default stage, moved with this stage's point. */
    public Vec2 usualFloorPoint(StageSide side) {
        return DefaultStages.floorPoint(side)
                .plus(stage().slot(side).position())
                .minus(stage().engine().characters().stagePoint(side));
    }

    public Set<ImageFile> images() {
        Set<ImageFile> images = new HashSet<>(openStage.images());
        for (CastMember member : cast.values()) {
            images.addAll(member.sheets().images());
            images.addAll(member.icon().images());
        }
        return images;
    }

    /** Every file that was read or looked for, apart from the sound. */
    public Set<Path> files() {
        Set<Path> files = new HashSet<>(openStage.files());
        setup.files().forEach(files::add);
        for (CastMember member : cast.values()) {
            Stream.of(
                            member.sheets().files(),
                            member.sheets().missingFiles(),
                            member.icon().files())
                    .forEach(files::addAll);
        }
        if (chart != null) files.addAll(chart.sources());
        return files;
    }

    /** What the game shows here and Pegbar does not, each as a sentence. */
    public List<String> leftOut(ModContents mod) {
        List<String> notes = new ArrayList<>(failures);
        if (setup.stage() == null) {
            notes.add("No stage is chosen, so there is no scenery. The points and the zoom are the engine's defaults.");
        }
        notes.addAll(stage().leftOut());
        for (CastMember member : cast.values()) {
            if (!member.sheets().complete()
                    || member.sheets().images().size() < member.sheets().pages().size()) {
                notes.add(describeMissingArt(member));
            }
            if (member.side() != StageSide.GIRLFRIEND
                    && member.icon().layout() != null
                    && member.icon().image() == null) {
                notes.add("A grey disc stands for the " + member.side().id() + "'s health icon, which was not found."
                        + " If the base game has it, add the game's folder as an asset root.");
            }
            notes.addAll(describeScripted(member));
            if (!StageActor.cameraSlot(stage(), member.playable()).look().visible()) {
                notes.add("This stage hides the " + member.side().id() + ".");
            }
        }
        if (chart != null) notes.addAll(leftOutOf(chart.chart(), mod));
        if (chart != null && !chart.leftOut().isEmpty()) {
            notes.add("These events of the song are not played: " + String.join(", ", chart.leftOut()) + ".");
        }
        return notes.stream().distinct().toList();
    }

    private List<String> describeScripted(CastMember member) {
        ScriptedPlacement scripted = stage().slotFor(member.side(), member.id()).scripted();
        String start = "The stage's script replaces the " + member.side().id() + "'s own ";
        List<String> notes = new ArrayList<>();
        if (scripted.fixesX() || scripted.fixesY()) {
            notes.add(start + (scripted.fixesX() == scripted.fixesY() ? "" : scripted.fixesX() ? "x " : "y ")
                    + "position.");
        }
        if (scripted.scale() != 0) notes.add(start + "scale.");
        return notes;
    }

    private static String describeMissingArt(CastMember member) {
        return member.sheets().missingFiles().stream()
                .findFirst()
                .map(file -> "The " + member.side().id() + ", \"" + member.id() + "\", lacks " + file.getFileName()
                        + ". If the base game has it, add the game's folder as an asset root.")
                .orElseGet(() ->
                        describe(member.sheets().incompleteError(member.file()).problem()));
    }

    private List<String> leftOutOf(Chart song, ModContents mod) {
        List<String> notes = new ArrayList<>();
        if (!song.stage().isEmpty() && mod.stageNamed(song.stage()).isEmpty()) {
            notes.add("The song's stage, \"" + song.stage() + "\", is not in this mod.");
        }
        for (Role role : song.roles()) {
            if (role.character().isEmpty() || !stage().slot(role.side()).look().visible()) continue;
            if (!song.role(role.side()).equals(Optional.of(role))) {
                notes.add("The song also has \"" + role.character() + "\". Only one character is shown on each side.");
            } else if (mod.characterNamed(role.character()).isEmpty()) {
                notes.add("The song's " + role.side().id() + ", \"" + role.character() + "\", is not in this mod.");
            }
        }
        return notes;
    }

    /** A problem with the name of its file, without the folders. */
    private static String describe(Problem problem) {
        return new File(problem.place().file()).getName() + ": " + problem.message() + ".";
    }
}
