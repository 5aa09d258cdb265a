package pegbar.packaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Makes a launcher of jpackage ask Windows for UTF-8. Without that, Java gets its arguments and its own folder in the system's
 * code page, and every other letter becomes a question mark.
 */
final class WindowsManifest {
    private static final String END = "</assembly>";
    private static final String END_OF_SETTINGS = "</asmv3:windowsSettings>";
    private static final String UTF_8_SETTING =
            "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";

    private WindowsManifest() {}

    /** Changes the manifest inside the program. It keeps its length, so nothing else in the file moves. */
    static void askForUtf8(Path program) throws IOException {
        String bytes = Files.readString(program, ISO_8859_1);
        int start = bytes.indexOf("<assembly ");
        int end = bytes.indexOf(END, start);
        String manifest = start < 0 || end < 0 ? "" : bytes.substring(start, end);
        if (manifest.contains("activeCodePage")) return;
        // Writing empty elements in their short form makes the room.
        String changed = manifest.replaceAll("(<(\\w+)\\s[^<>]*)></\\2>", "$1/>")
                .replace(END_OF_SETTINGS, UTF_8_SETTING + END_OF_SETTINGS);
        if (!changed.contains(UTF_8_SETTING) || changed.length() > manifest.length()) {
            throw new IOException(program + " has a manifest that cannot be set to UTF-8; build with JDK 17");
        }
        // jpackage marks its launchers as read-only.
        Files.setAttribute(program, "dos:readonly", false);
        String padding = " ".repeat(manifest.length() - changed.length());
        Files.writeString(program, bytes.substring(0, start) + changed + padding + bytes.substring(end), ISO_8859_1);
    }
}
