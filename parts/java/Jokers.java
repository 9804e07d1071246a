package kata;

/** Camel Cards: jokers. The rules are in followup_jokers.md. */
public final class Jokers {
    private Jokers() { }

    /** Return the total winnings of the hands and bids in the text. */
    public static long totalWinningsWithJokers(String text) {
        throw new UnsupportedOperationException("not written yet");
    }
}
