package pegbar.ui.jobs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import pegbar.io.catalogue.CatalogueItem;
import pegbar.io.catalogue.GameCatalogue;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.ops.batch.BatchJob;
import pegbar.io.ops.batch.BatchReport;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.ui.app.OpenGame;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanCard;

/** Asks for a field of the characters or of one of their clips, and for its new value. */
final class SetFieldForm implements JobForm {
    private final OpenGame game;
    private final BackgroundJobs jobs;
    private final ChoiceBox<FieldChoice> field;
    private final TextField clip;
    private final TextField value;
    private final Node rows;

    private record FieldChoice(FieldSpec spec, boolean ofClip) {
        String title() {
            return (ofClip ? "Of an animation: " : "") + spec.fullLabel();
        }

        /** Lists are edited in the inspector, and no two characters should get the same name or sheet. */
        boolean isOffered() {
            return spec.kind() != FieldKind.ROWS
                    && spec.kind() != FieldKind.RAW
                    && !Set.of(FieldRole.NAME, FieldRole.SHEET, FieldRole.HOUSEKEEPING)
                            .contains(spec.role());
        }
    }

    SetFieldForm(PlanCard card, OpenGame game, BackgroundJobs jobs) {
        this.game = game;
        this.jobs = jobs;
        field = card.choiceBox("field", "Field", List.of(), FieldChoice::title);
        clip = card.textField("field-clip", "Name of the animation", "");
        clip.setPromptText("Such as idle");
        value = card.textField("value", "New value", "");
        Node clipRow = card.addRow("Animation", clip);
        field.valueProperty().subscribe(now -> Nodes.setShown(clipRow, now != null && now.ofClip()));
        rows = card.group(card.addRow("Field", field), clipRow, card.addRow("New value", value));
    }

    @Override
    public String title() {
        return "Set a Field";
    }

    @Override
    public String verb() {
        return "Set";
    }

    @Override
    public String participle() {
        return "changed";
    }

    @Override
    public String explanation() {
        return "The sheets, and all other fields, stay as they are.";
    }

    @Override
    public Node node() {
        return rows;
    }

    @Override
    public boolean changesMemory() {
        return false;
    }

    /** Offers the fields of each format among the characters. It reads one file of each format to learn them. */
    @Override
    public void prepare(JobScope scope) {
        Map<Format, Path> examples = new LinkedHashMap<>();
        GameCatalogue catalogue = game.catalogue().getValue();
        if (catalogue != null) {
            for (CatalogueItem item : catalogue.characters()) {
                Format format = item.format();
                if (format != null && scope.includes(item.file())) examples.putIfAbsent(format, item.file());
            }
        }
        List<Path> files = examples.isEmpty() ? scope.paths() : List.copyOf(examples.values());
        jobs.runShortTask("Reading the fields", () -> choicesOf(files), choices -> {
            if (choices.equals(field.getItems())) return;
            field.getItems().setAll(choices);
            field.setValue(choices.stream().findFirst().orElse(null));
        });
    }

    private static List<FieldChoice> choicesOf(List<Path> files) {
        Map<String, FieldChoice> byTitle = new LinkedHashMap<>();
        files.stream()
                .filter(Files::isRegularFile)
                .map(Document::read)
                .filter(document -> !document.format().isAtlas())
                .flatMap(document -> document.characters().stream().limit(1))
                .flatMap(character -> Stream.concat(
                        character.fields().known().stream().map(spec -> new FieldChoice(spec, false)),
                        character.clipSpecs().stream().map(spec -> new FieldChoice(spec, true))))
                .filter(FieldChoice::isOffered)
                .forEach(choice -> byTitle.putIfAbsent(choice.title(), choice));
        return byTitle.values().stream()
                .sorted(Comparator.comparing(FieldChoice::ofClip))
                .toList();
    }

    @Override
    public Optional<String> objection() {
        FieldChoice chosen = field.getValue();
        if (chosen == null) return Optional.of("There are no fields to choose from yet.");
        if (chosen.ofClip() && clip.getText().isBlank()) return Optional.of("Type the name of the animation.");
        FieldSpec spec = chosen.spec();
        boolean valid = !value.getText().isBlank()
                && spec.parse(value.getText()).filter(spec::accepts).isPresent();
        return valid
                ? Optional.empty()
                : Optional.of("Type the new value: " + spec.expectedValueText() + ". " + spec.help());
    }

    /** The report's own title spells the field as the file does. */
    @Override
    public String resultTitle(BatchReport report) {
        return title();
    }

    @Override
    public Request read(JobScope scope) {
        String ofClip = field.getValue().ofClip() ? clip.getText().strip() : null;
        List<String> pair =
                List.of(field.getValue().spec().key() + "=" + value.getText().strip());
        return (replace, roots) -> BatchJob.setFields(scope.paths(), ofClip, pair, roots);
    }
}
