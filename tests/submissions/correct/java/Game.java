package kata;

import java.util.ArrayList;
import java.util.List;

/** Hold'em: collects cards, and shows the hand that they make. {@link BestHand} finds it. */
public final class Game {
    private final List<Card> cards = new ArrayList<>();

    private Game() { }

    /** A new game without cards. */
    public static Game create() {
        return new Game();
    }

    /** Appends cards to the game. */
    public void add(List<Card> more) {
        cards.addAll(more);
    }

    /** The category of the best five of the game's seven cards. */
    public Hand showHand() throws GameException {
        return BestHand.of(cards).category();
    }
}
