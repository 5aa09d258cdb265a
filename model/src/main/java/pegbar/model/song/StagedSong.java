package pegbar.model.song;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import pegbar.model.character.DefaultStages;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageMoment;

/** A song performed on a stage: the characters' poses and the camera, for any moment. Any thread. */
public final class StagedSong {
    private final Chart chart;
    private final StageDef stage;
    private final Map<Role, PlayableCharacter> cast = new LinkedHashMap<>();
    private final Performance performance;
    private final SongCamera camera;

    /**
     * Works out the whole song. A role that is left out of the cast, or whose place on the stage is hidden, is not performed.
     *
     * @param until the time up to which the characters dance
     */
    public StagedSong(Chart chart, StageDef stage, Map<Role, PlayableCharacter> characters, long until) {
        this.chart = chart;
        this.stage = stage;
        boolean girlfriendReplaced = characters.entrySet().stream()
                .anyMatch(entry -> stage.takesGirlfriendsPlace(
                        entry.getKey().side(), entry.getValue().character().fileName()));
        Map<Role, PlayableCharacter> staged = new HashMap<>();
        characters.keySet().stream()
                .sorted(Comparator.comparingInt(Role::line).thenComparingInt(Role::place))
                .forEach(role -> {
                    PlayableCharacter character =
                            Objects.requireNonNull(characters.get(role)).withSide(role.side());
                    if (StageActor.cameraSlot(stage, character).look().visible()
                            && !(girlfriendReplaced && role.side() == StageSide.GIRLFRIEND)) {
                        cast.put(role, character);
                        staged.put(role, StageActor.asStaged(stage, character));
                    }
                });
        performance = new Performance(chart, staged, until);
        List<Vec2> targets = IntStream.range(0, chart.lines().size())
                .mapToObj(this::cameraTarget)
                .toList();
        camera = new SongCamera(
                chart,
                new SongCamera.Setup(
                        targets::get, stage.zoom(), stage.cameraSpeed(), Optional.ofNullable(stage.startCamera())));
    }

    public Performance performance() {
        return performance;
    }

    public SongCamera camera() {
        return camera;
    }

    /** What the stage shows at a time. {@code pages} gives the images of each role's character. */
    public StageMoment at(long time, Function<Role, IntFunction<Optional<Page>>> pages) {
        List<StageActor> actors = new ArrayList<>();
        cast.forEach((role, character) -> performance
                .clipAt(role, time)
                .or(() -> character.referenceClip().map(clip -> new PlayingClip(clip, 0)))
                .ifPresent(playing -> actors.add(new StageActor(
                        character, playing.clip(), playing.frameIndex(), role.place(), pages.apply(role)))));
        CameraState view = camera.at(time);
        return new StageMoment(new StageCamera(view.centre(), view.zoom()), time, chart.tempo(), actors);
    }

    /** The mean of the targets of a line's characters. Without any, it is about where a usual character's would be. */
    private Vec2 cameraTarget(int line) {
        List<Vec2> targets = cast.entrySet().stream()
                .filter(entry -> entry.getKey().line() == line)
                .map(entry -> StageActor.cameraTarget(
                        stage, entry.getValue(), entry.getKey().place()))
                .toList();
        if (!targets.isEmpty()) {
            return targets.stream().reduce(Vec2.ZERO, Vec2::plus).times(1.0 / targets.size());
        }
        StageSide side = chart.lines().get(line).side();
        Vec2 moved =
                stage.slot(side).position().minus(stage.engine().characters().stagePoint(side));
        return DefaultStages.floorPoint(side).plus(moved).minus(new Vec2(0, StageCamera.HEIGHT / 2.0));
    }
}
