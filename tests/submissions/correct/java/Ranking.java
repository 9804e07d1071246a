package kata;

import java.util.Comparator;
import java.util.List;

/**
 * Ranking: sort many hands by Part 1's order.
 *
 * <p>Cost: O(n log n) for n hands.
 */
public final class Ranking {
    private record Rated(String hand, int strength) { }

    private Ranking() { }

    /** A new list of the hands, weakest first. */
    public static List<String> rankHands(List<String> hands) {
        // Each strength is worked out once. That also rejects an invalid hand that is alone.
        return hands.stream()
                .map(hand -> new Rated(hand, Part1.strength(hand)))
                .sorted(Comparator.comparingInt(Rated::strength))
                .map(Rated::hand)
                .toList();
    }
}
