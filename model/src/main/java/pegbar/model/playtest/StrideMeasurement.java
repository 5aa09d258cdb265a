package pegbar.model.playtest;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/**
 * Measures how far the planted foot travels back from frame to frame, from the lowest rows of a side view.
 *
 * @param steps for each frame, the travel to the next frame in world units; NaN where no foot is on the ground in
 *     both
 * @param contacts for each frame, the x of the planted foot; NaN where there is none
 * @param groundY the y of the ground
 * @param typicalStep the mean of the measured steps
 */
public record StrideMeasurement(List<Double> steps, List<Double> contacts, double groundY, double typicalStep) {
    /** Shadows and soft edges are fainter than this. */
    private static final int SOLID = 200;

    /** Two colours that differ by this much count fully against a match. Half as much counts for neither side. */
    private static final double OTHER_COLOUR = 64;

    private static final int MOST_FRAMES = 240;

    /** Larger art is sampled more coarsely, so that it is this many texels wide and high at most. */
    private static final int MOST_TEXELS = 384;

    /** The rows that count as touching the ground, as a share of the height. */
    private static final double GROUND_ROWS = 0.045;

    /** The rows that show a foot, as a share of the height. */
    private static final double FOOT_ROWS = 0.08;

    /** A staff or the tip of a wing is narrower than this share of the height, and a sole is wider. */
    private static final double SOLE_WIDTH = 0.06;

    /** A foot was recognised if its best match scores this share of a square that is as high as the foot. */
    private static final double CLEAR_MATCH = 0.6;

    /** A match that scores less than this share of the animation's best match is chance. */
    private static final double WEAK_MATCH = 0.2;

    /** A foot that was found again in the next frame, {@code back} columns further back. */
    private record Match(double score, int back, double column) {}

    /** The rows of one frame that show its feet, with one more row above and below, and the columns on the ground. */
    private static final class FootPixels {
        private final int[][] rows;
        private final boolean[] onGround;

        FootPixels(IntBinaryOperator picture, int width, int ground, int footRows, int groundRows) {
            rows = new int[footRows + 2][width];
            onGround = new boolean[width];
            for (int row = 0; row < rows.length; row++) {
                for (int x = 0; x < width; x++) {
                    rows[row][x] = picture.applyAsInt(x, ground - footRows + row);
                    onGround[x] |= rows[row][x] != 0 && row <= footRows && row > footRows - groundRows;
                }
            }
        }

        /**
         * Finds the run of columns that looks most alike in the next frame. Only one run counts, because the other foot
         * moves the other way. A foot that rolls from heel to toe may be one row higher or lower.
         */
        Match bestMatch(FootPixels next) {
            Match best = new Match(0, 0, 0);
            for (int back = 0; back <= onGround.length / 4; back++) {
                for (int down : new int[] {0, -1, 1}) {
                    double score = 0;
                    int start = back;
                    for (int x = back; x < onGround.length; x++) {
                        score += likeness(x, next, x - back, down);
                        if (score > best.score) best = new Match(score, back, (start + x + 1) / 2.0);
                        if (score <= 0) {
                            score = 0;
                            start = x + 1;
                        }
                    }
                }
            }
            return best;
        }

        /** Compares two columns. Each pixel adds from -1 to 1, and a column above the ground always counts against. */
        private double likeness(int x, FootPixels next, int nextX, int down) {
            double sum = 0;
            for (int row = 1; row < rows.length - 1; row++) {
                int here = rows[row][x];
                int there = next.rows[row + down][nextX];
                if (here != 0 && there != 0) {
                    sum += 1 - 2 * Math.min(1, Argb.difference(here, there) / OTHER_COLOUR);
                } else if (here != 0 || there != 0) {
                    sum--;
                }
            }
            return onGround[x] && next.onGround[nextX] ? sum : Math.min(sum, 0) - 1;
        }
    }

    /**
     * Measures a looping clip. The result is empty if no foot can be followed along the ground.
     *
     * @param poses the clip's poses, facing right
     */
    public static Optional<StrideMeasurement> of(List<Pose> poses, Function<Pose, Page> pages) {
        Rect area = poses.stream().map(Pose::drawnBounds).reduce(Rect.EMPTY, Rect::union);
        if (poses.size() < 2 || poses.size() > MOST_FRAMES || area.isEmpty()) return Optional.empty();
        double pixel = Math.abs(poses.get(0).matrix().m00());
        if (!(pixel > 0)) return Optional.empty();
        double texel = pixel * Math.ceil(Math.max(area.width(), area.height()) / pixel / MOST_TEXELS);
        int width = (int) Math.rint(area.width() / texel);
        int height = (int) Math.rint(area.height() / texel);
        List<IntBinaryOperator> pictures = poses.stream()
                .map(pose -> solidPixels(pose, pages.apply(pose), area, texel))
                .toList();
        // One frame may stand lower than the rest, so the ground is the upper quartile of the frames' lowest soles.
        int[] lowest = pictures.stream()
                .mapToInt(picture -> lowestSole(picture, width, height))
                .sorted()
                .toArray();
        int ground = lowest[(lowest.length - 1) * 3 / 4];
        int footRows = Math.max(2, share(height, FOOT_ROWS));
        List<FootPixels> feet = pictures.stream()
                .map(picture -> new FootPixels(picture, width, ground, footRows, share(height, GROUND_ROWS)))
                .toList();
        List<Match> matches = IntStream.range(0, feet.size())
                .mapToObj(i -> feet.get(i).bestMatch(feet.get((i + 1) % feet.size())))
                .toList();
        double best = matches.stream().mapToDouble(Match::score).max().orElseThrow();
        int[] moving = matches.stream()
                .filter(match -> match.score >= WEAK_MATCH * best && match.back > 0)
                .mapToInt(Match::back)
                .sorted()
                .toArray();
        if (best < CLEAR_MATCH * footRows * footRows || moving.length < Math.max(2, poses.size() / 4.0)) {
            return Optional.empty();
        }
        // A step far above the usual one is the other foot mistaken for this one.
        int most = 3 * moving[moving.length / 2];
        Predicate<Match> planted = match -> match.score >= WEAK_MATCH * best && match.back <= most;
        return Optional.of(new StrideMeasurement(
                matches.stream()
                        .map(match -> planted.test(match) ? match.back * texel : Double.NaN)
                        .toList(),
                matches.stream()
                        .map(match -> planted.test(match) ? area.x() + match.column * texel : Double.NaN)
                        .toList(),
                area.y() + (ground + 1) * texel,
                texel
                        * matches.stream()
                                .filter(planted)
                                .mapToInt(Match::back)
                                .average()
                                .orElseThrow()));
    }

    /** Returns the ground that the feet cover in one cycle of the animation, in world units. */
    public double stride() {
        return typicalStep * steps.size();
    }

    /**
     * Returns how far the planted foot slides forward in each frame of a timeline, or NaN where the foot is in the air.
     */
    public List<Double> slidePerFrame(double speed, Timeline timeline) {
        return IntStream.range(0, Math.min(steps.size(), timeline.size()))
                .mapToObj(i -> speed * timeline.secondsOf(i) - steps.get(i))
                .toList();
    }

    private static IntBinaryOperator solidPixels(Pose pose, Page page, Rect area, double texel) {
        Sprite sprite = pose.frame().sprite(page);
        Matrix3x2d toBox = pose.matrix()
                .invert(new Matrix3x2d())
                .translate(area.x(), area.y())
                .scale(texel);
        return (x, y) -> {
            int colour = sprite.colourAt(new Vec2(x + 0.5, y + 0.5).under(toBox));
            return colour >>> 24 >= SOLID ? colour : 0;
        };
    }

    private static int lowestSole(IntBinaryOperator picture, int width, int height) {
        int soleWidth = share(height, SOLE_WIDTH);
        for (int row = height - 1; row >= 0; row--) {
            int solid = 0;
            for (int x = 0; x < width; x++) {
                solid = picture.applyAsInt(x, row) == 0 ? 0 : solid + 1;
                if (solid == soleWidth) return row;
            }
        }
        return -1;
    }

    private static int share(int height, double share) {
        return Math.max(1, (int) Math.round(height * share));
    }
}
