package pegbar.samples.art;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Trims and packs a singer's poses as an animation tool would export them, and writes the Psych file that plays them. */
final class JunoSheet {
    private static final double SCALE = 0.9;
    private static final int PAGE_WIDTH = 2048;
    private static final int GAP = 2;

    /** How far the floor is below the point that Psych stands a singer by. */
    private static final int FLOOR = 785;

    /** An animation: its pictures, the last of which is held until there are {@code length} frames. */
    private record Animation(String name, String prefix, int length, List<Picture> pictures) {
        Rectangle box() {
            return pictures.stream()
                    .map(picture -> picture.trim)
                    .reduce(Rectangle::union)
                    .orElseThrow();
        }
    }

    private static final class Picture {
        final BufferedImage image;
        final Rectangle trim;
        final Rectangle place = new Rectangle();
        boolean rotated;

        Picture(Singer singer, JunoPose pose) {
            image = JunoArt.draw(singer, pose, SCALE);
            trim = new Rectangle(0, 0, -1, -1);
            for (int y = 0; y < image.getHeight(); y++) {
                for (int x = 0; x < image.getWidth(); x++) {
                    if (image.getRGB(x, y) >>> 24 != 0) trim.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
    }

    private final Singer singer;
    private final List<Animation> animations;
    private final List<Picture> pictures;

    /** Lays out the pictures in rows. Pictures that are taller than they are wide are rotated. */
    JunoSheet(Singer singer) {
        this.singer = singer;
        // The player is drawn mirrored, so the pose that leans right is the one that leans left on the screen.
        boolean mirrored = singer == Singer.MOCHI;
        animations = List.of(
                new Animation(
                        "idle",
                        singer.id() + " idle",
                        14,
                        IntStream.rangeClosed(0, 7)
                                .mapToObj(i -> new Picture(singer, JunoPose.idle(i / 7.0)))
                                .toList()),
                sung(singer, "left", mirrored ? JunoPose.RIGHT : JunoPose.LEFT),
                sung(singer, "down", JunoPose.DOWN),
                sung(singer, "up", JunoPose.UP),
                sung(singer, "right", mirrored ? JunoPose.LEFT : JunoPose.RIGHT));
        pictures = animations.stream()
                .flatMap(animation -> animation.pictures.stream())
                .toList();
        int x = 0;
        int y = 0;
        int rowHeight = 0;
        for (Picture picture : pictures) {
            Rectangle trim = picture.trim;
            picture.rotated = trim.height > trim.width;
            picture.place.setSize(Math.max(trim.width, trim.height), Math.min(trim.width, trim.height));
            if (x + picture.place.width > PAGE_WIDTH) {
                x = 0;
                y += rowHeight + GAP;
                rowHeight = 0;
            }
            picture.place.setLocation(x, y);
            x += picture.place.width + GAP;
            rowHeight = Math.max(rowHeight, picture.place.height);
        }
    }

    private static Animation sung(Singer singer, String direction, JunoPose pose) {
        return new Animation(
                "sing" + direction.toUpperCase(Locale.ROOT),
                singer.id() + " " + direction,
                8,
                IntStream.rangeClosed(0, 3)
                        .mapToObj(i -> new Picture(singer, pose.singing(i / 3.0)))
                        .toList());
    }

    BufferedImage page() {
        int height = pictures.stream()
                .mapToInt(picture -> picture.place.y + picture.place.height)
                .max()
                .orElseThrow();
        BufferedImage page = new BufferedImage(PAGE_WIDTH, height, BufferedImage.TYPE_INT_ARGB);
        for (Picture picture : pictures) {
            Rectangle place = picture.place;
            for (int j = 0; j < picture.trim.height; j++) {
                for (int i = 0; i < picture.trim.width; i++) {
                    page.setRGB(
                            place.x + (picture.rotated ? place.width - 1 - j : i),
                            place.y + (picture.rotated ? i : j),
                            picture.image.getRGB(picture.trim.x + i, picture.trim.y + j));
                }
            }
        }
        return page;
    }

    String sparrowXml() {
        StringBuilder xml = new StringBuilder(
                "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<TextureAtlas imagePath=\"" + singer.id() + ".png\">\n");
        for (Animation animation : animations) {
            Rectangle box = animation.box();
            for (int i = 0; i < animation.length; i++) {
                Picture picture = animation.pictures.get(Math.min(i, animation.pictures.size() - 1));
                Rectangle place = picture.place;
                xml.append(String.format(
                        Locale.ROOT,
                        "\t<SubTexture name=\"%s%04d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" frameX=\"%d\" frameY=\"%d\" frameWidth=\"%d\" frameHeight=\"%d\"%s/>\n",
                        animation.prefix,
                        i,
                        place.x,
                        place.y,
                        place.width,
                        place.height,
                        box.x - picture.trim.x,
                        box.y - picture.trim.y,
                        box.width,
                        box.height,
                        picture.rotated ? " rotated=\"true\"" : ""));
            }
        }
        return xml.append("</TextureAtlas>\n").toString();
    }

    /**
     * Returns the Psych file. Each offset undoes the difference between its clip's box and the idle's box, which keeps
     * the feet planted.
     */
    String psychJson() {
        Rectangle idle = animations.get(0).box();
        String clips = animations.stream()
                .map(animation -> String.format(
                        Locale.ROOT,
                        """
                \t\t{
                \t\t\t"anim": "%s",
                \t\t\t"name": "%s",
                \t\t\t"fps": 24,
                \t\t\t"loop": false,
                \t\t\t"indices": [],
                \t\t\t"offsets": [%d, %d]
                \t\t}""",
                        animation.name,
                        animation.prefix,
                        idle.x - animation.box().x,
                        idle.y - animation.box().y))
                .collect(Collectors.joining(",\n"));
        return """
                {
                \t"animations": [
                %s
                \t],
                \t"image": "characters/%2$s",
                \t"scale": 1,
                \t"position": [%3$s, %4$s],
                \t"camera_position": [0, 0],
                \t"flip_x": %5$b,
                \t"no_antialiasing": false,
                \t"sing_duration": 4,
                \t"healthicon": "%2$s",
                \t"healthbar_colors": [%6$s, %7$s, %8$s]
                }
                """.formatted(
                        clips,
                        singer.id(),
                        60,
                        FLOOR - idle.height,
                        singer == Singer.MOCHI,
                        singer.fur().getRed(),
                        singer.fur().getGreen(),
                        singer.fur().getBlue());
    }
}
