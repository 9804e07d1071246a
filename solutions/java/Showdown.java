package kata;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
    private static final Map<String, Card> DECK = Arrays.stream(Card.Kind.values())
            .flatMap(kind -> Arrays.stream(Card.Suit.values()).map(suit -> new Card(kind, suit)))
            .collect(Collectors.toMap(Showdown::nameOf, card -> card));

    private Showdown() { }

    /** Five of the seven cards that make the strongest hand. */
    public static List<String> bestFive(List<String> cards) throws GameException {
        validate(cards);
        return bestHand(cards).cards().stream().map(Showdown::nameOf).toList();
    }

    /** The indexes of the players who win or split the pot. */
    public static List<Integer> winners(List<String> board, List<List<String>> players)
            throws GameException {
        if (board.size() != 5 || players.isEmpty()) {
            throw new GameException("a showdown needs five board cards and a player");
        }
        validate(Stream.concat(board.stream(), players.stream().flatMap(List::stream)).toList());
        List<MadeHand> hands = new ArrayList<>();
        for (List<String> hole : players) {
            hands.add(bestHand(Stream.concat(board.stream(), hole.stream()).toList()));
        }
        MadeHand best = Collections.max(hands, MadeHand.ORDER);
        return IntStream.range(0, hands.size())
                .filter(player -> MadeHand.ORDER.compare(hands.get(player), best) == 0)
                .boxed()
                .toList();
    }

    private static void validate(List<String> names) throws GameException {
        if (!DECK.keySet().containsAll(names) || Set.copyOf(names).size() != names.size()) {
            throw new GameException(names + " are not all different cards of one deck");
        }
    }

    private static MadeHand bestHand(List<String> names) throws GameException {
        return MadeHand.bestOf(names.stream().map(DECK::get).toList());
    }

    private static String nameOf(Card card) {
        return "" + KINDS.charAt(card.kind().ordinal()) + SUITS.charAt(card.suit().ordinal());
    }
}
