package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class OpponentExampleTest {
    @Test
    void certainResults() {
        assertEquals("win", Opponent.outcome("QQQ??", "K4T82"));
        assertEquals("lose", Opponent.outcome("2345?", "66666"));
        assertEquals("tie", Opponent.outcome("J4J74", "J4J74"));
    }

    @Test
    void aHandThatCanTieOrWinIsUndecided() {
        assertEquals("undecided", Opponent.outcome("2345?", "23456"));
    }

    @Test
    void theOpponentHasNoUnknownCards() {
        assertThrows(IllegalArgumentException.class, () -> Opponent.outcome("2345?", "2345?"));
    }
}
