package pegbar.model.layer;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class LpcWordsTest {
    @Test
    void everyGridComesBackFromItsWords() {
        assertEquals("LPC oversize reverse slash", LpcWords.ofGrid("lpc:slash_reverse_oversize"));
        assertEquals("lpc:walk_128", LpcWords.toGrid("lpc large walk"));
        assertEquals("32x48", LpcWords.toGrid(LpcWords.ofGrid("32x48")));
        LpcWords.grids().forEach(grid -> assertEquals(grid, LpcWords.toGrid(LpcWords.ofGrid(grid))));
    }
}
