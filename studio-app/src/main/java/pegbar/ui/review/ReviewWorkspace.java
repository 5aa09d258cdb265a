package pegbar.ui.review;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.KeyFrame;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.io.ops.OpenFile;
import pegbar.io.pack.LooseImages;
import pegbar.io.review.Bookmark;
import pegbar.io.review.Evidence;
import pegbar.model.character.Figure;
import pegbar.model.check.Severity;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.shell.Workspace;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.Thumbnails;
import pegbar.ui.widgets.WrapBar;

/** The tester's workspace: clips and changes at the left, the picture over its timeline, and findings at the right. */
public final class ReviewWorkspace implements Workspace {
    private final Studio studio;
    private final Viewport viewport;
    private final Lightbox box;
    private final Versus versus;
    private final Notebook notebook;
    private final FrameScene single;
    private final GridScene grid;
    private final Contents contents;
    private final Findings findings;
    private final Deck deck;
    private final StackPane stage = Nodes.growing(new StackPane());
    private final VBox centre;
    private final MenuModel looks = new MenuModel("Look");
    private final MenuModel compare = new MenuModel("_Compare");
    private final List<Action> layouts = new ArrayList<>();
    private final Action copyReport =
            new Action("Copy Report", this::copyReport).key(KeyCode.C, SHORTCUT_DOWN, SHIFT_DOWN);
    private final Action fit;

    public ReviewWorkspace(Studio studio, Viewport viewport, Thumbnails thumbnails) {
        this.studio = studio;
        this.viewport = viewport;
        box = new Lightbox(studio);
        versus = new Versus(box);
        notebook = new Notebook(box);
        Lenses lenses = new Lenses(box);
        findings = new Findings(box, notebook, copyReport);
        single = new FrameScene(box, versus, notebook, lenses, findings.addNote::run);
        grid = new GridScene(box, lenses);
        Scrubber scrubber = new Scrubber(box, versus, notebook, thumbnails);
        deck = new Deck(box, scrubber);
        fit = new Action("Fit", viewport::fit).key(KeyCode.F);
        Action report = new Action("Save an HTML Report…", versus::saveReport).when(versus.baseline.isNotNull());
        Action stop = new Action("Stop Comparing", versus::stop).when(versus.baseline.isNotNull());
        contents = new Contents(box, versus, report.tool(Icon.FILE), stop.tool(Icon.CLOSE));
        HBox comparing = comparing(report, stop);
        List<String> titles = List.of("Frame", "Sheet", "Wall");
        for (Lightbox.Layout layout : Lightbox.Layout.values()) {
            layouts.add(Action.choice(
                            List.of("One Frame", "Contact Sheet", "Wall of Clips")
                                    .get(layouts.size()),
                            box.layout,
                            layout)
                    .key(KeyCode.valueOf("F" + (6 + layouts.size()))));
        }
        Action onion = Action.toggle("Onion Skin", box.onionSkin).key(KeyCode.O);
        Action trails = Action.toggle("Motion Trails", box.trails).key(KeyCode.T);
        looks.group(
                        lens("Art", Lightbox.Lens.ART, KeyCode.Q),
                        lens("Alpha Only", Lightbox.Lens.ALPHA, KeyCode.A),
                        lens("Silhouette", Lightbox.Lens.SILHOUETTE, KeyCode.S),
                        lens("Difference from the Previous Frame", Lightbox.Lens.CHANGE, KeyCode.D))
                .group(onion, trails)
                .group(
                        Action.choice("Checkerboard Background", box.ground, Lightbox.Ground.CHECKERBOARD),
                        Action.choice("Light Background", box.ground, Lightbox.Ground.LIGHT),
                        Action.choice("Dark Background", box.ground, Lightbox.Ground.DARK),
                        new Action("Picture Background…", this::chooseBackdrop)
                                .checkedWhen(box.ground.isEqualTo(Lightbox.Ground.PICTURE)));
        HBox left = Nodes.bar(IntStream.range(0, 3)
                .mapToObj(i -> layouts.get(i).tool(titles.get(i)))
                .toArray(Node[]::new));
        left.getChildren()
                .addAll(
                        Nodes.divider(),
                        looks.button("looks"),
                        onion.tool(Icon.ONION_SKIN),
                        trails.tool(Icon.TRAIL),
                        fit.tool(Icon.FIT));
        stage.setMinSize(0, 80);
        centre = new VBox(new WrapBar(left, comparing), stage, deck.bar, scrubber);
        Stream.of(
                        box.roll,
                        box.head.index,
                        box.survey,
                        box.lens,
                        box.ground,
                        box.backdrop,
                        box.onionSkin,
                        box.trails,
                        versus.older,
                        versus.mode,
                        versus.entries,
                        versus.gone,
                        notebook.pins,
                        notebook.draft,
                        single.blinkOld)
                .forEach(value -> value.subscribe(any -> viewport.redrawSoon()));
        box.head.clock.subscribe(any -> {
            if (box.layout.get() == Lightbox.Layout.WALL) viewport.redrawSoon();
        });
        box.layout.subscribe((before, now) -> direct());
        javafx.animation.Timeline blink = new javafx.animation.Timeline(
                new KeyFrame(javafx.util.Duration.millis(400), event -> single.blinkOld.set(!single.blinkOld.get())));
        blink.setCycleCount(javafx.animation.Animation.INDEFINITE);
        Stream.of(versus.older, versus.mode)
                .forEach(value ->
                        value.subscribe(any -> (versus.older.get() != null && versus.mode.get() == Versus.Mode.BLINK
                                        ? (Runnable) blink::play
                                        : (Runnable) blink::stop)
                                .run()));
    }

    /** Choosing a lens again returns to the art. */
    private Action lens(String name, Lightbox.Lens lens, KeyCode key) {
        return new Action(name, () -> box.lens.set(box.lens.get() == lens ? Lightbox.Lens.ART : lens))
                .key(key)
                .checkedWhen(box.lens.isEqualTo(lens));
    }

    private HBox comparing(Action report, Action stop) {
        TextField revision = Nodes.named(new TextField("HEAD"), "revision", "The git revision to compare with");
        revision.setPrefWidth(130);
        revision.setOnAction(event -> versus.withRevision(revision.getText().strip()));
        revision.focusedProperty().subscribe(on -> Nodes.show(revision, on));
        List<Action> modes = Stream.of(Versus.Mode.values())
                .map(mode -> Action.choice(Nodes.title(mode), versus.mode, mode)
                        .key(KeyCode.valueOf(
                                "DIGIT" + (2 + List.of(Versus.Mode.values()).indexOf(mode))))
                        .when(versus.baseline.isNotNull()))
                .toList();
        compare.group(
                        new Action("Compare with a File…", versus::withFile),
                        new Action("Compare with a Folder…", versus::withFolder),
                        new Action(
                                "Compare with a Git Revision…",
                                () -> Platform.runLater(() -> {
                                    Nodes.show(revision, true);
                                    revision.requestFocus();
                                    revision.selectAll();
                                })))
                .separator()
                .add(modes)
                .group(
                        new Action("Previous Change", () -> contents.changes.step(-1))
                                .key(KeyCode.OPEN_BRACKET, SHIFT_DOWN)
                                .when(versus.baseline.isNotNull()),
                        new Action("Next Change", () -> contents.changes.step(1))
                                .key(KeyCode.CLOSE_BRACKET, SHIFT_DOWN)
                                .when(versus.baseline.isNotNull()))
                .group(report, stop);
        HBox tools =
                new HBox(2, modes.stream().map(mode -> mode.tool(mode.text())).toArray(Node[]::new));
        tools.setAlignment(Pos.CENTER_LEFT);
        versus.baseline.subscribe(base -> Nodes.show(tools, base != null));
        return Nodes.bar(revision, tools, compare.button("compare"));
    }

    private void chooseBackdrop() {
        studio.prompts().imagesToAdd(studio.folder().get()).stream()
                .findFirst()
                .ifPresent(file -> studio.jobs()
                        .inBackground("Reading the picture", () -> LooseImages.firstPicture(file), page -> {
                            Optional.ofNullable(box.backdrop.get()).ifPresent(studio.images()::forget);
                            box.backdrop.set(page);
                            box.ground.set(Lightbox.Ground.PICTURE);
                        }));
    }

    private void copyReport() {
        Shown shown = box.shown.get();
        Roll.Cut cut = box.cut().orElse(null);
        if (cut == null) return;
        Figure figure = shown.figure();
        List<Evidence.Remark> remarks = new ArrayList<>();
        notebook.of(cut.clip())
                .filter(pin -> pin.frame() == cut.index())
                .forEach(pin -> remarks.add(new Evidence.Remark(
                        (pin.note().resolved() ? "Resolved: " : "") + pin.note().text(),
                        pin.note().point().under(cut.pose().matrix()))));
        box.survey.get().in(cut.clip()).stream()
                .filter(suspect -> suspect.frame() == cut.index())
                .forEach(suspect -> remarks.add(new Evidence.Remark("Suspect: " + suspect.message(), suspect.point())));
        versus.of(cut.clip()).stream()
                .filter(change -> change.where().holds(cut.index()))
                .forEach(change -> remarks.add(new Evidence.Remark(
                        "Since " + versus.baseline.get().title() + ": " + change.message(),
                        change.area().isEmpty() ? null : change.area().centre())));
        Bookmark bookmark = new Bookmark(
                shown.document().characters().size() > 1 ? figure.character().name() : null,
                cut.clip().name(),
                cut.index(),
                figure.side() == figure.engine().likelySide(figure.character()) ? null : figure.side(),
                cut.clip().isDirectional() ? figure.facing() : null);
        OpenFile file = shown.editor().snapshot();
        studio.jobs()
                .inBackground(
                        "Making the report",
                        () -> Evidence.of(
                                file,
                                figure,
                                cut.clip(),
                                cut.index(),
                                bookmark,
                                remarks,
                                studio.images()::await,
                                studio.home().reports()),
                        evidence -> {
                            ClipboardContent content = new ClipboardContent();
                            content.putString(evidence.markdown());
                            content.putImage(Nodes.image(evidence.picture()));
                            Clipboard.getSystemClipboard().setContent(content);
                            studio.say(Severity.NOTE, "The report is copied: paste it as Markdown, or as a picture.");
                        });
    }

    private void direct() {
        box.pointer.set(null);
        viewport.directBy(box.layout.get() == Lightbox.Layout.FRAME ? single : grid);
    }

    @Override
    public Panels panels() {
        Label against = Nodes.label("", StyleClass.MUTED);
        against.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        against.setMaxWidth(420);
        against.textProperty()
                .bind(versus.baseline
                        .map(base -> "Compared with " + base.title())
                        .orElse(""));
        return new Panels(contents.node(), centre, findings.node(), List.of(against));
    }

    @Override
    public void enter() {
        box.setInUse(true);
        stage.getChildren().setAll(viewport.node());
        direct();
    }

    @Override
    public void leave() {
        box.setInUse(false);
        stage.getChildren().clear();
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        view.separator()
                .add(layouts)
                .submenu(looks)
                .group(
                        fit,
                        new Action("Actual Size", () -> viewport.zoomTo(1)).key(KeyCode.DIGIT1),
                        Action.toggle("Frame Box", viewport.options().frameBox).key(KeyCode.B),
                        Action.toggle("Pixel Grid", viewport.options().pixelGrid));
        return List.of(
                deck.menu,
                new MenuModel("_Review")
                        .group(
                                new Action("Previous Suspect", () -> findings.suspects.step(-1))
                                        .key(KeyCode.OPEN_BRACKET),
                                new Action("Next Suspect", () -> findings.suspects.step(1)).key(KeyCode.CLOSE_BRACKET))
                        .group(findings.addNote, findings.reword, findings.resolve, findings.delete)
                        .group(
                                new Action("Keep Notes Beside the Files", notebook::keepBeside)
                                        .checkedWhen(notebook.areBeside()),
                                new Action("Keep Notes in Another Folder…", notebook::keepElsewhere)
                                        .checkedWhen(notebook.areBeside().map(beside -> !beside)))
                        .group(copyReport),
                compare);
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
