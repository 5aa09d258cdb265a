package pegbar.model.rig;

import org.joml.Matrix3x2dc;
import pegbar.model.geom.Vec2;

/**
 * What a composed frame shows.
 *
 * @param tree in the coordinates of the frame's box
 * @param origin where its symbol's own origin lies in that box
 * @param stageMatrix the matrix that its main symbol had on Animate's stage
 */
public record ComposedFrame(SpriteTree tree, Vec2 origin, Matrix3x2dc stageMatrix) {}
