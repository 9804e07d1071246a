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

// BestAndWorstRealDeck returns the strongest and the weakest completion that one deck allows.
func BestAndWorstRealDeck(partial string) (Extremes, error) {
	if err := validate(partial, ranks+"?"); err != nil {
		return Extremes{}, err
	}
	hands := slices.DeleteFunc(completions(partial, known(partial)+"AK"), isFiveOfAKind)
	if len(hands) == 0 {
		return Extremes{}, fmt.Errorf("%q has five cards of one rank", partial)
	}
	return withTypes(slices.MaxFunc(hands, byStrength), weakestCompletion(partial)), nil
}

// completions returns every way to fill the unknown cards with these ranks.
func completions(partial, helpful string) []string {
	if !strings.Contains(partial, "?") {
		return []string{partial}
	}
	var hands []string
	for _, rank := range helpful {
		hands = append(hands, completions(fillNext(partial, rank), helpful)...)
	}
	return hands
}

func isFiveOfAKind(hand string) bool {
	return len(groupSizes(hand)) == 1
}
