package kata;

import java.util.stream.Stream;

/**
 * Real deck: completions with at most four cards of a rank.
 *
 * <p>An unknown card helps by joining a known rank or by being high: an ace, or a king beside
 * four aces. So the best completion uses those ranks alone. The worst repeats no rank, and is
 * Part 2's.
 *
 * <p>Cost: O(1), at most 3^4 = 81 candidates.
 */
public final class RealDeck {
    private RealDeck() { }

    /** The strongest and the weakest completion that one deck allows, with their types. */
    public static Extremes bestAndWorstRealDeck(String partial) {
        Part2.validatePartial(partial);
        String helpful = partial.replace("?", "") + "AK";
        String best = completions(partial, helpful)
                .filter(hand -> Part1.typeOf(hand) != Part1.Type.FIVE_OF_A_KIND)
                .max(Part1.ORDER)
                .orElseThrow(() -> new IllegalArgumentException(partial + " has five of a rank"));
        return Part2.withTypes(best, Part2.weakestCompletion(partial));
    }

    /** Every way to fill the unknown cards with these ranks. */
    private static Stream<String> completions(String partial, String ranks) {
        if (!partial.contains("?")) {
            return Stream.of(partial);
        }
        return ranks.chars().distinct()
                .mapToObj(rank -> Part2.fillFirst(partial, (char) rank))
                .flatMap(filled -> completions(filled, ranks));
    }
}
