package pegbar.io.ops.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import pegbar.io.assets.FileCache;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Rect;

/** A mod of Psych characters on sheets of 64 x 64, with a writer that has a per-user folder of its own. */
final class SmallMod {
    final Path root;
    final PlanWriter writer;

    SmallMod(Path folder) {
        root = FileCache.realPath(folder).resolve("mod");
        writer = new PlanWriter(UserFolders.in(folder.resolve("home")), List::of);
    }

    /** A sheet with two frames of 32 x 32, which fill half of it. */
    Path sheet(String name) {
        Fixtures.image(root.resolve("images/characters/" + name + ".png"), 64, 64);
        return Fixtures.write(
                root.resolve("images/characters/" + name + ".xml"),
                "<TextureAtlas imagePath=\"" + name + ".png\">\n"
                        + "<SubTexture name=\"idle0000\" x=\"0\" y=\"0\" width=\"32\" height=\"32\"/>\n"
                        + "<SubTexture name=\"idle0001\" x=\"32\" y=\"0\" width=\"32\" height=\"32\"/>\n</TextureAtlas>");
    }

    Path character(String name, String sheets) {
        return Fixtures.write(
                root.resolve("characters/" + name + ".json"),
                ("{'image':'" + sheets
                                + "','scale':1,'position':[10,20],'camera_position':[0,0],'flip_x':false,'healthicon':'"
                                + name
                                + "','sing_duration':4,'no_antialiasing':false,'healthbar_colors':[1,2,3],"
                                + "'animations':[{'anim':'idle','name':'idle','fps':24,'loop':false,'indices':[],'offsets':[4,6]}]}")
                        .replace('\'', '"'));
    }

    /** Every file and folder of the mod, each file with its bytes as text. */
    Map<Path, String> contents() throws IOException {
        Map<Path, String> found = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path path : all.toList()) {
                found.put(path, Files.isDirectory(path) ? "" : Arrays.toString(Files.readAllBytes(path)));
            }
        }
        return found;
    }

    void takeBackNewest() {
        writer.restore(writer.allVersions().subList(0, 1));
    }

    /** Where the game draws the first idle frame. */
    static Rect place(Path character) {
        return Fixtures.poses(Fixtures.playable(Fixtures.open(character), StageSide.OPPONENT), "idle")
                .get(0)
                .box();
    }
}
