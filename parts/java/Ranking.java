package kata;

import java.util.List;

/** Follow-up: many hands. The rules are in followup_ranking.md. */
public final class Ranking {
    private Ranking() { }

    /** Return a new list, weakest hand first. */
    public static List<String> rankHands(List<String> hands) {
        throw new UnsupportedOperationException("not written yet");
    }
}
