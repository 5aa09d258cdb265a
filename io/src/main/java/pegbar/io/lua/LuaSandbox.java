package pegbar.io.lua;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luaj.vm2.Globals;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.compiler.LuaC;
import org.luaj.vm2.lib.BaseLib;
import org.luaj.vm2.lib.PackageLib;
import org.luaj.vm2.lib.StringLib;
import org.luaj.vm2.lib.TableLib;
import org.luaj.vm2.lib.VarArgFunction;
import org.luaj.vm2.lib.jse.JseMathLib;

/**
 * One Lua interpreter without files, Java, modules or a way to load code. Each library function pays for its work
 * before it starts, because {@link LuaLimits} cannot interrupt it.
 */
final class LuaSandbox {
    /** LuaJ keeps one metatable for the texts of all scripts, so their methods are looked up in the thread's own sandbox. */
    private static final ThreadLocal<LuaTable> TEXT_METHODS = new ThreadLocal<>();

    /** LuaJ's libraries. Scripts get wrappers of some of their functions, and never these tables. */
    private static final Globals LIBRARIES = libraries();

    /** Matching one character of a pattern is much quicker than one instruction. */
    private static final int COMPARISONS_PER_STEP = 32;

    private final Globals globals = new Globals();
    private final LuaTable textMethods = new LuaTable();
    private final LuaLimits limits;

    /** It has a fixed seed, so that a stage looks the same every time. */
    private final Random random = new Random(1);

    /** {@code onMissing} hears the name of each global function that is called and does not exist. */
    LuaSandbox(Consumer<String> onMissing) {
        limits = new LuaLimits(name -> function(arguments -> {
            onMissing.accept(name);
            return LuaValue.NIL;
        }));
        globals.debuglib = limits;
        globals.set("_G", globals);
        addBasics();
        addMath();
        addTexts();
        addTables();
    }

    LuaLimits limits() {
        return limits;
    }

    Globals globals() {
        return globals;
    }

    Random random() {
        return random;
    }

    /** Gives the script a global function. Its arguments and results are counted against the limits. */
    void define(String name, Function<Varargs, Varargs> body) {
        globals.set(name, counted(body));
    }

    /** Compiles Lua source. Compiled code is not accepted. */
    LuaValue compile(String source) {
        try {
            return new LuaClosure(
                    LuaC.instance.compile(new ByteArrayInputStream(source.getBytes(StandardCharsets.UTF_8)), "=script"),
                    globals);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void call(LuaValue function) {
        TEXT_METHODS.set(textMethods);
        try {
            function.call();
        } finally {
            TEXT_METHODS.remove();
        }
    }

    private static Globals libraries() {
        Globals all = new Globals();
        Stream.of(new BaseLib(), new PackageLib(), new StringLib(), new TableLib(), new JseMathLib())
                .forEach(all::load);
        LuaTable metatable = new LuaTable();
        metatable.set(LuaValue.INDEX, function(arguments -> TEXT_METHODS.get().get(arguments.arg(2))));
        LuaString.s_metatable = metatable;
        return all;
    }

    private static LuaValue function(Function<Varargs, Varargs> body) {
        return new VarArgFunction() {
            @Override
            public Varargs invoke(Varargs arguments) {
                return body.apply(arguments);
            }
        };
    }

    private LuaValue counted(Function<Varargs, Varargs> body) {
        return function(arguments -> {
            limits.chargeSteps(arguments.narg() + textBytes(arguments) / (double) COMPARISONS_PER_STEP);
            Varargs results = body.apply(arguments);
            limits.chargeBytes(textBytes(results));
            limits.chargeSteps(results.narg());
            return results;
        });
    }

    private static long textBytes(Varargs values) {
        long sum = 0;
        for (int i = 1; i <= values.narg(); i++) sum += values.arg(i) instanceof LuaString text ? text.length() : 0;
        return sum;
    }

    /** Copies library functions, with a check that runs before each call. */
    private void copy(LuaValue from, LuaTable to, String names, Consumer<Varargs> before) {
        for (String name : names.split(" ", -1)) {
            LuaValue original = from.get(name);
            to.set(name, counted(arguments -> {
                before.accept(arguments);
                return original.invoke(arguments);
            }));
        }
    }

    private void addBasics() {
        copy(
                LIBRARIES,
                globals,
                "assert error ipairs next pairs rawequal rawget select setmetatable tonumber tostring type",
                any -> {});
        copy(LIBRARIES, globals, "rawset", arguments -> limits.chargeValues(arguments.narg()));
        define(
                "getmetatable",
                arguments ->
                        arguments.istable(1) ? LIBRARIES.get("getmetatable").invoke(arguments) : LuaValue.NIL);
        define("pcall", arguments -> {
            try {
                return LuaValue.varargsOf(LuaValue.TRUE, arguments.arg1().invoke(arguments.subargs(2)));
            } catch (LuaError e) {
                return LuaValue.varargsOf(LuaValue.FALSE, LuaValue.valueOf(String.valueOf(e.getMessage())));
            }
        });
    }

    private void addMath() {
        LuaTable math = new LuaTable();
        copy(
                LIBRARIES.get("math"),
                math,
                "abs acos asin atan atan2 ceil cos cosh deg exp floor fmod log max min modf pow rad sin sinh sqrt tan tanh",
                any -> {});
        math.set("pi", Math.PI);
        math.set("huge", Double.POSITIVE_INFINITY);
        math.set("randomseed", counted(any -> LuaValue.NONE));
        math.set("random", counted(arguments -> {
            if (arguments.narg() == 0) return LuaValue.valueOf(random.nextDouble());
            double least = arguments.narg() == 1 ? 1 : arguments.checkint(1);
            return LuaValue.valueOf(
                    least + Math.floor(random.nextDouble() * (arguments.checkint(arguments.narg()) - least + 1)));
        }));
        globals.set("math", math);
    }

    private void addTexts() {
        LuaValue library = LIBRARIES.get("string");
        copy(library, textMethods, "byte char len lower reverse sub upper", any -> {});
        copy(
                library,
                textMethods,
                "format",
                arguments -> limits.chargeText(textBytes(arguments) + 100L * arguments.narg()));
        copy(library, textMethods, "find", arguments -> chargeMatching(arguments, arguments.toboolean(4)));
        copy(library, textMethods, "match gmatch", arguments -> chargeMatching(arguments, false));
        textMethods.set("rep", counted(arguments -> {
            int count = Math.max(0, arguments.checkint(2));
            limits.chargeText((long) Math.max(1, arguments.checkstring(1).length()) * count);
            return library.get("rep").call(arguments.arg1(), LuaValue.valueOf(count));
        }));
        textMethods.set("gsub", counted(arguments -> {
            chargeMatching(arguments, false);
            LuaValue[] checked = {arguments.arg1(), arguments.arg(2), replacement(arguments), arguments.arg(4)};
            return library.get("gsub").invoke(checked);
        }));
        globals.set("string", textMethods);
    }

    /** The replacement of a {@code gsub}, made to pay for the text that it can add. */
    private LuaValue replacement(Varargs arguments) {
        LuaValue given = arguments.arg(3);
        long[] length = {arguments.checkstring(1).length()};
        if (given.isstring()) {
            limits.chargeText(length[0] + (length[0] + 1) * given.checkstring().length());
            return given;
        }
        return counted(captures -> {
            LuaValue piece = given.istable()
                    ? given.get(captures.arg1())
                    : given.invoke(captures).arg1();
            length[0] += LuaLimits.lengthAsText(piece);
            if (length[0] > LuaLimits.MAX_TEXT_BYTES) limits.chargeText(length[0]);
            return piece;
        });
    }

    /**
     * Pays for the worst case of a search. A match that fails tries every way to share the text among the pattern's
     * repeated parts, from every starting place, with and without each optional part.
     */
    private void chargeMatching(Varargs arguments, boolean plain) {
        int length = arguments.checkstring(1).length();
        String pattern = arguments.checkjstring(2);
        int repeats = 1;
        double ways = 1;
        boolean inSet = false;
        for (int i = 0; i < pattern.length() && !plain; i++) {
            char letter = pattern.charAt(i);
            if (letter == '%') {
                i++;
                if (i < pattern.length() && (pattern.charAt(i) == 'b' || Character.isDigit(pattern.charAt(i)))) {
                    repeats++;
                }
                // The two letters after "%b" are not special, even if one is a bracket.
                if (!inSet && pattern.startsWith("b", i)) i += 2;
            } else if (letter == '[' || letter == ']') {
                inSet = letter == '[';
            } else if (!inSet && "*+-".indexOf(letter) >= 0) {
                repeats++;
            } else if (!inSet && letter == '?') {
                ways *= 2;
            }
        }
        for (int i = 1; i <= repeats; i++) ways *= (length + i) / (double) i;
        limits.chargeSteps(ways * (pattern.length() + 1) / COMPARISONS_PER_STEP);
    }

    private void addTables() {
        LuaValue library = LIBRARIES.get("table");
        LuaTable table = new LuaTable();
        copy(library, table, "insert remove", arguments -> {
            limits.chargeValues(arguments.narg());
            if (arguments.isnumber(2)) {
                limits.chargeSteps(arguments.checktable(1).rawlen() / (double) COMPARISONS_PER_STEP);
            }
        });
        copy(library, table, "sort", arguments -> {
            int count = arguments.checktable(1).rawlen();
            limits.chargeSteps(count * Math.log1p(count));
        });
        copy(library, table, "concat", arguments -> {
            LuaTable items = arguments.checktable(1);
            long length = 0;
            int last = arguments.optint(4, items.length());
            for (long i = arguments.optint(3, 1); i <= last && length <= LuaLimits.MAX_TEXT_BYTES; i++) {
                limits.chargeSteps(1);
                length += items.get((int) i).checkstring().length()
                        + arguments.optjstring(2, "").length();
            }
            limits.chargeText(length);
        });
        table.set("unpack", counted(arguments -> {
            LuaTable items = arguments.checktable(1);
            int first = arguments.optint(2, 1);
            long count = Math.max(0, (long) arguments.optint(3, items.rawlen()) - first + 1);
            limits.chargeValues(count);
            return LuaValue.varargsOf(IntStream.range(0, (int) count)
                    .mapToObj(i -> items.rawget(first + i))
                    .toArray(LuaValue[]::new));
        }));
        // Psych Engine runs Lua 5.1, which has these two names.
        table.set(
                "getn",
                counted(arguments -> LuaValue.valueOf(arguments.checktable(1).rawlen())));
        globals.set("unpack", table.get("unpack"));
        globals.set("table", table);
    }
}
