// Part 2: the best and the worst completion of a partial hand.
//
// The best puts every unknown card into one group: that of a known rank, or aces if none is
// known. Part 1's order picks among those few. The worst adds to no group: it takes the lowest
// ranks that the hand lacks, lowest first.
//
// Cost: O(1), at most four candidates however many cards are unknown, in place of 13^k.

package kata

import (
	"slices"
	"strings"
)

// BestAndWorst returns the strongest and the weakest completion, each with its type.
func BestAndWorst(partial string) (Extremes, error) {
	if err := validate(partial, ranks+"?"); err != nil {
		return Extremes{}, err
	}
	best := slices.MaxFunc(joiningCompletions(partial), byStrength)
	return withTypes(best, weakestCompletion(partial)), nil
}

// joiningCompletions lets all unknown cards join one known rank, or else be aces.
func joiningCompletions(partial string) []string {
	if known(partial) == "" {
		return []string{"AAAAA"}
	}
	var hands []string
	for _, rank := range known(partial) {
		hands = append(hands, strings.ReplaceAll(partial, "?", string(rank)))
	}
	return hands
}

// weakestCompletion adds to no group, and is lowest from the left.
func weakestCompletion(partial string) string {
	hand := partial
	for _, rank := range ranks {
		if !strings.ContainsRune(hand, rank) {
			hand = fillNext(hand, rank)
		}
	}
	return hand
}

func known(partial string) string {
	return strings.ReplaceAll(partial, "?", "")
}

// fillNext puts the rank in place of the first unknown card, if there is one.
func fillNext(partial string, rank rune) string {
	return strings.Replace(partial, "?", string(rank), 1)
}

func withTypes(best, worst string) Extremes {
	return Extremes{Best: best, BestType: typeName(best), Worst: worst, WorstType: typeName(worst)}
}
