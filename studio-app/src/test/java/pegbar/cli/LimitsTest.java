package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.ChildJvm;
import pegbar.io.testing.Fixtures;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

/** Real processes with a heap of 512 MB, and in other locales. */
@LongRun
class LimitsTest {
    @TempDir
    Path folder;

    private String run(String options, Object... args) throws Exception {
        return ChildJvm.run(ChildJvm.with(
                folder.resolve("home"),
                Stream.of(
                                Stream.of("-Xmx512m", "-XX:TieredStopAtLevel=1"),
                                Stream.of(options.split(" ")).filter(option -> !option.isEmpty()),
                                Stream.of("pegbar.app.Main"),
                                Stream.of(args))
                        .flatMap(Function.identity())
                        .toArray()));
    }

    private void assertRefused(String words, Object... args) throws Exception {
        String said = run("", args);
        assertTrue(
                said.startsWith("2 ") && said.contains(words) && said.contains("; ") && !said.contains("memory"), said);
    }

    @Test
    void pastEachLimitComesARefusalInWords() throws Exception {
        Path out = folder.resolve("out.png");
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("huge.xml").toFile(), "rw")) {
            huge.setLength(65L << 20);
        }
        assertRefused("larger than 64 MB", "inspect", folder.resolve("huge.xml"));
        assertRefused(
                "128",
                "inspect",
                Fixtures.write(folder.resolve("deep.json"), "{\"animations\": " + "[".repeat(1_000_000)));
        Path atlas = Fixtures.write(folder.resolve("a.xml"), Fixtures.sparrow("a0000"));
        byte[] png = Files.readAllBytes(Fixtures.image(folder.resolve("a.png"), 4, 4));
        assertRefused("more than", "render", atlas, "--scale", 40_000, "-o", out);
        for (int side : List.of(30_000, 16_000)) {
            ByteBuffer.wrap(png).putInt(16, side).putInt(20, side);
            CRC32 crc = new CRC32();
            crc.update(png, 12, 17);
            Files.write(
                    folder.resolve("a.png"),
                    ByteBuffer.wrap(png).putInt(29, (int) crc.getValue()).array());
            assertRefused("a.png", "render", atlas, "-o", out);
        }
        Fixtures.image(folder.resolve("scout.png"), 64, 64);
        assertTrue(run(
                        "",
                        "check",
                        Fixtures.write(
                                folder.resolve("characters.ron"),
                                Fixtures.RON.replace("frame_count: 9", "frame_count: 4000000000")))
                .contains("clip"));
    }

    @Test
    void entitiesAndDoctypesFetchNothing() throws Exception {
        Path secret = Fixtures.write(folder.resolve("other.txt"), "kept-apart");
        Path dtd = Fixtures.write(folder.resolve("other.dtd"), "<!ENTITY far 'kept-apart'>");
        String said = run(
                "",
                "inspect",
                "--json",
                Fixtures.write(
                        folder.resolve("a.xml"),
                        "<!DOCTYPE TextureAtlas SYSTEM '" + dtd.toUri() + "' [<!ENTITY near SYSTEM '" + secret.toUri()
                                + "'>]>" + Fixtures.sparrow("&near;&far;0000")));
        assertTrue(said.contains("&near;&far;0000") && !said.contains("kept-apart"), said);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de", "tr"})
    void aLocaleChangesNoResult(String language) throws Exception {
        List<String> results = new ArrayList<>();
        for (String own : List.of("en", language)) {
            Path root = folder.resolve(own + " with spaces");
            Path juno = Sample.JUNO.copyTo(root, AtomicWriter.PLAIN::write);
            Path ron = Sample.MEADOW.copyTo(root, AtomicWriter.PLAIN::write);
            String locale = "-Duser.language=" + own;
            results.add((run(locale, "set", ron, "--character", "scout", "--clip", "Run", "frame_time=0.07")
                            + Files.readString(ron)
                            + run(
                                    locale,
                                    "simulate",
                                    ron,
                                    "--hold",
                                    "Right,Shift",
                                    "--ticks",
                                    3,
                                    "--dt",
                                    0.05,
                                    "--json")
                            + run(
                                    locale,
                                    "convert",
                                    juno,
                                    "--to",
                                    "vslice",
                                    "--side",
                                    "girlfriend",
                                    "-o",
                                    root.resolve("v"))
                            + Files.readString(root.resolve("v/data/characters/juno.json"))
                            + run(
                                    locale,
                                    "pack",
                                    juno,
                                    "--format",
                                    "libgdx",
                                    "--scale",
                                    0.25,
                                    "-o",
                                    root.resolve("a.atlas"))
                            + Files.readString(root.resolve("a.atlas")))
                    .replace(root.toString(), ""));
        }
        assertTrue(results.get(0).contains("frame_time: 0.07"));
        assertEquals(results.get(0), results.get(1));
    }
}
