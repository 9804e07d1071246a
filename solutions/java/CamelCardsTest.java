package kata;

import static kata.Jokers.totalWinningsWithJokers;
import static kata.Winnings.totalWinnings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Winnings, with and without jokers. */
class CamelCardsTest {
    private static final String EXAMPLE = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n";

    @Nested
    class WithoutJokers {
        @Test
        void theExample() {
            assertEquals(6440, totalWinnings(EXAMPLE));
        }

        @Test
        void cardsAreReadAsWritten() {
            assertEquals(1 + 2 * 10, totalWinnings("33332 10\n2AAAA 1"));
        }

        @Test
        void identicalHandsKeepTheirOrder() {
            assertEquals(10 + 2 * 1 + 3 * 1, totalWinnings("23456 10\n23456 1\n23456 1"));
        }

        @Test
        void gapsBlankLinesAndLineEnds() {
            assertEquals(1 + 2 * 10, totalWinnings("\n23456\t1\r\n \t\n23457   10"));
        }

        @Test
        void noLines() {
            assertEquals(0, totalWinnings(""));
        }

        @ParameterizedTest
        @ValueSource(strings = {"2345X 1", "2345 1", "23456", "23456 1x", "23456 1 2"})
        void invalidLinesAreRejected(String line) {
            assertThrows(IllegalArgumentException.class, () -> totalWinnings(line));
        }
    }

    @Nested
    class WithJokers {
        private void assertRising(String... hands) {
            for (int at = 1; at < hands.length; at++) {
                String text = hands[at] + " 10\n" + hands[at - 1] + " 1";
                assertEquals(1 + 2 * 10, totalWinningsWithJokers(text), text);
            }
        }

        @Test
        void theExample() {
            assertEquals(5905, totalWinningsWithJokers(EXAMPLE));
        }

        @Test
        void identicalHandsKeepTheirOrder() {
            assertEquals(10 + 2 * 1 + 3 * 1, totalWinningsWithJokers("23456 10\n23456 1\n23456 1"));
        }

        @Test
        void jokersJoinTheLargestOtherGroup() {
            assertRising("AAKKQ", "JJ234", "AAAKQ", "2233J", "AAAKK", "222AJ");
        }

        @Test
        void fiveJokersAreTheWeakestFiveOfAKind() {
            assertRising("AAAAK", "JJJJJ", "22222");
        }

        @Test
        void inATieAJokerIsBelowATwo() {
            assertRising("JAAAA", "22222", "AJAAJ", "AAJAJ");
        }
    }
}
