// Winnings: the Camel Cards puzzle of Advent of Code 2023, day 7.
//
// Parse, sort, add up. The sort must be stable, so that of two identical hands the earlier line
// stays first. The order is a parameter because the jokers stage brings another.
//
// Cost: O(n log n) for n lines.

package kata

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type play struct {
	hand string
	bid  int64
}

func parsePlay(line string) (play, error) {
	fields := strings.Fields(line)
	if len(fields) != 2 {
		return play{}, fmt.Errorf("%q is not a hand and a bid", line)
	}
	bid, err := strconv.ParseInt(fields[1], 10, 64)
	return play{fields[0], bid}, errors.Join(validate(fields[0], ranks), err)
}

// winnings is the sum of place times bid, with the weakest hand in place 1.
func winnings(text string, by order) (int64, error) {
	var plays []play
	for _, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		next, err := parsePlay(line)
		if err != nil {
			return 0, err
		}
		plays = append(plays, next)
	}
	slices.SortStableFunc(plays, func(a, b play) int { return by.compare(a.hand, b.hand) })
	var total int64
	for i, each := range plays {
		total += int64(i+1) * each.bid
	}
	return total, nil
}

// TotalWinnings returns the winnings under Part 1's order.
func TotalWinnings(text string) (int64, error) {
	return winnings(text, strength)
}
