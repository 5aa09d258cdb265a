package pegbar.gl.context;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EGLCapabilities;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTDeviceQuery;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** An OpenGL context for Linux. It has no surface and runs on an EGL device, so it works with or without a display. */
final class EglContext implements GlContext {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final int MAX_DEVICES = 16;

    /**
     * The number of users of each display. Terminating a display ends every context on it, so only the last user does
     * that.
     */
    private static final Map<Long, Integer> USERS = new HashMap<>();

    private static boolean functionsLoaded;

    private final long display;
    private final long context;

    private EglContext(long display, long context) {
        this.display = display;
        this.context = context;
    }

    static synchronized EglContext open(boolean compatibility) {
        if (!functionsLoaded) {
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            Configuration.EGL_EXPLICIT_INIT.set(true);
            EGL.create(loadLibrary());
            GL.create(name -> EGL10.eglGetProcAddress(name));
            functionsLoaded = true;
        }
        for (long display : displays()) {
            EglContext opened = tryDisplay(display, compatibility);
            if (opened != null) return opened;
        }
        throw new GlException("no EGL device offers OpenGL 3.3; install a graphics driver, or Mesa's software one");
    }

    /**
     * LWJGL's usual way of loading a system library also looks up its path. That takes the C library's two loader locks in
     * the opposite order from everyone else, and deadlocks with any thread that loads a library at the same moment.
     */
    private static FunctionProvider loadLibrary() {
        SharedLibrary library = APIUtil.apiCreateLibrary(Configuration.EGL_LIBRARY_NAME.get("libEGL.so.1"));
        long lookUp = APIUtil.apiGetFunctionAddress(library, "eglGetProcAddress");
        return name -> {
            long address = library.getFunctionAddress(name);
            return address != 0 ? address : JNI.callPP(MemoryUtil.memAddress(name), lookUp);
        };
    }

    /** Returns the displays to try: hardware devices first, then software ones, then Mesa's surfaceless platform. */
    private static List<Long> displays() {
        List<Long> hardware = new ArrayList<>();
        List<Long> software = new ArrayList<>();
        EGLCapabilities can = EGL.getCapabilities();
        if (can.eglGetPlatformDisplayEXT == 0) return hardware;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.mallocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            if (can.eglQueryDevicesEXT != 0) EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
            for (int i = 0; i < count.get(0); i++) {
                String extensions = EXTDeviceQuery.eglQueryDeviceStringEXT(devices.get(i), EGL10.EGL_EXTENSIONS);
                boolean slow = extensions != null && extensions.contains("EGL_MESA_device_software");
                (slow ? software : hardware)
                        .add(display(can, EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, devices.get(i)));
            }
        }
        hardware.addAll(software);
        hardware.add(display(can, PLATFORM_SURFACELESS_MESA, 0));
        hardware.removeIf(display -> display == EGL10.EGL_NO_DISPLAY);
        return hardware;
    }

    /**
     * Calls the function by its address, because LWJGL's wrapper refuses the null device that the surfaceless platform
     * needs.
     */
    private static long display(EGLCapabilities can, int platform, long device) {
        return JNI.callPPP(platform, device, 0L, can.eglGetPlatformDisplayEXT);
    }

    private static @Nullable EglContext tryDisplay(long display, boolean compatibility) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            if (!EGL10.eglInitialize(display, stack.mallocInt(1), stack.mallocInt(1))) return null;
            USERS.merge(display, 1, Integer::sum);
            PointerBuffer config = stack.mallocPointer(1);
            IntBuffer found = stack.callocInt(1);
            IntBuffer wanted = stack.ints(
                    EGL10.EGL_SURFACE_TYPE,
                    EGL10.EGL_PBUFFER_BIT,
                    EGL12.EGL_RENDERABLE_TYPE,
                    EGL14.EGL_OPENGL_BIT,
                    EGL10.EGL_NONE);
            long context = EGL10.EGL_NO_CONTEXT;
            if (EGL10.eglChooseConfig(display, wanted, config, found)
                    && found.get(0) > 0
                    && EGL12.eglBindAPI(EGL14.EGL_OPENGL_API)) {
                int profile = compatibility
                        ? EGL15.EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT
                        : EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
                context = create(display, config.get(0), profile, EGL15.EGL_LOSE_CONTEXT_ON_RESET);
                if (context == EGL10.EGL_NO_CONTEXT) {
                    context = create(display, config.get(0), profile, EGL15.EGL_NO_RESET_NOTIFICATION);
                }
            }
            EglContext opened = new EglContext(display, context);
            if (context == EGL10.EGL_NO_CONTEXT
                    || !EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, context)) {
                opened.close();
                return null;
            }
            GL.createCapabilities();
            return opened;
        }
    }

    private static long create(long display, long config, int profile, int onReset) {
        int[] attributes = {
            EGL15.EGL_CONTEXT_MAJOR_VERSION,
            3,
            EGL15.EGL_CONTEXT_MINOR_VERSION,
            3,
            EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
            profile,
            EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
            onReset,
            EGL10.EGL_NONE
        };
        if (onReset == EGL15.EGL_NO_RESET_NOTIFICATION) {
            attributes[6] = EGL10.EGL_NONE; // This is the default, and old drivers do not know its name.
        }
        return EGL10.eglCreateContext(display, config, EGL10.EGL_NO_CONTEXT, attributes);
    }

    @Override
    public String kind() {
        return "EGL";
    }

    @Override
    public void close() {
        synchronized (EglContext.class) {
            GL.setCapabilities(null);
            EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
            if (context != EGL10.EGL_NO_CONTEXT) EGL10.eglDestroyContext(display, context);
            if (USERS.merge(display, -1, Integer::sum) == 0) EGL10.eglTerminate(display);
            EGL12.eglReleaseThread();
        }
    }
}
