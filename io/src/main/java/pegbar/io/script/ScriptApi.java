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

    /** An entity as a script sees it. One that {@code world.find} returned shows its state at the start of the frame; any other shows its current state. */
    private final class EntityHandle extends ScriptableObject {
        private static final long serialVersionUID = 1;

        private final transient World.Entity entity;
        private final boolean found;

        /** The transform that scripts read once the entity has been removed. */
        private transient Transform last = Transform.IDENTITY;

        EntityHandle(World.Entity entity, boolean found) {
            super(shared, entities);
            this.entity = entity;
            this.found = found;
            readTransform();
        }

        private Transform readTransform() {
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
            readTransform();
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
                    : (Object) readTransform().position().get(axis(name));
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
            defineFunction(
                    own,
                    "find",
                    args -> running.find(args.text(0))
                            .map(entity -> new EntityHandle(entity, true))
                            .orElse(null));
            defineFunction(own, "spawn_entity", args -> entity(running.spawn(args.text(0), args.vector(1))));
        });
        scene = object(own -> defineVoidFunction(own, "change", args -> running.changeScene(args.text(0))));
        ScriptInput keys = running.input();
        input = object(own -> {
            defineFunction(own, "is_held", args -> keys.isHeld(args.text(0)));
            defineFunction(own, "is_pressed", args -> keys.isPressed(args.text(0)));
            defineFunction(own, "is_mouse_held", args -> keys.isHeld(ScriptInput.buttonName(args.text(0))));
            defineFunction(own, "is_mouse_pressed", args -> keys.isPressed(ScriptInput.buttonName(args.text(0))));
            defineFunction(own, "mouse_x", args -> keys.pointer().x());
            defineFunction(own, "mouse_y", args -> keys.pointer().y());
            defineFunction(own, "mouse_dx", args -> keys.pointerMovement().x());
            defineFunction(own, "mouse_dy", args -> keys.pointerMovement().y());
            defineFunction(own, "mouse_wheel", args -> keys.wheel());
        });
        screen = object(own -> {
            defineVoidFunction(
                    own,
                    "draw_rect",
                    args -> running.drawingWithinLimit().rect(args.rect(0), args.number(4), args.colour(5)));
            defineVoidFunction(
                    own,
                    "draw_ellipse",
                    args -> running.drawingWithinLimit()
                            .ellipse(args.pair(0), args.pair(2), (int) args.number(4), args.number(5), args.colour(6)));
            defineVoidFunction(
                    own,
                    "draw_line",
                    args -> running.drawingWithinLimit()
                            .line(args.pair(0), args.pair(2), args.number(4), args.colour(5)));
            defineVoidFunction(
                    own,
                    "draw_text",
                    args -> running.drawingWithinLimit()
                            .text(
                                    args.text(0),
                                    args.pair(1),
                                    Math.max(1, Math.min(256, args.number(3))),
                                    args.colour(4)));
            defineVoidFunction(
                    own,
                    "draw_ui_sprite",
                    args -> running.assets()
                            .picture(running.requireAsset(Renderable.Picture.of(args.text(0))))
                            .ifPresent(page -> running.drawingWithinLimit().sprite(page, args.rect(1))));
            defineVoidFunction(
                    own,
                    "draw_world_line",
                    args -> running.drawingWithinLimit()
                            .worldLine(args.vector(0), args.vector(3), args.number(6), args.colour(7)));
        });
    }

    Scriptable entity(World.Entity entity) {
        return new EntityHandle(entity, false);
    }

    private void defineEntities(ScriptableObject own) {
        World all = running.world();
        defineTransformMethod(own, "translate", (now, by) -> now.withPosition(by.add(now.position())));
        defineTransformMethod(own, "rotate", (now, by) -> now.rotated(by.x, by.y, by.z));
        defineTransformMethod(own, "look_at", Transform::lookingAt);
        defineTransformMethod(own, "scale", (now, by) -> now.withScale(by.mul(now.scale())));
        defineMethod(
                own,
                "name",
                (self, args) -> requireNonNullElse(
                        self.found ? running.nameAtStart(self.entity) : all.names.get(self.entity), ""));
        defineVoidMethod(own, "set_name", (entity, args) -> all.names.set(entity, args.text(0)));
        defineVoidMethod(own, "despawn", (entity, args) -> all.despawn(entity));
        defineVoidMethod(own, "set_persistent", (entity, args) -> running.setPersistent(entity, args.flag(0)));
        defineVoidMethod(own, "attach_script", (entity, args) -> running.attach(entity, SlashPaths.of(args.text(0))));
        defineVoidMethod(
                own,
                "set_script_enabled",
                (entity, args) -> running.enable(entity, (int) Math.max(0, args.number(0)), args.flag(1)));
        defineVoidMethod(
                own,
                "set_sprite",
                (entity, args) -> all.setRenderable(
                        entity,
                        running.requireAsset(Renderable.Picture.of(SlashPaths.of(args.text(0)))),
                        running.assets()));
        defineVoidMethod(
                own,
                "set_model",
                (entity, args) -> all.setRenderable(
                        entity,
                        running.requireAsset(new Renderable.Model(SlashPaths.of(args.text(0)))),
                        running.assets()));
        defineVoidMethod(own, "detach_renderable", (entity, args) -> all.setRenderable(entity, null, running.assets()));
        defineClipMethod(own, "play", EntityAnimator::play);
        defineClipMethod(own, "force_play", EntityAnimator::forcePlay);
        defineVoidMethod(own, "set_facing", (entity, args) -> {
            Facing way = Facing.named(args.text(0))
                    .orElseThrow(() -> ScriptArguments.error(
                            "there is no facing \"" + args.text(0) + "\"; use up, left, down or right"));
            animator(entity).ifPresent(animator -> animator.setFacing(way));
        });
        defineMethod(
                own,
                "animation_finished",
                (self, args) -> Optional.ofNullable(all.animators.get(self.entity))
                        .map(EntityAnimator::isFinished)
                        .orElse(true));
    }

    /** The entity's animator; empty once the entity has been removed. */
    private Optional<EntityAnimator> animator(World.Entity entity) {
        EntityAnimator animator = running.world().animators.get(entity);
        if (animator == null && running.world().isAlive(entity)) {
            throw ScriptArguments.error(
                    "\"" + running.world().names.get(entity) + "\" shows no character, so it has no animations");
        }
        return Optional.ofNullable(animator);
    }

    private void defineClipMethod(ScriptableObject own, String name, BiPredicate<EntityAnimator, String> start) {
        defineVoidMethod(
                own,
                name,
                (entity, args) -> animator(entity)
                        .filter(animator -> !start.test(animator, args.text(0)))
                        .ifPresent(animator -> {
                            throw ScriptArguments.error("there is no animation \"" + args.text(0) + "\"; it has "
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

    private void defineFunction(ScriptableObject own, String name, Function<ScriptArguments, @Nullable Object> body) {
        define(own, name, (self, args) -> body.apply(args));
    }

    private void defineVoidFunction(ScriptableObject own, String name, Consumer<ScriptArguments> body) {
        defineFunction(own, name, args -> {
            body.accept(args);
            return Undefined.instance;
        });
    }

    private void defineMethod(
            ScriptableObject own, String name, BiFunction<EntityHandle, ScriptArguments, Object> body) {
        define(own, name, (self, args) -> {
            if (self instanceof EntityHandle entityHandle) return body.apply(entityHandle, args);
            throw ScriptRuntime.typeError(name + " must be called on an entity");
        });
    }

    private void defineVoidMethod(ScriptableObject own, String name, BiConsumer<World.Entity, ScriptArguments> body) {
        defineMethod(own, name, (self, args) -> {
            body.accept(self.entity, args);
            return Undefined.instance;
        });
    }

    private void defineTransformMethod(
            ScriptableObject own, String name, BiFunction<Transform, Vector3d, Transform> change) {
        defineMethod(own, name, (self, args) -> {
            Vector3d given = args.vector(0);
            self.change(now -> change.apply(now, given));
            return Undefined.instance;
        });
    }
}
