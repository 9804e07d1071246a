package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class PokerStyleExampleTest {
    @Test
    void theStrongerTypeStillWins() {
        assertEquals(-1, PokerStyle.comparePokerStyle("K4T82", "8A868"));
    }

    @Test
    void theLargerGroupCountsFirst() {
        assertEquals(1, PokerStyle.comparePokerStyle("2AAAA", "33332"));
    }

    @Test
    void theHigherOfTwoPairsCountsFirst() {
        assertEquals(1, PokerStyle.comparePokerStyle("33KK4", "QQJJ4"));
    }

    @Test
    void theSameCardsTie() {
        assertEquals(0, PokerStyle.comparePokerStyle("KK723", "32K7K"));
    }

    @Test
    void knownCardsStayInPlace() {
        assertEquals(new Extremes("23455", "one pair", "23456", "high card"),
                PokerStyle.bestAndWorstPokerStyle("2345?"));
    }

    @Test
    void invalidInputIsRejected() {
        assertThrows(IllegalArgumentException.class,
                () -> PokerStyle.comparePokerStyle("2345", "23456"));
        assertThrows(IllegalArgumentException.class,
                () -> PokerStyle.bestAndWorstPokerStyle("23X??"));
    }
}
