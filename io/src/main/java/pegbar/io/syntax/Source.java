package pegbar.io.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.model.check.Place;

/** A file's text, and how to turn it back into the same bytes. */
public final class Source {
    private static final String BOM = "\uFEFF";

    private final String name;
    private final String text;
    private final Charset charset;
    private final boolean marked;
    private volatile int @Nullable [] lineStarts;

    private Source(String name, String text, Charset charset, boolean marked) {
        this.name = name;
        this.text = text;
        this.charset = charset;
        this.marked = marked;
    }

    public static Source of(String name, String text) {
        return new Source(name, text, UTF_8, false);
    }

    /** Bytes that are no text, one to a character. */
    public static Source binary(String name, byte[] bytes) {
        return new Source(name, new String(bytes, ISO_8859_1), ISO_8859_1, false);
    }

    /** Trusts the bytes, never a declaration. What is not Unicode is taken a byte at a time, which loses nothing. */
    public static Source decode(String name, byte[] bytes) {
        Charset charset = sniff(bytes);
        try {
            String all = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return new Source(name, all.startsWith(BOM) ? all.substring(1) : all, charset, all.startsWith(BOM));
        } catch (CharacterCodingException e) {
            if (!charset.equals(UTF_8)) {
                throw new InputException(
                        "syntax",
                        Place.of(name),
                        "its UTF-16 text is damaged or cut short; restore or export it again");
            }
            boolean marked = bytes.length >= 3 && Arrays.equals(bytes, 0, 3, BOM.getBytes(UTF_8), 0, 3);
            return new Source(name, new String(bytes, ISO_8859_1).substring(marked ? 3 : 0), ISO_8859_1, marked);
        }
    }

    private static Charset sniff(byte[] bytes) {
        if (bytes.length < 4) return UTF_8;
        if ((bytes[0] == -1 && bytes[1] == -2) || (bytes[0] > 0 && bytes[1] == 0 && bytes[2] > 0 && bytes[3] == 0)) {
            return UTF_16LE;
        }
        if ((bytes[0] == -2 && bytes[1] == -1) || (bytes[0] == 0 && bytes[1] > 0 && bytes[2] == 0 && bytes[3] > 0)) {
            return UTF_16BE;
        }
        return UTF_8;
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public boolean hasByteOrderMark() {
        return marked;
    }

    public boolean isUtf16() {
        return charset.equals(UTF_16LE) || charset.equals(UTF_16BE);
    }

    public Source withText(String changed) {
        return new Source(name, changed, charset, marked);
    }

    /** The text in the encoding that it came in. */
    public byte[] bytes() {
        if (!charset.newEncoder().canEncode(text)) {
            throw new InputException(
                    "encoding",
                    Place.of(name),
                    "the new text cannot be written in this file's encoding, " + charset
                            + "; use other characters, or convert the file to UTF-8");
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        if (marked) out.writeBytes(BOM.getBytes(isUtf16() ? charset : UTF_8));
        out.writeBytes(text.getBytes(charset));
        return out.toByteArray();
    }

    /** The line end that the file uses. */
    public String newline() {
        int end = lineEnd(0);
        return text.startsWith("\r\n", end) ? "\r\n" : text.startsWith("\r", end) ? "\r" : "\n";
    }

    public Place place(int offset) {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = IntStream.rangeClosed(0, text.length())
                    .filter(this::startsLine)
                    .toArray();
            lineStarts = starts;
        }
        int hit = Arrays.binarySearch(starts, offset);
        int line = hit >= 0 ? hit : -hit - 2;
        return new Place(name, line + 1, offset - starts[line] + 1);
    }

    public InputException error(int offset, String message) {
        return new InputException("syntax", place(offset), message);
    }

    /** The error for a file that ends before something that began at {@code opened} is closed. */
    InputException cutShort(String what, int opened) {
        return error(
                text.length(),
                "the file ends inside the " + what + " that starts on line "
                        + place(opened).line() + "; it may be cut short, so restore it or add the missing end");
    }

    public int lineStart(int offset) {
        int at = offset;
        while (at > 0 && !isLineBreak(text.charAt(at - 1))) at--;
        return at;
    }

    /** Where the line's break begins. */
    public int lineEnd(int offset) {
        int at = offset;
        while (at < text.length() && !isLineBreak(text.charAt(at))) at++;
        return at;
    }

    /** Where the line after this one starts. */
    public int nextLine(int offset) {
        int end = lineEnd(offset);
        return Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
    }

    /** The white space that the line of this offset starts with. */
    public String indent(int offset) {
        int start = lineStart(offset);
        int end = start;
        while (end < offset && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) end++;
        return text.substring(start, end);
    }

    private boolean startsLine(int at) {
        return at == 0 || (isLineBreak(text.charAt(at - 1)) && !text.startsWith("\r\n", at - 1));
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
