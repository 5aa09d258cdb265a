package pegbar.model.character;

import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.clip.ClipSet;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** A character with its frames, standing on a side and facing a way: all that is needed to play it. */
public record Figure(CharacterDef character, Atlas atlas, Side side, Facing facing) {
    public Figure(CharacterDef character, Atlas atlas) {
        this(character, atlas, Side.OPPONENT, Facing.DOWN);
    }

    public Figure turned(Facing way) {
        return new Figure(character, atlas, side, way);
    }

    public Timeline timeline(Clip clip) {
        return character.engine().timeline(character, clip, atlas, facing);
    }

    /** Its clips as the game registers them. */
    public ClipSet clips() {
        ClipSet clips = new ClipSet();
        character.clips().forEach(clip -> clips.add(clip.name(), timeline(clip)));
        return clips;
    }

    public Pose pose(Clip clip, Frame frame) {
        return new Pose(frame, character.engine().place(character, clip, atlas, frame, side));
    }

    /** The smallest box that holds every frame box and every pixel of a clip. Blank frames add nothing. */
    public Rect bounds(Clip clip) {
        return timeline(clip).frames().stream()
                .map(frame -> pose(clip, frame).bounds())
                .reduce(Rect.EMPTY, Rect::union);
    }

    public Vec2 origin() {
        return character.engine().origin(character, side);
    }

    public Vec2 cameraTarget() {
        return character.engine().cameraTarget(character, atlas, side);
    }

    public Filter filter() {
        return character.engine().filter(character);
    }
}
