package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class RealDeckExampleTest {
    @Test
    void thereIsNoFifthAce() {
        assertEquals(new Extremes("AAAAK", "four of a kind", "AAAA2", "four of a kind"),
                RealDeck.bestAndWorstRealDeck("AAAA?"));
    }

    @Test
    void fourUnknownCards() {
        assertEquals(new Extremes("2AAAA", "four of a kind", "23456", "high card"),
                RealDeck.bestAndWorstRealDeck("2????"));
    }

    @Test
    void impossibleAndInvalidHandsAreRejected() {
        assertThrows(IllegalArgumentException.class, () -> RealDeck.bestAndWorstRealDeck("66666"));
        assertThrows(IllegalArgumentException.class, () -> RealDeck.bestAndWorstRealDeck("23?"));
    }
}
