package pegbar.gamepad;

import java.nio.IntBuffer;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;

/**
 * Reads the connected gamepads on a thread of its own, which sleeps while nobody listens. SDL is loaded when the reader
 * is first switched on. Without SDL there is simply no gamepad. Any thread.
 */
public final class GamepadReader {
    /** SDL has one state for the whole process, so there is one reader. */
    public static final GamepadReader SHARED = new GamepadReader();

    private static final double DEAD_ZONE = 0.25;
    private static final double FULL_TILT = 0.9;
    private static final long POLL_MILLIS = 4;
    private static final long SEARCH_MILLIS = 200;

    /** The buttons, by their places on the pad. */
    public enum Button {
        SOUTH(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH),
        EAST(SDLGamepad.SDL_GAMEPAD_BUTTON_EAST),
        WEST(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST),
        NORTH(SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH),
        BACK(SDLGamepad.SDL_GAMEPAD_BUTTON_BACK),
        START(SDLGamepad.SDL_GAMEPAD_BUTTON_START),
        LEFT(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT),
        RIGHT(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT);

        private final int code;

        Button(int code) {
            this.code = code;
        }
    }

    /**
     * What the player does with all pads together.
     *
     * @param name the first pad's name; empty if none is connected
     * @param axis the left stick or the direction pad, from -1 for left to 1 for right
     * @param pressed the buttons that went down since the last poll, even if they are up again
     */
    public record State(String name, double axis, Set<Button> held, Set<Button> pressed) {
        public static final State NONE = new State("", 0, Set.of(), Set.of());
    }

    private final Map<Integer, Long> pads = new TreeMap<>();
    private State state = State.NONE;
    private boolean listening;
    private boolean started;

    private GamepadReader() {}

    public synchronized void setListening(boolean on) {
        listening = on;
        state = State.NONE;
        if (on && !started) {
            started = true;
            Thread thread = new Thread(this::run, "pegbar-gamepad");
            thread.setDaemon(true);
            thread.start();
        }
        notifyAll();
    }

    public synchronized State poll() {
        State now = state;
        state = new State(now.name(), now.axis(), now.held(), Set.of());
        return now;
    }

    private void run() {
        try {
            // The window belongs to JavaFX, so SDL never sees it get the focus.
            SDLHints.SDL_SetHint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
            SDLHints.SDL_SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
            if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD)) return;
            SDLGamepad.SDL_SetGamepadEventsEnabled(false);
            while (true) {
                awaitListener();
                SDLEvents.SDL_PumpEvents();
                SDLEvents.SDL_FlushEvents(0, SDLEvents.SDL_EVENT_LAST);
                followConnections();
                read();
                Thread.sleep(pads.isEmpty() ? SEARCH_MILLIS : POLL_MILLIS);
            }
        } catch (LinkageError | IllegalStateException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "SDL is missing, so gamepads do not work", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void awaitListener() throws InterruptedException {
        while (!listening) wait();
    }

    private void followConnections() {
        pads.values().removeIf(pad -> {
            boolean gone = !SDLGamepad.SDL_GamepadConnected(pad);
            if (gone) SDLGamepad.SDL_CloseGamepad(pad);
            return gone;
        });
        IntBuffer ids = SDLGamepad.SDL_GetGamepads();
        if (ids == null) return;
        for (int i = 0; i < ids.limit(); i++) {
            long pad = pads.containsKey(ids.get(i)) ? 0 : SDLGamepad.SDL_OpenGamepad(ids.get(i));
            if (pad != 0) pads.put(ids.get(i), pad);
        }
        SDLStdinc.SDL_free(ids);
    }

    private void read() {
        Set<Button> held = EnumSet.noneOf(Button.class);
        String name = "";
        double stick = 0;
        for (long pad : pads.values()) {
            if (name.isEmpty()) name = Objects.requireNonNullElse(SDLGamepad.SDL_GetGamepadName(pad), "Gamepad");
            for (Button button : Button.values()) {
                if (SDLGamepad.SDL_GetGamepadButton(pad, button.code)) held.add(button);
            }
            double tilt = SDLGamepad.SDL_GetGamepadAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX) / 32767.0;
            if (Math.abs(tilt) > Math.abs(stick)) stick = tilt;
        }
        double strength = Math.min(1, (Math.abs(stick) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE));
        int digital = (held.contains(Button.RIGHT) ? 1 : 0) - (held.contains(Button.LEFT) ? 1 : 0);
        publish(name, digital != 0 || strength <= 0 ? digital : Math.copySign(strength, stick), held);
    }

    private synchronized void publish(String name, double axis, Set<Button> held) {
        Set<Button> pressed = new HashSet<>(held);
        pressed.removeAll(state.held());
        pressed.addAll(state.pressed());
        state = new State(name, axis, Set.copyOf(held), Set.copyOf(pressed));
    }
}
