package kata;

/** Follow-up: a real deck. The rules are in followup_real_deck.md. */
public final class RealDeck {
    private RealDeck() { }

    /** Return the best and the worst completion, each with its type. */
    public static Extremes bestAndWorstRealDeck(String partial) {
        throw new UnsupportedOperationException("not written yet");
    }
}
