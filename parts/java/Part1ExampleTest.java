package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class Part1ExampleTest {
    @Test
    void theSevenTypes() {
        assertEquals("high card", Part1.handType("K4T82"));
        assertEquals("one pair", Part1.handType("9Q395"));
        assertEquals("two pair", Part1.handType("J4J74"));
        assertEquals("three of a kind", Part1.handType("8A868"));
        assertEquals("full house", Part1.handType("5Q55Q"));
        assertEquals("four of a kind", Part1.handType("TT3TT"));
        assertEquals("five of a kind", Part1.handType("66666"));
    }

    @Test
    void aRunIsHighCard() {
        assertEquals("high card", Part1.handType("23456"));
    }

    @Test
    void theStrongerTypeWins() {
        assertEquals(1, Part1.compare("8A868", "K4T82"));
    }

    @Test
    void theFirstDifferenceDecides() {
        assertEquals(-1, Part1.compare("2AAAA", "33332"));
        assertEquals(1, Part1.compare("5A234", "5K234"));
    }

    @Test
    void identicalHandsTie() {
        assertEquals(0, Part1.compare("9Q395", "9Q395"));
    }

    @Test
    void anInvalidHandIsRejected() {
        assertThrows(IllegalArgumentException.class, () -> Part1.handType("2345"));
        assertThrows(IllegalArgumentException.class, () -> Part1.compare("23456", "2345?"));
    }
}
