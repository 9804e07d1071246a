package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

/** Provided examples. Leave them as they are; your own tests go in a file of your own. */
class WinningsExampleTest {
    @Test
    void theFiveLines() {
        assertEquals(6440,
                Winnings.totalWinnings("32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"));
    }

    @Test
    void theEarlierIdenticalHandGetsTheLowerNumber() {
        assertEquals(102, Winnings.totalWinnings("K4T82 100\nK4T82 1\n"));
    }

    @Test
    void tabsBlankLinesAndLineEnds() {
        assertEquals(21, Winnings.totalWinnings("66666\t10\r\n\r\n  \r\nK4T82   1"));
    }

    @Test
    void noLines() {
        assertEquals(0, Winnings.totalWinnings(""));
    }

    @Test
    void anInvalidLineIsRejected() {
        assertThrows(IllegalArgumentException.class, () -> Winnings.totalWinnings("K4T8 1"));
        assertThrows(IllegalArgumentException.class, () -> Winnings.totalWinnings("K4T82"));
        assertThrows(IllegalArgumentException.class, () -> Winnings.totalWinnings("K4T82 1x"));
        assertThrows(IllegalArgumentException.class, () -> Winnings.totalWinnings("K4T82 1 2"));
    }
}
