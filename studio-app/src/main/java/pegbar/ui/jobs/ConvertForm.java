package pegbar.ui.jobs;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Format;
import pegbar.io.format.Formats;
import pegbar.io.ops.batch.BatchJob;
import pegbar.io.settings.Settings;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.widgets.PlanCard;

/** Asks for the engine to convert to, and the folder of the new mod. */
final class ConvertForm implements JobForm {
    private final OpenGame game;
    private final UserSettings settings;
    private final ChoiceBox<EngineLayout> engine;
    private final FolderField folder;
    private final Node rows;
    private @Nullable JobScope prepared;

    ConvertForm(PlanCard card, Prompts prompts, OpenGame game, UserSettings settings) {
        this.game = game;
        this.settings = settings;
        engine = card.choiceBox("engine", "Engine", Formats.layouts(), EngineLayout::title);
        folder = new FolderField(card, "mod", prompts);
        engine.valueProperty().subscribe((before, now) -> suggestFolder());
        rows = card.group(card.addRow("Engine", engine), folder.row());
    }

    @Override
    public String title() {
        return "Convert Characters";
    }

    @Override
    public String verb() {
        return "Convert";
    }

    @Override
    public String participle() {
        return "converted";
    }

    @Override
    public String explanation() {
        return "Copies are written for the other engine. The originals stay as they are.";
    }

    @Override
    public Node node() {
        return rows;
    }

    @Override
    public boolean isInPlace() {
        return false;
    }

    @Override
    public void prepare(JobScope scope) {
        if (prepared == null) {
            settings.lastChoice(Settings.LAST_CONVERT_ENGINE, engine.getItems(), EngineLayout::title)
                    .ifPresent(engine::setValue);
        }
        prepared = scope;
        GameCatalogue catalogue = game.catalogue().getValue();
        List<Format> present = catalogue == null
                ? List.of()
                : catalogue.characters().stream()
                        .filter(item -> scope.includes(item.file()))
                        .flatMap(item -> Stream.ofNullable(item.format()))
                        .toList();
        if (present.contains(engine.getValue().format())) {
            engine.getItems().stream()
                    .filter(other -> !present.contains(other.format()))
                    .findFirst()
                    .ifPresent(engine::setValue);
        }
        suggestFolder();
    }

    private void suggestFolder() {
        if (prepared != null) {
            String firstWord = engine.getValue().title().replaceFirst(" .*", "");
            folder.suggest(prepared.folderBesideGame(firstWord.toLowerCase(Locale.ROOT)));
        }
    }

    @Override
    public Optional<String> objection() {
        return folder.objection();
    }

    @Override
    public void rememberChoices() {
        settings.rememberChoice(Settings.LAST_CONVERT_ENGINE, engine.getValue().title());
    }

    @Override
    public Request read(JobScope scope) {
        EngineLayout target = engine.getValue();
        String typed = folder.text();
        return (replace, roots) -> BatchJob.convert(scope.paths(), target, scope.resolve(typed), null, replace, roots);
    }
}
