package kata;

/** Camel Cards: winnings. The rules are in followup_winnings.md. */
public final class Winnings {
    private Winnings() { }

    /** Return the total winnings of the hands and bids in the text. */
    public static long totalWinnings(String text) {
        throw new UnsupportedOperationException("not written yet");
    }
}
