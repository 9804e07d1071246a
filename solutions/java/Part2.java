package kata;

import java.util.Comparator;

/**
 * Part 2: the best and the worst completion of a partial hand.
 *
 * <p>The best puts every unknown card into one group: that of a known rank, or aces if none is
 * known. Part 1's order picks among those few. The worst adds to no group: it takes the lowest
 * ranks that the hand lacks, lowest first.
 *
 * <p>Cost: O(1), at most four candidates however many cards are unknown, in place of 13^k.
 */
public final class Part2 {
    private Part2() { }

    /** The strongest and the weakest completion, each with its type. */
    public static Extremes bestAndWorst(String partial) {
        validatePartial(partial);
        return withTypes(strongestCompletion(partial, Part1.ORDER), weakestCompletion(partial));
    }

    static String strongestCompletion(String partial, Comparator<String> order) {
        return Part1.cardsOf(known(partial)).stream()
                .map(rank -> partial.replace("?", rank))
                .max(order)
                .orElse("AAAAA");
    }

    static String weakestCompletion(String partial) {
        String hand = partial;
        for (String rank : Part1.cardsOf(Part1.RANKS)) {
            if (!hand.contains(rank)) {
                hand = fillNext(hand, rank);
            }
        }
        return hand;
    }

    static String known(String partial) {
        return partial.replace("?", "");
    }

    /** The hand with this rank for its first unknown card, if it has one. */
    static String fillNext(String partial, String rank) {
        return partial.replaceFirst("\\?", rank);
    }

    static Extremes withTypes(String best, String worst) {
        return new Extremes(best, Part1.handType(best), worst, Part1.handType(worst));
    }

    static void validatePartial(String partial) {
        Part1.validate(partial, Part1.RANKS + "?");
    }
}
