package pegbar.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2dc;
import pegbar.io.json.PegbarJsonFile;
import pegbar.model.character.Pose;
import pegbar.model.check.WindowText;
import pegbar.model.clip.Ticks;
import pegbar.model.compare.CharacterChange;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.look.ClipKey;
import pegbar.model.work.Progress;

/** Writes a review or a comparison as one HTML page that needs no other file and no network. */
public final class HtmlReport {
    /** The pixels that all characters share equally, so that a large game gets smaller pictures and not a huge page. */
    private static final double PLAIN_PIXELS = 45e6;

    private static final double CHANGED_PIXELS = 16e6;
    private static final int PLAIN_SIDE = 320;
    private static final int CHANGED_SIDE = 1024;
    private static final int NOTE_SIDE = 300;

    /**
     * What stands at the top of a report.
     *
     * @param kind "Review" or "What changed"
     * @param subject the game, or the two versions
     * @param earlierLabel what the earlier version is called in the players
     * @param warnings what the report could not include
     */
    public record Heading(
            String kind,
            String subject,
            String summary,
            Signature made,
            String earlierLabel,
            String presentLabel,
            List<String> warnings) {}

    private final ReportPictures pictures = new ReportPictures();
    private final ZoneId zone = ZoneId.systemDefault();
    private final ReportPictures.Quality plain;
    private final ReportPictures.Quality exact;
    private final boolean playsEveryClip;

    private HtmlReport(List<ReportedCharacter> characters, boolean playsEveryClip) {
        this.playsEveryClip = playsEveryClip;
        long changed = characters.stream()
                .filter(one -> !one.changes().list().isEmpty())
                .count();
        plain = new ReportPictures.Quality(PLAIN_SIDE, PLAIN_PIXELS / Math.max(1, characters.size()), false);
        exact = new ReportPictures.Quality(CHANGED_SIDE, CHANGED_PIXELS / Math.max(1, changed), true);
    }

    /** Returns the page. Unless {@code playsEveryClip} is true, it plays only the clips that have a change or a note. */
    public static byte[] of(
            Heading heading, List<ReportedCharacter> characters, boolean playsEveryClip, Progress progress) {
        HtmlReport report = new HtmlReport(characters, playsEveryClip);
        ObjectNode data = JsonNodeFactory.instance
                .objectNode()
                .put("kind", heading.kind)
                .put("subject", heading.subject)
                .put("summary", heading.summary)
                .put("made", heading.made.describe(report.zone))
                .put("zone", report.zone.getId())
                .put("earlier", heading.earlierLabel)
                .put("present", heading.presentLabel)
                .put("background", css(ReportedArt.BACKGROUND));
        heading.warnings.forEach(data.putArray("warnings")::add);
        ArrayNode list = data.putArray("characters");
        for (ReportedCharacter character : characters) {
            progress.report(list.size(), characters.size());
            report.write(character, list.addObject());
        }
        if (report.pictures.isFull()) {
            data.withArrayProperty("warnings").add("The report is full, so the last characters have no pictures.");
        }
        report.pictures.all().forEach(data.putArray("pictures")::add);
        // Escaping stops a name from ending the script element, and the page inserts names only as text.
        return resource("report.html")
                .replace("/* report.css */", resource("report.css"))
                .replace("/* report.js */", resource("report.js"))
                .replace("{\"data\": null}", data.toString().replace("<", "\\u003c"))
                .getBytes(UTF_8);
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(ReportedCharacter character, ObjectNode json) {
        json.put("name", character.name())
                .put("path", character.path())
                .put("state", character.status().id())
                .put("stateTitle", character.status().title())
                .put("decision", character.status().decision())
                .put("problem", WindowText.of(character.status().problem()));
        Set<ClipKey> changed = character.changes().list().stream()
                .map(character::clipOf)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Set<ClipKey> noted = character.notes().stream()
                .map(ReportedCharacter::clipOf)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        ReportedArt now = character.now();
        List<ClipKey> keys = Stream.of(
                        playsEveryClip && now != null ? ClipKey.allOf(now.playable()) : List.<ClipKey>of(),
                        changed,
                        noted)
                .flatMap(some -> some.stream())
                .distinct()
                .toList();
        ReportPictures.Frames changedFrames = pictures.add(
                changed.stream()
                        .flatMap(key ->
                                Stream.concat(character.earlierClip(key).stream(), character.presentClip(key).stream()))
                        .toList(),
                exact);
        ReportPictures.Frames otherFrames = pictures.add(
                keys.stream()
                        .filter(key -> !changed.contains(key))
                        .flatMap(key -> character.presentClip(key).stream())
                        .toList(),
                plain);
        ArrayNode clips = json.putArray("clips");
        for (ClipKey key : keys) {
            boolean isChanged = changed.contains(key);
            Optional<ReportedArt.PlayedClip> present = character.presentClip(key);
            ObjectNode clip = clips.addObject()
                    .put("title", key.title())
                    .put("changed", isChanged)
                    .put("sharp", now != null && now.isPixelArt());
            clip.set("old", frames(character.earlierClip(key).filter(any -> isChanged), changedFrames, false));
            clip.set("new", frames(present, isChanged ? changedFrames : otherFrames, noted.contains(key)));
        }
        ArrayNode changes = json.putArray("changes");
        for (CharacterChange change : character.changes().list()) {
            changes.addObject()
                    .put("clip", keys.indexOf(character.clipOf(change)))
                    .put("kind", change.kind().id())
                    .put("place", change.location().title())
                    .put("text", WindowText.of(change.message()))
                    .put("frame", change.location().frame())
                    .put("frames", change.location().frames())
                    .set("box", change.area().isEmpty() ? numbers() : numbers(change.area()));
        }
        ArrayNode notes = json.putArray("notes");
        character
                .notes()
                .forEach(location -> write(
                        character,
                        location,
                        notes.addObject().put("clip", keys.indexOf(ReportedCharacter.clipOf(location)))));
    }

    /** Returns each frame's picture, its place, its start and its length in seconds, and perhaps the matrix of its box. */
    private static ArrayNode frames(
            Optional<ReportedArt.PlayedClip> clip, ReportPictures.Frames stored, boolean withMatrices) {
        ArrayNode frames = JsonNodeFactory.instance.arrayNode();
        clip.filter(any -> stored.isStored()).ifPresent(played -> {
            for (int i = 0; i < played.poses().size(); i++) {
                Pose pose = played.poses().get(i);
                Matrix3x2dc m = pose.matrix();
                ReportPictures.Placed placed = stored.of(played.art(), pose);
                ObjectNode frame = frames.addObject()
                        .put("picture", placed.index())
                        .put(
                                "start",
                                DecimalText.round(
                                        Ticks.toSeconds(played.timeline().startOf(i)), 5))
                        .put("seconds", DecimalText.round(played.timeline().secondsOf(i), 5));
                frame.set("place", numbers(placed.place()));
                if (withMatrices) frame.set("matrix", numbers(m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21()));
            }
        });
        return frames;
    }

    private void write(ReportedCharacter character, ReviewNote.Location location, ObjectNode json) {
        ReviewNote note = location.note();
        Signature resolution = note.resolution();
        json.put("text", note.text())
                .put("place", location.title())
                .put("caution", location.caution())
                .put("frame", location.frame())
                .put("first", location.firstFrame())
                .put("last", location.lastFrame())
                .put("severity", note.severity().id())
                .put("colour", css(note.colour()))
                .put("written", note.written().describe(zone))
                .put("resolved", note.resolved())
                .put("resolution", resolution == null ? "" : resolution.describe(zone))
                .put(
                        "picture",
                        pictures.isFull()
                                ? -1
                                : NotePicture.of(character, location, NOTE_SIDE)
                                        .map(pictures::add)
                                        .orElse(-1));
        ArrayNode replies = json.putArray("replies");
        note.replies()
                .forEach(reply -> replies.addObject()
                        .put("text", reply.text())
                        .put("written", reply.written().describe(zone)));
        ArrayNode marks = json.putArray("marks");
        for (NoteDrawing mark : note.marks()) {
            ArrayNode points = marks.addObject().put("kind", mark.kind().id()).putArray("points");
            mark.points().forEach(point -> points.add(numbers(point.x(), point.y())));
        }
    }

    private static ArrayNode numbers(Rect box) {
        return numbers(box.x(), box.y(), box.width(), box.height());
    }

    private static ArrayNode numbers(double... values) {
        return PegbarJsonFile.numbers(DoubleStream.of(values)
                .map(value -> DecimalText.round(value, 3))
                .toArray());
    }

    private static String css(int colour) {
        return "#%06x".formatted(colour & 0xFFFFFF);
    }
}
