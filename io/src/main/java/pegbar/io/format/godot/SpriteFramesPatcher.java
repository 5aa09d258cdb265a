package pegbar.io.format.godot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.syntax.TextReplacements;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/** Writes the differences between a {@code SpriteFrames} resource and its edited clips. */
final class SpriteFramesPatcher {
    private final SpriteFrames old;
    private final GodotText text;
    private final GodotTextEdits edits;
    private final Map<Integer, Clip> oldClips;

    /** The references that the resource can use, by the sheet and the name of what they show. */
    private final Map<List<String>, String> references = new HashMap<>();

    private SpriteFramesPatcher(SpriteFrames old, GodotTextEdits edits) {
        this.old = old;
        this.edits = edits;
        text = old.resource.text();
        oldClips = old.clips.stream().collect(Collectors.toMap(Clip::id, clip -> clip));
        references.put(pictureOf(ListedFrame.BLANK), "null");
        text.sections(GodotText.EXTERNAL)
                .forEach(external -> references.putIfAbsent(
                        pictureOf(TextureCut.WHOLE.entry(
                                external.attribute("path").text())),
                        "ExtResource(" + text.spelling(external.attribute("id")) + ")"));
        for (GodotValue animation : old.animations()) {
            for (GodotValue frame : animation.get(GodotFields.FRAMES.key()).items()) {
                GodotValue texture = SpriteFrames.textureOf(frame);
                references.putIfAbsent(
                        pictureOf(new TextureReader().entryOf(old.resource, texture)), text.spelling(texture));
            }
        }
    }

    /** Adds the changes to {@code edits}. A clip whose id the resource does not have is written as a new animation. */
    static void patch(SpriteFrames old, List<Clip> clips, GodotTextEdits edits) {
        if (clips.equals(old.clips)) return;
        SpriteFramesPatcher patcher = new SpriteFramesPatcher(old, edits);
        edits.setProperty(
                old.resource.section(),
                SpriteFrames.ANIMATIONS,
                patcher.list(
                        old.resource.get(SpriteFrames.ANIMATIONS),
                        clips.stream().map(patcher::animation).toList()));
    }

    /** The text of a list with other items. The space and comments between the items stay where they are. */
    private String list(GodotValue list, List<String> items) {
        List<GodotValue> was = list.kind() == GodotValue.Kind.ARRAY ? list.items() : List.of();
        if (was.isEmpty() || items.isEmpty()) return "[" + String.join(", ", items) + "]";
        String all = text.source().text();
        StringBuilder out =
                new StringBuilder(all.substring(list.start(), was.get(0).start()));
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                out.append(
                        i < was.size()
                                ? all.substring(was.get(i - 1).end(), was.get(i).start())
                                : ", ");
            }
            out.append(items.get(i));
        }
        return out + all.substring(was.get(was.size() - 1).end(), list.end());
    }

    private String animation(Clip clip) {
        Clip before = oldClips.get(clip.id());
        if (before == null) {
            String loop = loop(
                    clip,
                    old.animations().isEmpty()
                            ? GodotValue.ABSENT
                            : old.animations().get(0).get(GodotFields.LOOP.key()));
            return edits.withOwnLineEnds("{\n\"frames\": %s,\n\"loop\": %s,\n\"name\": %s,\n\"speed\": %s\n}")
                    .formatted(
                            frames(GodotValue.ABSENT, List.of(), ListedFrame.of(clip)),
                            loop,
                            GodotSpelling.stringName(clip.name()),
                            GodotSpelling.real(clip.fields().number(FieldRole.FPS)));
        }
        GodotValue animation = old.animations().get(clip.id());
        TextReplacements changes = new TextReplacements();
        for (FieldSpec spec : GodotFields.ANIMATION) {
            GodotValue value = animation.get(spec.key());
            FieldValue now = clip.fields().values().getOrDefault(spec.key(), spec.defaultValue());
            boolean isLoop = spec.equals(GodotFields.LOOP);
            if (now.equals(before.fields().values().get(spec.key())) && (!isLoop || bounces(clip) == bounces(before))) {
                continue;
            }
            changes.replace(
                    value.start(),
                    value.end(),
                    isLoop
                            ? loop(clip, value)
                            : spec.equals(GodotFields.FRAMES)
                                    ? frames(value, ListedFrame.of(before), ListedFrame.of(clip))
                                    : GodotFields.spelling(spec, now, text.spelling(value)));
        }
        return changes.applyTo(text.source().text(), animation.start(), animation.end());
    }

    /** Newer versions write a number where older ones write a flag. The file keeps its own way. */
    private static String loop(Clip clip, GodotValue model) {
        boolean loops = clip.fields().flag(FieldRole.LOOP);
        if (loops && bounces(clip)) return String.valueOf(SpriteFrames.PING_PONG);
        return model.kind() == GodotValue.Kind.NUMBER ? (loops ? "1" : "0") : String.valueOf(loops);
    }

    private static boolean bounces(Clip clip) {
        return clip.fields().flag(FieldRole.BOUNCES);
    }

    /** Two AtlasTextures may show the same region, so each frame that stays is matched with its own old text. */
    private String frames(GodotValue list, List<ListedFrame> before, List<ListedFrame> after) {
        int[] origins = new int[after.size()];
        Arrays.fill(origins, -1);
        BitSet taken = new BitSet();
        int shift = before.size() - after.size();
        int start = 0;
        for (;
                start < Math.min(before.size(), after.size())
                        && before.get(start).equals(after.get(start));
                start++) {
            origins[start] = start;
            taken.set(start);
        }
        for (int i = after.size() - 1;
                i >= start && i + shift >= start && before.get(i + shift).equals(after.get(i));
                i--) {
            origins[i] = i + shift;
            taken.set(i + shift);
        }
        Map<List<String>, Deque<Integer>> free = new HashMap<>();
        for (int i = taken.nextClearBit(0); i < before.size(); i = taken.nextClearBit(i + 1)) {
            free.computeIfAbsent(pictureOf(before.get(i)), any -> new ArrayDeque<>())
                    .add(i);
        }
        List<String> items = new ArrayList<>();
        for (int i = 0; i < after.size(); i++) {
            Deque<Integer> same = free.get(pictureOf(after.get(i)));
            int origin = origins[i] >= 0 || same == null || same.isEmpty() ? origins[i] : same.remove();
            double duration = after.get(i).duration().orElse(1);
            items.add(
                    origin < 0
                            ? newFrame(duration, referenceTo(after.get(i)))
                            : withDuration(list.items().get(origin), duration));
        }
        return list(list, items);
    }

    private String withDuration(GodotValue frame, double duration) {
        GodotValue value = frame.get(SpriteFrames.DURATION);
        if (value.number(1) == duration) return text.spelling(frame);
        if (!value.isPresent()) return newFrame(duration, text.spelling(frame));
        return new TextReplacements()
                .replace(value.start(), value.end(), GodotSpelling.real(duration))
                .applyTo(text.source().text(), frame.start(), frame.end());
    }

    private String newFrame(double duration, String texture) {
        return edits.withOwnLineEnds("{\n\"duration\": %s,\n\"texture\": %s\n}")
                .formatted(GodotSpelling.real(duration), texture);
    }

    private String referenceTo(ListedFrame entry) {
        String reference = references.get(pictureOf(entry));
        if (reference != null) return reference;
        TextureCut cut = TextureCut.parse(entry.sheet(), entry.frame())
                .filter(any -> !entry.sheet().isEmpty())
                .orElseThrow(() -> new InputException(
                        ProblemCode.CANNOT_HOLD,
                        text.source().place(old.resource.section().start()),
                        "the texture " + entry.frame()
                                + " is no longer in the file; remove its frame, or choose another picture for it"));
        reference = cut.equals(TextureCut.WHOLE)
                ? edits.externalFor("Texture2D", entry.sheet())
                : edits.addEmbedded(
                        "AtlasTexture",
                        GodotWriter.atlasTexture(referenceTo(TextureCut.WHOLE.entry(entry.sheet())), cut),
                        old.resource.section());
        references.put(pictureOf(entry), reference);
        return reference;
    }

    private static List<String> pictureOf(ListedFrame entry) {
        return List.of(entry.sheet(), entry.frame());
    }
}
