package pegbar.model.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.atlas.Animation;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.ClipNames;
import pegbar.model.character.FrameListEngine;
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.MirroredClips;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;

/**
 * Checks that a character has the clips that its game asks for, that they do not shake, and that their tags and markers
 * exist.
 */
final class ClipChecks {

    /** In pixels of the sheet. Players do not notice a smaller shake, because the pose itself moves. */
    private static final double VISIBLE_SHAKE = 4;

    private ClipChecks() {}

    static void checkNames(CharacterDef character, ProblemCollector report) {
        if (!character.engine().isRhythmGame()) return;
        FieldReference list = new FieldReference(character.id(), null, "animations");
        boolean dances = character.clipNamed(ClipNames.DANCE_LEFT).isPresent()
                || character.clipNamed(ClipNames.DANCE_RIGHT).isPresent();
        if (character.clipNamed(ClipNames.IDLE).isEmpty() && !ClipNames.hasAlternatingDance(character)) {
            // A prop or a death sprite need not idle, and a script chooses among idles such as idle1 and idle2.
            boolean scripted = character.clips().stream()
                    .map(Clip::name)
                    .anyMatch(name -> name.equals("firstDeath") || name.startsWith(ClipNames.IDLE));
            boolean performs = dances
                    || ClipNames.SING.stream()
                            .anyMatch(name -> character.clipNamed(name).isPresent());
            report.add(
                    performs && !scripted ? Severity.WARNING : Severity.NOTE,
                    ProblemCode.MISSING_ANIMATION,
                    list,
                    dances
                            ? "the game needs both danceLeft and danceRight, or else idle; add the one that is missing"
                            : "there is no idle, so the character never returns from a pose; add idle, or danceLeft and danceRight",
                    null);
            report.setLastProblemValue(ClipNames.IDLE);
        }
        for (String suffix : List.of("", "miss")) {
            List<String> missing = ClipNames.SING.stream()
                    .map(name -> name + suffix)
                    .filter(name -> character.clipNamed(name).isEmpty())
                    .toList();
            boolean none = missing.size() == ClipNames.SING.size();
            if (missing.isEmpty() || (none && (dances || !suffix.isEmpty()))) continue;
            report.add(
                    missing.size() >= ClipNames.SING.size() - 1 || dances ? Severity.NOTE : Severity.WARNING,
                    ProblemCode.MISSING_ANIMATION,
                    list,
                    "there is no " + String.join(", ", missing) + ", so those notes play nothing; add "
                            + (missing.size() == 1 ? "it" : "them") + " if this character sings",
                    null);
            report.setLastProblemValue(String.join(", ", missing));
        }
    }

    /** A flipped frame is mirrored inside its own box, so boxes of different widths put the art in different places. */
    static void checkFlipJitter(PlayableCharacter playable, Clip clip, ProblemCollector report) {
        if (playable.timeline(clip).isEmpty()) return;
        List<Pose> poses = playable.poses(clip).stream()
                .filter(pose -> !pose.frame().isBlank())
                .toList();
        if (poses.isEmpty()
                || poses.get(0).matrix().m00() >= 0
                || playable.atlas().isComposed()) {
            return;
        }
        // The atlas's first frame sets where a scaled sprite stands, so if it is here, its width is the one to keep.
        Pose steady = poses.stream()
                .filter(pose -> pose.frame().id() == 0 && pose.frame().page() == 0)
                .findFirst()
                .orElse(poses.get(0));
        double width = steady.frame().box().width();
        List<Frame> odd = poses.stream()
                .filter(pose -> pose.frame().box().width() != width
                        && pose.matrix().m20() != steady.matrix().m20())
                .map(Pose::frame)
                .distinct()
                .toList();
        if (odd.isEmpty() || clip.fields().has(FieldRole.FRAME_TWEAKS)) return;
        double reach = odd.stream()
                .mapToDouble(frame -> Math.abs(frame.box().width() - width))
                .max()
                .orElseThrow();
        List<Frame> evened = odd.stream()
                .map(frame -> frame.withTrim(new Rect(
                        frame.trim().x(), frame.trim().y(), width, frame.trim().height())))
                .toList();
        report.add(
                reach < VISIBLE_SHAKE ? Severity.NOTE : Severity.WARNING,
                ProblemCode.SHAKES_WHEN_FLIPPED,
                clip,
                FieldRole.PREFIX,
                "the boxes of \"" + clip.name() + "\" differ in width, so flipped as it is, it shakes by "
                        + DecimalText.format(reach) + " px; give its frames one box width",
                Fix.ofFrames("Use one box width", false, evened));
        report.setLastProblemValue(clip.fields().text(FieldRole.PREFIX) + ": " + DecimalText.format(reach));
        report.setLastProblemFrame(odd.get(0));
    }

    static void checkTags(PlayableCharacter playable, ProblemCollector report) {
        List<Clip> dead = playable.character().clips().stream()
                .filter(clip -> !clip.fields().text(FieldRole.TAG).isEmpty()
                        && playable.timeline(clip).isEmpty())
                .toList();
        if (dead.isEmpty()) return;
        NameIndex<Animation> animations = new NameIndex<>(playable.atlas().animations(), Animation::name);
        dead.forEach(clip -> noSuchTag(clip, animations, report));
    }

    private static void noSuchTag(Clip clip, NameIndex<Animation> animations, ProblemCollector report) {
        String tag = clip.fields().text(FieldRole.TAG);
        Optional<String> near = NearestName.of(tag, animations.findCandidates(tag), Animation::name)
                .map(Animation::name);
        report.add(
                Severity.ERROR,
                ProblemCode.NO_SUCH_TAG,
                clip,
                FieldRole.TAG,
                "the atlas has no animation \"" + tag + "\"; "
                        + near.map(name -> "did you mean \"" + name + "\"?")
                                .orElse("name one that it has, or use a prefix"),
                near.map(name -> Fix.ofClip(
                                "Use \"" + name + "\"",
                                false,
                                clip,
                                old -> old.with(FieldRole.TAG, FieldValue.of(name))))
                        .orElse(null));
    }

    /** Reports the first missing frame of each clip that lists its frames. A sheet that is missing is reported elsewhere. */
    static void checkListedFrames(PlayableCharacter playable, ProblemCollector report) {
        if (!(playable.engine() instanceof FrameListEngine)) return;
        Atlas atlas = playable.atlas();
        Set<String> found = atlas.frames().stream()
                .map(frame -> atlas.sheetKey(frame.page()))
                .collect(Collectors.toSet());
        for (Clip clip : playable.character().clips()) {
            List<ListedFrame> missing = ListedFrame.of(clip).stream()
                    .filter(entry -> !entry.isBlank()
                            && found.contains(entry.sheet())
                            && entry.findIn(atlas).isEmpty())
                    .toList();
            if (missing.isEmpty()) continue;
            report.add(
                    Severity.ERROR,
                    ProblemCode.NO_SUCH_FRAME,
                    clip,
                    FieldRole.FRAME_LIST,
                    "\"" + clip.name() + "\" plays the frame \""
                            + missing.get(0).frame() + "\", which \""
                            + missing.get(0).sheet() + "\" does not have"
                            + (missing.size() > 1 ? " (" + missing.size() + " of its frames are missing)" : "")
                            + "; choose another frame, or add it to the sheet");
            report.setLastProblemValue(missing.get(0).frame());
        }
    }

    static void checkMirror(CharacterDef character, Clip clip, ProblemCollector report) {
        String link = MirroredClips.linkOf(clip);
        if (link.isEmpty() || MirroredClips.originalOf(character, clip).isPresent()) return;
        report.add(
                Severity.ERROR,
                ProblemCode.NO_SUCH_CLIP,
                clip,
                FieldRole.MIRROR_OF,
                "\"" + clip.name() + "\" mirrors \"" + link + "\", which "
                        + (character.clipNamed(link).isEmpty() ? "does not exist" : "is a mirror itself")
                        + "; name an animation that has frames of its own");
    }

    static void checkMarks(PlayableCharacter playable, Clip clip, ProblemCollector report) {
        if (!clip.fields().has(FieldRole.FRAME_TWEAKS)
                || MirroredClips.originalOf(playable.character(), clip).isPresent()) return;
        int count = Set.copyOf(playable.playOrder(clip)).size();
        Stream.concat(
                        clip.fields().rows(FieldRole.FRAME_TWEAKS).stream()
                                .map(row -> Map.entry(FieldRole.FRAME_TWEAKS, FrameOverrides.frameOf(row))),
                        ClipMarker.of(clip).stream().map(marker -> Map.entry(marker.role(), marker.from())))
                .filter(entry -> count > 0 && (entry.getValue() < 0 || entry.getValue() >= count))
                .forEach(entry -> {
                    report.add(
                            Severity.WARNING,
                            ProblemCode.NO_SUCH_FRAME,
                            clip,
                            entry.getKey(),
                            "an event, box, point or frame setting of \"" + clip.name() + "\" is on "
                                    + (entry.getValue() < 0 ? "no frame" : "frame " + entry.getValue())
                                    + ", but its frames are 0 to " + (count - 1) + "; move or delete it");
                    report.setLastProblemValue(String.valueOf(entry.getValue()));
                });
    }
}
