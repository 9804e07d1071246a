package kata;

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

    private Jokers() { }

    /** The winnings when J is a joker. */
    public static long totalWinningsWithJokers(String text) {
        return Winnings.winnings(text, hand -> Part1.score(typeOf(hand), hand, RANKS));
    }

    private static Part1.Type typeOf(String hand) {
        Part1.validate(hand, RANKS);
        String others = hand.replace("J", "");
        char mostCommon = 'J';
        for (char card : others.toCharArray()) {
            if (Part1.count(others, card) > Part1.count(others, mostCommon)) {
                mostCommon = card;
            }
        }
        return Part1.typeOf(hand.replace('J', mostCommon));
    }
}
