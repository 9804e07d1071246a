package kata;

import java.util.Comparator;

/**
 * Jokers: the second half of Camel Cards (Advent of Code 2023, day 7).
 *
 * <p>Jokers help most when they all join the largest other group. That decides the type; the
 * tie-break reads the hand as written, with J lowest.
 *
 * <p>Cost: O(n log n) for n lines.
 */
public final class Jokers {
    private static final String RANKS = "J" + Part1.RANKS.replace("J", "");
    private static final Comparator<String> ORDER =
            Comparator.comparing(Jokers::typeOf).thenComparing(Part1.asWritten(RANKS));

    private Jokers() { }

    /** The winnings when J is a joker. */
    public static long totalWinningsWithJokers(String text) {
        return Winnings.winnings(text, ORDER);
    }

    private static Part1.Type typeOf(String hand) {
        int mostCommon = hand.replace("J", "").chars().boxed()
                .max(Comparator.comparing(card -> Part1.count(hand, card)))
                .orElse((int) 'J');
        return Part1.typeOf(hand.replace('J', (char) mostCommon));
    }
}
