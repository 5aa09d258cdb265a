package pegbar.io;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;

/** The small text file that Git leaves in the place of a large file until Git LFS has fetched it. */
public final class LfsPointer {
    private static final byte[] START = "version https://git-lfs.".getBytes(US_ASCII);

    private LfsPointer() {}

    /** Refuses a file whose first bytes are those of a pointer. */
    public static void refuseIfPointer(String file, byte[] bytes) {
        if (bytes.length >= START.length && Arrays.equals(bytes, 0, START.length, START, 0, START.length)) {
            throw new InputException(
                    ProblemCode.LFS_POINTER,
                    FilePosition.of(file),
                    "this is a Git LFS pointer, not the file itself; to fetch the file, run 'git lfs install' and"
                            + " then 'git lfs pull' in a clone of the repository");
        }
    }
}
