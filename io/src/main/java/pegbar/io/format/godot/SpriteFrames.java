package pegbar.io.format.godot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/** One {@code SpriteFrames} resource as it was read. The id of each clip is its position in the list of animations. */
final class SpriteFrames {
    static final String TYPE = "SpriteFrames";
    static final String ANIMATIONS = "animations";
    static final String DURATION = "duration";
    static final String TEXTURE = "texture";

    /** The value of {@code loop} that stands for a ping-pong. */
    static final int PING_PONG = 2;

    final GodotResource resource;
    final TextureReader textures = new TextureReader();
    final List<FieldSpec> specs;
    final List<Clip> clips = new ArrayList<>();

    /** The entries that Godot drops when it loads the resource. */
    final List<Problem> droppedEntries = new ArrayList<>();

    SpriteFrames(GodotResource resource) {
        this.resource = resource;
        GodotValue list = resource.get(ANIMATIONS);
        if (list.isPresent() && list.kind() != GodotValue.Kind.ARRAY) drop(list, "the animations are not a list");
        specs = animations().stream().anyMatch(SpriteFrames::isPingPong)
                ? GodotFields.ANIMATION_WITH_PING_PONG
                : GodotFields.ANIMATION;
        for (int id = 0; id < animations().size(); id++) {
            GodotValue animation = animations().get(id);
            GodotValue frames = animation.get(GodotFields.FRAMES.key());
            if (frames.kind() != GodotValue.Kind.ARRAY
                    || GodotFields.ANIMATION.stream()
                            .anyMatch(spec -> !animation.get(spec.key()).isPresent())) {
                drop(animation, "this animation needs a name, a speed, a loop and a list of frames");
                continue;
            }
            Clip clip = new Clip(id, GodotFields.read(specs, resource.text(), animation::get));
            if (isPingPong(animation)) clip = clip.with(GodotFields.PING_PONG, FieldValue.of(true));
            clips.add(ListedFrame.replaceAll(
                    clip,
                    frames.items().stream()
                            .flatMap(frame -> entryOf(frame).stream())
                            .toList()));
        }
    }

    List<GodotValue> animations() {
        GodotValue list = resource.get(ANIMATIONS);
        return list.kind() == GodotValue.Kind.ARRAY ? list.items() : List.of();
    }

    /** Godot 3 lists bare textures, and Godot 4 still reads them. */
    static GodotValue textureOf(GodotValue frame) {
        return frame.kind() == GodotValue.Kind.DICTIONARY ? frame.get(TEXTURE) : frame;
    }

    private Optional<ListedFrame> entryOf(GodotValue frame) {
        if (frame.kind() == GodotValue.Kind.DICTIONARY
                && (!frame.get(TEXTURE).isPresent() || !frame.get(DURATION).isPresent())) {
            drop(frame, "this frame needs a texture and a duration");
            return Optional.empty();
        }
        return Optional.of(textures.entryOf(resource, textureOf(frame))
                .withDuration(frame.get(DURATION).number(1)));
    }

    private void drop(GodotValue value, String why) {
        droppedEntries.add(Problem.error(
                        ProblemCode.MISSING_FIELD,
                        resource.text().source().place(value.start()),
                        why + ", so Godot leaves it out; correct it in a text editor")
                .withValue(why));
    }

    private static boolean isPingPong(GodotValue animation) {
        return animation.get(GodotFields.LOOP.key()).number(0) == PING_PONG;
    }
}
