package kata;

import java.util.List;

/** Texas Hold'em: the showdown. The rules are in holdem_showdown.md. */
public final class Showdown {
    private Showdown() { }

    /** Return the strongest five of the seven. */
    public static List<String> bestFive(List<String> cards) throws GameException {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Return the indexes of the winning players, lowest first. */
    public static List<Integer> winners(List<String> board, List<List<String>> players)
            throws GameException {
        throw new UnsupportedOperationException("not written yet");
    }
}
