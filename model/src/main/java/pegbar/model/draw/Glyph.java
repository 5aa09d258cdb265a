package pegbar.model.draw;

import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/**
 * A character's picture in a glyph page.
 *
 * @param xOffset added to the pen before the glyph is drawn
 * @param yOffset from the top of the line to the top of the picture
 * @param xAdvance added to the pen after the picture's own width; an adjustment, not the whole advance
 */
public record Glyph(Page page, IntRect source, float xOffset, float yOffset, float xAdvance) {}
