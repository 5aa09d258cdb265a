package pegbar.model.pack;

import java.util.function.Function;
import pegbar.model.geom.Vec2;

/** The point at which images of different sizes are aligned with each other. */
public enum AlignmentAnchor implements Function<FrameImage, Vec2> {
    TOP_LEFT("Top left", 0, 0),
    CENTRE("Centre", 0.5, 0.5),
    BOTTOM("Bottom middle", 0.5, 1);

    private final String title;
    private final double across;
    private final double down;

    AlignmentAnchor(String title, double across, double down) {
        this.title = title;
        this.across = across;
        this.down = down;
    }

    public String title() {
        return title;
    }

    @Override
    public Vec2 apply(FrameImage image) {
        return new Vec2(Math.floor(image.width() * across), Math.floor(image.height() * down));
    }
}
