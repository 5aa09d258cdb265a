package pegbar.io.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.Limits;
import pegbar.io.document.DocumentKind;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.document.SceneDocument;
import pegbar.io.format.Document;
import pegbar.io.format.PageRef;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.recovery.DiscardedWork;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.scene.SceneDef;

/**
 * A session on real files, with a scripted user. The tasks of all its threads wait in one queue, and the test runs them,
 * so a test can act between any two steps of a save or a reload.
 */
abstract class SessionTestBase implements SessionQuestions, SessionListener, TabOpener {
    @TempDir
    Path folder;

    final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    final Queue<Object> answers = new ArrayDeque<>();
    final List<String> asked = new ArrayList<>();
    final List<String> messages = new ArrayList<>();
    final List<Throwable> failures = new ArrayList<>();
    List<CrashRecovery.Offer> offers = List.of();
    Session session;

    @BeforeEach
    void newSession() throws IOException {
        folder = folder.toRealPath();
        session = new Session(
                home(),
                new PlanWriter(home(), List::of),
                this,
                this,
                new SessionThreads(tasks::add, tasks::add, tasks::add));
    }

    @AfterEach
    void closeSession() {
        session.close();
        settle();
        assertEquals(List.of(), failures);
        assertEquals(List.of(), List.copyOf(answers), "every expected question was asked");
    }

    UserFolders home() {
        return UserFolders.in(folder.resolve("home"));
    }

    void settle() {
        while (!tasks.isEmpty()) tasks.remove().run();
    }

    /** Runs tasks one at a time, and stops as soon as a condition holds. */
    void runUntil(BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!condition.getAsBoolean()) {
            requireNonNull(tasks.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS), "it never happened")
                    .run();
        }
    }

    boolean finish(CompletableFuture<Boolean> operation) {
        settle();
        assertTrue(operation.isDone());
        return operation.join();
    }

    void willAnswer(Object... next) {
        answers.addAll(List.of(next));
    }

    CompletableFuture<Boolean> close(SessionTab<?> tab) {
        return session.closeTabs(tab::equals, session::save, () -> session.remove(tab));
    }

    void reload(Path... files) {
        session.reload(Set.of(files));
        settle();
    }

    static String text(Path file) {
        return new String(Limits.read(file, Limits.TEXT_BYTES), UTF_8);
    }

    /** Changes a file as another program would. */
    static void rewrite(Path file, String from, String to) {
        assertTrue(text(file).contains(from), from);
        Fixtures.write(file, text(file).replace(from, to));
    }

    /** Opens a Psych character whose clip "idle" has the offset 0, 0 and 24 frames a second. */
    SessionTab<Document> openCharacter(String name) {
        return open(Fixtures.character(folder, "characters/" + name, Fixtures.psych("", "idle:a:0,0"), "a0000")
                .path());
    }

    SessionTab<Document> open(Path file) {
        return session.open(SavedDocument.read(file), null);
    }

    static void setClip(SessionTab<Document> tab, FieldRole role, FieldValue value) {
        CharacterDef character = tab.document().characters().get(0);
        Document edited =
                tab.document().with(character.withClip(character.clips().get(0).id(), clip -> clip.with(role, value)));
        tab.edit("Edit", Map.of(tab.path(), edited), null);
    }

    static void moveTo(SessionTab<Document> tab, int x) {
        setClip(tab, FieldRole.OFFSET, FieldValue.of(new Vec2(x, 0)));
    }

    static double x(Document document) {
        return Fixtures.offset(document.characters().get(0), "idle").x();
    }

    Path atlas() {
        return folder.resolve("images/characters/hero.xml");
    }

    Path image() {
        return folder.resolve("images/characters/hero.png");
    }

    /** Gives the character's sheet new pixels, as importing a frame does. Returns the new PNG. */
    byte[] repaint(SessionTab<Document> tab, int colour) {
        byte[] png = PngEncoder.encode(Page.of(
                4, 4, IntStream.range(0, 16).map(i -> Argb.BLACK | colour).toArray()));
        tab.include(atlas(), () -> SavedDocument.read(atlas()));
        Document before = session.files().document(DocumentKinds.ANIMATION, atlas());
        PageRef page = before.pages().get(0).repainted(ImageFile.of(image()).replacedBy(png));
        tab.edit("Import", Map.of(atlas(), before.with(before.atlas(), List.of(page))), null);
        return png;
    }

    /** Opens a scene with the entities a and b. Both have a key that Pegbar does not know. */
    SessionTab<SceneDocument> openScene() {
        Path file = Fixtures.write(folder.resolve("scenes/main.json"), """
                {"format_version": 1, "entities": [
                  {"name": "a", "team": "red", "transform": {"position": [1, 0, 0]}},
                  {"name": "b", "team": "blue", "transform": {"position": [2, 0, 0]}}
                ]}
                """);
        return session.open(SavedDocument.read(DocumentKinds.SCENE, file), folder);
    }

    static void editScene(SessionTab<SceneDocument> tab, UnaryOperator<SceneDef> change) {
        tab.edit(
                "Edit",
                Map.of(
                        tab.path(),
                        tab.document().with(change.apply(tab.document().scene()))),
                null);
    }

    static void moveEntity(SessionTab<SceneDocument> tab, int id, int x) {
        editScene(
                tab,
                scene -> scene.with(id, entity -> entity.with(entity.transform().withPosition(new Vector3d(x, 0, 0)))));
    }

    /** Each entity's name and x, such as "a1 b2". */
    static String places(SceneDef scene) {
        return scene.entities().stream()
                .map(entity ->
                        entity.name() + (int) entity.transform().position().x())
                .collect(Collectors.joining(" "));
    }

    /** The document in the only tab of a kind. */
    <D> D only(DocumentKind<D> kind) {
        List<SessionTab<?>> tabs = session.files().tabs().stream()
                .filter(tab -> tab.kind().equals(kind))
                .toList();
        assertEquals(1, tabs.size());
        return kind.type().cast(tabs.get(0).document());
    }

    /** Recovers the newest copy of discarded work, which must be of this file and for this reason. */
    void recoverNewest(String name, Reason reason) {
        DiscardedWork.Copy copy = session.discarded().list().stream()
                .filter(one -> one.reason() == reason)
                .findFirst()
                .orElseThrow();
        assertEquals(
                List.of(name),
                copy.paths().stream().map(path -> path.getFileName().toString()).toList());
        session.recovery().recover(copy, this);
        settle();
    }

    private Object ask(String question) {
        asked.add(question);
        return requireNonNull(answers.poll(), "an unexpected question: " + question);
    }

    @Override
    public Answer unsaved(List<String> names) {
        return (Answer) ask("unsaved " + names);
    }

    @Override
    public boolean replaceOutsideChange(String name) {
        return (Boolean) ask("replace " + name);
    }

    @Override
    public boolean keepMine(String name, List<String> clashes) {
        return (Boolean) ask("keep mine " + clashes);
    }

    @Override
    public boolean writeUnknownKeys(String name, List<String> keys) {
        return (Boolean) ask("write " + keys);
    }

    @Override
    public boolean discardRecovered(List<String> names) {
        return (Boolean) ask("discard " + names);
    }

    @Override
    public boolean discardWithoutCopy(List<String> names, String why) {
        return (Boolean) ask("no copy " + names);
    }

    @Override
    public void say(Severity severity, String text) {
        messages.add(text);
    }

    @Override
    public void withdraw(Severity severity, String text) {
        messages.remove(text);
    }

    @Override
    public void failedUnexpectedly(Throwable failure) {
        failures.add(failure);
    }

    @Override
    public void recoveryNews(String text) {
        messages.add(text);
    }

    @Override
    public void offersChanged(List<CrashRecovery.Offer> current) {
        offers = current;
    }

    @Override
    public void openProject(Path project, Runnable then) {
        assertEquals(folder, project);
        then.run();
    }

    @Override
    public void openTab(SavedDocument<?> contents, Consumer<SessionTab<?>> then) {
        then.accept(session.files().tabs().stream()
                .filter(tab -> tab.path().equals(contents.path()))
                .findFirst()
                .orElseGet(() -> session.open(contents, contents.kind().equals(DocumentKinds.SCENE) ? folder : null)));
    }
}
