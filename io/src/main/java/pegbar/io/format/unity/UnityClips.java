package pegbar.io.format.unity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.Document;
import pegbar.model.atlas.Animation;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.IntRect;

/** Collects clips from {@code .anim} files, and the sheets that they use. */
final class UnityClips {
    private static final double SAMPLE_TOLERANCE = 0.01;
    private static final double SUGGESTED_RATE = 12;
    private static final List<String> OTHER_CURVES = List.of(
            "m_PositionCurves", "m_RotationCurves", "m_EulerCurves", "m_ScaleCurves", "m_FloatCurves", "m_PPtrCurves");

    private final CompanionFiles near;
    private final UnityProject project;
    private final Map<String, Optional<UnitySheet>> sheets = new LinkedHashMap<>();
    private final List<Clip> clips = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Set<String> leftOut = new LinkedHashSet<>();
    private final Set<String> names = new HashSet<>();
    private @Nullable UnitySheet firstSheet;

    UnityClips(CompanionFiles near) {
        this.near = near;
        project = new UnityProject(near);
    }

    List<Clip> clips() {
        return clips;
    }

    List<UnitySheet> sheets() {
        return sheets.values().stream().flatMap(Optional::stream).toList();
    }

    List<Problem> problems() {
        return problems;
    }

    /** The curves that change something other than the sprite. They are not played. */
    List<String> leftOut() {
        return List.copyOf(leftOut);
    }

    /** Adds the project's clips that use a sheet, and then a clip for each run of numbered sprites that none of them shows. */
    void addSheet(String guid, UnitySheet sheet) {
        sheets.put(guid, Optional.of(sheet));
        firstSheet = sheet;
        for (String file : project.clipsUsing(guid)) {
            try {
                addClip(YamlNode.parse(near.text(file)), Document.baseNameOf(near.path(file)));
            } catch (InputException e) {
                problems.add(e.problem());
            }
        }
        Set<String> shown = clips.stream()
                .flatMap(clip -> ListedFrame.of(clip).stream())
                .filter(entry -> entry.sheet().equals(sheet.image()))
                .map(ListedFrame::frame)
                .collect(Collectors.toSet());
        Atlas rest = new Atlas(sheet.frames(IntRect.EMPTY).stream()
                .filter(frame -> !shown.contains(frame.name()))
                .toList());
        for (Animation run : rest.animations()) {
            add(
                    run.name(),
                    SUGGESTED_RATE,
                    true,
                    run.playOrder().stream()
                            .map(frame -> ListedFrame.of(sheet.image(), frame.name()))
                            .toList());
        }
    }

    /** Adds one clip for each object whose sprite an {@code .anim} file changes. */
    void addClip(YamlNode file, String fileName) {
        YamlNode animation = file.get("AnimationClip");
        YamlNode settings = animation.get("m_AnimationClipSettings");
        String name = animation.get("m_Name").text().isEmpty()
                ? fileName
                : animation.get("m_Name").text();
        double rate = animation.number("m_SampleRate", 60);
        if (!(rate > 0)) {
            throw new InputException(
                    ProblemCode.BAD_VALUE,
                    animation.get("m_SampleRate").place(),
                    "the sample rate must be above 0; correct it in Unity");
        }
        List<YamlNode> curves = animation.get("m_PPtrCurves").items().stream()
                .filter(curve -> curve.get("attribute").text().equals("m_Sprite"))
                .toList();
        for (YamlNode curve : curves) {
            String path = curve.get("path").text();
            add(
                    curves.size() == 1 || path.isEmpty() ? name : name + " (" + path + ")",
                    rate,
                    settings.number("m_LoopTime", 0) != 0,
                    entries(curve.get("curve").items(), rate, settings.number("m_StopTime", 0)));
            clips.add(clips.remove(clips.size() - 1)
                    .with(FieldRole.FLIP, FieldValue.of(isAlwaysOn(animation, path, "m_FlipX")))
                    .with(FieldRole.FLIP_Y, FieldValue.of(isAlwaysOn(animation, path, "m_FlipY"))));
        }
        OTHER_CURVES.forEach(kind -> animation.get(kind).items().stream()
                .map(curve -> curve.get("attribute").text().isEmpty()
                        ? kind
                        : curve.get("attribute").text())
                .filter(attribute -> !Set.of("m_Sprite", "m_FlipX", "m_FlipY").contains(attribute))
                .forEach(leftOut::add));
    }

    private void add(String name, double rate, boolean loops, List<ListedFrame> entries) {
        String unique = name;
        while (!names.add(unique)) unique += " (" + (clips.size() + 1) + ")";
        clips.add(ListedFrame.replaceAll(new Clip(clips.size(), Fields.withDefaults(UnityEngine.CLIP)), entries)
                .with(FieldRole.NAME, FieldValue.of(unique))
                .with(FieldRole.FPS, FieldValue.of(rate))
                .with(FieldRole.LOOP, FieldValue.of(loops)));
    }

    private static boolean isAlwaysOn(YamlNode animation, String path, String attribute) {
        List<YamlNode> keys = animation.get("m_FloatCurves").items().stream()
                .filter(curve -> curve.get("attribute").text().equals(attribute)
                        && curve.get("path").text().equals(path))
                .flatMap(curve -> curve.get("curve").get("m_Curve").items().stream())
                .toList();
        return !keys.isEmpty() && keys.stream().allMatch(key -> key.number("value", 0) != 0);
    }

    /** A sprite stays until the next key, or until the clip stops. The first is shown from the start. */
    private List<ListedFrame> entries(List<YamlNode> unsorted, double rate, double stop) {
        List<YamlNode> keys = unsorted.stream()
                .sorted(Comparator.comparingDouble(key -> key.number("time", 0)))
                .toList();
        List<ListedFrame> entries = new ArrayList<>();
        double from = 0;
        for (int i = 0; i < keys.size(); i++) {
            boolean last = i + 1 == keys.size();
            double to = samples(last ? stop : keys.get(i + 1).number("time", 0), rate);
            if (last && !(to > from)) to = from + 1;
            if (!(to > from)) continue;
            ListedFrame entry = entry(keys.get(i).get("value"));
            entries.add(to - from == 1 ? entry : entry.withDuration(to - from));
            from = to;
        }
        return entries;
    }

    /** Times are saved as 32-bit floats, so one that is very near a sample means that sample. */
    private static double samples(double seconds, double rate) {
        double samples = seconds * rate;
        return Math.abs(samples - Math.rint(samples)) < SAMPLE_TOLERANCE ? Math.rint(samples) : samples;
    }

    private ListedFrame entry(YamlNode reference) {
        String guid = reference.get("guid").text();
        if (guid.isEmpty()) return ListedFrame.BLANK;
        String id = reference.get("fileID").text();
        UnitySheet sheet =
                sheets.computeIfAbsent(guid, any -> readSheet(guid, reference)).orElse(null);
        if (sheet == null) return ListedFrame.of(guid, id);
        if (firstSheet == null) firstSheet = sheet;
        ListedFrame entry = ListedFrame.of(sheet.image(), sheet.namesById().getOrDefault(id, "fileID " + id));
        double scale = firstSheet.pixelsPerUnit() / sheet.pixelsPerUnit();
        return scale == 1 ? entry : entry.with(UnityEngine.SCALE, FieldValue.of(scale));
    }

    private Optional<UnitySheet> readSheet(String guid, YamlNode reference) {
        try {
            String meta = project.metaOf(guid)
                    .orElseThrow(() -> new InputException(Problem.error(
                                    ProblemCode.MISSING_FILE,
                                    reference.place(),
                                    "no image of this project has the guid " + guid
                                            + "; put the image and its .meta file back into the Assets folder")
                            .withValue(guid)));
            return Optional.of(UnitySheet.of(
                    meta.substring(0, meta.length() - UnityProject.META.length()), YamlNode.parse(near.text(meta))));
        } catch (InputException e) {
            problems.add(e.problem());
            return Optional.empty();
        }
    }
}
