package pegbar.ui.workspace.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.io.InputException;
import pegbar.io.stageview.CastMember;
import pegbar.io.stageview.LoadedSetup;
import pegbar.io.stageview.SetupEdits;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEdits;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageProp;
import pegbar.model.stage.StageSlot;
import pegbar.styles.StyleClass;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.inspector.FieldBinding;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ThumbnailCache;

/** The fields of the selected character or prop, under the names of the files that hold them. */
public final class SelectionFields {
    private static final double SCALE_STEP = 0.05;

    private final StageViewModel model;
    private final ImageLoader images;
    private final ThumbnailCache thumbnails;
    private final ProblemActions problemActions;
    private final VBox box = new VBox();
    private final List<FieldRow> rows = new ArrayList<>();
    private Object builtFor = "";

    public SelectionFields(
            StageViewModel model, ImageLoader images, ThumbnailCache thumbnails, ProblemActions problemActions) {
        this.model = model;
        this.images = images;
        this.thumbnails = thumbnails;
        this.problemActions = problemActions;
        Stream.<ObservableValue<?>>of(model.shown, model.selection).forEach(value -> value.subscribe(any -> refresh()));
    }

    Node node() {
        return box;
    }

    private void refresh() {
        Optional<TabSnapshot> tab = model.tabs.current();
        Object subject = List.of(
                model.current().map(LoadedSetup::setup),
                model.stageFileName(),
                model.selection.get(),
                model.selectedMember().isPresent() || model.selectedProp().isPresent(),
                tab.map(TabSnapshot::editor));
        if (!subject.equals(builtFor)) {
            builtFor = subject;
            rows.clear();
            box.getChildren().clear();
            model.selectedMember().ifPresent(this::addCharacter);
            model.selectedProp().ifPresent(this::addProp);
        }
        tab.ifPresent(now -> rows.forEach(row -> row.refresh(now)));
    }

    private void addCharacter(CastMember member) {
        StageSide side = member.side();
        Fields fields = member.character().fields();
        VBox form = addSection(Nodes.title(side), StageViewModel.nameOf(member.file()));
        Stream.of(FieldRole.POSITION, FieldRole.CAMERA, FieldRole.SCALE)
                .flatMap(role -> fields.known().stream().filter(spec -> spec.role() == role))
                .forEach(spec -> addRow(
                        form,
                        binding(
                                "cast",
                                spec,
                                shown -> shown.member(side)
                                        .map(now -> now.character().fields().get(spec)),
                                (shown, value) -> spec.role() == FieldRole.SCALE
                                        ? SetupEdits.resize(
                                                shown, side, number(value), pose -> soleOf(shown, side, pose))
                                        : SetupEdits.ofCharacter(
                                                shown,
                                                side,
                                                playable -> playable.character().with(spec, value)))));
        if (member.file().equals(model.tabs.active().get().path())) {
            Stream.of(FieldRole.ICON, FieldRole.BAR_COLOUR)
                    .flatMap(role -> fields.spec(role).stream())
                    .forEach(spec -> addRow(form, FieldBinding.field(model.tabs, images, false, spec)));
        } else {
            Button open = Nodes.withIdAndName(
                    Nodes.button("Open " + member.id() + " in a Tab", () -> model.openInOwnTab(member.file())),
                    "stage-open-character",
                    "Open this character in a tab");
            open.setTooltip(new Tooltip("Its icon, its bar colour and its animations are edited in its own tab"));
            form.getChildren().add(open);
        }
        if (!model.stageFileName().isEmpty()) addSlot(side);
    }

    private double soleOf(LoadedSetup shown, StageSide side, Pose pose) {
        return shown.member(side)
                .flatMap(member -> images.pageOf(member.sheets(), pose.frame()))
                .map(pose::lowestSolidY)
                .orElse(pose.drawnBounds().bottom());
    }

    private void addSlot(StageSide side) {
        Function<LoadedSetup, Optional<StageSlot>> point = shown -> shown.member(side)
                .map(member -> shown.stage().slotFor(side, member.character().fileName()));
        Function<LoadedSetup, Optional<StageSlot>> camera =
                shown -> shown.member(side).map(member -> StageActor.cameraSlot(shown.stage(), member.playable()));
        LoadedSetup now = model.current().orElseThrow();
        VBox form = addSection("Stage", model.stageFileName());
        addUnlessScripted(
                form,
                point.apply(now).filter(now::isPlacedByScript).isPresent(),
                "the point of this side",
                pairBinding(
                        pairSpec("point", "Point", "Where this stage puts any character on this side."),
                        point,
                        StageSlot::position,
                        StageEdits::move));
        addUnlessScripted(
                form,
                camera.apply(now).filter(now::isAimedByScript).isPresent(),
                "the camera of this side",
                pairBinding(
                        pairSpec("camera", "Camera", "What this stage adds to the camera target on this side."),
                        camera,
                        StageSlot::cameraOffset,
                        StageEdits::cameraOffset));
        FieldSpec zoom = FieldSpec.number(
                        "zoom", FieldRole.SCALE, 1, "Zoom", "The zoom of the game's camera on this stage.")
                .withStep(SCALE_STEP);
        addUnlessScripted(
                form,
                now.stage().zoom() != now.openStage().document().stage().zoom(),
                "the zoom",
                binding(
                        "stage",
                        zoom,
                        shown -> Optional.of(FieldValue.of(shown.stage().zoom())),
                        (shown, value) -> SetupEdits.ofStage(shown, stage -> stage.withZoom(number(value)))));
    }

    /** A value that the script replaces has no field, because a change in the stage's file would have no effect. */
    private void addUnlessScripted(VBox form, boolean scripted, String what, FieldBinding binding) {
        if (scripted) {
            form.getChildren().add(Nodes.wrapped("The stage's Lua script sets " + what + ".", StyleClass.MUTED));
        } else {
            addRow(form, binding);
        }
    }

    private void addProp(StageProp prop) {
        if (model.shown.get().isPlacedByScript(prop)) {
            addSection("Prop", prop.name())
                    .getChildren()
                    .add(Nodes.withIdAndName(
                            Nodes.wrapped(
                                    "The stage's Lua script places this prop. Pegbar never rewrites a script, so the prop cannot be edited here. Change the script in a text editor, and this view follows when you save it.",
                                    StyleClass.MUTED),
                            "stage-fixed-prop",
                            "Why this prop cannot be edited"));
            return;
        }
        Function<LoadedSetup, Optional<StageProp>> find = shown -> StageViewModel.prop(shown, prop.id());
        VBox form = addSection("Prop", prop.name() + " in " + model.stageFileName());
        addRow(
                form,
                pairBinding(
                        pairSpec("position", "Position", "Where the prop is on the stage."),
                        find,
                        StageProp::position,
                        StageEdits::move));
        addRow(
                form,
                pairBinding(
                        pairSpec("scale", "Scale", "How much the prop is enlarged.")
                                .withStep(SCALE_STEP),
                        find,
                        StageProp::scale,
                        StageEdits::scale));
    }

    /** Sets a pair of numbers of the stage's item that has an id. */
    private interface PairEdit {
        StageDef apply(StageDef stage, String id, Vec2 pair);
    }

    private <T extends StageItem> FieldBinding pairBinding(
            FieldSpec spec, Function<LoadedSetup, Optional<T>> find, Function<T, Vec2> read, PairEdit edit) {
        return binding("stage", spec, shown -> find.apply(shown).map(read).map(FieldValue::of), (shown, value) -> {
            List<Double> numbers = ((FieldValue.NumberList) value).numbers();
            return find.apply(shown)
                    .map(item -> SetupEdits.ofStage(
                            shown, stage -> edit.apply(stage, item.id(), new Vec2(numbers.get(0), numbers.get(1)))))
                    .orElse(Map.of());
        });
    }

    private FieldBinding binding(
            String scope,
            FieldSpec spec,
            Function<LoadedSetup, Optional<FieldValue>> read,
            BiFunction<LoadedSetup, FieldValue, Map<Path, Object>> write) {
        return new FieldBinding(model.tabs, scope, spec, tab -> model.current().flatMap(read), (start, text) -> {
            FieldValue value = FieldBinding.parse(start, spec, text);
            if (spec.role() == FieldRole.SCALE && number(value) <= 0) {
                throw new InputException(
                        ProblemCode.BAD_VALUE, start.editor().path(), "it cannot be that; it must be more than 0");
            }
            return gesture -> model.edit(
                    "Change " + spec.label().toLowerCase(Locale.ROOT), gesture, shown -> write.apply(shown, value));
        });
    }

    private static FieldSpec pairSpec(String key, String label, String help) {
        return FieldSpec.pair(key, FieldRole.OTHER, label, help);
    }

    private static double number(FieldValue value) {
        return ((FieldValue.NumberValue) value).number();
    }

    private VBox addSection(String title, String subject) {
        HBox header = Nodes.header(title, Nodes.label(subject, StyleClass.MUTED));
        ((Region) header.getChildren().get(0)).setMinWidth(Region.USE_PREF_SIZE);
        VBox form = StyleClass.styled(new VBox(), StyleClass.FORM);
        box.getChildren().addAll(header, form);
        return form;
    }

    private void addRow(VBox form, FieldBinding binding) {
        FieldRow row = new FieldRow(binding, thumbnails, problemActions);
        rows.add(row);
        form.getChildren().add(row.node());
    }
}
