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
 * <p>Three things can make a hand: groups of a kind, a run, and a suit. This finds the best five
 * cards for each, and takes the strongest.
 *
 * <p>Cost: O(1), a few passes over seven cards in place of 21 choices of five.
 */
record BestHand(Hand category, List<Card> five) {
    static final Comparator<BestHand> ORDER = Comparator.comparing(BestHand::category)
            .thenComparing(BestHand::values, Arrays::compare);

    private static final int ACE = 14;

    static BestHand of(List<Card> seven) throws GameException {
        if (seven.size() != 7 || Set.copyOf(seven).size() != 7) {
            throw new GameException("a hand needs seven different cards, not " + seven);
        }
        List<Card> cards = new ArrayList<>(seven);
        cards.sort(Comparator.comparing(Card::kind).reversed());
        List<BestHand> made = new ArrayList<>(List.of(byGroups(cards)));
        List<Card> run = bestRun(cards);
        if (!run.isEmpty()) {
            made.add(new BestHand(Hand.STRAIGHT, run));
        }
        for (Card.Suit suit : Card.Suit.values()) {
            List<Card> suited = new ArrayList<>(cards);
            suited.removeIf(card -> card.suit() != suit);
            if (suited.size() >= 5) {
                made.add(inOneSuit(suited));
            }
        }
        return Collections.max(made, ORDER);
    }

    /** Here and below, the cards come with the highest kind first. */
    private static BestHand byGroups(List<Card> cards) {
        List<Card> grouped = new ArrayList<>(cards);
        grouped.sort(Comparator.comparingInt(card -> -groupSize(cards, card))); // stable
        int largest = groupSize(cards, grouped.get(0));
        boolean secondGroup = largest < 4 && groupSize(cards, grouped.get(largest)) > 1;
        Hand category = switch (largest) {
            case 4 -> Hand.FOUR_OF_A_KIND;
            case 3 -> secondGroup ? Hand.FULL_HOUSE : Hand.THREE_OF_A_KIND;
            case 2 -> secondGroup ? Hand.TWO_PAIRS : Hand.PAIR;
            default -> Hand.HIGHCARD;
        };
        List<Card> five = new ArrayList<>(grouped.subList(0, secondGroup ? largest + 2 : largest));
        for (Card kicker : cards) {
            if (five.size() < 5 && groupSize(five, kicker) == 0) {
                five.add(kicker);
            }
        }
        return new BestHand(category, five);
    }

    private static BestHand inOneSuit(List<Card> suited) {
        List<Card> run = bestRun(suited);
        if (run.isEmpty()) {
            return new BestHand(Hand.FLUSH, suited.subList(0, 5));
        }
        boolean royal = valueOf(run.get(0)) == ACE;
        return new BestHand(royal ? Hand.ROYAL_FLUSH : Hand.STRAIGHT_FLUSH, run);
    }

    /** The highest five kinds in a row, or no cards. The ace is at both ends. */
    private static List<Card> bestRun(List<Card> cards) {
        Card[] byValue = new Card[ACE + 1];
        for (Card card : cards) {
            byValue[valueOf(card)] = card;
        }
        byValue[1] = byValue[ACE];
        List<Card> run = new ArrayList<>();
        for (int value = ACE; value >= 1 && run.size() < 5; value--) {
            if (byValue[value] == null) {
                run.clear();
            } else {
                run.add(byValue[value]);
            }
        }
        return run.size() == 5 ? run : List.of();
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
    private static int valueOf(Card card) {
        return card.kind().ordinal() + 2;
    }

    private int[] values() {
        int[] values = new int[five.size()];
        Arrays.setAll(values, place -> valueOf(five.get(place)));
        return values;
    }
}
