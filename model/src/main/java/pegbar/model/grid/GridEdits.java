package pegbar.model.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.edit.Edit;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/** Edits of grid characters. */
public final class GridEdits {
    private static final int FACINGS = 4;

    private GridEdits() {}

    /** Makes a clip of a block of cells, given in columns and rows. One of several rows is taken as the four facings. */
    public static Edit<CharacterDef> cover(int clipId, IntRect block) {
        return new Edit<>(
                "Choose cells",
                character -> character
                        .with(Role.COLUMNS, Value.of(Math.max(character.fields().count(Role.COLUMNS), block.right())))
                        .withClip(clipId, clip -> covering(clip, block)));
    }

    /** Gives a character Walk, Run and Jump on a sheet: from LPC's own rows, or else from its first three blocks. */
    public static CharacterDef onSheet(CharacterDef blank, Page page, Cells cells) {
        Optional<Lpc> lpc =
                Lpc.of(page.width(), page.height()).filter(layout -> cells.equals(new Cells(Lpc.CELL, Lpc.CELL, 0, 0)));
        int rows = cells.rows(page) % FACINGS == 0 ? FACINGS : 1;
        List<IntRect> found = IntStream.range(0, cells.rows(page) / rows)
                .mapToObj(block -> new IntRect(0, block * rows, cells.filled(page, block * rows), rows))
                .filter(block -> !block.isEmpty())
                .limit(3)
                .toList();
        List<String> names = blank.engine().usualClipNames();
        List<Clip> clips = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            // A classic sheet has no run or jump: its walk stands in for one, and its spellcast for the other.
            IntRect block = lpc.flatMap(layout -> layout.block(name.toLowerCase(Locale.ROOT))
                            .or(() -> layout.block(name.equals("Run") ? "walk" : "spellcast")))
                    .map(own -> new IntRect(0, own.row(), own.frames(), own.rows()))
                    .orElse(found.isEmpty() ? new IntRect(0, 0, 1, 1) : found.get(i < found.size() ? i : 0));
            clips.add(covering(new Clip(-1 - i, Fields.fresh(blank.clipSpecs())), block)
                    .with(Role.NAME, Value.of(name))
                    .with(Role.FRAME_TIME, Value.of(name.equals("Run") ? 0.08 : 0.1)));
        }
        return blank.with(Role.TILE_SIZE, Value.of(cells.side()))
                .with(Role.COLUMNS, Value.of(cells.columns(page)))
                .withClips(clips);
    }

    /** Adds an Idle or an Attack: on LPC's own rows if the sheet has them, or else on the last clip's. */
    public static Edit<CharacterDef> addMove(String name, Optional<Lpc> layout) {
        return new Edit<>("Add " + name, character -> {
            boolean idle = name.equals("Idle");
            Clip model = character.clips().isEmpty()
                    ? new Clip(0, Fields.fresh(character.clipSpecs()))
                    : character.clips().get(character.clips().size() - 1);
            IntRect block = layout.flatMap(lpc -> lpc.block(idle ? "idle" : "slash"))
                    .map(own -> new IntRect(0, own.row(), own.frames(), own.rows()))
                    .orElse(block(model));
            Clip clip = covering(new Clip(character.nextClipId(), model.fields()), block)
                    .with(Role.NAME, Value.of(name))
                    .with(Role.FRAME_TIME, Value.of(idle ? 0.4 : 0.08));
            return character.withClips(
                    Stream.concat(character.clips().stream(), Stream.of(clip)).toList());
        });
    }

    /** The columns and rows that a clip covers. */
    public static IntRect block(Clip clip) {
        Fields fields = clip.fields();
        return new IntRect(
                fields.count(Role.START_COLUMN),
                fields.count(Role.START_ROW),
                fields.count(Role.FRAME_COUNT),
                clip.isDirectional() ? FACINGS : 1);
    }

    /** A clip on a block of cells, given in columns and rows. */
    public static Clip covering(Clip clip, IntRect block) {
        return clip.with(Role.START_ROW, Value.of(block.y()))
                .with(Role.START_COLUMN, Value.of(block.x()))
                .with(Role.FRAME_COUNT, Value.of(block.width()))
                .with(Role.DIRECTIONAL, Value.of(block.height() > 1));
    }
}
