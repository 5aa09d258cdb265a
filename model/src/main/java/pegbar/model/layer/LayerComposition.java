package pegbar.model.layer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.Tag;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.TagClips;
import pegbar.model.clip.Facing;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.grid.LpcLayout;
import pegbar.model.rig.ComposedFrame;
import pegbar.model.rig.NodeAppearance;
import pegbar.model.rig.SpritePart;
import pegbar.model.rig.SpriteTree;

/**
 * Combines layers into an atlas of composed frames, with a tag for each animation. Each frame's tree has one child for
 * each layer.
 */
public final class LayerComposition {
    private static final int DIGITS = 4;
    private static final Pattern FACING = Pattern.compile("(.*)-(up|left|down|right)");

    /** A layer with the frames of its sheet, by animation. */
    public record Sheet(Layer layer, Map<String, List<Frame>> animations) {}

    private LayerComposition() {}

    /** Returns an animation's name without its facing. */
    public static String actionName(String animation) {
        Matcher parts = FACING.matcher(animation);
        return parts.matches() ? parts.group(1) : animation;
    }

    /**
     * Builds the atlas. It has every animation that any layer has, even a hidden layer. A layer that lacks an animation
     * draws nothing in it.
     */
    public static Atlas of(List<Sheet> sheets) {
        List<Frame> frames = new ArrayList<>();
        List<Tag> tags = new ArrayList<>();
        for (String name : sheets.stream()
                .flatMap(sheet -> sheet.animations.keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(
                        name -> LpcOversizeAnimation.named(actionName(name)).isPresent()))
                .toList()) {
            LpcOversizeAnimation oversize = actionName(name).equals(name)
                    ? null
                    : LpcOversizeAnimation.named(actionName(name)).orElse(null);
            int count = sheets.stream()
                    .mapToInt(sheet ->
                            sheet.animations.getOrDefault(name, List.of()).size())
                    .max()
                    .orElse(0);
            tags.add(
                    Tag.ofRange(tags.size(), name, frames.size(), frames.size() + count - 1, Tag.DIRECTIONS.get(0), 0));
            for (int i = 0; i < count; i++) {
                frames.add(frame(sheets, name, oversize, i)
                        .withId(frames.size())
                        .withName(FrameNames.stem(name) + FrameNames.padded(i, DIGITS)));
            }
        }
        return new Atlas(frames, tags, List.of());
    }

    /** Adds a clip for each animation that has none, and removes the clips whose animations no longer exist. */
    public static CharacterDef withClips(CharacterDef character, Atlas atlas) {
        List<Clip> clips = character.clips().stream()
                .filter(clip -> clip.fields().text(FieldRole.TAG).isEmpty()
                        || atlas.animation(clip.fields().text(FieldRole.TAG)).isPresent())
                .collect(Collectors.toCollection(ArrayList::new));
        int id = character.nextClipId();
        for (Clip fresh : TagClips.of(atlas, character.clipSpecs())) {
            if (clips.stream()
                    .anyMatch(clip -> clip.name().equals(fresh.name())
                            || clip.fields().text(FieldRole.TAG).equals(fresh.name()))) {
                continue;
            }
            boolean timed = atlas.animation(fresh.name()).orElseThrow().playOrder().stream()
                    .anyMatch(frame -> frame.attributes().millis() > 0);
            clips.add(new Clip(id--, timed ? fresh.fields() : fresh.fields().with(FieldRole.FPS, FieldValue.of(10))));
        }
        CharacterDef all = character.withClips(clips);
        // The first layer that is added sets the feet to the bottom middle of its box.
        return !character.clips().isEmpty() || atlas.frames().isEmpty()
                ? all
                : all.with(
                        FieldRole.FEET,
                        FieldValue.of(new Vec2(
                                        atlas.frames().get(0).box().width() / 2,
                                        atlas.frames().get(0).box().height())
                                .rint()));
    }

    private static Frame frame(List<Sheet> sheets, String name, @Nullable LpcOversizeAnimation oversize, int index) {
        double margin = oversize == null ? 0 : (oversize.cell() - LpcLayout.CELL) / 2.0;
        List<SpriteTree> children = new ArrayList<>();
        Rect box = Rect.EMPTY;
        int millis = 0;
        for (Sheet sheet : sheets) {
            Frame own = at(sheet, name, index);
            Frame ordinary = own != null || oversize == null ? null : centred(sheet, name, oversize, index);
            Frame shown = own != null ? own : ordinary;
            box = own == null ? box : box.union(own.box());
            millis = millis == 0 && own != null ? own.attributes().millis() : millis;
            Layer layer = sheet.layer;
            children.add(
                    shown == null || shown.isBlank() || layer.isHidden()
                            ? SpriteTree.of(layer.name(), NodeAppearance.DEFAULT, List.of())
                            : SpriteTree.of(
                                    layer.name(),
                                    NodeAppearance.at(layer.offset()
                                            .plus(new Vec2(
                                                    shown.drawnBounds().x(),
                                                    shown.drawnBounds().y()))
                                            .plus(ordinary == null ? Vec2.ZERO : new Vec2(margin, margin))),
                                    new SpritePart(shown.page(), shown.texels(), shown.turn(), shown.maskInPixels())));
        }
        Frame frame = Frame.of(
                new ComposedFrame(
                        SpriteTree.of("", NodeAppearance.DEFAULT, children),
                        Vec2.ZERO,
                        NodeAppearance.DEFAULT.matrix()),
                box.width(),
                box.height());
        return frame.with(
                frame.attributes().withDuration(millis).withPivot(oversize == null ? null : new Vec2(margin, margin)));
    }

    private static @Nullable Frame centred(Sheet sheet, String name, LpcOversizeAnimation oversize, int index) {
        String way = name.substring(oversize.name().length() + 1);
        return index < oversize.frames()
                ? at(
                        sheet,
                        oversize.base() + "-" + way,
                        oversize.column(Facing.valueOf(way.toUpperCase(Locale.ROOT)), index))
                : null;
    }

    private static @Nullable Frame at(Sheet sheet, String name, int index) {
        List<Frame> frames = sheet.animations.getOrDefault(name, List.of());
        return index < frames.size() ? frames.get(index) : null;
    }
}
