package pegbar.io.lua;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.DebugLib;

/**
 * Watches every instruction of one script, and stops the script at its limits. It also knows the current line, and
 * supplies a function in place of each global function that the sandbox does not have.
 */
final class LuaLimits extends DebugLib {
    static final long MAX_STEPS = 2_000_000;
    static final long MAX_BYTES = 32L << 20;
    static final int MAX_TEXT_BYTES = 256 << 10;
    static final int MAX_DEPTH = 150;

    /** Steps differ in cost, so a script that takes this long is stopped whatever it has counted. */
    private static final int MAX_SECONDS = 10;

    private static final int VALUE_BYTES = 16;
    private static final int OBJECT_BYTES = 80;

    /** Stops a script. It is an {@link Error} because Lua's {@code pcall} catches every exception. */
    static final class LimitError extends Error {
        private static final long serialVersionUID = 1;

        LimitError(String message) {
            super(message, null, false, false);
        }
    }

    /** A running Lua function. {@code globalNames} tells which global each register was read from. */
    private static final class Call {
        final Prototype code;
        final LuaValue[] registers;
        final @Nullable LuaValue[] globalNames;
        final int arguments;

        Call(Prototype code, LuaValue[] registers, int arguments) {
            this.code = code;
            this.registers = registers;
            this.arguments = arguments;
            globalNames = new LuaValue[registers.length];
        }
    }

    private final Function<String, LuaValue> missingFunctions;
    private final Deque<Call> calls = new ArrayDeque<>();
    private final long start = System.nanoTime();
    private long steps;
    private long bytes;
    private int line;

    LuaLimits(Function<String, LuaValue> missingFunctions) {
        this.missingFunctions = missingFunctions;
    }

    /** The line of the last instruction that ran. */
    int line() {
        return line;
    }

    void chargeSteps(double count) {
        if (count > MAX_STEPS - steps) {
            steps = MAX_STEPS;
            throw new LimitError(String.format(Locale.ROOT, "it needs more than %,d steps", MAX_STEPS));
        }
        steps += (long) count;
        if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(MAX_SECONDS)) {
            throw new LimitError("it runs for more than " + MAX_SECONDS + " seconds");
        }
    }

    /** Counts memory when it is asked for. Memory that the script lets go is not given back. */
    void chargeBytes(long count) {
        bytes += count;
        if (bytes > MAX_BYTES) throw new LimitError("it needs more than " + (MAX_BYTES >> 20) + " MiB of memory");
    }

    void chargeValues(long count) {
        chargeBytes(VALUE_BYTES * Math.max(0, count));
    }

    /** Counts a text before it is made. */
    void chargeText(long length) {
        if (length > MAX_TEXT_BYTES) {
            throw new LimitError("it makes a text of more than " + (MAX_TEXT_BYTES >> 10) + " KiB");
        }
        chargeBytes(VALUE_BYTES + Math.max(0, length));
    }

    /** The greatest length that a value can add to a text. A table may add any text, through a metamethod. */
    static int lengthAsText(LuaValue value) {
        if (value instanceof LuaString text) return text.length();
        return value.istable() ? MAX_TEXT_BYTES / 2 : 2 * VALUE_BYTES;
    }

    @Override
    public void onCall(LuaClosure closure, Varargs arguments, LuaValue[] registers) {
        if (calls.size() >= MAX_DEPTH) throw new LimitError("its calls go more than " + MAX_DEPTH + " deep");
        chargeSteps(arguments.narg());
        calls.push(new Call(closure.p, registers, arguments.narg()));
    }

    @Override
    public void onReturn() {
        calls.poll();
    }

    @Override
    public String traceback(int level) {
        return "";
    }

    @Override
    public void onInstruction(int position, Varargs results, int top) {
        Call call = calls.element();
        int instruction = call.code.code[position];
        int a = Lua.GETARG_A(instruction);
        int b = Lua.GETARG_B(instruction);
        int c = Lua.GETARG_C(instruction);
        line = call.code.lineinfo[position];
        chargeSteps(1);
        switch (Lua.GET_OPCODE(instruction)) {
            case Lua.OP_GETTABUP -> call.globalNames[a] = Lua.ISK(c) ? call.code.k[Lua.INDEXK(c)] : call.registers[c];
            case Lua.OP_MOVE, Lua.OP_GETUPVAL, Lua.OP_SELF, Lua.OP_GETTABLE -> call.globalNames[a] = null;
            case Lua.OP_CALL, Lua.OP_TAILCALL -> {
                LuaValue name = call.globalNames[a];
                if (name != null && call.registers[a].isnil()) {
                    call.registers[a] = missingFunctions.apply(name.tojstring());
                }
                call.globalNames[a] = null;
                if (b == 0) chargeSteps(results.narg());
            }
            case Lua.OP_CONCAT ->
                chargeText(Arrays.stream(call.registers, b, c + 1)
                        .mapToLong(LuaLimits::lengthAsText)
                        .sum());
            case Lua.OP_NEWTABLE -> chargeBytes(OBJECT_BYTES + (long) VALUE_BYTES * (b + c));
            case Lua.OP_CLOSURE ->
                chargeBytes(
                        OBJECT_BYTES + (long) VALUE_BYTES * call.code.p[Lua.GETARG_Bx(instruction)].upvalues.length);
            case Lua.OP_SETTABLE, Lua.OP_SETTABUP -> chargeBytes(OBJECT_BYTES);
            case Lua.OP_SETLIST -> chargeValues(b == 0 ? (long) call.registers.length + results.narg() : b);
            case Lua.OP_VARARG -> chargeSteps(call.arguments);
            default -> {}
        }
    }
}
