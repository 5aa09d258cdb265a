package pegbar.io.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pegbar.io.InputException;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;

/**
 * Keeps the bytes of a UTF-8 file that are not valid UTF-8, so that saving writes them back unchanged.
 *
 * <p>In the text, each such byte is the replacement character followed by an invisible variation selector, which says
 * which byte it was. The pair stays with its name or comment through every edit.
 */
public final class StrayBytes {

    static final char REPLACEMENT = '\uFFFD';
    static final Pattern MARK = Pattern.compile("\uFFFD[\\x{E0100}-\\x{E017F}]");
    static final String REMEDY =
            "open the file in a text editor in the encoding that it was written in, and save it as UTF-8";

    /** The selector for a byte is this value plus the byte. A stray byte is always 0x80 or more. */
    private static final int SELECTORS = 0xE0080;

    private static final int CONTEXT = 20;

    private StrayBytes() {}

    /** Refuses a text that holds a stray byte, before it is written to {@code file} or becomes a file's name. */
    public static void refuseIfPresent(String text, String file) {
        Matcher mark = MARK.matcher(text);
        if (!mark.find()) return;
        int from = mark.start();
        while (from > 0 && from > mark.start() - CONTEXT && Character.isLetterOrDigit(text.charAt(from - 1))) from--;
        throw new InputException(
                ProblemCode.STRAY_BYTE,
                FilePosition.of(file),
                "\"" + text.substring(from, mark.start()) + REPLACEMENT + "\" was read with " + describe(mark.group())
                        + ", which is not UTF-8, so nothing was written; the file's problems name the line ('pegbar check' lists them on the command line); "
                        + REMEDY);
    }

    static String describe(String mark) {
        return String.format(Locale.ROOT, "the byte 0x%02X", byteOf(mark));
    }

    /** Decodes UTF-8 bytes, and puts a mark in the text for each stray byte. */
    static String decodeWithMarks(ByteBuffer bytes, ParseBudget budget) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        CharBuffer valid = CharBuffer.allocate(bytes.remaining());
        StringBuilder text = new StringBuilder();
        while (bytes.hasRemaining()) {
            CoderResult result = decoder.decode(bytes, valid.clear(), true);
            // Valid text that looks like a mark is kept as bytes too, so that it comes back unchanged.
            text.append(MARK.matcher(valid.flip())
                    .replaceAll(same -> marks(same.group().getBytes(UTF_8))));
            if (result.isError()) {
                budget.count();
                text.append(marks(bytes.get()));
            }
        }
        return text.toString();
    }

    /** Encodes a text as UTF-8, and turns each mark back into its byte. */
    static byte[] encodeRestoringBytes(String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int copied = 0;
        for (Matcher mark = MARK.matcher(text); mark.find(); copied = mark.end()) {
            out.writeBytes(text.substring(copied, mark.start()).getBytes(UTF_8));
            out.write(byteOf(mark.group()));
        }
        out.writeBytes(text.substring(copied).getBytes(UTF_8));
        return out.toByteArray();
    }

    private static String marks(byte... bytes) {
        StringBuilder marks = new StringBuilder();
        for (byte one : bytes) marks.append(REPLACEMENT).appendCodePoint(SELECTORS + Byte.toUnsignedInt(one));
        return marks.toString();
    }

    private static int byteOf(String mark) {
        return mark.codePointAt(1) - SELECTORS;
    }
}
