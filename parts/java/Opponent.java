package kata;

/** Follow-up: against an opponent. The rules are in followup_opponent.md. */
public final class Opponent {
    private Opponent() { }

    /** Return "win", "lose", "tie" or "undecided". */
    public static String outcome(String partial, String opponent) {
        throw new UnsupportedOperationException("not written yet");
    }
}
