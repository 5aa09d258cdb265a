package pegbar.io.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;

/** The two versions of a text in which git has left conflict markers. */
public final class ConflictSides {
    private enum Part {
        SHARED,
        OURS,
        BASE,
        THEIRS
    }

    private final StringBuilder ours = new StringBuilder();
    private final StringBuilder theirs = new StringBuilder();

    private ConflictSides() {}

    /** Splits a file. The result is empty if the file has no conflict, or if a conflict does not end. */
    public static Optional<ConflictSides> of(byte[] bytes) {
        // This charset keeps every byte as it is.
        String text = new String(bytes, ISO_8859_1);
        if (!text.contains("<<<<<<<")) return Optional.empty();
        ConflictSides sides = new ConflictSides();
        Part part = Part.SHARED;
        boolean found = false;
        for (String line : text.split("(?<=\n)", -1)) {
            if (part == Part.SHARED && line.startsWith("<<<<<<<")) {
                part = Part.OURS;
            } else if (part == Part.OURS && line.startsWith("|||||||")) {
                part = Part.BASE;
            } else if (part != Part.SHARED && line.startsWith("=======")) {
                part = Part.THEIRS;
            } else if (part == Part.THEIRS && line.startsWith(">>>>>>>")) {
                part = Part.SHARED;
                found = true;
            } else {
                if (part == Part.SHARED || part == Part.OURS) sides.ours.append(line);
                if (part == Part.SHARED || part == Part.THEIRS) sides.theirs.append(line);
            }
        }
        return found && part == Part.SHARED ? Optional.of(sides) : Optional.empty();
    }

    public byte[] ours() {
        return ours.toString().getBytes(ISO_8859_1);
    }

    public byte[] theirs() {
        return theirs.toString().getBytes(ISO_8859_1);
    }
}
