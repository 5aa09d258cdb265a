package pegbar.io.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.testing.Fixtures;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

/** Text is UTF-8 unless a byte order mark says otherwise, and no byte is lost. */
class SourceTextTest {
    @Test
    void anyBytesComeBackUnchangedAroundAnEdit() {
        Random random = new Random(1);
        List<String> valid = List.of("a", "\n", "é", "絵", "\uD83D\uDE00", "\uFFFD", "\uDB40\uDD69");
        for (int round = 0; round < 2000; round++) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            bytes.write('x');
            for (int i = random.nextInt(12); i > 0; i--) {
                if (random.nextInt(3) == 0) bytes.write(128 + random.nextInt(128));
                bytes.writeBytes(valid.get(random.nextInt(valid.size())).getBytes(UTF_8));
                if (random.nextInt(3) == 0) bytes.write(128 + random.nextInt(128));
            }
            SourceText source = SourceText.decode("f", bytes.toByteArray());
            assertArrayEquals(bytes.toByteArray(), source.bytes());
            bytes.writeBytes("絵".getBytes(UTF_8));
            assertArrayEquals(
                    bytes.toByteArray(), source.withText(source.text() + "絵").bytes());
        }
    }

    @Test
    void strayBytesAreReportedWithTheirLinesAndTheRestIsUtf8() {
        // Read as Latin-1, the two characters on the first line are the UTF-8 bytes of an e with an accent.
        SourceText source = SourceText.decode("f", "\u00c3\u00a9\n \u00a9\n\n\u00fc\u00fc".getBytes(ISO_8859_1));
        assertTrue(source.text().startsWith("é\n \uFFFD"));
        Problem problem = source.problems().get(0);
        assertEquals(2, problem.place().line());
        assertTrue(problem.message().contains("0xA9 is not UTF-8 (there are more on line 4)"), problem.message());
        assertEquals(List.of(), SourceText.decode("f", "\uFFFD".getBytes(UTF_8)).problems());
    }

    @Test
    void aStrayByteIsNeverWrittenIntoAnotherFile() {
        String name = SourceText.decode("f", "idlé".getBytes(ISO_8859_1)).text();
        assertEquals(
                ProblemCode.STRAY_BYTE,
                assertThrows(InputException.class, SourceText.of("g", name)::bytes)
                        .problem()
                        .code());
    }

    @Test
    void utf16WithoutAMarkIsRefusedWithItsCause() {
        for (String text : List.of(Fixtures.PSYCH, Fixtures.RON, Fixtures.sparrow("a"))) {
            for (byte[] bytes : List.of(text.getBytes(UTF_16LE), text.getBytes(UTF_16BE))) {
                String said = assertThrows(InputException.class, () -> Document.read(Path.of("f"), bytes))
                        .getMessage();
                assertTrue(said.contains("UTF-16 with a byte order mark"), said);
            }
        }
    }
}
