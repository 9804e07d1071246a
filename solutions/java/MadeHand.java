package kata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kata.Card.Kind;

/**
 * Five cards with their category, and with their kinds in the order in which they break a tie.
 *
 * <p>Five cards are easier to judge than seven, so judge each choice of five and take the best.
 *
 * <p>Cost: O(1), 21 choices.
 */
record MadeHand(List<Card> cards, Hand category, List<Kind> kinds) {
    static final Comparator<MadeHand> ORDER = Comparator.comparing(MadeHand::category)
            .thenComparing(hand -> hand.kinds().toArray(Kind[]::new), Arrays::compare);

    /** A straight is five neighbours on this ladder, which has the ace at both ends. */
    private static final List<Kind> LADDER = List.of(
            Kind.ACE, Kind.KING, Kind.QUEEN, Kind.JACK, Kind.TEN, Kind.NINE, Kind.EIGHT,
            Kind.SEVEN, Kind.SIX, Kind.FIVE, Kind.FOUR, Kind.THREE, Kind.TWO, Kind.ACE);
    private static final List<Kind> LOWEST_STRAIGHT =
            List.of(Kind.FIVE, Kind.FOUR, Kind.THREE, Kind.TWO, Kind.ACE);

    private static final Map<List<Integer>, Hand> BY_GROUP_SIZES = Map.of(
            List.of(1, 1, 1, 1, 1), Hand.HIGHCARD,
            List.of(2, 1, 1, 1), Hand.PAIR,
            List.of(2, 2, 1), Hand.TWO_PAIRS,
            List.of(3, 1, 1), Hand.THREE_OF_A_KIND,
            List.of(3, 2), Hand.FULL_HOUSE,
            List.of(4, 1), Hand.FOUR_OF_A_KIND);

    /** The strongest hand that five of these seven cards make. */
    static MadeHand bestOf(List<Card> seven) throws GameException {
        if (seven.size() != 7 || Set.copyOf(seven).size() != 7) {
            throw new GameException("a hand needs seven different cards, not " + seven);
        }
        return choicesOfFive(seven).stream().map(MadeHand::of).max(ORDER).orElseThrow();
    }

    /** Every way to leave two cards out. */
    private static List<List<Card>> choicesOfFive(List<Card> seven) {
        List<List<Card>> choices = new ArrayList<>();
        for (int first = 0; first < seven.size(); first++) {
            for (int second = first + 1; second < seven.size(); second++) {
                List<Card> five = new ArrayList<>(seven);
                five.removeAll(List.of(seven.get(first), seven.get(second)));
                choices.add(five);
            }
        }
        return choices;
    }

    private static MadeHand of(List<Card> five) {
        List<Kind> kinds = kindsAsTheyCount(five);
        boolean flush = five.stream().map(Card::suit).distinct().count() == 1;
        return new MadeHand(five, categoryOf(kinds, flush), kinds);
    }

    /** Larger groups first, and then higher kinds. In the lowest straight the ace comes last. */
    private static List<Kind> kindsAsTheyCount(List<Card> five) {
        List<Kind> kinds = five.stream().map(Card::kind).toList();
        if (kinds.containsAll(LOWEST_STRAIGHT)) {
            return LOWEST_STRAIGHT;
        }
        Comparator<Kind> byGroupSize =
                Comparator.comparing(kind -> Collections.frequency(kinds, kind));
        return kinds.stream().sorted(byGroupSize.thenComparing(Kind::ordinal).reversed()).toList();
    }

    private static Hand categoryOf(List<Kind> kinds, boolean flush) {
        boolean straight = Collections.indexOfSubList(LADDER, kinds) >= 0;
        if (straight && flush) {
            return kinds.get(0) == Kind.ACE ? Hand.ROYAL_FLUSH : Hand.STRAIGHT_FLUSH;
        }
        if (flush) {
            return Hand.FLUSH;
        }
        if (straight) {
            return Hand.STRAIGHT;
        }
        return BY_GROUP_SIZES.get(
                kinds.stream().distinct().map(kind -> Collections.frequency(kinds, kind)).toList());
    }
}
