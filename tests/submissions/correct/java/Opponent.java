package kata;

/**
 * Opponent: is the result against a complete hand already certain?
 *
 * <p>Every completion lies between the worst and the best. If those two get the same result, so
 * do all the others.
 *
 * <p>Cost: O(1), Part 2 and two comparisons.
 */
public final class Opponent {
    private Opponent() { }

    /** The result that every completion gets, or "undecided" if they differ. */
    public static String outcome(String partial, String opponent) {
        Extremes extremes = Part2.bestAndWorst(partial);
        int atBest = Part1.compare(extremes.best(), opponent);
        int atWorst = Part1.compare(extremes.worst(), opponent);
        if (atBest != atWorst) {
            return "undecided";
        }
        return switch (atBest) {
            case 1 -> "win";
            case -1 -> "lose";
            default -> "tie";
        };
    }
}
