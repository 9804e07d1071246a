package kata;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Showdown: the best five cards, and who takes the pot.
 *
 * <p>The Hold'em judge already orders hands, so the winners are all who reach the maximum.
 *
 * <p>Cost: O(p) for p players.
 */
public final class Showdown {
    private static final String KINDS = "23456789TJQKA";
    private static final String SUITS = "cdhs";
    private static final Pattern CARD = Pattern.compile("[" + KINDS + "][" + SUITS + "]");

    private Showdown() { }

    /** Five of the seven cards that make the strongest hand. */
    public static List<String> bestFive(List<String> cards) throws GameException {
        return bestHand(cards).five().stream().map(Showdown::nameOf).toList();
    }

    /** The indexes of the players who win or split the pot. */
    public static List<Integer> winners(List<String> board, List<List<String>> players)
            throws GameException {
        validateDeal(board, players);
        List<BestHand> hands = new ArrayList<>();
        for (List<String> hole : players) {
            List<String> seven = new ArrayList<>(board);
            seven.addAll(hole);
            hands.add(bestHand(seven));
        }
        BestHand top = Collections.max(hands, BestHand.ORDER);
        return IntStream.range(0, hands.size())
                .filter(index -> BestHand.ORDER.compare(hands.get(index), top) == 0)
                .boxed()
                .toList();
    }

    private static void validateDeal(List<String> board, List<List<String>> players)
            throws GameException {
        List<String> all = new ArrayList<>(board);
        players.forEach(all::addAll);
        if (board.size() != 5 || players.isEmpty() || Set.copyOf(all).size() != all.size()) {
            throw new GameException("need five board cards, a player, and no card twice");
        }
    }

    private static BestHand bestHand(List<String> names) throws GameException {
        List<Card> cards = new ArrayList<>();
        for (String name : names) {
            cards.add(parse(name));
        }
        return BestHand.of(cards);
    }

    private static Card parse(String name) throws GameException {
        if (!CARD.matcher(name).matches()) {
            throw new GameException("\"" + name + "\" is not a card");
        }
        return new Card(Card.Kind.values()[KINDS.indexOf(name.charAt(0))],
                Card.Suit.values()[SUITS.indexOf(name.charAt(1))]);
    }

    private static String nameOf(Card card) {
        return "" + KINDS.charAt(card.kind().ordinal()) + SUITS.charAt(card.suit().ordinal());
    }
}
