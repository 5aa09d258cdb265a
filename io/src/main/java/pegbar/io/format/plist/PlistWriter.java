package pegbar.io.format.plist;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.format.PackedAtlas;
import pegbar.io.format.PageRef;
import pegbar.io.syntax.XmlElement;
import pegbar.model.atlas.Frame;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Writes new property lists, in format 3, and the XML of single values. */
final class PlistWriter {
    private static final String STEP = "    ";

    private PlistWriter() {}

    static String write(PackedAtlas packed) {
        PlistFrames format = new PlistFrames(PlistFrames.NEWEST);
        String line = "\n" + STEP.repeat(3);
        PageRef page = packed.pages().get(0);
        Map<String, String> metadata = new LinkedHashMap<>();
        metadata.put("format", number(PlistFrames.NEWEST));
        metadata.put("pixelFormat", element("string", "RGBA8888"));
        metadata.put("premultiplyAlpha", flag(page.premultiplied()));
        metadata.put("realTextureFileName", element("string", page.image()));
        metadata.put("size", point(page.width(), page.height()));
        metadata.put("textureFileName", element("string", page.image()));
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
                <plist version="1.0">
                    <dict>
                        <key>frames</key>
                        <dict>%s
                        </dict>
                        <key>metadata</key>
                        %s
                    </dict>
                </plist>
                """.formatted(
                        packed.atlas().frames().stream()
                                .map(frame -> line + entry(format, frame, line, line + STEP))
                                .collect(Collectors.joining()),
                        dict(metadata, "\n" + STEP.repeat(2), line));
    }

    /** A frame's key and dictionary. {@code outer} and {@code inner} are the white space that starts their lines. */
    static String entry(PlistFrames format, Frame frame, String outer, String inner) {
        Map<String, String> values = new LinkedHashMap<>();
        // cocos2d-x requires this array in every frame of format 3.
        if (format.isNewest()) values.put(PlistFrames.ALIASES, "<array/>");
        values.putAll(format.values(frame));
        return element("key", frame.name()) + outer + dict(values, outer, inner);
    }

    static String dict(Map<String, String> values, String outer, String inner) {
        return values.entrySet().stream()
                .map(entry -> inner + element("key", entry.getKey()) + inner + entry.getValue())
                .collect(Collectors.joining("", "<dict>", outer + "</dict>"));
    }

    static String element(String name, String text) {
        return "<" + name + ">" + XmlElement.escape(text) + "</" + name + ">";
    }

    static String flag(boolean value) {
        return value ? "<true/>" : "<false/>";
    }

    static String number(double value) {
        return element(value == (int) value ? "integer" : "real", DecimalText.format(value));
    }

    static String point(double x, double y) {
        return element("string", braces(x, y));
    }

    static String rect(Rect rect) {
        return element("string", "{" + braces(rect.x(), rect.y()) + "," + braces(rect.width(), rect.height()) + "}");
    }

    static String points(Stream<Vec2> points) {
        return element(
                "string",
                points.map(point -> DecimalText.format(point.x()) + " " + DecimalText.format(point.y()))
                        .collect(Collectors.joining(" ")));
    }

    private static String braces(double x, double y) {
        return "{" + DecimalText.format(x) + "," + DecimalText.format(y) + "}";
    }
}
