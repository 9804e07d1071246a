package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class Part2ExampleTest {
    @Test
    void oneUnknownCard() {
        assertEquals(new Extremes("23455", "one pair", "23456", "high card"),
                Part2.bestAndWorst("2345?"));
    }

    @Test
    void twoUnknownCards() {
        assertEquals(new Extremes("KK7KK", "four of a kind", "KK723", "one pair"),
                Part2.bestAndWorst("KK7??"));
    }

    @Test
    void aRankMayAppearFiveTimes() {
        assertEquals(new Extremes("88888", "five of a kind", "88882", "four of a kind"),
                Part2.bestAndWorst("8888?"));
    }

    @Test
    void aCompleteHandIsBoth() {
        assertEquals(new Extremes("J4J74", "two pair", "J4J74", "two pair"),
                Part2.bestAndWorst("J4J74"));
    }

    @Test
    void anInvalidPartialHandIsRejected() {
        assertThrows(IllegalArgumentException.class, () -> Part2.bestAndWorst("23X??"));
    }
}
