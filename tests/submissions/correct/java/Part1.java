package kata;

import java.util.Arrays;
import java.util.Comparator;

/**
 * Part 1: classify a hand, and order two hands.
 *
 * <p>A hand's strength is one number: its type, followed by its ranks as written, as the digits of
 * a number in base 13. The first digit that differs decides, as the rules ask.
 *
 * <p>Cost: O(1), since a hand always has five cards.
 */
public final class Part1 {
    static final String RANKS = "23456789TJQKA";
    static final Comparator<String> ORDER = Comparator.comparingInt(Part1::strength);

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

    /** The key that sorts hands from the weakest to the strongest. */
    static int strength(String hand) {
        return score(typeOf(hand), hand, RANKS);
    }

    /** The strength of a hand that counts as this type. */
    static int score(Type type, String hand, String ranks) {
        int score = type.ordinal();
        for (char card : hand.toCharArray()) {
            score = score * ranks.length() + ranks.indexOf(card);
        }
        return score;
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
