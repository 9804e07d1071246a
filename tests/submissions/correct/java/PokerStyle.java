package kata;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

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
        return Integer.signum(ORDER.compare(hand1, hand2));
    }

    /** A strongest and a weakest completion, each with its type. */
    public static Extremes bestAndWorstPokerStyle(String partial) {
        return Part2.extremes(partial, ORDER);
    }

    private static String inGroups(String hand) {
        Part1.validate(hand, Part1.RANKS);
        List<String> groups = new ArrayList<>();
        for (char rank : Part1.RANKS.toCharArray()) {
            if (hand.indexOf(rank) >= 0) {
                groups.add(0, String.valueOf(rank).repeat(Part1.count(hand, rank)));
            }
        }
        groups.sort(Comparator.comparingInt(String::length).reversed()); // stable
        return String.join("", groups);
    }
}
