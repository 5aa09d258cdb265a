package pegbar.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pegbar.io.font.SystemTypeface;
import pegbar.io.image.PngDecoder;
import pegbar.io.image.PngEncoder;
import pegbar.model.raster.CpuRenderer;

/**
 * The Java API that {@code docs/drawing.md} offers still has every signature of the last release. The file
 * {@code released-api.txt} lists them, one fact on a line. At a release, replace it with what {@link #main} prints.
 */
class ReleasedApiTest {
    private static final String[] PACKAGES = {
        "pegbar.model.draw", "pegbar.model.geom", "pegbar.model.image", "pegbar.gl"
    };
    private static final List<Class<?>> CLASSES =
            List.of(CpuRenderer.class, SystemTypeface.class, PngDecoder.class, PngEncoder.class);

    /** Starts the line of a method that implementations must have. Adding such a method breaks them. */
    private static final String REQUIRED = "required ";

    private static final String TYPE = "type ";

    public static void main(String[] args) {
        signatures().forEach(System.out::println);
    }

    @Test
    void everyReleasedSignatureIsStillThere() throws IOException {
        Set<String> now = signatures();
        List<String> released = released();
        assertTrue(released.contains(TYPE + "class pegbar.model.draw.Painter"));
        assertEquals(
                List.of(),
                released.stream()
                        .filter(fact -> !fact.startsWith(REQUIRED) && !now.contains(fact))
                        .toList());
    }

    @Test
    void noReleasedTypeDemandsANewMethodFromItsImplementations() throws IOException {
        List<String> released = released();
        assertEquals(
                List.of(),
                signatures().stream()
                        .filter(fact -> fact.startsWith(REQUIRED) && !released.contains(fact))
                        .filter(fact -> released.contains("open " + fact.split(" ")[1]))
                        .toList());
    }

    private static List<String> released() throws IOException {
        try (InputStream in = ReleasedApiTest.class.getResourceAsStream("released-api.txt")) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        }
    }

    private static SortedSet<String> signatures() {
        Stream<Class<?>> inPackages = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(PACKAGES).stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::reflect);
        SortedSet<String> facts = new TreeSet<>();
        Stream.concat(inPackages, CLASSES.stream()).forEach(type -> describe(type, facts));
        return facts;
    }

    private static void describe(Class<?> type, Set<String> facts) {
        if (!isVisible(type.getModifiers())) return;
        String name = type.getName();
        facts.add(TYPE + (type.isInterface() ? "interface " : "class ") + name);
        if (!Modifier.isFinal(type.getModifiers()) && !type.isSealed()) facts.add("open " + name);
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .forEach(parent -> facts.add("extends " + name + " " + parent.getTypeName()));
        for (Field field : type.getDeclaredFields()) {
            if (isOffered(field)) facts.add("field " + field.toGenericString() + constant(field));
        }
        Stream.<Executable>concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(ReleasedApiTest::isOffered)
                .forEach(method -> {
                    String signature =
                            method.toGenericString().replaceAll("\\b(abstract|default|final|synchronized) ", "");
                    facts.add("method " + signature);
                    if (Modifier.isAbstract(method.getModifiers())) facts.add(REQUIRED + name + " " + signature);
                });
        for (Class<?> nested : type.getDeclaredClasses()) describe(nested, facts);
    }

    /** A compiler copies such a value into the programs that use it, so the value is part of the signature. */
    private static String constant(Field field) {
        boolean copied = Modifier.isStatic(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
        try {
            return copied ? " = " + field.get(null) : "";
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static boolean isOffered(Member member) {
        return !member.isSynthetic() && isVisible(member.getModifiers());
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
