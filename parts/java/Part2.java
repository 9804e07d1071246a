package kata;

/** Part 2: unknown cards. The rules are in part2.md. */
public final class Part2 {
    private Part2() { }

    /** Return the best and the worst completion, each with its type. */
    public static Extremes bestAndWorst(String partial) {
        throw new UnsupportedOperationException("not written yet");
    }
}
