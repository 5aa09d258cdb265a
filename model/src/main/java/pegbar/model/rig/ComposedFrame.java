package pegbar.model.rig;

import org.joml.Matrix3x2dc;
import pegbar.model.geom.Vec2;

/**
 * The content of a frame that is composed of parts.
 *
 * @param tree the parts, in the coordinates of the frame's box
 * @param origin the position of the symbol's own origin in that box
 * @param stageMatrix the matrix that the main symbol had on Adobe Animate's stage
 */
public record ComposedFrame(SpriteTree tree, Vec2 origin, Matrix3x2dc stageMatrix) {}
