package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import pegbar.io.session.SessionQuestions.Answer;
import pegbar.io.testing.BoxedHero;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.GodotFixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.character.ClipMarker;
import pegbar.testing.LongRun;
import pegbar.ui.app.Prompts;

/** Escape and the close button go back to the work, and Enter never loses any, in every question and card. */
@LongRun
class DialogDismissalTest extends WindowTestBase {
    private static final List<String> NAMES = List.of("a.json");

    private record Question(Function<Prompts, Object> ask, Object whenDismissed, Object afterEnter) {}

    private static final Map<String, Question> QUESTIONS = Map.of(
            "unsaved", new Question(ask -> ask.unsaved(NAMES), Answer.CANCEL, Answer.SAVE),
            "replaceOutsideChange", new Question(ask -> ask.replaceOutsideChange("a.json"), false, false),
            "keepMine", new Question(ask -> ask.keepMine("a.json", List.of("fps")), true, true),
            "writeUnknownKeys", new Question(ask -> ask.writeUnknownKeys("a.ron", List.of("Swim")), false, false),
            "discardRecovered", new Question(ask -> ask.discardRecovered(NAMES), false, false),
            "discardWithoutCopy", new Question(ask -> ask.discardWithoutCopy(NAMES, "no space"), false, false));

    /** The ways to open the cards, by their ids. */
    private final Map<String, Runnable> cardOpeners = Map.ofEntries(
            Map.entry("export", () -> shortcut(KeyCode.E, KeyCombination.SHIFT_DOWN)),
            Map.entry("pack", () -> shortcut(KeyCode.K)),
            Map.entry("job", () -> command("shrink sheets")),
            Map.entry("move", () -> command("file move")),
            Map.entry("strips", () -> open(folder.resolve("strips"))),
            Map.entry("cast", () -> command("export contact sheet")),
            Map.entry("showcase", () -> command("export several animations")),
            Map.entry("accept", () -> command("accept the selected problem")),
            Map.entry("copybox", () -> command("copy box over frames")),
            Map.entry("frames", () -> clickOn("#frames-add")),
            Map.entry("versions", () -> command("versions")),
            Map.entry("recovery", () -> command("recover")),
            Map.entry("preferences", () -> shortcut(KeyCode.COMMA)),
            Map.entry("convert", () -> shortcut(KeyCode.E)),
            Map.entry("icons", () -> command("choose health icon")),
            Map.entry("icon", () -> command("make health icon")),
            Map.entry("mapping", () -> shortcut(KeyCode.T)),
            Map.entry("slice", () -> shortcut(KeyCode.L)));

    /** As in the product, a card enters the scene when it is first shown. */
    @Override
    protected boolean looksUpHiddenNodes() {
        return false;
    }

    @Test
    void everyQuestionAndCardIsCoveredHere() throws IOException {
        // The methods that give paths are the system's file choosers.
        assertEquals(
                Stream.of(Prompts.class.getMethods())
                        .filter(method ->
                                !method.getGenericReturnType().getTypeName().contains(Path.class.getName()))
                        .map(Method::getName)
                        .collect(Collectors.toSet()),
                QUESTIONS.keySet());
        Set<String> dialogs = new TreeSet<>();
        Set<String> cards = new TreeSet<>(Set.of("preferences"));
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java/pegbar/ui"))) {
            for (Path source : sources.filter(Files::isRegularFile).toList()) {
                String text = Files.readString(source);
                if (Pattern.compile("javafx\\.scene\\.control\\.(\\w*Dialog|Alert)\\b")
                        .matcher(text)
                        .find()) {
                    dialogs.add(source.getFileName().toString());
                }
                Pattern.compile("cards\\.create\\(\"(\\w+)\"")
                        .matcher(text)
                        .results()
                        .forEach(found -> cards.add(found.group(1)));
            }
        }
        assertEquals(Set.of("DialogPrompts.java", "ModalDialogs.java"), dialogs);
        // The second only shows the dialogs that the first has made.
        assertFalse(Pattern.compile("new \\w*(Dialog|Alert)\\b")
                .matcher(Files.readString(Path.of("src/main/java/pegbar/ui/shell/ModalDialogs.java")))
                .find());
        assertEquals(cards, cardOpeners.keySet());
    }

    @Test
    void questionsGiveTheHarmlessAnswer() {
        QUESTIONS.forEach((name, question) -> {
            assertEquals(question.whenDismissed, answerTo(question, () -> push(KeyCode.ESCAPE)), name + ", Escape");
            assertEquals(question.whenDismissed, answerTo(question, () -> requestClose(dialog())), name + ", closed");
            assertEquals(question.afterEnter, answerTo(question, () -> push(KeyCode.ENTER)), name + ", Enter");
        });
    }

    @Test
    void dismissingTheSaveQuestionGoesBackToTheEdit() {
        open(hero());
        push(KeyCode.LEFT);
        List<Runnable> ways = List.of(() -> shortcut(KeyCode.W), () -> shortcut(KeyCode.Q), () -> requestClose(stage));
        for (Runnable leave : ways) {
            leave.run();
            dialog();
            push(KeyCode.ESCAPE);
            await("the question goes", () -> findDialog().isEmpty());
            settle();
            assertTrue(fx(() -> stage.isShowing() && shown().editor().isUnsaved()));
            interact(stage::requestFocus);
        }
    }

    @Test
    void cardsCloseAndChangeNothing() throws IOException {
        Path hero = hero();
        open(hero);
        push(KeyCode.LEFT);
        Map<Path, Long> before = filesIn("mod");
        Stream.of("export", "pack", "job", "move", "versions", "recovery", "preferences", "convert", "icons", "icon")
                .forEach(this::dismissCard);
        assertTrue(fx(() -> shown().editor().isUnsaved()));
        open(folder.resolve("mod/images/characters/hero.xml"));
        shortcut(KeyCode.DIGIT2);
        Stream.of("mapping", "slice").forEach(this::dismissCard);
        assertFalse(fx(() -> shown().editor().isUnsaved()));
        open(TestImages.patch(folder.resolve("bare.png"), 32, 32, new Random(1)));
        await("the image is offered", () -> lookup("#import-0").tryQuery().isPresent());
        interact(() -> lookup("#import-0").query().requestFocus());
        push(KeyCode.ENTER).push(KeyCode.ESCAPE);
        assertFalse(lookup("#import-0").tryQuery().isPresent());
        assertEquals(before, filesIn("mod"));
    }

    @Test
    void cardsOfTheWholeGameCloseAndChangeNothing() throws IOException {
        Path hero = hero();
        Files.writeString(hero, Files.readString(hero).replace("\"name\": \"a\"", "\"name\": \"A\""));
        open(hero);
        await("the game is listed", () -> studio.game().catalogue().getValue() != null);
        Map<Path, Long> before = filesIn("mod");
        Stream.of("cast", "showcase").forEach(this::dismissCard);
        clickOn("#game-problem-count");
        settle();
        clickOn(lookup("#problems .list-cell")
                .match(node -> node.isVisible() && ((ListCell<?>) node).getIndex() == 1)
                .<Node>query());
        settle();
        dismissCard("accept");
        assertEquals(before, filesIn("mod"));
    }

    @Test
    void theCardForStripsClosesAndChangesNothing() throws IOException {
        TestImages.patch(
                Files.createDirectory(folder.resolve("strips")).resolve("run_strip2.png"), 32, 16, new Random(1));
        Map<Path, Long> before = filesIn("strips");
        dismissCard("strips");
        assertEquals(before, filesIn("strips"));
    }

    @Test
    void theCardThatAddsFramesClosesAndChangesNothing() throws IOException {
        open(GodotFixtures.scout(folder.resolve("game")));
        dismissCard("frames");
        assertFalse(fx(() -> shown().editor().isUnsaved()));
    }

    @Test
    void theCardThatCopiesABoxClosesAndChangesNothing() throws IOException {
        open(BoxedHero.write(folder.resolve("boxed")));
        interact(() -> shown().editor()
                .viewOptions()
                .selectMark(ClipMarker.of(shown().clip().orElseThrow()).get(1)));
        dismissCard("copybox");
        assertFalse(fx(() -> shown().editor().isUnsaved()));
    }

    /** Enter in the first field leaves the focus in the card, so that Escape still closes it. */
    private void dismissCard(String id) {
        Node card = openCard(id);
        // In the card that accepts a problem, Enter submits the reason. In the one that copies a box, it copies.
        if (!Set.of("recovery", "preferences", "accept", "copybox").contains(id)) {
            interact(() -> Optional.ofNullable(card.lookup(".text-field")).ifPresent(Node::requestFocus));
            push(KeyCode.ENTER);
        }
        push(KeyCode.ESCAPE);
        assertFalse(fx(card::isVisible), id + ", Escape");
        if (id.equals("preferences")) return;
        openCard(id);
        clickOn("#" + id + "-cancel");
        assertFalse(fx(card::isVisible), id + ", Cancel");
    }

    private Node openCard(String id) {
        cardOpeners.get(id).run();
        await(
                id + " opens",
                () -> Optional.ofNullable(stage.getScene().lookup("#" + id))
                        .filter(Node::isVisible)
                        .isPresent());
        settle();
        return fx(() -> stage.getScene().lookup("#" + id));
    }

    private Path hero() {
        return Fixtures.character(
                        folder.resolve("mod"), "characters/hero.json", Fixtures.psych("", "idle:a:0,0"), "a0000")
                .path();
    }

    private Map<Path, Long> filesIn(String name) throws IOException {
        try (Stream<Path> all = Files.walk(folder.resolve(name))) {
            return all.collect(
                    Collectors.toMap(Function.identity(), file -> file.toFile().lastModified()));
        }
    }

    private Object answerTo(Question question, Runnable response) {
        CompletableFuture<Object> answer = new CompletableFuture<>();
        Platform.runLater(() -> answer.complete(question.ask.apply(studio.prompts())));
        dialog();
        response.run();
        return answer.orTimeout(30, TimeUnit.SECONDS).join();
    }

    private static Optional<Window> findDialog() {
        return Window.getWindows().stream()
                .filter(window -> window.getScene().getRoot() instanceof DialogPane)
                .findFirst();
    }

    private Window dialog() {
        await("it asks", () -> findDialog().filter(Window::isFocused).isPresent());
        WaitForAsyncUtils.waitForFxEvents();
        return fx(() -> findDialog().orElseThrow());
    }

    /** This is the event that a window's close button sends. */
    private static void requestClose(Window window) {
        Platform.runLater(() -> window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }
}
