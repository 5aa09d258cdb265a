package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;

/**
 * What a character of a {@link TestMod} shows on the stage: for each frame of each clip, its place and the colours of its
 * four blocks. The colours survive resampling, so a shrunk sheet can be compared with the original.
 */
record CharacterLook(List<String> colours, List<Rect> places) {
    static CharacterLook of(Path character) {
        OpenFile file = Fixtures.open(character);
        PlayableCharacter playable = file.playableOnLikelySide(file.character(null));
        CharacterSheets sheets = file.sheets(playable.character());
        var decoder = PackRequest.decoder();
        List<String> colours = new ArrayList<>();
        List<Rect> places = new ArrayList<>();
        for (Clip clip : playable.character().clips()) {
            for (Pose pose : playable.poses(clip)) {
                Rect at = pose.drawnBounds();
                Page page = sheets.pixels(pose.frame(), decoder);
                StringBuilder line = new StringBuilder(clip.name());
                for (int block = 0; block < 4; block++) {
                    Vec2 point = new Vec2(
                            at.x() + at.width() * (0.1 + 0.8 * (block % 2)),
                            at.y() + at.height() * (0.1 + 0.8 * (block / 2)));
                    line.append(' ').append(Integer.toHexString(pose.colourAt(page, point)));
                }
                colours.add(line.toString());
                places.add(at);
            }
        }
        return new CharacterLook(colours, places);
    }

    /** Psych's offsets are whole pixels, so a place may be one pixel off. */
    void assertKeptBy(Path character, String why) {
        CharacterLook now = of(character);
        assertEquals(colours, now.colours, why);
        for (int i = 0; i < places.size(); i++) {
            Rect was = places.get(i);
            Rect is = now.places.get(i);
            assertTrue(
                    Math.abs(was.x() - is.x()) <= 1
                            && Math.abs(was.y() - is.y()) <= 1
                            && Math.abs(was.width() - is.width()) < 0.01,
                    why + ": " + was + " became " + is);
        }
    }
}
