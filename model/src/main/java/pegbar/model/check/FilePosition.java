package pegbar.model.check;

/** A place in a file. Lines and columns count from 1; 0 means the file as a whole. */
public record FilePosition(String file, int line, int column) {
    public static FilePosition of(String file) {
        return new FilePosition(file, 0, 0);
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line + ":" + column;
    }
}
