package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** Partial hands: their best and worst completions, and what is certain against an opponent. */
class UnknownCardsTest {
    private static Extremes extremes(String best, String worst) {
        return new Extremes(best, Part1.handType(best), worst, Part1.handType(worst));
    }

    private static void assertValidates(Function<String, ?> function) {
        for (String bad : List.of("", "234?", "2345??", "23X??")) {
            assertThrows(IllegalArgumentException.class, () -> function.apply(bad), bad);
        }
    }

    @Nested
    class AsWritten {
        @Test
        void aCompleteHandIsBoth() {
            assertEquals(extremes("J4J74", "J4J74"), Part2.bestAndWorst("J4J74"));
        }

        @Test
        void nothingIsKnown() {
            assertEquals(extremes("AAAAA", "23456"), Part2.bestAndWorst("?????"));
        }

        @Test
        void theTieBreakChoosesAmongCompletionsOfOneType() {
            assertEquals(extremes("23455", "23456"), Part2.bestAndWorst("2345?"));
            assertEquals(extremes("TAAAA", "TA234"), Part2.bestAndWorst("TA???"));
        }

        @Test
        void theLargestGroupMattersMoreThanTheHighestRank() {
            assertEquals(extremes("77K77", "77K23"), Part2.bestAndWorst("77K??"));
        }

        @Test
        void invalidHandsAreRejected() {
            assertValidates(Part2::bestAndWorst);
        }
    }

    @Nested
    class ByGroups {
        @Test
        void knownCardsStayInPlace() {
            assertEquals(extremes("23455", "23456"), PokerStyle.bestAndWorstPokerStyle("2345?"));
        }

        @Test
        void invalidHandsAreRejected() {
            assertValidates(PokerStyle::bestAndWorstPokerStyle);
        }
    }

    @Nested
    class FromOneDeck {
        @Test
        void thereIsNoFifthAce() {
            assertEquals(extremes("AAAAK", "AAAA2"), RealDeck.bestAndWorstRealDeck("AAAA?"));
        }

        @Test
        void fourAcesBeatFourOfTheKnownRank() {
            assertEquals(extremes("2AAAA", "23456"), RealDeck.bestAndWorstRealDeck("2????"));
        }

        @Test
        void theFifthCardGoesFirstIfItIsHigher() {
            assertEquals(extremes("77A77", "77234"), RealDeck.bestAndWorstRealDeck("77???"));
        }

        @Test
        void fiveOfARankAreRejected() {
            assertThrows(IllegalArgumentException.class,
                    () -> RealDeck.bestAndWorstRealDeck("77777"));
        }

        @Test
        void invalidHandsAreRejected() {
            assertValidates(RealDeck::bestAndWorstRealDeck);
        }
    }

    @Nested
    class AgainstAnOpponent {
        @Test
        void certainResults() {
            assertEquals("win", Opponent.outcome("3456?", "2AKQJ"));
            assertEquals("lose", Opponent.outcome("2345?", "33456"));
            assertEquals("tie", Opponent.outcome("23456", "23456"));
        }

        @Test
        void aPossibleTieIsNotCertain() {
            assertEquals("undecided", Opponent.outcome("2345?", "23456"));
            assertEquals("undecided", Opponent.outcome("2345?", "23455"));
        }

        @Test
        void unknownCardsMayAllDiffer() {
            assertEquals("undecided", Opponent.outcome("23???", "AKQJT"));
        }

        @Test
        void theOpponentMustBeComplete() {
            assertValidates(opponent -> Opponent.outcome("2345?", opponent));
            assertThrows(IllegalArgumentException.class, () -> Opponent.outcome("2345?", "2345?"));
        }
    }
}
