package pegbar.io.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Set;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.model.check.ProblemCode;

/** The header of a PNG, from its first 33 bytes. */
record PngHeader(int width, int height, int depth, int colourType, boolean interlaced) {
    static final int BYTES = 33;
    static final long SIGNATURE = 0x89504E470D0A1A0AL;

    static final int GREY = 0;
    static final int RGB = 2;
    static final int PALETTE = 3;
    static final int GREY_ALPHA = 4;
    static final int RGBA = 6;

    static boolean hasSignature(byte[] bytes) {
        return bytes.length >= Long.BYTES && ByteBuffer.wrap(bytes).getLong() == SIGNATURE;
    }

    static PngHeader parse(Path file, byte[] bytes) {
        if (!hasSignature(bytes)) {
            throw new InputException(
                    ProblemCode.BAD_IMAGE,
                    file,
                    "this is not a PNG image, whatever its name says; export it again as PNG");
        }
        if (bytes.length < BYTES) throw damagedFileError(file, "it ends inside its header");
        ByteBuffer data = ByteBuffer.wrap(bytes);
        PngHeader header = new PngHeader(data.getInt(16), data.getInt(20), bytes[24], bytes[25], bytes[28] == 1);
        boolean validDepth =
                switch (header.colourType) {
                    case GREY -> Set.of(1, 2, 4, 8, 16).contains(header.depth);
                    case PALETTE -> Set.of(1, 2, 4, 8).contains(header.depth);
                    case RGB, GREY_ALPHA, RGBA -> header.depth == 8 || header.depth == 16;
                    default -> false;
                };
        if (!new String(bytes, 12, 4, US_ASCII).equals("IHDR")
                || !validDepth
                || header.width < 1
                || header.height < 1
                || bytes[26] != 0
                || bytes[27] != 0
                || (bytes[28] & 0xFE) != 0) {
            throw damagedFileError(file, "its header is not valid");
        }
        checkSize(file, header.width, header.height);
        return header;
    }

    /** Refuses an image of any format whose size is past the limits. */
    static void checkSize(Path file, int width, int height) {
        if (width < 1 || height < 1) throw damagedFileError(file, "its header is not valid");
        if (!Limits.allowsImage(width, height)) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    file,
                    "the image is " + width + " x " + height + ", more than " + Limits.imageLimitText()
                            + "; split it into several sheets");
        }
    }

    static InputException damagedFileError(Path file, String how) {
        return new InputException(
                ProblemCode.BAD_IMAGE,
                file,
                "the image is damaged: " + how + "; restore it from a copy, or export it again");
    }

    int channels() {
        return switch (colourType) {
            case RGB -> 3;
            case GREY_ALPHA -> 2;
            case RGBA -> 4;
            default -> 1;
        };
    }

    /** Returns the length in bytes of a row with this many pixels, without its filter byte. */
    int rowBytes(int pixels) {
        return (pixels * channels() * depth + 7) / 8;
    }
}
