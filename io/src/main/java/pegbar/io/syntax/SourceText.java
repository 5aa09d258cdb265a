package pegbar.io.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.LfsPointer;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

/** A file's text, with the encoding that turns it back into the same bytes. */
public final class SourceText {
    private static final String BOM = "\uFEFF";
    private static final String ZERO_BYTES =
            "it starts with zero bytes, so it is damaged, or is not text in UTF-8 or in UTF-16 with a byte order mark;"
                    + " save it as UTF-8 in a text editor, or restore it from a copy";
    private static final int LISTED_LINES = 10;

    private final String name;
    private final String text;
    private final Charset charset;
    private final boolean hasBom;
    /** Whether the file had {@link StrayBytes}. Only such a file is ever written with them. */
    private final boolean hasStrayBytes;

    private volatile int @Nullable [] lineStarts;

    private SourceText(String name, String text, Charset charset, boolean hasBom, boolean hasStrayBytes) {
        this.name = name;
        this.text = text;
        this.charset = charset;
        this.hasBom = hasBom;
        this.hasStrayBytes = hasStrayBytes;
    }

    /** Returns the source of a new UTF-8 file. */
    public static SourceText of(String name, String text) {
        return new SourceText(name, text, UTF_8, false, false);
    }

    /** Returns the source of a binary file, with one character for each byte. */
    public static SourceText binary(String name, byte[] bytes) {
        return new SourceText(name, new String(bytes, ISO_8859_1), ISO_8859_1, false, false);
    }

    /** Reads bytes as UTF-8, unless a byte order mark names another encoding. */
    public static SourceText decode(String name, byte[] bytes) {
        LfsPointer.refuseIfPointer(name, bytes);
        ByteOrderMark mark = byteOrderMark(bytes);
        Charset charset = mark == null ? UTF_8 : Charset.forName(mark.getCharsetName());
        int start = mark == null ? 0 : mark.length();
        String text = new String(bytes, start, bytes.length - start, charset);
        SourceText source = new SourceText(name, text, charset, mark != null, false);
        int replaced = text.indexOf(StrayBytes.REPLACEMENT);
        if (replaced < 0 || (!charset.equals(UTF_8) && Arrays.equals(source.bytes(), bytes))) return source;
        if (!charset.equals(UTF_8)) {
            throw source.error(
                    replaced, "its " + charset + " text is damaged or cut short; restore or export it again");
        }
        String kept =
                StrayBytes.decodeWithMarks(ByteBuffer.wrap(bytes, start, bytes.length - start), new ParseBudget(name));
        return new SourceText(name, kept, UTF_8, mark != null, !kept.equals(text));
    }

    private static @Nullable ByteOrderMark byteOrderMark(byte[] bytes) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            return in.getBOM();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Returns one warning at the first byte that is not UTF-8, if there is such a byte. The warning also lists other
     * lines with such bytes.
     */
    public List<Problem> problems() {
        Matcher first = StrayBytes.MARK.matcher(text);
        if (!hasStrayBytes || !first.find()) return List.of();
        List<String> others = StrayBytes.MARK
                .matcher(text)
                .results()
                .map(mark -> String.valueOf(place(mark.start()).line()))
                .distinct()
                .skip(1)
                .toList();
        String more = others.isEmpty()
                ? ""
                : " (there are more on " + (others.size() == 1 ? "line " : "lines ")
                        + String.join(", ", others.subList(0, Math.min(others.size(), LISTED_LINES)))
                        + (others.size() > LISTED_LINES ? " and others)" : ")");
        return List.of(Problem.warning(
                ProblemCode.STRAY_BYTE,
                place(first.start()),
                StrayBytes.describe(first.group()) + " is not UTF-8" + more + ", and is kept as it is; "
                        + StrayBytes.REMEDY));
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public boolean hasByteOrderMark() {
        return hasBom;
    }

    public boolean isUtf16() {
        return charset.equals(UTF_16LE) || charset.equals(UTF_16BE);
    }

    public SourceText withText(String changed) {
        return new SourceText(name, changed, charset, hasBom, hasStrayBytes);
    }

    /** Returns the same text, to be written as UTF-8 with no byte order mark. */
    public SourceText asPlainUtf8() {
        return new SourceText(name, text, UTF_8, false, hasStrayBytes);
    }

    /**
     * Returns the text in its original encoding.
     *
     * @throws InputException if the text holds a stray byte from another file, or half of a surrogate pair
     */
    public byte[] bytes() {
        if (!hasStrayBytes) StrayBytes.refuseIfPresent(text, name);
        if (!charset.newEncoder().canEncode(text)) {
            throw new InputException(
                    ProblemCode.ENCODING,
                    FilePosition.of(name),
                    "the new text holds half of a character, which cannot be written; type that name again");
        }
        String whole = hasBom ? BOM + text : text;
        return hasStrayBytes ? StrayBytes.encodeRestoringBytes(whole) : whole.getBytes(charset);
    }

    /** Returns the line end that the file uses. */
    public String newline() {
        int end = lineEnd(0);
        return text.startsWith("\r\n", end) ? "\r\n" : text.startsWith("\r", end) ? "\r" : "\n";
    }

    public FilePosition place(int offset) {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = IntStream.rangeClosed(0, text.length())
                    .filter(this::startsLine)
                    .toArray();
            lineStarts = starts;
        }
        int hit = Arrays.binarySearch(starts, offset);
        int line = hit >= 0 ? hit : -hit - 2;
        return new FilePosition(name, line + 1, offset - starts[line] + 1);
    }

    public InputException error(int offset, String message) {
        return new InputException(ProblemCode.SYNTAX, place(offset), startsWithZeroByte() ? ZERO_BYTES : message);
    }

    /**
     * Returns true if one of the first two bytes is zero. Such a file is not UTF-8 text, so a syntax message would
     * mislead.
     */
    private boolean startsWithZeroByte() {
        return text.startsWith("\0") || text.startsWith("\0", 1);
    }

    /**
     * Returns the error for a text that no format recognises. This is {@code usual}, unless the encoding is the cause.
     */
    public InputException unknownFormatError(InputException usual) {
        return startsWithZeroByte() ? new InputException(usual.problem().code(), place(0), ZERO_BYTES) : usual;
    }

    /** Returns the error for a file that ends before the construct that starts at {@code opened} is closed. */
    InputException unexpectedEndError(String what, int opened) {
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

    /** Returns the offset of the line break that ends the line at this offset. */
    public int lineEnd(int offset) {
        int at = offset;
        while (at < text.length() && !isLineBreak(text.charAt(at))) at++;
        return at;
    }

    /** Returns the offset at which the next line starts. */
    public int nextLine(int offset) {
        int end = lineEnd(offset);
        return Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
    }

    /** Returns the leading white space of the line at this offset. */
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
