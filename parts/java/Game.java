package kata;

import java.util.List;

/** Texas Hold'em: the judge. The rules are in holdem.md. */
public final class Game {
    private Game() { }

    /** Return a new game without cards. */
    public static Game create() {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Append cards to the game. */
    public void add(List<Card> cards) throws GameException {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Return the category of the best five of the seven. */
    public Hand showHand() throws GameException {
        throw new UnsupportedOperationException("not written yet");
    }
}
