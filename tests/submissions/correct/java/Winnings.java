package kata;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Winnings: the Camel Cards puzzle of Advent of Code 2023, day 7.
 *
 * <p>Parse, sort, add up. The sort is stable, so of two identical hands the earlier line stays
 * first. The strength is a parameter because the jokers stage has another.
 *
 * <p>Cost: O(n log n) for n lines.
 */
public final class Winnings {
    private record Play(int strength, long bid) { }

    private Winnings() { }

    /** The winnings under Part 1's order. */
    public static long totalWinnings(String text) {
        return winnings(text, Part1::strength);
    }

    /** The sum of place times bid, with the weakest hand in place 1. */
    static long winnings(String text, ToIntFunction<String> strength) {
        List<Play> plays = text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> parse(line, strength))
                .sorted(Comparator.comparingInt(Play::strength))
                .toList();
        long total = 0;
        for (int place = 1; place <= plays.size(); place++) {
            total += place * plays.get(place - 1).bid();
        }
        return total;
    }

    private static Play parse(String line, ToIntFunction<String> strength) {
        String[] fields = line.split("[ \t]+");
        if (fields.length != 2) {
            throw new IllegalArgumentException("\"" + line + "\" is not a hand and a bid");
        }
        // A NumberFormatException is an IllegalArgumentException.
        return new Play(strength.applyAsInt(fields[0]), Long.parseLong(fields[1]));
    }
}
