package pegbar.model.song;

import java.util.List;
import pegbar.model.character.StageSide;

/** One row of arrows in a chart, with the ids of the characters that sing it. */
public record StrumLine(StageSide side, List<String> characters) {
    public StrumLine {
        characters = List.copyOf(characters);
    }
}
