package pegbar.model.character;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Poses are recognised by the words of Spanish, Portuguese and Russian artists. */
class ForeignPoseNamesTest {
    @ParameterizedTest
    @CsvSource({
        "Pepe izquierda, singLEFT",
        "pepe_DERECHA, singRIGHT",
        "PepeArriba, singUP",
        "abajo2, singDOWN",
        "pepe abajo fallo, singDOWNmiss",
        "esquerda, singLEFT",
        "Zé direita alt, singRIGHT-alt",
        "pra cima, singUP",
        "baixo, singDOWN",
        "Zé parado, idle",
        "dança esquerda, danceLeft",
        "Кот ВЛЕВО, singLEFT",
        "котВправо, singRIGHT",
        "вверх промах, singUPmiss",
        "кот_вниз, singDOWN",
        "Der Kaiser left, singLEFT",
        "Der Kaiser idle, idle",
        "encimado, ''",
        "низина, ''"
    })
    void aSequenceGetsTheGamesName(String sequence, String pose) {
        assertEquals(pose, ClipNames.suggestGameName(sequence).orElse(""));
    }
}
