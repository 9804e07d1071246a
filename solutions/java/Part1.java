package kata;

import java.util.Arrays;
import java.util.Comparator;

/**
 * Part 1: classify a hand, and order two hands.
 *
 * <p>The order is one comparator: first the type, then the ranks as written.
 *
 * <p>Cost: O(1), since a hand always has five cards.
 */
public final class Part1 {
    static final String RANKS = "23456789TJQKA";
    static final Comparator<String> ORDER =
            Comparator.comparing(Part1::typeOf).thenComparing(asWritten(RANKS));

    /** The types, weakest first, each with the sizes of its groups. */
    enum Type {
        HIGH_CARD("high card", 1, 1, 1, 1, 1),
        ONE_PAIR("one pair", 1, 1, 1, 2),
        TWO_PAIR("two pair", 1, 2, 2),
        THREE_OF_A_KIND("three of a kind", 1, 1, 3),
        FULL_HOUSE("full house", 2, 3),
        FOUR_OF_A_KIND("four of a kind", 1, 4),
        FIVE_OF_A_KIND("five of a kind", 5);

        private final String label;
        private final int[] groups;

        Type(String label, int... groups) {
            this.label = label;
            this.groups = groups;
        }
    }

    private Part1() { }

    /** The type's name, which depends only on the sizes of the groups. */
    public static String handType(String hand) {
        return typeOf(hand).label;
    }

    /** 1 if hand1 wins, -1 if hand2 wins, 0 for a tie. */
    public static int compare(String hand1, String hand2) {
        return Integer.signum(ORDER.compare(hand1, hand2));
    }

    static Type typeOf(String hand) {
        validate(hand, RANKS);
        int[] groups = hand.chars().distinct().map(rank -> count(hand, rank)).sorted().toArray();
        for (Type type : Type.values()) {
            if (Arrays.equals(type.groups, groups)) {
                return type;
            }
        }
        throw new IllegalStateException("five cards always have a type");
    }

    /** Orders hands by the first card in which they differ. */
    static Comparator<String> asWritten(String ranks) {
        return Comparator.comparing(hand -> hand.chars().map(ranks::indexOf).toArray(),
                Arrays::compare);
    }

    static int count(String hand, int rank) {
        return (int) hand.chars().filter(card -> card == rank).count();
    }

    /** Throws unless the hand is five of the allowed characters. */
    static void validate(String hand, String allowed) {
        if (hand.length() != 5 || hand.chars().anyMatch(card -> allowed.indexOf(card) < 0)) {
            throw new IllegalArgumentException("\"" + hand + "\" is not five of " + allowed);
        }
    }
}
