package pegbar.model.stage;

import pegbar.model.geom.Vec2;

/**
 * A piece of scenery.
 *
 * @param reanchored whether the position is the top left corner of the scaled picture; if not, it is the corner of the
 *     unscaled picture, which is then scaled about its middle
 * @param scripted whether a script made it, so that it cannot be edited
 */
public record StageProp(
        String id,
        String name,
        PropArt art,
        Vec2 position,
        Vec2 scale,
        boolean reanchored,
        StageLook look,
        boolean scripted)
        implements StageItem {
    @Override
    public StageProp withPosition(Vec2 other) {
        return new StageProp(id, name, art, other, scale, reanchored, look, scripted);
    }

    @Override
    public StageProp withLook(StageLook other) {
        return new StageProp(id, name, art, position, scale, reanchored, other, scripted);
    }

    public StageProp withId(String other) {
        return new StageProp(other, name, art, position, scale, reanchored, look, scripted);
    }

    public StageProp withScale(Vec2 other) {
        return new StageProp(id, name, art, position, other, reanchored, look, scripted);
    }

    public StageProp withArt(PropArt other) {
        return new StageProp(id, name, other, position, scale, reanchored, look, scripted);
    }

    /** The middle of the picture on the stage, for a frame of this size before scaling. */
    public Vec2 middle(Vec2 frameSize) {
        Vec2 factor = reanchored ? new Vec2(Math.abs(scale.x()), Math.abs(scale.y())) : new Vec2(1, 1);
        return position.plus(frameSize.times(factor).times(0.5));
    }
}
