package pegbar.io.recovery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.IOException;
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
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.document.DocumentKind;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.EditedFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.format.PageRef;
import pegbar.io.image.ImageFile;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.store.AtomicWriter;
import pegbar.model.check.ProblemCode;
import pegbar.model.image.Recolouring;

/** Stores {@link UnsavedWork} as one ZIP file. The entry {@code work.json} names the other entries by number. Checksums show any damage. */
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
        ArrayNode scenes = json.root().putArray("scenes");
        for (UnsavedWork.Tab tab : work.tabs()) {
            if (tab.project() != null) json.root().put("project", tab.project().toString());
            if (tab.kind().equals(DocumentKinds.SCENE)) {
                tab.files().forEach(scene -> describe(scene, scenes.addObject(), part));
                continue;
            }
            ArrayNode files = withKind(tabs.addObject(), tab.kind())
                    .put("path", tab.path().toString())
                    .putArray("files");
            tab.files().forEach(edited -> describe(edited, withKind(files.addObject(), edited.kind()), part));
        }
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

    /** An entry among the tabs that names no kind is a character file or an atlas. */
    private static ObjectNode withKind(ObjectNode entry, DocumentKind<?> kind) {
        return kind.equals(DocumentKinds.ANIMATION) ? entry : entry.put("kind", kind.id());
    }

    private static DocumentKind<?> kindOf(JsonNode entry) {
        String id = entry.path("kind").asText(DocumentKinds.ANIMATION.id());
        return DocumentKinds.ALL.stream()
                .filter(kind -> kind.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        ProblemCode.UNKNOWN_FORMAT, path(entry), "a newer Pegbar edited it; use that version"));
    }

    private static void describe(EditedFile<?> file, ObjectNode entry, ToIntFunction<byte[]> part) {
        entry.put("path", file.path().toString())
                .put("base", part.applyAsInt(file.base().bytes().array()))
                .put("mine", part.applyAsInt(file.bytes()));
        if (!(file.mine() instanceof Document mine)) return;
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
        // The clips of a bare atlas are not in its bytes.
        if (!mine.equals(mine.withSuggestedClips())) {
            entry.set("character", FieldJson.of(mine.characters().get(0)));
        }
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
            BiConsumer<JsonNode, Supplier<UnsavedWork.Tab>> addTab = (entry, read) -> {
                try {
                    tabs.add(read.get());
                } catch (InputException e) {
                    unreadable.add(new UnsavedWork.UnreadableTab(path(entry), e.getMessage()));
                }
            };
            for (JsonNode tab : root.path("tabs")) {
                addTab.accept(
                        tab,
                        () -> new UnsavedWork.Tab(
                                kindOf(tab),
                                path(tab),
                                null,
                                tab.path("files")
                                        .valueStream()
                                        .<EditedFile<?>>map(entry -> editedFile(entry, part))
                                        .toList()));
            }
            for (JsonNode scene : root.path("scenes")) {
                addTab.accept(
                        scene,
                        () -> new UnsavedWork.Tab(
                                DocumentKinds.SCENE,
                                path(scene),
                                Path.of(root.path("project").asText()),
                                List.of(texts(DocumentKinds.SCENE, scene, part))));
            }
            return new UnsavedWork(tabs, unreadable);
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

    private static <D> EditedFile<D> texts(DocumentKind<D> kind, JsonNode entry, Function<String, byte[]> part) {
        return new EditedFile<>(
                SavedDocument.parse(
                        kind, path(entry), part.apply(entry.path("base").asText())),
                kind.read(path(entry), part.apply(entry.path("mine").asText())));
    }

    private static EditedFile<?> editedFile(JsonNode entry, Function<String, byte[]> part) {
        if (!kindOf(entry).equals(DocumentKinds.ANIMATION)) return texts(kindOf(entry), entry, part);
        EditedFile<Document> texts = texts(DocumentKinds.ANIMATION, entry, part);
        Document mine = texts.mine();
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
        return new EditedFile<>(texts.base(), mine);
    }
}
