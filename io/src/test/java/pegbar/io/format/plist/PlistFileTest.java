package pegbar.io.format.plist;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.format.PageRef;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.check.ProblemCode;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Turn;

/** The expected values follow from how cocos2d's SpriteFrameCache and Sprite read each key. */
class PlistFileTest {
    private static final String NEWEST = """
            <plist version="1.0"><dict>
              <key>frames</key>
              <dict>
                <!-- The hero. -->
                <key>run &amp; jump_1</key>
                <dict>
                  <key>aliases</key>
                  <array>
                    <string><![CDATA[run & jump_2]]></string>
                  </array>
                  <key>anchor</key><string>{0.25, 0}</string>
                  <key>spriteOffset</key><string>{1, -2}</string>
                  <key>spriteSize</key><string>{4, 6}</string>
                  <key>spriteSourceSize</key><string>{8, 12}</string>
                  <key>textureRect</key><string>{{2, 3}, {4, 6}}</string>
                  <key>textureRotated</key><true/>
                  <key>triangles</key><string>2 0 1</string>
                  <key>vertices</key><string>3 5 7 5 3 11</string>
                  <key>verticesUV</key><string>8 3 8 7 2 3</string>
                  <key>damage</key><integer>7</integer>
                </dict>
              </dict>
              <key>metadata</key>
              <dict><key>format</key><integer>3</integer><key>size</key><string>{16, 16}</string>
                <key>premultiplyAlpha</key><true/><key>textureFileName</key><string>a.png</string></dict>
            </dict></plist>
            """;

    private static Document read(String text) {
        return Fixtures.read("a.plist", text);
    }

    private static String oneFrame(int format, String values) {
        return "<plist><dict><key>frames</key><dict><key>a</key><dict>" + values
                + "</dict></dict><key>metadata</key><dict><key>format</key><integer>" + format
                + "</integer></dict></dict></plist>";
    }

    private static String strings(String... keysAndValues) {
        return IntStream.range(0, keysAndValues.length)
                .mapToObj(i -> PlistWriter.element(i % 2 == 0 ? "key" : "string", keysAndValues[i]))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void readsRotationOffsetAnchorPolygonAndAliases() {
        Document document = read(NEWEST);
        Frame frame = document.atlas().frames().get(0);
        assertEquals("run & jump_1", frame.name());
        assertEquals(new Rect(2, 3, 6, 4), frame.rect());
        assertEquals(Turn.CLOCKWISE, frame.turn());
        assertEquals(new Rect(3, 5, 4, 6), frame.drawnBounds());
        assertEquals(new Vec2(2, 12), frame.attributes().pivot());
        assertEquals(
                List.of(new Vec2(3, 11), new Vec2(3, 5), new Vec2(7, 5)),
                frame.attributes().mask());
        assertEquals(
                frame.withId(1).withName("run & jump_2"),
                document.atlas().frames().get(1));
        assertEquals(List.of(new PageRef("a.png", 16, 16, true, null)), document.pages());
    }

    @Test
    void olderFormatsPlaceAFrameInTheSameWay() {
        String middle = strings("frame", "{{2,3},{4,6}}", "offset", "{1,-2}", "sourceSize", "{8,12}")
                + "<key>rotated</key><true/>";
        String oldest = strings(
                "x",
                "2",
                "y",
                "3",
                "width",
                "4",
                "height",
                "6",
                "offsetX",
                "1",
                "offsetY",
                "-2",
                "originalWidth",
                "-8",
                "originalHeight",
                "12");
        for (int format = 0; format <= 2; format++) {
            Frame frame = read(oneFrame(format, format == 0 ? oldest : middle))
                    .atlas()
                    .frames()
                    .get(0);
            assertEquals(new Rect(3, 5, 4, 6), frame.drawnBounds());
            assertEquals(new Rect(0, 0, 8, 12), frame.box());
            assertEquals(format == 2, frame.isRotated());
        }
    }

    @Test
    void anAliasStaysAnAliasUntilItsValuesDiffer() {
        Document document = read(NEWEST);
        Frame alias = document.atlas().frames().get(1);
        assertEquals(
                NEWEST.replace("<![CDATA[run & jump_2]]>", "b"),
                Fixtures.text(document.with(document.atlas().with(alias.withName("b")))));
        String apart = Fixtures.text(document.with(
                document.atlas().with(alias.with(alias.attributes().withPivot(null)))));
        assertTrue(apart.contains("<key>run &amp; jump_2</key>") && !apart.contains("CDATA"), apart);
        assertTrue(apart.contains("<string>2 3 8 3 8 7</string>"), "the polygon's place in the page: " + apart);
    }

    @Test
    void randomEditsReadBack() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            int format = round % 4;
            Document document = read(
                    switch (format) {
                        case 0 ->
                            oneFrame(
                                    0,
                                    strings(
                                            "x",
                                            "2",
                                            "y",
                                            "3",
                                            "width",
                                            "4",
                                            "height",
                                            "6",
                                            "originalWidth",
                                            "4",
                                            "originalHeight",
                                            "6"));
                        case 3 -> NEWEST;
                        default ->
                            oneFrame(
                                    format,
                                    strings(
                                            "frame",
                                            "{{2,3},{3,5}}",
                                            "offset",
                                            "{0,0}",
                                            "sourceColorRect",
                                            "{{2,4},{3,5}}",
                                            "sourceSize",
                                            "{8,12}"));
                    });
            List<Frame> frames = new ArrayList<>(document.atlas().frames());
            frames.add(frames.get(0).withId(document.nextFrameId()).withName("new"));
            frames.replaceAll(frame -> switch (random.nextInt(5)) {
                case 0 -> frame.withName(frame.name() + "<é'>");
                case 1 ->
                    frame.withRect(
                            new Rect(
                                    random.nextInt(9), random.nextInt(9), 1 + random.nextInt(3), 1 + random.nextInt(3)),
                            format >= 2 && random.nextBoolean() ? Turn.CLOCKWISE : Turn.NONE);
                case 2 -> frame.withTrim(new Rect(-random.nextInt(4), -random.nextInt(4), 16, 20));
                default -> frame;
            });
            if (random.nextBoolean()) Collections.shuffle(frames, random);
            if (random.nextBoolean()) frames.remove(random.nextInt(frames.size()));
            String saved = Fixtures.text(document.with(new Atlas(frames)));
            assertEquals(
                    IntStream.range(0, frames.size())
                            .mapToObj(i -> frames.get(i).withId(i))
                            .toList(),
                    read(saved).atlas().frames(),
                    saved);
            assertEquals(format == 3, saved.contains("<!-- The hero. -->"));
        }
    }

    @Test
    void anEditRemovesTheMarkThatWouldStopTexturePackerFromExportingAgain() {
        Document document = read(NEWEST.replace("<key>size</key>", strings("smartupdate", "x") + "<key>size</key>"));
        Frame first = document.atlas().frames().get(0);
        assertFalse(Fixtures.text(document.with(document.atlas().with(first.withName("b"))))
                .contains("smartupdate"));
    }

    @Test
    void otherPropertyListsAreNamedForWhatTheyAre() {
        Map.of(
                        "<plist><dict><key>maxParticles</key><real>1</real></dict></plist>",
                        "particle effect",
                        "<plist><dict/></plist>",
                        "without frames")
                .forEach((text, words) -> {
                    InputException error = assertThrows(InputException.class, () -> read(text));
                    assertEquals(ProblemCode.UNKNOWN_FORMAT, error.problem().code());
                    assertTrue(error.getMessage().contains(words), error.getMessage());
                });
    }

    @Test
    void aDamagedFrameIsReportedAtItsLine() {
        InputException error =
                assertThrows(InputException.class, () -> read(NEWEST.replace("{{2, 3}, {4, 6}}", "{2, 3}")));
        assertTrue(error.getMessage().contains("a.plist:15:"), error.getMessage());
    }

    @Test
    void differentlySavedFilesGiveTheSameFrames() {
        for (byte[] bytes : List.of(
                NEWEST.getBytes(UTF_16),
                ("\uFEFF" + NEWEST.replace("\n", "\r\n")).getBytes(UTF_8),
                NEWEST.replaceAll("\n *", "").getBytes(UTF_8))) {
            Document document = Document.read(Path.of("a.plist"), bytes);
            assertEquals(read(NEWEST).atlas(), document.atlas());
            assertArrayEquals(bytes, document.bytes());
        }
    }
}
