package pegbar.io.catalogue;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.image.PngEncoder;
import pegbar.io.store.CacheStore;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.model.image.Page;

class CardPictureTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @TempDir
    Path mod;

    @TempDir
    Path home;

    @BeforeEach
    void writeMod() throws IOException {
        Fixtures.mod(
                mod,
                Fixtures.PSYCH,
                "name='L0000' x='0' y='0' width='8' height='8'",
                "name='L0001' x='8' y='0' width='8' height='8'");
        int[] pixels = IntStream.range(0, 256).map(i -> i % 16 < 8 ? RED : BLUE).toArray();
        Files.write(image(), PngEncoder.encode(Page.of(16, 16, pixels)));
    }

    @Test
    void showsTheIdleClipAtItsOwnSpeed() {
        assertEquals(List.of(RED), middles(draw(request(false))));
        CardPicture animation = draw(request(true));
        assertEquals(List.of(RED, BLUE), middles(animation));
        assertEquals(2 * 705_600_000L / 24, animation.frames().get(1).endTicks());
    }

    @Test
    void aCachedPictureIsFoundUntilItsSheetChanges() {
        CacheStore cache = new CacheStore(UserFolders.in(home), CacheStore.USUAL_LIMIT);
        CardPicture drawn = draw(request(true));
        drawn.writeTo(cache, request(true));
        assertArrayEquals(
                drawn.frames().get(1).pixels(),
                CardPicture.readCached(cache, request(true))
                        .orElseThrow()
                        .frames()
                        .get(1)
                        .pixels());
        Fixtures.image(image(), 64, 64);
        assertEquals(Optional.empty(), CardPicture.readCached(cache, request(true)));
    }

    @Test
    void aCharacterWithoutItsImageHasNoPicture() throws IOException {
        Files.delete(image());
        assertTrue(draw(request(false)).frames().isEmpty());
    }

    @Test
    void aCachedListingIsReadBackWhole() {
        CacheStore cache = new CacheStore(UserFolders.in(home), CacheStore.USUAL_LIMIT);
        GameCatalogue game = new GameScanner(mod, List::of).scan();
        GameListing.of(game).writeTo(cache, game.folder());
        assertEquals(Optional.of(GameListing.of(game)), GameListing.readCached(cache, game.folder()));
    }

    private Path image() {
        return mod.resolve("images/characters/hero.png");
    }

    private CardPicture.Request request(boolean animated) {
        return new CardPicture.Request(
                GameListing.of(new GameScanner(mod, List::of).scan()).entries().get(0), 8, 8, animated);
    }

    private static CardPicture draw(CardPicture.Request request) {
        return CardPicture.draw(
                request, Fixtures.open(request.entry().file()), image -> image.decode(page -> {}, () -> {}));
    }

    private static List<Integer> middles(CardPicture picture) {
        return picture.frames().stream().map(frame -> frame.pixels()[4 * 8 + 4]).toList();
    }
}
