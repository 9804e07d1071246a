package kata;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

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
        HIGH_CARD(1, 1, 1, 1, 1),
        ONE_PAIR(2, 1, 1, 1),
        TWO_PAIR(2, 2, 1),
        THREE_OF_A_KIND(3, 1, 1),
        FULL_HOUSE(3, 2),
        FOUR_OF_A_KIND(4, 1),
        FIVE_OF_A_KIND(5);

        private final List<Integer> groups;

        Type(Integer... groups) {
            this.groups = List.of(groups);
        }
    }

    private Part1() { }

    /** The type's name, such as "full house". */
    public static String handType(String hand) {
        validate(hand, RANKS);
        return typeOf(hand).name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** 1 if hand1 wins, -1 if hand2 wins, 0 for a tie. */
    public static int compare(String hand1, String hand2) {
        validate(hand1, RANKS);
        validate(hand2, RANKS);
        return Integer.signum(ORDER.compare(hand1, hand2));
    }

    /** The type, which depends only on the sizes of the groups. */
    static Type typeOf(String hand) {
        List<String> cards = cardsOf(hand);
        List<Integer> groups = cards.stream()
                .distinct()
                .map(rank -> Collections.frequency(cards, rank))
                .sorted(Comparator.reverseOrder())
                .toList();
        return Arrays.stream(Type.values())
                .filter(type -> type.groups.equals(groups))
                .findFirst()
                .orElseThrow();
    }

    /** Read from left to right, the higher rank at the first difference wins. */
    static Comparator<String> asWritten(String ranks) {
        return Comparator.comparing(
                hand -> hand.chars().map(ranks::indexOf).toArray(), Arrays::compare);
    }

    static List<String> cardsOf(String hand) {
        return hand.chars().mapToObj(Character::toString).toList();
    }

    /** Throws unless the hand is five of the allowed characters. */
    static void validate(String hand, String allowed) {
        if (hand.length() != 5 || !cardsOf(hand).stream().allMatch(allowed::contains)) {
            throw new IllegalArgumentException("'%s' is not five of %s".formatted(hand, allowed));
        }
    }
}
