package kata;

import java.util.Comparator;
import java.util.List;

/**
 * Winnings: the Camel Cards puzzle of Advent of Code 2023, day 7.
 *
 * <p>Parse, sort, add up. The sort is stable, so of two identical hands the earlier line stays
 * first. The order is a parameter because the jokers stage brings another.
 *
 * <p>Cost: O(n log n) for n lines.
 */
public final class Winnings {
    private record Play(String hand, long bid) { }

    private Winnings() { }

    /** The winnings under Part 1's order. */
    public static long totalWinnings(String text) {
        return winnings(text, Part1.ORDER);
    }

    /** The sum of place times bid, with the weakest hand in place 1. */
    static long winnings(String text, Comparator<String> order) {
        List<Play> plays = text.lines()
                .filter(line -> !line.isBlank())
                .map(Winnings::parse)
                .sorted(Comparator.comparing(Play::hand, order))
                .toList();
        long total = 0;
        for (int place = 1; place <= plays.size(); place++) {
            total += place * plays.get(place - 1).bid();
        }
        return total;
    }

    private static Play parse(String line) {
        String[] fields = line.split("[ \t]+");
        if (fields.length != 2 || !fields[1].matches("\\d+")) {
            throw new IllegalArgumentException("'%s' is not a hand and a bid".formatted(line));
        }
        Part1.validate(fields[0], Part1.RANKS);
        return new Play(fields[0], Long.parseLong(fields[1]));
    }
}
