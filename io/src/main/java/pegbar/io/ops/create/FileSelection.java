package pegbar.io.ops.create;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageDecoders;
import pegbar.io.stage.StageFiles;

/**
 * Some files and folders that the user has dropped or chosen together, sorted by what is to be done with them.
 *
 * @param toOpen what is opened one by one. An atlas and its image are one entry, and so are all the frames of a sequence.
 * @param art the images and folders of images that make one new character together; empty, or at least two
 * @param unsupported the files that Pegbar cannot open; empty unless there are at least two, because opening one says why it fails
 * @param holdsGame whether one of the folders is a game, which is opened and never imported
 */
public record FileSelection(List<Path> toOpen, List<Path> art, List<Path> unsupported, boolean holdsGame) {
    /** Looks at the files. It reads the disk, and writes nothing. */
    public static FileSelection of(List<Path> paths) {
        Set<Path> toOpen = new LinkedHashSet<>();
        List<Path> art = new ArrayList<>();
        List<Path> unsupported = new ArrayList<>();
        boolean holdsGame = false;
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                boolean isGame = ArtFolder.mayBeGame(path);
                holdsGame |= isGame;
                (isGame ? toOpen : art).add(path);
            } else if (ImageDecoders.hasImageName(path)) {
                GridImport.atlasOf(path)
                        .ifPresentOrElse(atlas -> toOpen.add(Document.mainFile(atlas)), () -> art.add(path));
            } else if (Formats.forFileName(String.valueOf(path.getFileName()))
                            .findAny()
                            .isPresent()
                    || StageFiles.isStage(path)) {
                toOpen.add(Document.mainFile(path));
            } else {
                unsupported.add(path);
            }
        }
        boolean onlyFiles = art.stream().noneMatch(Files::isDirectory);
        if (art.size() < 2 || (onlyFiles && art.stream().allMatch(ImageDecoders::mayBeAnimated))) {
            toOpen.addAll(art);
            art.clear();
        } else if (onlyFiles && ArtFolder.areNumberedFrames(art)) {
            toOpen.add(art.get(0));
            art.clear();
        }
        if (unsupported.size() == 1) toOpen.add(unsupported.remove(0));
        return new FileSelection(List.copyOf(toOpen), List.copyOf(art), List.copyOf(unsupported), holdsGame);
    }
}
