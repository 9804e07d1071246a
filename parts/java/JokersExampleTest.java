package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class JokersExampleTest {
    @Test
    void jokersMakeTheStrongestType() {
        assertEquals(21, Jokers.totalWinningsWithJokers("KTJJT 10\nQQQKK 1\n"));
    }

    @Test
    void aJokerIsTheLowestCard() {
        assertEquals(21, Jokers.totalWinningsWithJokers("28888 10\nJ8882 1\n"));
    }

    @Test
    void fiveJokersAreTheBestType() {
        assertEquals(21, Jokers.totalWinningsWithJokers("JJJJJ 10\nTT3TT 1\n"));
    }

    @Test
    void anInvalidLineIsRejected() {
        assertThrows(IllegalArgumentException.class,
                () -> Jokers.totalWinningsWithJokers("J4T8X 1"));
    }
}
