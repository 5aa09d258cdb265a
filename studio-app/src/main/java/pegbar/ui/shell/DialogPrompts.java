package pegbar.ui.shell;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageDecoders;
import pegbar.styles.StyleClass;
import pegbar.ui.app.Prompts;
import pegbar.ui.widgets.Nodes;

/** Asks with the system's file choosers and the window's own dialogs. */
public class DialogPrompts implements Prompts {
    private static final int LISTED = 8;
    private static final String CANCEL = "Cancel";

    private final Stage owner;

    public DialogPrompts(Stage owner) {
        this.owner = owner;
    }

    @Override
    public List<Path> filesToOpen(@Nullable Path near) {
        return files("Open", near, openFilter());
    }

    /** The files that the Open dialog shows. */
    public static FileChooser.ExtensionFilter openFilter() {
        return formatsAnd("Characters, sheets and animations", ImageDecoders.OPENED_ENDINGS.toArray(String[]::new));
    }

    private static FileChooser.ExtensionFilter formatsAnd(String title, String... otherEndings) {
        return new FileChooser.ExtensionFilter(
                title,
                Stream.concat(Formats.fileEndings().stream(), Stream.of(otherEndings))
                        .map(ending -> "*" + ending)
                        .toList());
    }

    @Override
    public List<Path> imagesToAdd(@Nullable Path near) {
        return files(
                "Choose images",
                near,
                new FileChooser.ExtensionFilter(
                        "Images",
                        ImageDecoders.ENDINGS.stream()
                                .map(ending -> "*" + ending)
                                .toList()));
    }

    @Override
    public Optional<Path> paletteToLoad(@Nullable Path near) {
        return files("Choose a palette", near, new FileChooser.ExtensionFilter("Palettes", "*.json", "*.gpl")).stream()
                .findFirst();
    }

    @Override
    public Optional<Path> characterListToAddTo(@Nullable Path near) {
        return files(
                        "Choose the list to add the character to",
                        near,
                        new FileChooser.ExtensionFilter("Character lists", "*.ron"))
                .stream()
                .findFirst();
    }

    @Override
    public List<Path> assetsToImport(@Nullable Path near) {
        return files(
                "Import", near, formatsAnd("Textures, models and characters", ".png", ".jpg", ".jpeg", ".obj", ".js"));
    }

    @Override
    public Optional<Path> program(String title) {
        return files(title, null, new FileChooser.ExtensionFilter("Programs", "*")).stream()
                .findFirst();
    }

    private List<Path> files(String title, @Nullable Path near, FileChooser.ExtensionFilter kind) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(existing(near));
        chooser.getExtensionFilters().addAll(kind, new FileChooser.ExtensionFilter("All files", "*"));
        return ModalDialogs.choose(owner, chooser::showOpenMultipleDialog).orElse(List.of()).stream()
                .map(File::toPath)
                .toList();
    }

    @Override
    public Optional<Path> folder(String title, @Nullable Path near) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(existing(near));
        return ModalDialogs.choose(owner, chooser::showDialog).map(File::toPath);
    }

    @Override
    public Optional<Path> fileToSave(String title, Path suggestion) {
        String name = String.valueOf(suggestion.getFileName());
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(existing(suggestion.getParent()));
        chooser.setInitialFileName(name);
        if (name.contains(".")) {
            chooser.getExtensionFilters()
                    .add(new FileChooser.ExtensionFilter(
                            "Files of this kind", "*" + name.substring(name.lastIndexOf('.'))));
        }
        return ModalDialogs.choose(owner, chooser::showSaveDialog).map(File::toPath);
    }

    @Override
    public Answer unsaved(List<String> names) {
        return ask(
                "Save your changes to " + String.join(", ", names) + "?",
                "If you don't, File > Recover can bring them back for a week.",
                names.size() == 1 ? "Save" : "Save All",
                "Don't Save",
                CANCEL);
    }

    @Override
    public boolean replaceOutsideChange(String name) {
        return confirm(
                "Another program has changed " + name + ".",
                "Saving replaces that change. To keep both versions, cancel and choose Save As.",
                "Replace It",
                CANCEL);
    }

    @Override
    public boolean keepMine(String name, List<String> clashes) {
        String listed = clashes.stream().limit(LISTED).collect(Collectors.joining("\n"))
                + (clashes.size() > LISTED ? "\nand " + (clashes.size() - LISTED) + " more" : "");
        return !confirm(
                "The file on disk has changed values that you have edited in " + name + ".",
                listed
                        + "\n\nEverything else is merged, and no choice loses your edits: File > Recover keeps them for a week.",
                "Take Theirs",
                "Keep Mine");
    }

    @Override
    public boolean writeUnknownKeys(String name, List<String> keys) {
        return confirm(
                "Does your game know " + String.join(" and ", keys) + "?",
                "If a name is missing from the list of animations in its code, it will fail to load the whole of "
                        + name + ".",
                "Save Anyway",
                CANCEL);
    }

    @Override
    public boolean discardRecovered(List<String> names) {
        return confirm(
                "Discard your changes to " + String.join(", ", names) + "?",
                "File > Recover can bring them back for a week.",
                "Discard Them",
                CANCEL);
    }

    @Override
    public boolean discardWithoutCopy(List<String> names, String why) {
        return confirm(
                "No copy of your changes to " + String.join(", ", names) + " can be kept. Discard them for good?",
                Nodes.sentence(why),
                "Discard for Good",
                CANCEL);
    }

    private boolean confirm(String question, String consequence, String risky, String harmless) {
        return ask(question, consequence, null, risky, harmless) == Answer.DISCARD;
    }

    /**
     * Asks a question. Escape and the close button give the harmless answer. Enter and Space start on the answer that
     * saves, or on the harmless one if there is none, because a question can arrive while the user is typing.
     */
    private Answer ask(String question, String consequence, @Nullable String saving, String risky, String harmless) {
        Map<ButtonType, Answer> answers = new LinkedHashMap<>();
        ButtonType back = new ButtonType(harmless, ButtonBar.ButtonData.CANCEL_CLOSE);
        ButtonType first = saving == null ? back : new ButtonType(saving, ButtonBar.ButtonData.YES);
        answers.put(first, Answer.SAVE);
        // This must not be ButtonData.NO, which JavaFX counts as a cancel button and gives to Escape.
        answers.put(new ButtonType(risky, ButtonBar.ButtonData.OTHER), Answer.DISCARD);
        answers.put(back, Answer.CANCEL);

        Dialog<ButtonType> dialog = new Dialog<>();

        dialog.setTitle("Pegbar");
        VBox words =
                new VBox(8, Nodes.wrapped(question, StyleClass.STRONG), Nodes.wrapped(consequence, StyleClass.MUTED));
        words.setPrefWidth(380);
        dialog.getDialogPane().setContent(words);
        dialog.getDialogPane().getButtonTypes().setAll(answers.keySet());
        Node focused = dialog.getDialogPane().lookupButton(first);
        focused.requestFocus();
        dialog.setOnShown(event -> Platform.runLater(focused::requestFocus));
        return ModalDialogs.showAndWait(owner, dialog).map(answers::get).orElse(Answer.CANCEL);
    }

    /** A chooser refuses to start in a folder that is not there, so it starts in the nearest one that is. */
    private static @Nullable File existing(@Nullable Path folder) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(Files::isDirectory)
                .findFirst()
                .map(Path::toFile)
                .orElse(null);
    }
}
