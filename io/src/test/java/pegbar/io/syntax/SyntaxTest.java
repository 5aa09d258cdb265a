package pegbar.io.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.testing.TestRequirements;

class SyntaxTest {
    private static TreeNode ron(String text) {
        return TreeSyntax.RON.parse(SourceText.of("f", text)).root();
    }

    @ParameterizedTest
    @CsvSource({
        "1_000u16, 1000",
        "-0x1Fi8, -31",
        "0x1f32, 7986",
        "0o17, 15",
        "0b101, 5",
        "1., 1",
        ".5, 0.5",
        "+1_0.5f32, 10.5",
        "1e-3, 0.001",
        "-inf, -Infinity",
        "NaN, NaN"
    })
    void ronNumbers(String text, double value) {
        assertEquals(TreeNode.Type.NUMBER, ron(text).type());
        assertEquals(value, TreeSyntax.number(ron(text).text()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1..5 | OTHER",
                "..=5 | OTHER",
                ".. | OTHER",
                "b'a' | OTHER",
                "'\\'' | OTHER",
                "br#\"x\"# | OTHER",
                "r#a.b-c | WORD",
                "infinite | WORD",
                "Größe | WORD",
                "() | TUPLE",
                "Some(a) | TUPLE",
                "(a /* c */ : 1,) | STRUCT",
                "A (r#b: [1,]) | STRUCT",
                "{(1, 2): None} | MAP",
                "/* /* */ */ #![type = \"x\"] #![enable(implicit_some, unwrap_newtypes,)] [] // end | LIST",
            })
    void ronValues(String text, TreeNode.Type type) {
        assertEquals(type, ron(text).type());
    }

    @Test
    void ronStrings() {
        assertEquals("a\n\0A\uD83D\uDE00'", ron("\"a\\n\\0\\x41\\u{1F600}\\'\"").text());
        assertEquals("a\\b\"#", ron("r##\"a\\b\"#\"##").text());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "(p: \"art\\hero.png\") | f:1:9: \\h is not a valid escape",
                "\"\\u0041\" | f:1:2: \\u is not",
                "(a: 1), | f:1:7: there is more text",
                "[1,,] | f:1:4: found ,",
                "(a: 1, \"b\": 2) | f:1:8: found \" where a name without quotes",
                "(a: [1 | f:1:7: the file ends inside the bracket",
                "/* /* */ 1 | f:1:11: the file ends inside the comment",
                "#![enable(magic)] 1 | f:1:11: RON has no extension",
            })
    void badRonIsRefusedWithItsPlace(String text, String start) {
        String message = assertThrows(InputException.class, () -> ron(text)).getMessage();
        assertTrue(message.startsWith(start) && message.contains("; "), message);
    }

    @Test
    void deepNestingIsRefusedInEverySyntax() {
        for (TreeSyntax syntax : TreeSyntax.values()) {
            assertThrows(InputException.class, () -> syntax.parse(SourceText.of("f", "[".repeat(100_000))));
        }
        assertThrows(InputException.class, () -> XmlReader.parse(SourceText.of("f", "<a>".repeat(100_000))));
    }

    @Test
    void xmlIsAsLenientAsHaxe() {
        XmlElement root = XmlReader.parse(
                SourceText.of(
                        "f",
                        " \n<?xml version='1.0'?><!DOCTYPE x [<!ENTITY e SYSTEM 'file'>]><!-- a -- b --><r a='& &e; <>&amp;&#65;&#x24;'b=\"2\"><c/>text<c></c></r>"));
        assertEquals(
                List.of("& &e; <>&A$", "2"),
                root.attributes().stream().map(XmlElement.Attribute::value).toList());
        assertEquals(2, root.children().size());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "<a b='1' b='2'/> | f:1:10:",
                "<a b=1/> | f:1:6:",
                "<a><b></a> | f:1:7:",
                "<a><b/> | f:1:8:",
                "<a/></a> | f:1:5:"
            })
    void xmlThatHaxeRefusesIsRefused(String text, String place) {
        String message = assertThrows(InputException.class, () -> XmlReader.parse(SourceText.of("f", text)))
                .getMessage();
        assertTrue(message.startsWith(place), message);
    }

    @Test
    void anyTextIsQuotedSoThatItReadsBack() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            String text = random.ints(8, 0, i % 2 == 0 ? 128 : 0x3000)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining());
            assertEquals(
                    text,
                    new ObjectMapper().readTree(TreeSyntax.JSON.quote(text)).asText());
            assertEquals(
                    text,
                    TreeSyntax.JSON
                            .parse(SourceText.of("f", new ObjectMapper().writeValueAsString(text)))
                            .root()
                            .text());
            assertEquals(text, ron(TreeSyntax.RON.quote(text)).text());
        }
    }

    @Test
    void placesCountEveryKindOfLineEnd() {
        assertEquals(
                new FilePosition("f", 4, 2), SourceText.of("f", "a\r\nb\rc\nde").place(8));
    }

    @Test
    void everyRonFileOfTheCorpusParsesOrIsRefusedWithLineAndColumn() {
        List<Path> files = TestRequirements.corpusFiles("ron-misc", ".ron");
        assertEquals(26, files.size());
        for (Path file : files) {
            Problem refusal = assertThrows(InputException.class, () -> Document.read(file))
                    .problem();
            String expected =
                    switch (file.getFileName().toString()) {
                        case "amethyst-invalid-syntax.ron" -> ":2:20: found -";
                        case "amethyst-utf16le-bom.ron" -> ":1:1: this is UTF-16";
                        default -> ": this is valid RON, but not a list of characters";
                    };
            assertTrue(refusal.place().line() > 0 && refusal.toString().contains(expected), refusal.toString());
        }
    }
}
