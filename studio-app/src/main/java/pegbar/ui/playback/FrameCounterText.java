package pegbar.ui.playback;

/** Names a frame by its number, which starts at 0 as on the timeline and in the game, and by its place in the count. */
final class FrameCounterText {
    private FrameCounterText() {}

    /** Returns a text such as "frame 13 (14th of 14)". */
    static String of(int index, int count) {
        int place = index + 1;
        String ending = place % 100 / 10 == 1
                ? "th"
                : switch (place % 10) {
                    case 1 -> "st";
                    case 2 -> "nd";
                    case 3 -> "rd";
                    default -> "th";
                };
        return "frame " + index + " (" + place + ending + " of " + count + ")";
    }
}
