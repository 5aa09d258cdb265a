package pegbar.ui.workspace.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.character.Pose;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.playtest.JumpArc;
import pegbar.model.playtest.PlatformerGame;
import pegbar.model.playtest.PlatformerSession;
import pegbar.model.playtest.PlatformerSettings;
import pegbar.model.playtest.PlatformerVariants;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportItems;
import pegbar.ui.widgets.Nodes;

/** Draws the side-view playtest: the course, the hero with its boxes, the jump's arc and the ghost. */
final class SideViewContent implements ViewportContent {
    private static final int ARC = 0xFFF5C86B;
    private static final int GHOST = 0xFF7FD4FF;
    private static final int BODY = 0x60606060;
    private static final int GHOST_ALPHA = 170;
    private static final int MOST_DOTS = 40;
    private static final double SHOCK_STEPS = 24;

    private final SideViewModel model;

    /** The point of the course that lies at the viewport's origin. */
    private Vec2 camera = Vec2.ZERO;

    /** Where the hero last stood. The arc starts here, and so it stays in place during a jump. */
    private Vec2 takeOff = Vec2.ZERO;

    private boolean leftAtTakeOff;

    SideViewContent(SideViewModel model) {
        this.model = model;
    }

    /** A length in pixels and in tiles. */
    static String length(double pixels, double tile) {
        String tiles = DecimalText.formatRounded(pixels / tile, 1);
        return DecimalText.formatRounded(pixels, 0) + " px · " + tiles + (tiles.equals("1") ? " tile" : " tiles");
    }

    /** Moves the camera after a step. It follows the floor, and follows a jump only when the hero would leave the view. */
    void follow(PlatformerSession session) {
        PlatformerGame game = session.game();
        Vec2 feet = game.feet();
        double tile = session.course().tile();
        if (game.motion().onFloor() || game.motion().jumped()) {
            takeOff = game.motion().jumped() ? feet.minus(game.motion().travel()) : feet;
            leftAtTakeOff = game.facesLeft();
        }
        double y = game.steps() <= 1 ? feet.y() : camera.y() + (takeOff.y() - camera.y()) * 0.08;
        camera = new Vec2(
                game.steps() <= 1 ? feet.x() : Math.max(feet.x() - 2 * tile, Math.min(feet.x() + 2 * tile, camera.x())),
                Math.max(feet.y() - 2 * tile, Math.min(feet.y() + 5.5 * tile, y)));
    }

    @Override
    public Optional<CameraSetup> cameraSetup(TabSnapshot shown) {
        SideViewModel.Subject subject = model.subject.get();
        double tile = model.session().map(session -> session.course().tile()).orElse(16.0);
        double height =
                model.session().map(session -> session.hero().body().height()).orElse(0.0);
        double unit = Math.max(tile, height / 3);
        return Optional.of(new CameraSetup(
                List.of("side view", unit),
                new Rect(-8.5, -7, 17, 8.5).times(unit),
                subject == null ? 0 : PlaytestGround.texelSize(subject.playable())));
    }

    @Override
    public ViewportItems buildContent(TabSnapshot shown, int index) {
        SideViewModel.Subject subject = model.subject.get();
        PlatformerSession session = model.session().orElse(null);
        if (subject == null || session == null) {
            return new ViewportItems(List.of(), Optional.empty(), List.of(), model.trouble.get());
        }
        PlatformerGame game = session.game();
        List<Overlay> under = new ArrayList<>(CourseDrawing.ground(session.course(), camera));
        List<Overlay> over = new ArrayList<>();
        List<ViewportItems.TintedPose> poses = new ArrayList<>();
        addDummy(session, under);
        if (model.showsArc.get()) addArcs(session, under);
        session.ghost().ifPresent(ghost -> {
            ghost.pose().ifPresent(pose -> poses.add(tinted(subject, pose, Argb.scale(GHOST, GHOST_ALPHA))));
            over.add(Overlay.at(
                    Overlay.Shape.TEXT,
                    new Vec2(
                            ghost.body().x(),
                            ghost.body().y() - session.course().tile()),
                    GHOST,
                    model.ghostVariant.get()));
        });
        game.pose().ifPresent(pose -> poses.add(tinted(subject, pose, Argb.WHITE)));
        if (model.showsBoxes.get() || game.pose().isEmpty()) {
            over.add(new Overlay(Overlay.Shape.OUTLINE, game.body(), BODY, ""));
            game.markers().stream()
                    .filter(marker -> marker.role() != FieldRole.EVENTS)
                    .forEach(marker -> over.add(new Overlay(
                            marker.role() == FieldRole.POINTS ? Overlay.Shape.POINT : Overlay.Shape.BOX,
                            marker.area(),
                            Overlay.colourOfKind(marker.kind()),
                            marker.kind().equals("hit") ? marker.name() : "")));
        }
        return new ViewportItems(seen(under), poses, Optional.empty(), seen(over), hint(subject, session));
    }

    private String hint(SideViewModel.Subject subject, PlatformerSession session) {
        if (subject.sheets().images().isEmpty()) return "The sheet is missing; see the Problems panel";
        if (session.game().move().isEmpty()) return "This role has no animation with frames";
        List<String> warnings = PlatformerSettings.limitWarnings(subject.character());
        if (!warnings.isEmpty()) return warnings.get(0);
        String variant = PlatformerVariants.inUse(subject.character());
        if (session.ghost().isPresent()) {
            return (session.isReplaying() ? "Replaying your last run as " : "You play ") + variant + ". The ghost is "
                    + model.ghostVariant.get() + ".";
        }
        return subject.hasVariants() ? variant : "";
    }

    private static void addDummy(PlatformerSession session, List<Overlay> shapes) {
        double shock = session.signals().stream()
                .filter(PlatformerGame.Signal::isHit)
                .mapToDouble(hit -> Math.max(0, 1 - (session.game().steps() - hit.step()) / SHOCK_STEPS))
                .max()
                .orElse(0);
        Rect dummy = session.course().dummy();
        shapes.addAll(CourseDrawing.dummy(dummy, shock));
        if (session.hits() > 0) {
            shapes.add(Overlay.at(
                    Overlay.Shape.TEXT,
                    new Vec2(dummy.right(), dummy.y()),
                    Argb.WHITE,
                    Nodes.count(session.hits(), "hit")));
        }
    }

    private void addArcs(PlatformerSession session, List<Overlay> shapes) {
        PlatformerSettings settings = session.settings();
        double tile = settings.tileSize();
        JumpArc arc = JumpArc.full(settings);
        if (session.ghost().isPresent()) {
            addDots(shapes, JumpArc.full(session.ghostSettings()), tile, Argb.scale(GHOST, 130));
        }
        if (settings.shortHop() < 1) addDots(shapes, JumpArc.tapped(settings), tile, Argb.scale(ARC, 70));
        addDots(shapes, arc, tile, Argb.scale(ARC, 190));
        Vec2 top = onCourse(arc.top());
        Vec2 end = onCourse(new Vec2(arc.reach(), 0));
        shapes.add(
                new Overlay(Overlay.Shape.FILL, new Rect(top.x(), top.y(), 0, arc.height()), Argb.scale(ARC, 60), ""));
        shapes.add(Overlay.at(Overlay.Shape.POINT, top, ARC, "Height " + length(arc.height(), tile)));
        shapes.add(Overlay.at(Overlay.Shape.POINT, end, ARC, ""));
        shapes.add(Overlay.at(
                Overlay.Shape.TEXT,
                new Vec2(Math.min(takeOff.x(), end.x()), end.y() + tile),
                ARC,
                "Reach " + length(arc.reach(), tile)));
    }

    private void addDots(List<Overlay> shapes, JumpArc arc, double tile, int colour) {
        int every = Math.max(2, arc.points().size() / MOST_DOTS);
        for (int i = every; i < arc.points().size(); i += every) {
            Vec2 at = onCourse(arc.points().get(i));
            shapes.add(new Overlay(
                    Overlay.Shape.OVAL, new Rect(at.x(), at.y(), 0, 0).grown(tile / 18, tile / 18), colour, ""));
        }
    }

    private Vec2 onCourse(Vec2 pointOfArc) {
        return takeOff.plus(pointOfArc.times(new Vec2(leftAtTakeOff ? -1 : 1, 1)));
    }

    private ViewportItems.TintedPose tinted(SideViewModel.Subject subject, Pose pose, int tint) {
        return new ViewportItems.TintedPose(
                subject.sheets(),
                pose.moved(camera.times(-1)),
                tint,
                subject.playable().filter());
    }

    private List<Overlay> seen(List<Overlay> onCourse) {
        Matrix3x2d shift = new Matrix3x2d().translation(-camera.x(), -camera.y());
        return onCourse.stream()
                .map(shape -> new Overlay(shape.shape(), shape.area().under(shift), shape.colour(), shape.label()))
                .toList();
    }

    @Override
    public boolean playsWithArrowKeys() {
        return true;
    }
}
