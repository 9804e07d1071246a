package kata;

import java.util.List;

/**
 * Ranking: sort many hands by Part 1's order.
 *
 * <p>Cost: O(n log n) for n hands.
 */
public final class Ranking {
    private Ranking() { }

    /** A new list of the hands, weakest first. */
    public static List<String> rankHands(List<String> hands) {
        hands.forEach(hand -> Part1.validate(hand, Part1.RANKS));
        return hands.stream().sorted(Part1.ORDER).toList();
    }
}
