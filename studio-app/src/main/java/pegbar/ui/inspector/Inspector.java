package pegbar.ui.inspector;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.FrameListEngine;
import pegbar.model.edit.Edit;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.layer.Layer;
import pegbar.model.playtest.FollowedGame;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ThumbnailCache;

/**
 * Shows every field of the selected clip and its character. A section is rebuilt only when its clip, character or set
 * of fields changes.
 */
public final class Inspector {
    private final OpenTabs tabs;
    private final ImageLoader imageLoader;
    private final ProblemActions problemActions;
    private final ThumbnailCache thumbnails;
    private final Section mark = new Section();
    private final Section clip = new Section();
    private final Section frame = new Section();
    private final Section character = new Section();
    private final Label readOnlyReason =
            Nodes.withIdAndName(Nodes.wrapped(""), "read-only", "Why this cannot be edited");
    private final Node readOnlyNote = StyleClass.styled(new VBox(readOnlyReason), StyleClass.INLINE_NOTE);
    private final VBox frameTools = new VBox();
    private final Node suggestions;
    private final ScrollPane pane;

    /** {@code newCharacter} offers to make a character of the atlas in front. */
    public Inspector(
            OpenTabs tabs,
            ImageLoader imageLoader,
            ProblemActions problemActions,
            ThumbnailCache thumbnails,
            Runnable newCharacter) {
        this.tabs = tabs;
        this.imageLoader = imageLoader;
        this.problemActions = problemActions;
        this.thumbnails = thumbnails;
        suggestions = StyleClass.styled(
                new VBox(
                        Nodes.wrapped(
                                "These animations are suggested from the names and tags in this sheet. To keep changes to them, make a character."),
                        Nodes.button("New Character…", newCharacter)),
                StyleClass.INLINE_NOTE);
        VBox.setMargin(suggestions, new Insets(12, 12, 0, 12));
        VBox.setMargin(readOnlyNote, new Insets(12, 12, 0, 12));
        pane = new ScrollPane(
                new VBox(suggestions, readOnlyNote, mark.box, clip.box, frameTools, frame.box, character.box));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // Building the fields is slow, so an inspector stays empty while another workspace is in front.
        ObservableValue<TabSnapshot> whileInWindow = pane.sceneProperty().flatMap(scene -> tabs.snapshot());
        whileInWindow.subscribe(this::show);
        tabs.frame()
                .subscribe(index ->
                        tabs.current().filter(any -> pane.getScene() != null).ifPresent(frame::refresh));
        // Playback stops while a frame's values are edited, so that the edit goes to that frame.
        frame.box.focusWithinProperty().subscribe(inside -> {
            if (inside) {
                tabs.active().get().playback().seek(tabs.frame().getValue());
            }
        });
        frame.box.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                event -> tabs.active().get().playback().seek(tabs.frame().getValue()));
    }

    public Region node() {
        return pane;
    }

    /** Shows tools for the frames of the selected clip, below its fields. */
    public void addFrameTools(Node tools) {
        frameTools.getChildren().add(tools);
    }

    /** Puts the cursor in the selected clip's name. */
    public void editClipName() {
        tabs.current()
                .flatMap(TabSnapshot::clip)
                .flatMap(chosen -> chosen.fields().spec(FieldRole.NAME))
                .ifPresent(spec -> edit(
                        clip, FieldBinding.field(tabs, imageLoader, true, spec).id()));
    }

    /** Puts the cursor in the name of the selected event, box or point. */
    public void editMarkName() {
        edit(mark, "mark-title");
    }

    private void edit(Section section, String id) {
        if (section.box.lookup("#" + id) instanceof TextField field) {
            // A new field ignores keys until it has its skin, which would otherwise wait for the next frame.
            field.applyCss();
            pane.setVvalue(0);
            field.requestFocus();
            field.selectAll();
        }
    }

    private void show(@Nullable TabSnapshot shown) {
        boolean atlas = shown != null && shown.document().format().isAtlas();
        Nodes.setShown(suggestions, atlas);
        showWhatIsReadOnly(shown);
        if (shown == null) {
            Stream.of(mark, clip, frame, character).forEach(section -> section.build("", List::of, ""));
            return;
        }
        Object owner = List.of(shown.editor(), shown.character().id());
        Object ownClip = List.of(owner, shown.clip().map(Clip::id));
        List<FieldSpec> clipSpecs = shown.clip().stream()
                .flatMap(chosen -> chosen.fields().specs().stream())
                .filter(spec -> applies(shown, spec, shown.clip().orElseThrow().fields()))
                // A field with a single choice leaves nothing to edit.
                .filter(spec -> !spec.role().isList() && spec.choices().size() != 1)
                // A clip with a tag uses no prefix and no indices, so those fields are hidden.
                .filter(spec -> (spec.role() != FieldRole.PREFIX && spec.role() != FieldRole.INDICES)
                        || shown.clip()
                                .orElseThrow()
                                .fields()
                                .text(FieldRole.TAG)
                                .isEmpty())
                .toList();
        List<FieldSpec> characterSpecs = shown.character().fields().specs().stream()
                .filter(spec -> applies(shown, spec, shown.character().fields()))
                // The side view of the Tune workspace edits these.
                .filter(spec -> spec.role() != FieldRole.PLATFORMER && spec.role() != FieldRole.ROLE_CLIP)
                .filter(spec -> !spec.equals(FollowedGame.RECORD))
                .filter(spec -> spec.role() != FieldRole.SHEET_CHARACTER
                        || shown.character().fields().hasExplicitValue(spec.role()))
                .filter(spec -> !spec.role().isList()
                        && (spec.role() != FieldRole.SHEET || !(atlas || Layer.areUsedBy(shown.character()))))
                .toList();
        Optional<FieldRole> role = shown.selectedMark().map(ClipMarker::role);
        mark.build(
                role.map(kind -> kind == FieldRole.EVENTS ? "Event" : kind == FieldRole.BOXES ? "Box" : "Point")
                        .orElse(""),
                () -> role.map(kind -> MarkerFieldBindings.ofMark(tabs, kind)).orElse(List.of()),
                List.of(ownClip, role, shown.selectedMark().map(ClipMarker::row)));
        clip.build(
                "Animation",
                () -> clipSpecs.stream()
                        .map(spec -> FieldBinding.field(tabs, imageLoader, true, spec))
                        .toList(),
                List.of(ownClip, keysAndKinds(clipSpecs)));
        frame.build(
                "This frame",
                () -> frameBindings(shown),
                List.of(ownClip, shown.timeline().isEmpty()));
        character.build(
                "Character",
                () -> characterSpecs.stream()
                        .map(spec -> FieldBinding.field(tabs, imageLoader, false, spec))
                        .toList(),
                List.of(owner, keysAndKinds(characterSpecs)));
        Stream.of(mark, clip, frame, character).forEach(section -> section.refresh(shown));
    }

    /** A field that has a problem is always shown, so that it can be corrected. */
    private static boolean applies(TabSnapshot shown, FieldSpec spec, Fields fields) {
        return ApplicableFields.applies(
                        spec, fields, shown.character(), shown.sheets().atlas())
                || shown.problems().stream()
                        .anyMatch(problem -> problem.subject() != null
                                && spec.key().equals(problem.subject().key()));
    }

    private List<FieldBinding> frameBindings(TabSnapshot shown) {
        if (shown.character().engine() instanceof FrameListEngine engine
                && !shown.timeline().isEmpty()) {
            return List.of(MarkerFieldBindings.ofListedFrame(tabs, engine));
        }
        return shown.canHoldMarks() ? MarkerFieldBindings.ofFrame(tabs) : List.of();
    }

    /** Disables what the file cannot store, and says why. */
    private void showWhatIsReadOnly(@Nullable TabSnapshot shown) {
        Optional<String> clips =
                Optional.ofNullable(shown).flatMap(now -> now.document().whyReadOnly(now.character(), true));
        Optional<String> fields =
                Optional.ofNullable(shown).flatMap(now -> now.document().whyReadOnly(now.character(), false));
        Stream.of(clip, frame)
                .forEach(section -> DisabledReasons.set(
                        section.box, clips.map(Nodes::sentence).orElse("")));
        DisabledReasons.set(character.box, fields.map(Nodes::sentence).orElse(""));
        readOnlyReason.setText(clips.or(() -> fields).map(Nodes::sentence).orElse(""));
        Nodes.setShown(readOnlyNote, !readOnlyReason.getText().isEmpty());
    }

    private static List<String> keysAndKinds(List<FieldSpec> specs) {
        return specs.stream().map(spec -> spec.key() + spec.kind()).toList();
    }

    /** A text field that adds a stat with the typed name. */
    private Node newStatField() {
        TextField name = Nodes.withIdAndName(new TextField(), "new-stat", "Name of a new stat");
        name.setPromptText("Add a stat: its name, then Enter");
        name.setOnAction(event -> {
            String key = "stats." + name.getText().strip();
            if (name.getText().isBlank()) return;
            tabs.active()
                    .get()
                    .edit(
                            new Edit<>(
                                    "Add stat",
                                    old -> old.fields().spec(key).isPresent()
                                            ? old
                                            : old.withFields(old.fields()
                                                    .put(FieldSpec.unknown(key, FieldValue.of(0)), FieldValue.of(0)))),
                            null);
        });
        return name;
    }

    private final class Section {
        private final VBox box = new VBox();
        private final List<FieldRow> rows = new ArrayList<>();
        private Object builtFor = "";

        /** The fields of a nested object get a heading of their own. */
        void build(String title, Supplier<List<FieldBinding>> bindings, Object subject) {
            if (subject.equals(builtFor)) return;
            builtFor = subject;
            rows.clear();
            box.getChildren().clear();
            Map<String, VBox> forms = new LinkedHashMap<>();
            for (FieldBinding binding : bindings.get()) {
                String group = binding.spec().group();
                FieldRow row = new FieldRow(binding, thumbnails, problemActions);
                rows.add(row);
                forms.computeIfAbsent(
                                group.isEmpty() ? title : group,
                                heading -> StyleClass.styled(new VBox(), StyleClass.FORM))
                        .getChildren()
                        .add(row.node());
            }
            forms.forEach((heading, form) -> {
                if (heading.equals("stats")) form.getChildren().add(newStatField());
                box.getChildren().addAll(Nodes.header(heading), form);
            });
        }

        void refresh(TabSnapshot shown) {
            rows.forEach(row -> row.refresh(shown));
        }
    }
}
