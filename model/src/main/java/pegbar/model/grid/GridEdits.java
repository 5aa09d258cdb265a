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
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/** Creates the edits for characters whose sheets are grids. */
public final class GridEdits {
    private static final int FACINGS = 4;

    private GridEdits() {}

    /**
     * Makes a clip play a block of cells, given in columns and rows. A block with several rows is treated as the four
     * facings.
     */
    public static Edit<CharacterDef> assignCells(int clipId, IntRect block) {
        return new Edit<>(
                "Choose cells",
                character -> character
                        .with(
                                FieldRole.COLUMNS,
                                FieldValue.of(Math.max(character.fields().count(FieldRole.COLUMNS), block.right())))
                        .withClip(clipId, clip -> withCellBlock(clip, block)));
    }

    /**
     * Adds Walk, Run and Jump clips to a character. They use LPC's own rows, or else the sheet's first three blocks.
     */
    public static CharacterDef withDefaultClips(CharacterDef blank, Page page, CellLayout cells) {
        Optional<LpcLayout> lpc = LpcLayout.of(page.width(), page.height())
                .filter(layout -> cells.equals(new CellLayout(LpcLayout.CELL, LpcLayout.CELL, 0, 0)));
        int rows = cells.rows(page) % FACINGS == 0 ? FACINGS : 1;
        List<IntRect> found = IntStream.range(0, cells.rows(page) / rows)
                .mapToObj(block -> new IntRect(0, block * rows, cells.filledCellCount(page, block * rows), rows))
                .filter(block -> !block.isEmpty())
                .limit(3)
                .toList();
        List<String> names = blank.engine().usualClipNames();
        List<Clip> clips = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            // A classic sheet has no run or jump, so its walk is used for the run, and its spellcast for the jump.
            IntRect block = lpc.flatMap(layout -> layout.block(name.toLowerCase(Locale.ROOT))
                            .or(() -> layout.block(name.equals("Run") ? "walk" : "spellcast")))
                    .map(own -> new IntRect(0, own.row(), own.frames(), own.rows()))
                    .orElse(found.isEmpty() ? new IntRect(0, 0, 1, 1) : found.get(i < found.size() ? i : 0));
            clips.add(withCellBlock(new Clip(-1 - i, Fields.withDefaults(blank.clipSpecs())), block)
                    .with(FieldRole.NAME, FieldValue.of(name))
                    .with(FieldRole.FRAME_TIME, FieldValue.of(name.equals("Run") ? 0.08 : 0.1)));
        }
        return blank.with(FieldRole.TILE_SIZE, FieldValue.of(cells.side()))
                .with(FieldRole.COLUMNS, FieldValue.of(cells.columns(page)))
                .withClips(clips);
    }

    /** Adds an Idle or an Attack clip. It uses LPC's own rows if the sheet has them, or else the last clip's rows. */
    public static Edit<CharacterDef> addMove(String name, Optional<LpcLayout> layout) {
        return new Edit<>("Add " + name, character -> {
            boolean idle = name.equals("Idle");
            Clip model = character.clips().isEmpty()
                    ? new Clip(0, Fields.withDefaults(character.clipSpecs()))
                    : character.clips().get(character.clips().size() - 1);
            IntRect block = layout.flatMap(lpc -> lpc.block(idle ? "idle" : "slash"))
                    .map(own -> new IntRect(0, own.row(), own.frames(), own.rows()))
                    .orElse(cellBlockOf(model));
            Clip clip = withCellBlock(new Clip(character.nextClipId(), model.fields()), block)
                    .with(FieldRole.NAME, FieldValue.of(name))
                    .with(FieldRole.FRAME_TIME, FieldValue.of(idle ? 0.4 : 0.08));
            return character.withClips(
                    Stream.concat(character.clips().stream(), Stream.of(clip)).toList());
        });
    }

    /** Returns the columns and rows that a clip covers. */
    public static IntRect cellBlockOf(Clip clip) {
        Fields fields = clip.fields();
        return new IntRect(
                fields.count(FieldRole.START_COLUMN),
                fields.count(FieldRole.START_ROW),
                fields.count(FieldRole.FRAME_COUNT),
                clip.isDirectional() ? FACINGS : 1);
    }

    /** Returns the clip changed to play a block of cells, given in columns and rows. */
    public static Clip withCellBlock(Clip clip, IntRect block) {
        return clip.with(FieldRole.START_ROW, FieldValue.of(block.y()))
                .with(FieldRole.START_COLUMN, FieldValue.of(block.x()))
                .with(FieldRole.FRAME_COUNT, FieldValue.of(block.width()))
                .with(FieldRole.DIRECTIONAL, FieldValue.of(block.height() > 1));
    }
}
