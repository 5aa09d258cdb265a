package pegbar.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.image.PngEncoder;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.write.WritePlan;
import pegbar.model.compare.NoteReply;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;

/** Writes notes as {@code NAME.md}, with a picture of each in the folder {@code NAME-pictures} beside it. */
public final class NotesMarkdown {
    private static final int PICTURE_SIDE = 480;
    private static final int LONGEST_NAME = 80;

    private final StringBuilder out = new StringBuilder();
    private final SafeFileNames names = new SafeFileNames();
    private final WritePlan plan;
    private final Path folder;
    private final ZoneId zone;

    private NotesMarkdown(WritePlan plan, Path file, ZoneId zone) {
        this.plan = plan;
        this.zone = zone;
        folder = file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + "-pictures");
    }

    /** Adds the page and its pictures to a plan. {@code warnings} say which notes could not be read. */
    public static void plan(
            WritePlan plan,
            Path file,
            String game,
            List<ReportedCharacter> characters,
            List<String> warnings,
            ZoneId zone) {
        NotesMarkdown page = new NotesMarkdown(plan, file, zone);
        List<ReviewNote.Location> all = characters.stream()
                .flatMap(character -> character.notes().stream())
                .toList();
        long open = all.stream().filter(location -> !location.note().resolved()).count();
        page.paragraph("# Notes on " + escape(game));
        page.paragraph(open + " open, " + (all.size() - open) + " resolved.");
        warnings.forEach(warning -> page.paragraph("**Not included:** " + escape(warning)));
        for (ReportedCharacter character : characters) {
            if (character.notes().isEmpty()) continue;
            page.paragraph("## " + escape(character.name() + " (" + character.path() + ")"));
            character.notes().forEach(location -> page.write(character, location));
        }
        plan.put(file, (page.out.toString().stripTrailing() + "\n").getBytes(UTF_8));
    }

    /** Returns a text on one line, in a form that Markdown shows as it was typed. */
    public static String escape(String text) {
        return text.replaceAll("\\R", " ")
                .strip()
                .replaceAll("[\\\\`*_\\[\\]<>#|&!~@$]|^[-+=]", "\\\\$0")
                .replaceFirst("^(\\d+)([.)])", "$1\\\\$2");
    }

    private void write(ReportedCharacter character, ReviewNote.Location location) {
        ReviewNote note = location.note();
        Signature resolution = note.resolution();
        paragraph("### " + escape(location.title()));
        paragraph(Stream.of(
                        "**" + note.severity().id() + "**",
                        resolution == null
                                ? "open"
                                : escape("resolved" + (resolution.author().isEmpty() ? " " : " by ")
                                        + resolution.describe(zone)),
                        note.written().equals(Signature.NONE)
                                ? ""
                                : "written by " + escape(note.written().describe(zone)),
                        location.caution())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · ")));
        paragraph(lines(note.text(), ""));
        NotePicture.of(character, location, PICTURE_SIDE).ifPresent(picture -> {
            String stem = (character.name() + "-" + location.clipName())
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^a-z0-9]+", "-");
            String id = note.id().replaceAll("[^A-Za-z0-9]", "");
            String name = names.reserveUniquePath(start(stem) + "-" + start(id), ".png");
            plan.put(folder.resolve(name), PngEncoder.encode(picture));
            paragraph("![" + escape(location.title()) + "](" + inLink(String.valueOf(folder.getFileName())) + "/"
                    + inLink(name) + ")");
        });
        for (NoteReply reply : note.replies()) {
            String who = escape(reply.written().describe(zone));
            paragraph((who.isEmpty() ? "" : "> **" + who + "**  \n") + lines(reply.text(), "> "));
        }
    }

    private static String inLink(String name) {
        return URLEncoder.encode(name, UTF_8).replace("+", "%20");
    }

    private static String start(String text) {
        return text.substring(0, Math.min(LONGEST_NAME, text.length()));
    }

    private static String lines(String text, String prefix) {
        return text.lines().map(line -> prefix + escape(line)).collect(Collectors.joining("  \n"));
    }

    private void paragraph(String text) {
        if (!text.isBlank()) out.append(text).append("\n\n");
    }
}
