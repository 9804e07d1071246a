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
        int[] groups = groupSizes(hand);
        for (Type type : Type.values()) {
            if (Arrays.equals(type.groups, groups)) {
                return type;
            }
        }
        throw new IllegalStateException("five cards always have a type");
    }

    /** The size of each group, smallest first. A group is counted at its first card. */
    private static int[] groupSizes(String hand) {
        int[] sizes = new int[hand.length()];
        int groups = 0;
        for (int place = 0; place < hand.length(); place++) {
            if (hand.indexOf(hand.charAt(place)) == place) {
                sizes[groups++] = count(hand, hand.charAt(place));
            }
        }
        Arrays.sort(sizes, 0, groups);
        return Arrays.copyOf(sizes, groups);
    }

    /** Orders hands by the first card in which they differ. */
    static Comparator<String> asWritten(String ranks) {
        return (hand1, hand2) -> {
            int place = Arrays.mismatch(hand1.toCharArray(), hand2.toCharArray());
            if (place < 0) {
                return 0;
            }
            return ranks.indexOf(hand1.charAt(place)) - ranks.indexOf(hand2.charAt(place));
        };
    }

    static int count(String hand, int rank) {
        int count = 0;
        for (char card : hand.toCharArray()) {
            count += card == rank ? 1 : 0;
        }
        return count;
    }

    /** Throws unless the hand is five of the allowed characters. */
    static void validate(String hand, String allowed) {
        for (char card : hand.toCharArray()) {
            if (allowed.indexOf(card) < 0) {
                throw new IllegalArgumentException("\"" + hand + "\" is not made of " + allowed);
            }
        }
        if (hand.length() != 5) {
            throw new IllegalArgumentException("\"" + hand + "\" does not have five cards");
        }
    }
}
