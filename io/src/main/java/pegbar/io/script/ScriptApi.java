package pegbar.io.script;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;
import pegbar.io.InputException;
import pegbar.io.paths.SlashPaths;
import pegbar.model.clip.Facing;
import pegbar.model.scene.EntityAnimator;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.ScriptInput;
import pegbar.model.scene.Transform;
import pegbar.model.scene.World;

/** The objects that scripts are given. They are shared by every script, and sealed. */
final class ScriptApi {
    final Scriptable world;
    final Scriptable scene;
    final Scriptable input;
    final Scriptable screen;

    private final RunningScene running;
    private final ScriptableObject shared;
    private final ScriptableObject entities;

    /** An entity as a script holds it. One that was found reads as the frame began; any other is current. */
    private final class EntityHandle extends ScriptableObject {
        private static final long serialVersionUID = 1;

        private final transient World.Entity entity;
        private final boolean found;

        /** What it reads once its entity is gone. */
        private transient Transform last = Transform.IDENTITY;

        EntityHandle(World.Entity entity, boolean found) {
            super(shared, entities);
            this.entity = entity;
            this.found = found;
            seen();
        }

        private Transform seen() {
            last = requireNonNullElse(
                    found
                            ? running.transformAtStart(entity)
                            : running.world().transforms.get(entity),
                    last);
            return last;
        }

        private static int axis(String name) {
            return name.length() == 1 && name.charAt(0) >= 'x' && name.charAt(0) <= 'z' ? name.charAt(0) - 'x' : -1;
        }

        void change(UnaryOperator<Transform> change) {
            Transform now = running.world().transforms.get(entity);
            if (now == null) return;
            Transform next = change.apply(now);
            if (!next.position().isFinite() || !next.scale().isFinite()) {
                throw ScriptArguments.error("its position or scale would grow past any number");
            }
            running.world().transforms.set(entity, next);
            seen();
        }

        @Override
        public String getClassName() {
            return "Entity";
        }

        @Override
        public boolean has(String name, Scriptable start) {
            return axis(name) >= 0 || super.has(name, start);
        }

        @Override
        public Object get(String name, Scriptable start) {
            return axis(name) < 0
                    ? super.get(name, start)
                    : (Object) seen().position().get(axis(name));
        }

        @Override
        public void put(String name, Scriptable start, Object value) {
            if (axis(name) < 0) {
                super.put(name, start, value);
            } else {
                double number = ScriptArguments.number(name, value);
                change(now -> now.withPosition(new Vector3d(now.position()).setComponent(axis(name), number)));
            }
        }
    }

    ScriptApi(RunningScene running, ScriptableObject shared) {
        this.running = running;
        this.shared = shared;
        entities = object(this::defineEntities);
        world = object(own -> {
            ask(
                    own,
                    "find",
                    args -> running.find(args.text(0))
                            .map(entity -> new EntityHandle(entity, true))
                            .orElse(null));
            ask(own, "spawn_entity", args -> entity(running.spawn(args.text(0), args.vector(1))));
        });
        scene = object(own -> tell(own, "change", args -> running.changeScene(args.text(0))));
        ScriptInput keys = running.input();
        input = object(own -> {
            ask(own, "is_held", args -> keys.isHeld(args.text(0)));
            ask(own, "is_pressed", args -> keys.isPressed(args.text(0)));
            ask(own, "is_mouse_held", args -> keys.isHeld(ScriptInput.buttonName(args.text(0))));
            ask(own, "is_mouse_pressed", args -> keys.isPressed(ScriptInput.buttonName(args.text(0))));
            ask(own, "mouse_x", args -> keys.pointer().x());
            ask(own, "mouse_y", args -> keys.pointer().y());
            ask(own, "mouse_dx", args -> keys.pointerMovement().x());
            ask(own, "mouse_dy", args -> keys.pointerMovement().y());
            ask(own, "mouse_wheel", args -> keys.wheel());
        });
        screen = object(own -> {
            tell(
                    own,
                    "draw_rect",
                    args -> running.sketchForDrawing().rect(args.rect(0), args.number(4), args.colour(5)));
            tell(
                    own,
                    "draw_ellipse",
                    args -> running.sketchForDrawing()
                            .ellipse(args.pair(0), args.pair(2), (int) args.number(4), args.number(5), args.colour(6)));
            tell(
                    own,
                    "draw_line",
                    args -> running.sketchForDrawing()
                            .line(args.pair(0), args.pair(2), args.number(4), args.colour(5)));
            tell(
                    own,
                    "draw_text",
                    args -> running.sketchForDrawing()
                            .text(
                                    args.text(0),
                                    args.pair(1),
                                    Math.max(1, Math.min(256, args.number(3))),
                                    args.colour(4)));
            tell(
                    own,
                    "draw_ui_sprite",
                    args -> running.assets()
                            .picture(running.requireAsset(Renderable.Picture.of(args.text(0))))
                            .ifPresent(page -> running.sketchForDrawing().sprite(page, args.rect(1))));
            tell(
                    own,
                    "draw_world_line",
                    args -> running.sketchForDrawing()
                            .worldLine(args.vector(0), args.vector(3), args.number(6), args.colour(7)));
        });
    }

    Scriptable entity(World.Entity entity) {
        return new EntityHandle(entity, false);
    }

    private void defineEntities(ScriptableObject own) {
        World all = running.world();
        transform(own, "translate", (now, by) -> now.withPosition(by.add(now.position())));
        transform(own, "rotate", (now, by) -> now.rotated(by.x, by.y, by.z));
        transform(own, "look_at", Transform::lookingAt);
        transform(own, "scale", (now, by) -> now.withScale(by.mul(now.scale())));
        method(
                own,
                "name",
                (self, args) -> requireNonNullElse(
                        self.found ? running.nameAtStart(self.entity) : all.names.get(self.entity), ""));
        order(own, "set_name", (entity, args) -> all.names.set(entity, args.text(0)));
        order(own, "despawn", (entity, args) -> all.despawn(entity));
        order(own, "set_persistent", (entity, args) -> running.setPersistent(entity, args.flag(0)));
        order(own, "attach_script", (entity, args) -> running.attach(entity, SlashPaths.of(args.text(0))));
        order(
                own,
                "set_script_enabled",
                (entity, args) -> running.enable(entity, (int) Math.max(0, args.number(0)), args.flag(1)));
        order(
                own,
                "set_sprite",
                (entity, args) -> all.setRenderable(
                        entity,
                        running.requireAsset(Renderable.Picture.of(SlashPaths.of(args.text(0)))),
                        running.assets()));
        order(
                own,
                "set_model",
                (entity, args) -> all.setRenderable(
                        entity,
                        running.requireAsset(new Renderable.Model(SlashPaths.of(args.text(0)))),
                        running.assets()));
        order(own, "detach_renderable", (entity, args) -> all.setRenderable(entity, null, running.assets()));
        clip(own, "play", EntityAnimator::play);
        clip(own, "force_play", EntityAnimator::forcePlay);
        order(own, "set_facing", (entity, args) -> {
            Facing way = Facing.named(args.text(0))
                    .orElseThrow(() -> ScriptArguments.error(
                            "there is no facing \"" + args.text(0) + "\"; use up, left, down or right"));
            animator(entity).ifPresent(animator -> animator.setFacing(way));
        });
        method(
                own,
                "animation_finished",
                (self, args) -> Optional.ofNullable(all.animators.get(self.entity))
                        .map(EntityAnimator::isFinished)
                        .orElse(true));
    }

    /** Empty once the entity is gone. */
    private Optional<EntityAnimator> animator(World.Entity entity) {
        EntityAnimator animator = running.world().animators.get(entity);
        if (animator == null && running.world().isAlive(entity)) {
            throw ScriptArguments.error(
                    "\"" + running.world().names.get(entity) + "\" shows no character, so it has no clips");
        }
        return Optional.ofNullable(animator);
    }

    private void clip(ScriptableObject own, String name, BiPredicate<EntityAnimator, String> start) {
        order(
                own,
                name,
                (entity, args) -> animator(entity)
                        .filter(animator -> !start.test(animator, args.text(0)))
                        .ifPresent(animator -> {
                            throw ScriptArguments.error("there is no clip \"" + args.text(0) + "\"; it has "
                                    + String.join(
                                            ", ", animator.sceneCharacter().clips()));
                        }));
    }

    private ScriptableObject object(Consumer<ScriptableObject> define) {
        NativeObject object = new NativeObject();
        object.setParentScope(shared);
        object.setPrototype(ScriptableObject.getObjectPrototype(shared));
        define.accept(object);
        object.sealObject();
        return object;
    }

    private void define(
            ScriptableObject own, String name, BiFunction<Scriptable, ScriptArguments, @Nullable Object> body) {
        own.put(name, own, new LambdaFunction(shared, name, 0, (context, scope, self, args) -> {
            try {
                return body.apply(self, new ScriptArguments(name, Arrays.asList(args)));
            } catch (InputException e) {
                throw ScriptArguments.error(
                        e.getMessage().replace(running.project().root() + File.separator, ""));
            }
        }));
    }

    private void ask(ScriptableObject own, String name, Function<ScriptArguments, @Nullable Object> body) {
        define(own, name, (self, args) -> body.apply(args));
    }

    private void tell(ScriptableObject own, String name, Consumer<ScriptArguments> body) {
        ask(own, name, args -> {
            body.accept(args);
            return Undefined.instance;
        });
    }

    private void method(ScriptableObject own, String name, BiFunction<EntityHandle, ScriptArguments, Object> body) {
        define(own, name, (self, args) -> {
            if (self instanceof EntityHandle entityHandle) return body.apply(entityHandle, args);
            throw ScriptRuntime.typeError(name + " must be called on an entity");
        });
    }

    private void order(ScriptableObject own, String name, BiConsumer<World.Entity, ScriptArguments> body) {
        method(own, name, (self, args) -> {
            body.accept(self.entity, args);
            return Undefined.instance;
        });
    }

    private void transform(ScriptableObject own, String name, BiFunction<Transform, Vector3d, Transform> change) {
        method(own, name, (self, args) -> {
            Vector3d given = args.vector(0);
            self.change(now -> change.apply(now, given));
            return Undefined.instance;
        });
    }
}
