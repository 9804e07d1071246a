package kata;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Poker style: within a type, the groups' ranks decide.
 *
 * <p>Rewrite a hand with its larger groups first, and its higher ranks first among groups of one
 * size. Part 1's order on the rewritten hand is then the poker-style order. Part 2's reasoning
 * about completions still holds.
 *
 * <p>Cost: O(1) for both methods.
 */
public final class PokerStyle {
    private static final Comparator<String> ORDER =
            Comparator.comparing(PokerStyle::inGroups, Part1.ORDER);

    private PokerStyle() { }

    /** 1 if hand1 wins, -1 if hand2 wins, 0 for a tie. */
    public static int comparePokerStyle(String hand1, String hand2) {
        return Part1.compare(inGroups(hand1), inGroups(hand2));
    }

    /** A strongest and a weakest completion, each with its type. */
    public static Extremes bestAndWorstPokerStyle(String partial) {
        Part2.validatePartial(partial);
        String best = Part2.strongestCompletion(partial, ORDER);
        return Part2.withTypes(best, Part2.weakestCompletion(partial));
    }

    /** The cards in the order in which they count: 32K7K becomes KK732. */
    private static String inGroups(String hand) {
        Part1.validate(hand, Part1.RANKS);
        List<String> cards = Part1.cardsOf(hand);
        Comparator<String> byGroupSize =
                Comparator.comparing(card -> Collections.frequency(cards, card));
        return cards.stream()
                .sorted(byGroupSize.thenComparingInt(Part1.RANKS::indexOf).reversed())
                .collect(Collectors.joining());
    }
}
