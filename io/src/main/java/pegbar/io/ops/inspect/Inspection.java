package pegbar.io.ops.inspect;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.json.JsonText;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Slice;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;

/** Describes what a file holds, as the game would resolve it, in text or JSON. */
public final class Inspection {
    private static final int SECONDS_PLACES = 6;

    private final OpenFile file;
    private final List<CharacterDef> characters;

    public Inspection(OpenFile file) {
        this.file = file;
        this.characters = file.document().characters();
    }

    public String json() {
        return JsonText.of(json -> {
            json.writeStringField("format", file.document().format().id());
            writePages(json);
            writeFrames(json);
            if (!file.document().layerNames().isEmpty()) {
                JsonText.strings(json, "layers", file.document().layerNames());
            }
            if (!file.document().atlas().slices().isEmpty()) writeSlices(json);
            json.writeArrayFieldStart("characters");
            for (CharacterDef character : characters) {
                json.writeStartObject();
                json.writeStringField("name", character.name());
                json.writeArrayFieldStart("clips");
                for (Clip clip : character.clips()) {
                    for (Facing facing : facings(clip)) {
                        writeClip(
                                json,
                                clip,
                                facing,
                                file.playable(character).withFacing(facing).timeline(clip));
                    }
                }
                json.writeEndArray();
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    public String text() {
        StringBuilder out = new StringBuilder()
                .append(file.path())
                .append(": ")
                .append(file.document().format().title())
                .append('\n');
        for (CharacterDef character : characters) {
            PlayableCharacter playable = file.playable(character);
            out.append('\n')
                    .append(character.name())
                    .append(file.document().format().isAtlas() ? " (suggested clips)\n" : "\n");
            for (CharacterSheets.Image page : file.sheets(character).pages()) {
                ImageFile image = page.file();
                out.append("  ")
                        .append(page.name())
                        .append(image == null ? ", missing" : ", " + image.width() + " x " + image.height())
                        .append('\n');
            }
            int widest = character.clips().stream()
                    .mapToInt(clip -> clip.name().length())
                    .max()
                    .orElse(0);
            for (Clip clip : character.clips()) {
                out.append("    ")
                        .append(clip.name())
                        .append(" ".repeat(widest - clip.name().length() + 2))
                        .append(summary(clip, playable.timeline(clip)))
                        .append('\n');
            }
        }
        return out.toString();
    }

    private static String summary(Clip clip, Timeline timeline) {
        if (timeline.isEmpty()) return "no frames";
        List<Frame> frames = timeline.frames();
        return timeline.size() + (timeline.size() == 1 ? " frame, " : " frames, ")
                + DecimalText.formatRounded(Ticks.toSeconds(timeline.duration()), 3) + " s"
                + (timeline.loops() ? ", loops" : "") + (clip.isDirectional() ? ", four facings; down is " : ": ")
                + frames.get(0).name()
                + (frames.size() > 1 ? " to " + frames.get(frames.size() - 1).name() : "");
    }

    private static List<Facing> facings(Clip clip) {
        return clip.isDirectional() ? List.of(Facing.values()) : List.of(Facing.DOWN);
    }

    private void writePages(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("pages");
        for (CharacterDef character : characters) {
            for (CharacterSheets.Image page : file.sheets(character).pages()) {
                ImageFile image = page.file();
                json.writeStartObject();
                json.writeStringField("image", page.name());
                json.writeNumberField("width", image == null ? 0 : image.width());
                json.writeNumberField("height", image == null ? 0 : image.height());
                json.writeBooleanField("found", image != null);
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private void writeFrames(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("frames");
        int firstPage = 0;
        for (CharacterDef character : characters) {
            CharacterSheets sheets = file.sheets(character);
            List<Frame> frames = character
                    .engine()
                    .grid(character)
                    .map(grid -> LongStream.range(0, Math.min(grid.cells(), Timeline.MAX_FRAMES))
                            .mapToObj(grid::cell)
                            .toList())
                    .orElse(sheets.atlas().frames());
            for (Frame frame : frames) {
                json.writeStartObject();
                json.writeStringField("name", frame.name());
                json.writeNumberField("page", firstPage + frame.page());
                json.writeEndObject();
            }
            firstPage += sheets.pages().size();
        }
        json.writeEndArray();
    }

    private void writeSlices(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("slices");
        for (Slice slice : file.document().atlas().slices()) {
            json.writeStartObject();
            json.writeStringField("name", slice.name());
            json.writeArrayFieldStart("keys");
            for (Slice.Key key : slice.keys()) writeSliceKey(json, key);
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeSliceKey(JsonGenerator json, Slice.Key key) throws IOException {
        json.writeStartObject();
        json.writeNumberField("frame", key.frame());
        IntRect centre = key.centre();
        Vec2 pivot = key.pivot();
        writeSliceRect(json, "bounds", key.bounds());
        if (centre != null) writeSliceRect(json, "center", centre);
        if (pivot != null) {
            json.writeObjectFieldStart("pivot");
            json.writeFieldName("x");
            json.writeNumber(DecimalText.format(pivot.x()));
            json.writeFieldName("y");
            json.writeNumber(DecimalText.format(pivot.y()));
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private static void writeSliceRect(JsonGenerator json, String name, IntRect rect) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("x", rect.x());
        json.writeNumberField("y", rect.y());
        json.writeNumberField("w", rect.width());
        json.writeNumberField("h", rect.height());
        json.writeEndObject();
    }

    private static void writeClip(JsonGenerator json, Clip clip, Facing facing, Timeline timeline) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", clip.name());
        if (clip.isDirectional()) json.writeStringField("facing", facing.id());
        json.writeBooleanField("loop", timeline.isEmpty() ? clip.fields().flag(FieldRole.LOOP) : timeline.loops());
        JsonText.strings(
                json, "frames", timeline.frames().stream().map(Frame::name).toList());
        json.writeArrayFieldStart("seconds");
        for (int i = 0; i < timeline.size(); i++) {
            json.writeNumber(DecimalText.formatRounded(timeline.secondsOf(i), SECONDS_PLACES));
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
