package pegbar.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Joins Pegbar and its libraries into one module, which jlink can put inside the runtime. An archive of classes from the runtime
 * is valid in any folder. An archive of classes from jars is valid in only one, and Java 17 cannot make it in a path with a space.
 */
final class ApplicationModule {
    static final String NAME = "pegbar";

    private static final String SERVICES = "META-INF/services/";

    /** A jar's description of itself, its licence texts (the package has them in a folder), and classes without a package. */
    private static final Pattern LEFT_OUT = Pattern.compile("(?i)META-INF/([^/]+|(maven|versions)/.*)|[^/]+\\.class");

    /** Pegbar calls LuaJ directly, so the runtime has no module for this service. */
    private static final String SCRIPT_ENGINES = "javax.script.ScriptEngineFactory";

    private final Map<String, byte[]> files = new TreeMap<>();
    private final Map<String, List<String>> providers = new TreeMap<>();
    private final Set<String> usedServices = new TreeSet<>();

    /** Adds the files of a jar, in the versions that this Java would load. */
    void add(Path path) throws IOException {
        try (JarFile jar = new JarFile(path.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
            for (JarEntry entry : jar.versionedStream().toList()) {
                if (entry.isDirectory()) continue;
                String name = entry.getName();
                byte[] bytes = jar.getInputStream(entry).readAllBytes();
                if (name.equals("module-info.class")) {
                    usedServices.addAll(
                            ModuleDescriptor.read(ByteBuffer.wrap(bytes)).uses());
                } else if (name.startsWith(SERVICES)) {
                    addProviders(name.substring(SERVICES.length()), new String(bytes, UTF_8));
                } else if (!LEFT_OUT.matcher(name).matches()) {
                    byte[] other = files.put(name, bytes);
                    if (other != null && !Arrays.equals(other, bytes)) {
                        throw new IOException(path + " and another jar hold different files named " + name);
                    }
                }
            }
        }
    }

    private void addProviders(String service, String list) {
        if (service.equals(SCRIPT_ENGINES)) return;
        usedServices.add(service);
        list.lines()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .forEach(provider -> providers
                        .computeIfAbsent(service, key -> new ArrayList<>())
                        .add(provider));
    }

    /** Writes the files as one jar, which still needs the compiled {@link #declaration}. */
    void write(Path jar) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
    }

    /** The text of {@code module-info.java}. The module is open, so reflection and resources work as on the class path. */
    String declaration(List<String> requiredModules) {
        StringBuilder text = new StringBuilder("open module " + NAME + " {\n");
        requiredModules.forEach(module -> text.append("requires " + module + ";\n"));
        usedServices.forEach(service -> text.append("uses " + service + ";\n"));
        providers.forEach((service, classes) ->
                text.append("provides " + service + " with " + String.join(", ", classes) + ";\n"));
        // Source code names a nested class with a dot.
        return text.append("}\n").toString().replace('$', '.');
    }
}
