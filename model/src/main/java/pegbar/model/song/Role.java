package pegbar.model.song;

import pegbar.model.character.StageSide;

/**
 * One character that a chart names.
 *
 * @param line the index of its strum line
 * @param place its position among the characters of that line, from 0
 * @param character the id that the chart gives
 */
public record Role(int line, int place, StageSide side, String character) {}
