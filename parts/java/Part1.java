package kata;

/** Part 1: hand types and their order. The rules are in part1.md. */
public final class Part1 {
    private Part1() { }

    /** Return the type, such as "two pair". */
    public static String handType(String hand) {
        throw new UnsupportedOperationException("not written yet");
    }

    /** Return 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie. */
    public static int compare(String hand1, String hand2) {
        throw new UnsupportedOperationException("not written yet");
    }
}
