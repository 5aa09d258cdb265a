package pegbar.io.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.write.WritePlan;
import pegbar.model.character.StageSide;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.look.CharacterLook;
import pegbar.model.look.ClipKey;
import pegbar.model.look.ClipLook;

/**
 * Reads and writes the {@link ReviewRecord} of one character. Each character has a file of its own, so the decisions of
 * two testers about different characters never conflict in a merge.
 */
public record ReviewRecordFile(Path path) {
    private static final String CLIPS = "approved_clips";
    private static final String REJECTED = "rejected_look";
    private static final String CONFLICT_MESSAGE =
            "two testers decided about this character, and the merge left a conflict; keep one side, or review the character again";
    private static final Pattern CONFLICT = Pattern.compile("^<{7} ", Pattern.MULTILINE);

    /** Returns {@link ReviewRecord#NONE} if there is no file, and throws if the file cannot be used. */
    public ReviewRecord read() {
        if (!Files.exists(path)) return ReviewRecord.NONE;
        if (hasConflict()) {
            throw new InputException(ProblemCode.BAD_VALUE, path, CONFLICT_MESSAGE);
        }
        JsonNode root = PegbarJsonFile.read(path).root();
        ReviewState state = Stream.of(ReviewState.APPROVED, ReviewState.NEEDS_WORK)
                .filter(known ->
                        known.id().equalsIgnoreCase(root.path("state").asText().strip()))
                .findFirst()
                .orElseThrow(() -> damaged("\"state\" must be \"approved\" or \"needs-work\""));
        if (state == ReviewState.APPROVED && root.path(CLIPS).isEmpty()) {
            throw damaged("an approved character needs its \"" + CLIPS + "\"");
        }
        return new ReviewRecord(
                state,
                root.path("by").asText(""),
                timeOf(root.path("at")),
                root.path(CLIPS).isEmpty() ? null : lookOf(root),
                root.path(REJECTED).asText(""));
    }

    /** Returns the name of the character's file and the character's own name, as they were at the last decision. */
    Map.Entry<String, String> owner() {
        JsonNode root = PegbarJsonFile.read(path).root();
        return Map.entry(root.path("file").asText(""), root.path("character").asText(""));
    }

    /** Returns true if a problem is a conflict from a merge, which a new decision settles. */
    public boolean isConflict(Problem problem) {
        return problem.message().equals(CONFLICT_MESSAGE);
    }

    boolean hasConflict() {
        return Files.exists(path)
                && CONFLICT.matcher(new String(Limits.read(path, Limits.TEXT_BYTES), UTF_8))
                        .find();
    }

    private @Nullable Instant timeOf(JsonNode text) {
        try {
            return text.isMissingNode() ? null : Instant.parse(text.asText());
        } catch (DateTimeParseException e) {
            throw damaged("\"at\" must be a time such as 2026-03-01T09:30:00Z");
        }
    }

    private CharacterLook lookOf(JsonNode root) {
        Map<ClipKey, ClipLook> clips = new LinkedHashMap<>();
        for (JsonNode clip : root.path(CLIPS)) {
            String[] parts = clip.path("look").asText().split(" ", -1);
            if (parts.length != 4 || !clip.path("name").isTextual()) {
                throw damaged("each of the \"" + CLIPS + "\" needs a \"name\", and a \"look\" of four words");
            }
            clips.put(
                    new ClipKey(
                            clip.path("name").asText(),
                            Facing.named(clip.path("facing").asText()).orElse(null)),
                    new ClipLook(parts[0], parts[1], parts[2], parts[3]));
        }
        StageSide side = Stream.of(StageSide.values())
                .filter(known -> known.id().equals(root.path("side").asText()))
                .findFirst()
                .orElse(StageSide.OPPONENT);
        return new CharacterLook(side, clips);
    }

    private InputException damaged(String what) {
        return new InputException(
                ProblemCode.BAD_VALUE,
                path,
                what + "; correct it in a text editor, or delete it and review the character again");
    }

    /** Plans to save a decision. Comments and unknown keys are kept. An unchecked character has no file. */
    void planWrite(WritePlan plan, Path characterFile, String character, ReviewRecord record) {
        if (record.state() == ReviewState.UNCHECKED) {
            if (Files.exists(path)) plan.deleteMoved(path);
            return;
        }
        PegbarJsonFile json =
                Files.exists(path) && !hasConflict() ? PegbarJsonFile.read(path) : PegbarJsonFile.blank(path);
        ObjectNode root = json.root()
                .put("file", String.valueOf(characterFile.getFileName()))
                .put("character", character)
                .put("state", record.state().id())
                .put("by", record.by())
                .put("at", String.valueOf(record.at()))
                .put(REJECTED, record.rejectedLook());
        if (record.rejectedLook().isEmpty()) root.remove(REJECTED);
        CharacterLook look = record.approvedLook();
        if (look != null) {
            ArrayNode clips = root.put("side", look.side().id()).putArray(CLIPS);
            look.clips().forEach((key, clip) -> {
                ObjectNode entry = clips.addObject().put("name", key.clip());
                if (key.facing() != null) entry.put("facing", key.facing().id());
                entry.put("look", String.join(" ", clip.look(), clip.pixels(), clip.placement(), clip.timing()));
            });
        }
        plan.put(path, json.bytes());
    }
}
