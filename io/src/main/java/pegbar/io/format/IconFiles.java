package pegbar.io.format;

import java.util.Optional;
import pegbar.io.syntax.XmlElement;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Vec2;
import pegbar.model.hud.IconLook;

/**
 * What was read of a health icon's files.
 *
 * @param width the width of the whole image
 * @param atlas the frames of the atlas that has the image's name; empty if there is none
 * @param settings the root of the file that describes the icon, if there is one
 */
public record IconFiles(String name, int width, int height, Atlas atlas, Optional<XmlElement> settings) {
    /** One cell of the image, if the image has so many cells. */
    public Optional<IconLook.State> cell(int index, int cellWidth, int cellHeight) {
        int columns = width / cellWidth;
        return index < columns * (height / cellHeight)
                ? Optional.of(IconLook.State.ofCell(index, cellWidth, cellHeight, columns))
                : Optional.empty();
    }

    /** The frames of the atlas that have a prefix, if there are any. */
    public Optional<IconLook.State> animation(String prefix, double fps, boolean loops, Vec2 offset) {
        return Optional.of(FrameLookupRules.FLIXEL.byPrefix(atlas, prefix))
                .filter(frames -> !frames.isEmpty())
                .map(frames -> new IconLook.State(Timeline.atRate(frames, fps, loops), offset));
    }

    /** The whole image as one cell. */
    public IconLook.State whole() {
        return IconLook.State.ofCell(0, width, height, 1);
    }
}
