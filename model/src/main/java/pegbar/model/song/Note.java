package pegbar.model.song;

import pegbar.model.character.ClipNames;

/**
 * One arrow of a chart. Times are ticks.
 *
 * @param length how long it is sustained
 * @param direction 0 to 3, for left, down, up and right
 * @param line the strum line that shows it
 * @param singer the strum line whose characters sing it
 * @param suffix what is added to the pose's name, such as {@code -alt}
 */
public record Note(long time, long length, int direction, int line, int singer, String suffix, Kind kind) {
    /** What the singer does when the note is hit. */
    public enum Kind {
        SUNG,
        /** The singer does not move. */
        SILENT,
        /** The singer plays {@code hey}, if it has that clip. */
        HEY
    }

    /** The name of the plain pose, such as {@code singLEFT}. */
    public String pose() {
        return ClipNames.SING.get(direction);
    }
}
