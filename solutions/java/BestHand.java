package kata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * The best five of seven cards, in the order in which they count, and their category.
 *
 * <p>Five cards are easier to judge than seven, so this judges each choice of five and takes the
 * strongest.
 *
 * <p>Cost: O(1), 21 choices.
 */
record BestHand(Hand category, List<Card> five) {
    static final Comparator<BestHand> ORDER = Comparator.comparing(BestHand::category)
            .thenComparing(hand -> values(hand.five()), Arrays::compare);

    private static final int[] ACE_LOW = {14, 5, 4, 3, 2};

    static BestHand of(List<Card> cards) throws GameException {
        if (cards.size() != 7 || Set.copyOf(cards).size() != 7) {
            throw new GameException("a hand needs seven different cards, not " + cards);
        }
        List<Card> highToLow = new ArrayList<>(cards);
        highToLow.sort(Comparator.comparing(Card::kind).reversed());
        List<BestHand> choices = new ArrayList<>();
        for (int first = 0; first < 7; first++) {
            for (int second = first + 1; second < 7; second++) {
                List<Card> five = new ArrayList<>(highToLow);
                five.remove(second);
                five.remove(first);
                List<Card> ordered = inOrder(five);
                choices.add(new BestHand(categoryOf(ordered), ordered));
            }
        }
        return Collections.max(choices, ORDER);
    }

    /** Larger groups first, and then higher kinds. The ace of A-2-3-4-5 comes last. */
    private static List<Card> inOrder(List<Card> highToLow) {
        int[] sizes = new int[Card.Kind.values().length];
        for (Card card : highToLow) {
            sizes[card.kind().ordinal()]++;
        }
        List<Card> ordered = new ArrayList<>(highToLow);
        ordered.sort(Comparator.comparingInt(card -> -sizes[card.kind().ordinal()])); // stable
        if (Arrays.equals(values(ordered), ACE_LOW)) {
            Collections.rotate(ordered, -1);
        }
        return ordered;
    }

    private static Hand categoryOf(List<Card> ordered) {
        int largest = groupSize(ordered, ordered.get(0));
        boolean secondGroup = groupSize(ordered, ordered.get(largest)) > 1;
        return switch (largest) {
            case 4 -> Hand.FOUR_OF_A_KIND;
            case 3 -> secondGroup ? Hand.FULL_HOUSE : Hand.THREE_OF_A_KIND;
            case 2 -> secondGroup ? Hand.TWO_PAIRS : Hand.PAIR;
            default -> categoryWithoutGroups(ordered);
        };
    }

    private static Hand categoryWithoutGroups(List<Card> ordered) {
        int[] values = values(ordered);
        boolean straight = values[0] - values[4] == 4 || ordered.get(4).kind() == Card.Kind.ACE;
        boolean flush = true;
        for (Card card : ordered) {
            flush &= card.suit() == ordered.get(0).suit();
        }
        if (straight && flush) {
            return ordered.get(0).kind() == Card.Kind.ACE ? Hand.ROYAL_FLUSH : Hand.STRAIGHT_FLUSH;
        }
        if (flush) {
            return Hand.FLUSH;
        }
        return straight ? Hand.STRAIGHT : Hand.HIGHCARD;
    }

    private static int groupSize(List<Card> cards, Card card) {
        int size = 0;
        for (Card other : cards) {
            if (other.kind() == card.kind()) {
                size++;
            }
        }
        return size;
    }

    /** From 2 for a two to 14 for an ace. */
    private static int[] values(List<Card> cards) {
        int[] values = new int[cards.size()];
        Arrays.setAll(values, place -> cards.get(place).kind().ordinal() + 2);
        return values;
    }
}
