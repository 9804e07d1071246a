package kata;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Complete hands: their types, their order, and sorting many. */
class HandsTest {
    /** The weakest and the strongest hand of each type. */
    private static final String BOUNDARIES =
            "23456 AKQJT 22345 AAKQJ 22334 AAKKQ 22234 AAAKQ 22233 AAAKK 22223 AAAAK 22222 AAAAA";
    private static final String FIVES =
            "22222 33333 44444 55555 66666 77777 88888 99999 TTTTT JJJJJ QQQQQ KKKKK AAAAA";
    private static final List<String> INVALID =
            List.of("", "2345", "234567", "2345X", "12345", "2345?");

    private static void assertRising(Comparator<String> order, String text) {
        String[] hands = text.split(" ");
        for (int at = 1; at < hands.length; at++) {
            String weaker = hands[at - 1];
            String stronger = hands[at];
            assertEquals(1, order.compare(stronger, weaker), stronger + " beats " + weaker);
            assertEquals(-1, order.compare(weaker, stronger), weaker + " loses to " + stronger);
        }
    }

    private static void assertValidates(Comparator<String> order) {
        for (String bad : INVALID) {
            assertThrows(IllegalArgumentException.class, () -> order.compare(bad, "23456"), bad);
            assertThrows(IllegalArgumentException.class, () -> order.compare("23456", bad), bad);
            assertThrows(IllegalArgumentException.class, () -> order.compare(bad, bad), bad);
        }
    }

    @Nested
    class Types {
        @ParameterizedTest
        @CsvSource({
            "high card,       23456, AKQJT",
            "one pair,        22345, AAKQJ",
            "two pair,        22334, AAKKQ",
            "three of a kind, 22234, AAAKQ",
            "full house,      22233, AAAKK",
            "four of a kind,  22223, AAAAK",
            "five of a kind,  22222, AAAAA",
        })
        void theSevenTypes(String type, String weakest, String strongest) {
            assertEquals(type, Part1.handType(weakest));
            assertEquals(type, Part1.handType(strongest));
        }

        @Test
        void aGroupNeedNotStandTogether() {
            assertEquals("full house", Part1.handType("K7K7K"));
        }

        @Test
        void invalidHandsAreRejected() {
            for (String bad : INVALID) {
                assertThrows(IllegalArgumentException.class, () -> Part1.handType(bad), bad);
            }
        }
    }

    @Nested
    class AsWritten {
        @Test
        void theWeakestOfATypeBeatsTheStrongestOfTheOneBelow() {
            assertRising(Part1::compare, BOUNDARIES);
        }

        @Test
        void eachRankBeatsTheOneBelow() {
            assertRising(Part1::compare, FIVES);
        }

        @Test
        void theFirstDifferenceDecides() {
            assertRising(Part1::compare, "23456 23457 2345A 23465 2AKQJ 32456");
            assertRising(Part1::compare, "2AAAA 33332");
        }

        @Test
        void theSameCardsInAnotherOrderDoNotTie() {
            assertRising(Part1::compare, "23456 23465");
        }

        @Test
        void identicalHandsTie() {
            assertEquals(0, Part1.compare("KK723", "KK723"));
        }

        @Test
        void invalidHandsAreRejected() {
            assertValidates(Part1::compare);
        }
    }

    @Nested
    class ByGroups {
        private final Comparator<String> order = PokerStyle::comparePokerStyle;

        @Test
        void typesAndRanksAreAsInPart1() {
            assertRising(order, BOUNDARIES);
            assertRising(order, FIVES);
        }

        @Test
        void largerGroupsCountFirst() {
            assertRising(order, "A2222 33332 2AAAA");
        }

        @Test
        void higherGroupsOfOneSizeCountFirst() {
            assertRising(order, "QQJJ4 33KK4 33KK5");
        }

        @Test
        void theSameCardsTie() {
            assertEquals(0, order.compare("KK723", "32K7K"));
        }

        @Test
        void invalidHandsAreRejected() {
            assertValidates(order);
        }
    }

    @Nested
    class Sorting {
        private List<String> ranked(String... hands) {
            return Ranking.rankHands(new ArrayList<>(List.of(hands)));
        }

        @Test
        void theWeakestComesFirst() {
            assertEquals(List.of("T2345", "A2345", "22345", "2AAAA", "33332"),
                    ranked("33332", "2AAAA", "22345", "A2345", "T2345"));
        }

        @Test
        void duplicatesStay() {
            assertEquals(List.of("23456", "22345", "22345"), ranked("22345", "23456", "22345"));
        }

        @Test
        void theArgumentIsLeftAlone() {
            List<String> hands = new ArrayList<>(List.of("22345", "23456"));
            Ranking.rankHands(hands);
            assertEquals(List.of("22345", "23456"), hands);
        }

        @Test
        void noHands() {
            assertEquals(List.of(), ranked());
        }

        @Test
        void evenASingleHandIsValidated() {
            assertThrows(IllegalArgumentException.class, () -> ranked("2345X"));
        }
    }
}
