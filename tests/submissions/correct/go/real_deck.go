// Real deck: completions with at most four cards of a rank.
//
// An unknown card helps by joining a known rank or by being high: an ace, or a king beside four
// aces. So the best completion uses those ranks alone. The worst repeats no rank, and is Part 2's.
//
// Cost: O(1), at most 3^4 = 81 candidates.

package kata

import (
	"fmt"
	"slices"
	"strings"
)

// completions gives every way to take the unknown cards from supply.
func completions(partial, supply string) []string {
	if !strings.Contains(partial, "?") {
		return []string{partial}
	}
	var hands []string
	for _, rank := range supply {
		hands = append(hands, completions(strings.Replace(partial, "?", string(rank), 1), supply)...)
	}
	return hands
}

func fiveAlike(hand string) bool {
	return strings.Count(hand, hand[:1]) == 5
}

// BestAndWorstRealDeck returns the strongest and the weakest completion that one deck allows.
func BestAndWorstRealDeck(partial string) (Extremes, error) {
	if err := validate(partial, ranks+"?"); err != nil {
		return Extremes{}, err
	}
	helpful := strings.ReplaceAll(partial, "?", "") + "AK"
	hands := slices.DeleteFunc(completions(partial, helpful), fiveAlike)
	if len(hands) == 0 {
		return Extremes{}, fmt.Errorf("%q has five cards of one rank", partial)
	}
	best := slices.MaxFunc(hands, order(strength).compare)
	return withTypes(best, weakestCompletion(partial)), nil
}
