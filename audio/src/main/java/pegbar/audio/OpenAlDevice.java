package pegbar.audio;

import java.util.Optional;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALC11;
import org.lwjgl.openal.EXTDisconnect;

/** An open sound device with its context. OpenAL has one current context, so all devices take turns. Any thread. */
final class OpenAlDevice implements AutoCloseable {
    private static final Object TURN = new Object();

    private final long device;
    private final long context;

    /** Takes over a device. The attributes end with 0. */
    OpenAlDevice(long device, int... attributes) {
        this.device = device;
        synchronized (TURN) {
            context = ALC10.alcCreateContext(device, attributes);
            if (context == 0) {
                ALC10.alcCloseDevice(device);
                throw new IllegalStateException("OpenAL could not make a context");
            }
            ALC10.alcMakeContextCurrent(context);
            AL.createCapabilities(ALC.createCapabilities(device));
        }
    }

    static Optional<OpenAlDevice> openDefault() {
        long device = ALC10.alcOpenDevice((CharSequence) null);
        if (device == 0) return Optional.empty();
        // OpenAL Soft may offer a device of this name, which discards the sound.
        if ("No Output".equals(ALC10.alcGetString(device, ALC11.ALC_ALL_DEVICES_SPECIFIER))) {
            ALC10.alcCloseDevice(device);
            return Optional.empty();
        }
        return Optional.of(new OpenAlDevice(device, 0));
    }

    /** Makes calls to OpenAL in this device's context. */
    void run(Runnable calls) {
        synchronized (TURN) {
            ALC10.alcMakeContextCurrent(context);
            calls.run();
        }
    }

    /** The frames that the device plays in a second. */
    int rate() {
        return ALC10.alcGetInteger(device, ALC10.ALC_FREQUENCY);
    }

    /** Whether the device is still plugged in. */
    boolean isConnected() {
        return ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != 0;
    }

    @Override
    public void close() {
        synchronized (TURN) {
            ALC10.alcMakeContextCurrent(0);
            ALC10.alcDestroyContext(context);
        }
        ALC10.alcCloseDevice(device);
    }
}
