package pegbar.io.recovery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.format.PageRef;
import pegbar.io.image.ImageFile;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.session.SavedDocument;
import pegbar.io.store.AtomicWriter;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Recolouring;

/** {@link UnsavedWork} work as one ZIP: {@code work.json}, which names its other entries by number. Checksums show any damage. */
public final class RecoveryFile {
    public static final String NAME = "work.zip";

    private static final String INDEX = "work.json";

    private RecoveryFile() {}

    public static void write(Path file, UnsavedWork work) {
        List<byte[]> parts = new ArrayList<>();
        ToIntFunction<byte[]> part = bytes -> {
            parts.add(bytes);
            return parts.size() - 1;
        };
        PegbarJsonFile json = PegbarJsonFile.blank(file);
        ArrayNode tabs = json.root().putArray("tabs");
        for (UnsavedWork.Tab tab : work.tabs()) {
            ArrayNode files =
                    tabs.addObject().put("path", tab.path().toString()).putArray("files");
            for (UnsavedWork.EditedFile editedFile : tab.files()) {
                Document mine = editedFile.mine();
                ObjectNode entry = files.addObject()
                        .put("path", editedFile.base().path().toString())
                        .put("base", part.applyAsInt(editedFile.base().bytes().array()))
                        .put("mine", part.applyAsInt(mine.bytes()));
                ArrayNode images = entry.putArray("images");
                for (int page = 0; page < mine.pages().size(); page++) {
                    ImageFile image = mine.pages().get(page).unsaved();
                    if (image != null) {
                        images.addObject()
                                .put("page", page)
                                .put("path", image.path().toString())
                                .put("size", image.size())
                                .put("modified", image.modified().toString())
                                .put("png", part.applyAsInt(image.read()));
                    }
                }
                // The clips of a bare atlas are no part of its bytes.
                if (!mine.equals(mine.withSuggestedClips())) {
                    entry.set("character", FieldJson.of(mine.characters().get(0)));
                }
            }
        }
        if (work.project() != null) json.root().put("project", work.project().toString());
        ArrayNode scenes = json.root().putArray("scenes");
        work.scenes()
                .forEach(scene -> scenes.addObject()
                        .put("path", scene.path().toString())
                        .put("base", part.applyAsInt(scene.base().array()))
                        .put("mine", part.applyAsInt(scene.mine().array())));
        AtomicWriter.PLAIN.writeStreamed(Map.of(file, out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (int i = 0; i <= parts.size(); i++) {
                zip.putNextEntry(new ZipEntry(i < parts.size() ? Integer.toString(i) : INDEX));
                zip.write(i < parts.size() ? parts.get(i) : json.bytes());
            }
            zip.finish();
        }));
    }

    /** Fails with an {@link InputException} if it is damaged. */
    public static UnsavedWork read(Path file) {
        Map<String, byte[]> parts = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), zip.readNBytes((int) Limits.IMAGE_BYTES));
            }
            Function<String, byte[]> part = name -> Optional.ofNullable(parts.get(name))
                    .orElseThrow(() -> new IllegalArgumentException("it is cut short"));
            ObjectNode root = PegbarJsonFile.read(file, part.apply(INDEX)).root();
            List<UnsavedWork.Tab> tabs = new ArrayList<>();
            List<UnsavedWork.UnreadableTab> unreadable = new ArrayList<>();
            for (JsonNode tab : root.path("tabs")) {
                try {
                    tabs.add(new UnsavedWork.Tab(
                            path(tab),
                            tab.path("files")
                                    .valueStream()
                                    .map(entry -> editedFile(entry, part))
                                    .toList()));
                } catch (InputException e) {
                    unreadable.add(new UnsavedWork.UnreadableTab(path(tab), e.getMessage()));
                }
            }
            return new UnsavedWork(
                    tabs,
                    root.has("project") ? Path.of(root.get("project").asText()) : null,
                    root.path("scenes")
                            .valueStream()
                            .map(scene -> new UnsavedWork.Scene(
                                    path(scene),
                                    ByteBuffer.wrap(
                                            part.apply(scene.path("base").asText())),
                                    ByteBuffer.wrap(
                                            part.apply(scene.path("mine").asText()))))
                            .toList(),
                    unreadable);
        } catch (IOException | IllegalArgumentException | DateTimeException | InputException e) {
            throw new InputException(
                    ProblemCode.DAMAGED_RECOVERY,
                    file,
                    "this copy of unsaved work cannot be read (" + e.getMessage()
                            + "); it is kept, and a ZIP tool may still get texts and images out of it");
        }
    }

    /** The tabs and scenes in a copy, found without reading their contents. A damaged copy has none. */
    static List<Path> paths(Path file) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            ZipEntry index = zip.getEntry(INDEX);
            if (index == null) return List.of();
            ObjectNode root = PegbarJsonFile.read(
                            file, zip.getInputStream(index).readNBytes((int) Limits.TEXT_BYTES))
                    .root();
            return Stream.of("tabs", "scenes")
                    .flatMap(key -> root.path(key).valueStream())
                    .map(RecoveryFile::path)
                    .toList();
        } catch (IOException | IllegalArgumentException | InputException e) {
            return List.of();
        }
    }

    private static Path path(JsonNode entry) {
        return Path.of(entry.path("path").asText());
    }

    private static UnsavedWork.EditedFile editedFile(JsonNode entry, Function<String, byte[]> part) {
        Path path = path(entry);
        byte[] base = part.apply(entry.path("base").asText());
        Document mine = Document.read(path, part.apply(entry.path("mine").asText()));
        List<PageRef> pages = new ArrayList<>(mine.pages());
        for (JsonNode image : entry.path("images")) {
            ImageFile disk = new ImageFile(
                    path(image),
                    1,
                    1,
                    image.path("size").asLong(),
                    FileTime.from(Instant.parse(image.path("modified").asText())),
                    false,
                    null,
                    Recolouring.NONE);
            int page = image.path("page").asInt();
            if (page < 0 || page >= pages.size()) throw new IllegalArgumentException("it has pixels for no page");
            pages.set(
                    page,
                    pages.get(page)
                            .repainted(
                                    disk.replacedBy(part.apply(image.path("png").asText()))));
        }
        if (!pages.equals(mine.pages())) mine = mine.with(mine.atlas(), pages);
        if (entry.has("character")) {
            mine = mine.with(FieldJson.applyTo(mine.characters().get(0), entry.get("character")));
        }
        return new UnsavedWork.EditedFile(
                new SavedDocument(path, Document.read(path, base), ByteBuffer.wrap(base)), mine);
    }
}
