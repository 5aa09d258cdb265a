package pegbar.model.character;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.SquareTileGrid;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;

/**
 * A Bevy game that reads {@code characters.ron}. A clip is a row of a grid, and each frame is drawn around its centre.
 */
record BevyEngine(@Nullable List<String> declaredNames) implements StagelessEngine {
    /**
     * In seconds. The game advances at most one frame in a tick, so a frame lasts this long if {@code frame_time} is
     * not positive.
     */
    private static final double TICK = 1.0 / 60;

    private static final Set<String> PLAYED_ONCE = Set.of("Jump", "Attack");

    @Override
    public String name() {
        return "Bevy";
    }

    @Override
    public Optional<SquareTileGrid> grid(CharacterDef character) {
        long lastRow = character.clips().stream()
                .mapToLong(clip -> row(clip, Facing.RIGHT))
                .max()
                .orElse(0);
        return Optional.of(new SquareTileGrid(
                character.fields().count(FieldRole.TILE_SIZE),
                character.fields().count(FieldRole.COLUMNS),
                (int) Math.min(Integer.MAX_VALUE, lastRow + 1)));
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        SquareTileGrid grid = grid(character).orElseThrow();
        long first = row(clip, facing) * grid.columns() + clip.fields().count(FieldRole.START_COLUMN);
        int count = Math.min(clip.fields().count(FieldRole.FRAME_COUNT), Timeline.MAX_FRAMES);
        double seconds = clip.fields().number(FieldRole.FRAME_TIME);
        return Timeline.ofEqualDurations(
                LongStream.range(first, first + count).mapToObj(grid::cell).toList(),
                seconds > 0 ? seconds : TICK,
                !PLAYED_ONCE.contains(clip.name()));
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        return (index, frame) -> new Matrix3x2d()
                .translation(-frame.box().width() / 2, -frame.box().height() / 2);
    }

    @Override
    public boolean isStrict() {
        return true;
    }

    @Override
    public Filter filter(CharacterDef character) {
        return Filter.NEAREST;
    }

    @Override
    public List<String> usualClipNames() {
        return List.of("Walk", "Run", "Jump");
    }

    @Override
    public Optional<List<String>> declaredClipNames() {
        return Optional.ofNullable(declaredNames);
    }

    private static long row(Clip clip, Facing facing) {
        return (long) clip.fields().count(FieldRole.START_ROW) + (clip.isDirectional() ? facing.rowOffset() : 0);
    }
}
