package kata;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Part 2: the best and the worst completion of a partial hand.
 *
 * <p>The best puts every unknown card into one group. Part 1's order picks among those few
 * completions. The worst adds to no group: it takes the lowest ranks that the hand lacks.
 *
 * <p>Cost: O(1), 13 candidates however many cards are unknown, in place of 13^k.
 */
public final class Part2 {
    private Part2() { }

    /** The strongest and the weakest completion, each with its type. */
    public static Extremes bestAndWorst(String partial) {
        return extremes(partial, Part1.ORDER);
    }

    static Extremes extremes(String partial, Comparator<String> order) {
        validatePartial(partial);
        List<String> joining = Part1.RANKS.chars()
                .mapToObj(rank -> partial.replace('?', (char) rank))
                .toList();
        return withTypes(Collections.max(joining, order), weakestCompletion(partial));
    }

    static void validatePartial(String partial) {
        Part1.validate(partial, Part1.RANKS + "?");
    }

    /** The completion that adds to no group and is lowest from the left. */
    static String weakestCompletion(String partial) {
        String hand = partial;
        for (char rank : Part1.RANKS.toCharArray()) {
            if (partial.indexOf(rank) < 0) {
                hand = fillFirst(hand, rank);
            }
        }
        return hand;
    }

    /** The hand with this rank for its first unknown card, if it has one. */
    static String fillFirst(String partial, char rank) {
        int place = partial.indexOf('?');
        if (place < 0) {
            return partial;
        }
        return partial.substring(0, place) + rank + partial.substring(place + 1);
    }

    static Extremes withTypes(String best, String worst) {
        return new Extremes(best, Part1.handType(best), worst, Part1.handType(worst));
    }
}
