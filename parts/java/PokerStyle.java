package kata;

/** Follow-up: poker-style ties. The rules are in followup_poker_style.md. */
public final class PokerStyle {
    private PokerStyle() { }

    /** Return 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie. */
    public static int comparePokerStyle(String hand1, String hand2) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Return the best and the worst completion, each with its type. */
    public static Extremes bestAndWorstPokerStyle(String partial) {
        throw new UnsupportedOperationException("not written yet");
    }
}
