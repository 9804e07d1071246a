// Part 2: the best and the worst completion of a partial hand.
//
// The best puts every unknown card into one group: that of a known rank, or aces if none is
// known. Part 1's order picks among those few. The worst adds to no group: it takes the lowest
// ranks that the hand lacks, lowest first.
//
// Cost: O(1), at most five candidates however many cards are unknown, in place of 13^k.

package kata

import (
	"slices"
	"strings"
)

// joiningCompletions gives those in which all unknown cards join one known rank, or are aces.
func joiningCompletions(partial string) []string {
	var hands []string
	for _, rank := range strings.ReplaceAll(partial, "?", "") + "A" {
		hands = append(hands, strings.ReplaceAll(partial, "?", string(rank)))
	}
	return hands
}

// weakestCompletion adds to no group, and is lowest from the left.
func weakestCompletion(partial string) string {
	for _, rank := range ranks {
		if !strings.ContainsRune(partial, rank) {
			partial = strings.Replace(partial, "?", string(rank), 1)
		}
	}
	return partial
}

func withTypes(best, worst string) Extremes {
	return Extremes{best, handTypes[priority(best)].name, worst, handTypes[priority(worst)].name}
}

func extremesBy(by order, partial string) (Extremes, error) {
	if err := validate(partial, ranks+"?"); err != nil {
		return Extremes{}, err
	}
	best := slices.MaxFunc(joiningCompletions(partial), by.compare)
	return withTypes(best, weakestCompletion(partial)), nil
}

// BestAndWorst returns the strongest and the weakest completion, each with its type.
func BestAndWorst(partial string) (Extremes, error) {
	return extremesBy(strength, partial)
}
