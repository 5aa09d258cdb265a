package pegbar.io.ops.inspect;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import pegbar.io.json.JsonText;
import pegbar.io.stage.OpenStage;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageProp;
import pegbar.model.stage.StageSlot;

/** Describes a stage as the game would build it, from back to front, in text or JSON. */
public record StageInspection(OpenStage open) {
    public String text() {
        StageDef stage = open.stage();
        StringBuilder out = new StringBuilder(open.path() + ": "
                + stage.engine().characters().name() + " stage, zoom " + DecimalText.format(stage.zoom()) + "\n\n");
        int widest = stage.items().stream()
                .mapToInt(item -> item.name().length())
                .max()
                .orElse(0);
        for (StageItem item : stage.items()) {
            out.append("  ")
                    .append(item.name())
                    .append(" ".repeat(widest - item.name().length() + 2))
                    .append(item instanceof StageProp prop ? describe(prop.art()) : "character")
                    .append(" at ")
                    .append(FieldValue.of(item.position()).display())
                    .append(item.look().visible() ? "\n" : " (hidden)\n");
        }
        if (!stage.leftOut().isEmpty()) out.append("\nLeft out:\n");
        stage.leftOut().forEach(note -> out.append("  ").append(note).append('\n'));
        return out.toString();
    }

    private static String describe(PropArt art) {
        return art instanceof PropArt.Solid solid ? "colour " + Argb.toHex(solid.colour()) : art.image();
    }

    public String json() {
        StageDef stage = open.stage();
        return JsonText.of(json -> {
            json.writeStringField("format", open.document().formatId());
            json.writeStringField("id", stage.id());
            json.writeNumberField("zoom", stage.zoom());
            json.writeArrayFieldStart("items");
            for (StageItem item : stage.items()) writeItem(json, item);
            json.writeEndArray();
            JsonText.strings(json, "left_out", stage.leftOut());
        });
    }

    private static void writeItem(JsonGenerator json, StageItem item) throws IOException {
        json.writeStartObject();
        json.writeStringField("kind", item instanceof StageProp ? "prop" : "slot");
        json.writeStringField("name", item.name());
        writePair(json, "position", item.position());
        writePair(json, "scroll", item.look().scroll());
        json.writeBooleanField("visible", item.look().visible());
        if (item instanceof StageProp prop) {
            writePair(json, "scale", prop.scale());
            json.writeStringField("image", prop.art().image());
            json.writeBooleanField("scripted", prop.scripted());
        } else if (item instanceof StageSlot slot) {
            writePair(json, "scale", slot.scale());
            writePair(json, "camera_offset", slot.cameraOffset());
        }
        json.writeEndObject();
    }

    private static void writePair(JsonGenerator json, String key, Vec2 pair) throws IOException {
        json.writeFieldName(key);
        json.writeArray(new double[] {pair.x(), pair.y()}, 0, 2);
    }
}
