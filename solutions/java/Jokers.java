package kata;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Jokers: the second half of Camel Cards (Advent of Code 2023, day 7).
 *
 * <p>Jokers help most when they all join the largest other group. That decides the type; the
 * tie-break reads the hand as written, with J lowest.
 *
 * <p>Cost: O(n log n) for n lines.
 */
public final class Jokers {
    private static final String RANKS = "J23456789TQKA";
    private static final Comparator<String> ORDER =
            Comparator.comparing(Jokers::typeOf).thenComparing(Part1.asWritten(RANKS));

    private Jokers() { }

    /** The winnings when J is a joker. */
    public static long totalWinningsWithJokers(String text) {
        return Winnings.winnings(text, ORDER);
    }

    private static Part1.Type typeOf(String hand) {
        List<String> others = Part1.cardsOf(hand.replace("J", ""));
        String mostCommon = others.stream()
                .max(Comparator.comparing(rank -> Collections.frequency(others, rank)))
                .orElse("J");
        return Part1.typeOf(hand.replace("J", mostCommon));
    }
}
