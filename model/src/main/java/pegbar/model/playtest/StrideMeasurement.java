package pegbar.model.playtest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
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

    private static final int SAME_COLOUR = 48;
    private static final int MOST_FRAMES = 240;

    /** The rows that count as touching the ground, as a share of the height. */
    private static final double BAND = 0.03;

    /** The lowest rows of one frame, in a grid of texels that all the frames share. */
    private static final class FootPixels {
        private final int[] pixels;
        private final int width;

        FootPixels(int[] pixels, int width) {
            this.pixels = pixels;
            this.width = width;
        }

        long count() {
            return Arrays.stream(pixels).filter(pixel -> pixel != 0).count();
        }

        /**
         * Returns the columns of the pixels that are found again in another frame, {@code shift} columns further on.
         */
        IntStream matches(FootPixels next, int shift) {
            return IntStream.range(0, pixels.length)
                    .filter(i -> pixels[i] != 0
                            && i % width + shift >= 0
                            && i % width + shift < width
                            && next.pixels[i + shift] != 0
                            && Argb.difference(pixels[i], next.pixels[i + shift]) <= SAME_COLOUR)
                    .map(i -> i % width);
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
        double texel = Math.abs(poses.get(0).matrix().m00());
        int width = (int) Math.rint(area.width() / texel);
        int height = (int) Math.rint(area.height() / texel);
        if (width > Page.MAX_SIDE || height > Page.MAX_SIDE) return Optional.empty();
        List<IntBinaryOperator> pictures = poses.stream()
                .map(pose -> solidPixels(pose, pages.apply(pose), area, texel))
                .toList();
        // One frame may stand lower than the rest, so the ground is the upper quartile of the frames' lowest rows.
        int[] lowest = pictures.stream()
                .mapToInt(picture -> lowestRow(picture, width, height))
                .sorted()
                .toArray();
        int ground = lowest[(lowest.length - 1) * 3 / 4];
        int band = (int) Math.ceil(height * BAND);
        int top = ground + 1 - band;
        List<FootPixels> soles = pictures.stream()
                .map(picture -> new FootPixels(
                        IntStream.range(0, width * band)
                                .map(i -> picture.applyAsInt(i % width, top + i / width))
                                .toArray(),
                        width))
                .toList();
        List<Double> steps = new ArrayList<>();
        List<Double> contacts = new ArrayList<>();
        for (int i = 0; i < soles.size(); i++) {
            FootPixels now = soles.get(i);
            FootPixels next = soles.get((i + 1) % soles.size());
            int back = IntStream.rangeClosed(0, width / 4)
                    .reduce((a, b) -> now.matches(next, -b).count()
                                    > now.matches(next, -a).count()
                            ? b
                            : a)
                    .orElse(0);
            long matched = now.matches(next, -back).count();
            boolean planted = matched > 1 && 2 * matched >= Math.min(now.count(), next.count());
            steps.add(planted ? back * texel : Double.NaN);
            contacts.add(
                    planted
                            ? area.x()
                                    + texel
                                            * (now.matches(next, -back)
                                                            .average()
                                                            .orElseThrow()
                                                    + 0.5)
                            : Double.NaN);
        }
        double[] moving = steps.stream()
                .mapToDouble(Double::doubleValue)
                .filter(step -> step > 0)
                .sorted()
                .toArray();
        if (moving.length < Math.max(2, poses.size() / 3.0)) return Optional.empty();
        // A step far above the usual one is the other foot mistaken for this one.
        double most = 2.5 * moving[moving.length / 2];
        steps.replaceAll(step -> step > most ? Double.NaN : step);
        return Optional.of(new StrideMeasurement(
                List.copyOf(steps),
                List.copyOf(contacts),
                area.y() + (ground + 1) * texel,
                steps.stream()
                        .mapToDouble(Double::doubleValue)
                        .filter(Double::isFinite)
                        .average()
                        .orElseThrow()));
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

    private static int lowestRow(IntBinaryOperator picture, int width, int height) {
        return IntStream.iterate(height - 1, row -> row >= 0, row -> row - 1)
                .filter(row -> IntStream.range(0, width).anyMatch(x -> picture.applyAsInt(x, row) != 0))
                .findFirst()
                .orElse(-1);
    }
}
