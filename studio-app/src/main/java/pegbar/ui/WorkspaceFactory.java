package pegbar.ui;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import pegbar.io.store.PaintingFolder;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.ui.app.ActiveWorkspace;
import pegbar.ui.app.ExternalProgram;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.OwnCharacterOpener;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.Studio;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.board.ReviewBoardViewModel;
import pegbar.ui.board.ReviewQueue;
import pegbar.ui.inspector.FieldRow;
import pegbar.ui.inspector.Inspector;
import pegbar.ui.notes.NoteTools;
import pegbar.ui.notes.NotesFolderActions;
import pegbar.ui.playback.ClipPlaybackControls;
import pegbar.ui.shell.Workspace;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ThumbnailCache;
import pegbar.ui.workspace.animate.AlignActions;
import pegbar.ui.workspace.animate.AnimateWorkspace;
import pegbar.ui.workspace.animate.BoxActions;
import pegbar.ui.workspace.animate.ConvertPanel;
import pegbar.ui.workspace.animate.ListedFramePicker;
import pegbar.ui.workspace.animate.SecondCharacterPicker;
import pegbar.ui.workspace.atlas.AtlasViewModel;
import pegbar.ui.workspace.atlas.AtlasWorkspace;
import pegbar.ui.workspace.atlas.PaintingSessions;
import pegbar.ui.workspace.atlas.SaveFramesCard;
import pegbar.ui.workspace.layers.LayersViewModel;
import pegbar.ui.workspace.layers.LayersWorkspace;
import pegbar.ui.workspace.review.ApprovalViewModel;
import pegbar.ui.workspace.review.ComparisonReportSaver;
import pegbar.ui.workspace.review.ComparisonViewModel;
import pegbar.ui.workspace.review.FrameReportCopier;
import pegbar.ui.workspace.review.ReviewNotesPanel;
import pegbar.ui.workspace.review.ReviewViewModel;
import pegbar.ui.workspace.review.ReviewWorkspace;
import pegbar.ui.workspace.scene.AssetsViewModel;
import pegbar.ui.workspace.scene.SceneViewModel;
import pegbar.ui.workspace.scene.SceneWorkspace;
import pegbar.ui.workspace.stage.SelectionFields;
import pegbar.ui.workspace.stage.SongPlayback;
import pegbar.ui.workspace.stage.StageViewModel;
import pegbar.ui.workspace.stage.StageWorkspace;
import pegbar.ui.workspace.tune.SideViewModel;
import pegbar.ui.workspace.tune.TuneViewModel;
import pegbar.ui.workspace.tune.TuneWorkspace;

/** Builds each workspace and its view models when it is first shown, from the services that they use. */
final class WorkspaceFactory {
    private final Studio studio;
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Viewport viewport;
    private final ThumbnailCache thumbnails;
    private final ProblemActions problemActions;
    private final PlanCardFactory cards;
    private final NoteTools noteTools;
    private final ReviewBoardViewModel board;
    private final ReviewQueue reviewQueue;
    private @Nullable ConvertPanel convertPanel;

    WorkspaceFactory(
            Studio studio,
            Viewport viewport,
            ThumbnailCache thumbnails,
            ProblemActions problemActions,
            PlanCardFactory cards,
            NoteTools noteTools,
            ReviewBoardViewModel board,
            ReviewQueue reviewQueue) {
        this.studio = studio;
        tabs = studio.tabs();
        opener = studio.opener();
        this.viewport = viewport;
        this.thumbnails = thumbnails;
        this.problemActions = problemActions;
        this.cards = cards;
        this.noteTools = noteTools;
        this.board = board;
        this.reviewQueue = reviewQueue;
    }

    /** The workspaces, in the order of their buttons. The first one must support every file. */
    List<Workspace.Descriptor> descriptors(Action pack, Action repack, Action tune) {
        return List.of(
                Workspace.Descriptor.of(tabs, "Animate", "Open a file first.", shown -> true, this::animateWorkspace),
                Workspace.Descriptor.of(
                        tabs,
                        "Atlas",
                        "Open an atlas, or a character that uses one.",
                        AtlasWorkspace::supports,
                        () -> atlasWorkspace(repack, tune)),
                Workspace.Descriptor.of(
                        tabs,
                        "Tune",
                        "Open a file that has an animation.",
                        shown -> MovementSpeeds.isTunable(shown.character())
                                || shown.clip().isPresent(),
                        () -> tuneWorkspace(pack)),
                Workspace.Descriptor.of(
                        tabs,
                        "Layers",
                        "Open a character that is made of layers or symbols.",
                        LayersWorkspace::supports,
                        () -> layersWorkspace(pack)),
                Workspace.Descriptor.of(tabs, "Review", "Open a file first.", shown -> true, this::reviewWorkspace),
                new Workspace.Descriptor(
                        ProjectSession.WORKSPACE,
                        "Open a scene project first.",
                        () -> studio.projectSession().project().get() != null,
                        this::sceneWorkspace),
                Workspace.Descriptor.of(
                        tabs,
                        ActiveWorkspace.STAGE,
                        "Open a Friday Night Funkin' character first.",
                        StageWorkspace::supports,
                        this::stageWorkspace));
    }

    /** Makes a character of a sheet from any workspace, even while no file is open. */
    Action newCharacterFromSheet() {
        return new Action(
                "New Character from a Sheet…",
                () -> convertPanel().askForSheet(() -> studio.workspace().name().set("Animate")));
    }

    private ConvertPanel convertPanel() {
        if (convertPanel == null) {
            convertPanel = new ConvertPanel(
                    tabs,
                    opener,
                    studio.prompts(),
                    studio.jobs(),
                    studio.notices(),
                    studio.settings(),
                    studio.writer(),
                    thumbnails,
                    cards);
        }
        return convertPanel;
    }

    private Workspace animateWorkspace() {
        return new AnimateWorkspace(
                tabs,
                studio.images(),
                studio.notices(),
                studio.clock(),
                problemActions,
                viewport,
                thumbnails,
                new AlignActions(
                        tabs, studio.jobs(), studio.images(), studio.settings(), studio.saving(), studio.notices()),
                noteTools.notes(),
                new BoxActions(
                        tabs,
                        studio.jobs(),
                        studio.images(),
                        studio.notices(),
                        new OwnCharacterOpener(opener, studio.images(), studio.settings()),
                        cards),
                new SecondCharacterPicker(tabs, opener, studio.prompts()),
                convertPanel(),
                new ListedFramePicker(tabs, studio.images(), studio.prompts(), cards),
                new Action(
                                "Game View on the Stage",
                                () -> studio.workspace().name().set(ActiveWorkspace.STAGE))
                        .withShortcut(KeyCode.V)
                        .enabledWhen(
                                tabs.snapshot().map(StageWorkspace::supports),
                                "This is only for Friday Night Funkin' characters."));
    }

    private Workspace atlasWorkspace(Action pack, Action tune) {
        AtlasViewModel model = new AtlasViewModel(
                tabs, opener, studio.prompts(), studio.jobs(), studio.images(), studio.settings(), studio.notices());
        PaintingSessions painting = new PaintingSessions(
                tabs,
                opener,
                studio.jobs(),
                studio.images(),
                studio.notices(),
                new ExternalProgram(
                        ExternalProgram.Role.PAINTING_PROGRAM, studio.prompts(), studio.settings(), studio.notices()),
                new PaintingFolder(studio.home()),
                studio.shutdown());
        SaveFramesCard saveFrames =
                new SaveFramesCard(model, studio.prompts(), studio.writer(), studio.notices(), cards);
        return new AtlasWorkspace(
                model, painting, saveFrames, viewport, thumbnails, problemActions, cards, studio.clock(), pack, tune);
    }

    private Workspace layersWorkspace(Action pack) {
        LayersViewModel model = new LayersViewModel(tabs, opener, studio.prompts(), studio.jobs(), studio.images());
        return new LayersWorkspace(model, new ClipPlaybackControls(tabs), viewport, thumbnails, problemActions, pack);
    }

    private Workspace tuneWorkspace(Action pack) {
        TuneViewModel model =
                new TuneViewModel(tabs, opener, studio.prompts(), studio.jobs(), studio.images(), studio.notices());
        Inspector inspector = new Inspector(tabs, studio.images(), problemActions, thumbnails, () -> {});
        SideViewModel side = new SideViewModel(
                tabs, new OwnCharacterOpener(opener, studio.images(), studio.settings()), studio.jobs());
        return new TuneWorkspace(
                model,
                side,
                binding -> new FieldRow(binding, thumbnails, problemActions),
                pack::run,
                inspector,
                viewport,
                thumbnails,
                studio.clock());
    }

    private Workspace reviewWorkspace() {
        ReviewViewModel model =
                new ReviewViewModel(tabs, opener, studio.prompts(), studio.jobs(), studio.images(), studio.clock());
        ComparisonViewModel comparison = new ComparisonViewModel(
                model,
                tabs,
                opener,
                studio.prompts(),
                studio.settings(),
                studio.jobs(),
                studio.images(),
                studio.shutdown());
        FrameReportCopier frameReport = new FrameReportCopier(
                model, comparison, noteTools.notes(), studio.jobs(), studio.images(), studio.home(), studio.notices());
        ComparisonReportSaver comparisonReport = new ComparisonReportSaver(
                comparison,
                tabs,
                studio.settings(),
                studio.prompts(),
                studio.jobs(),
                studio.images(),
                studio.writer(),
                studio.notices());
        return new ReviewWorkspace(
                model,
                comparison,
                new ApprovalViewModel(
                        model, comparison, board, reviewQueue, studio.jobs(), studio.images(), studio.notices()),
                new ReviewNotesPanel(
                        model, noteTools, viewport, NotesFolderActions.of(studio.settings(), opener, studio.prompts())),
                frameReport,
                comparisonReport,
                viewport,
                thumbnails,
                studio.images(),
                studio.settings().theme(),
                studio.clock());
    }

    private Workspace sceneWorkspace() {
        SceneViewModel model = new SceneViewModel(
                studio.projectSession(), tabs, studio.settings(), studio.jobs(), studio.notices(), studio.shutdown());
        AssetsViewModel assets = new AssetsViewModel(
                model, opener, studio.prompts(), studio.settings(), studio.jobs(), studio.writer(), studio.notices());
        return new SceneWorkspace(model, assets, viewport, studio.clock());
    }

    private Workspace stageWorkspace() {
        StageViewModel model = new StageViewModel(
                tabs, studio.session(), opener, studio.game(), studio.jobs(), studio.settings(), studio.shutdown());
        return new StageWorkspace(
                model,
                new SongPlayback(model, studio.jobs(), studio.clock(), studio.shutdown()),
                new SelectionFields(model, studio.images(), thumbnails, problemActions),
                viewport,
                studio.images(),
                studio.clock(),
                studio.settings().theme());
    }
}
