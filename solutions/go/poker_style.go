// Poker style: within a type, the groups' ranks decide.
//
// Rewrite a hand with its larger groups first, and its higher ranks first among groups of one
// size. Part 1's order on the rewritten hand is then the poker-style order. Part 2's reasoning
// about completions still holds.
//
// Cost: O(1) for both functions.

package kata

import (
	"errors"
	"slices"
	"strings"
)

// ComparePokerStyle returns 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie.
func ComparePokerStyle(hand1, hand2 string) (int, error) {
	if err := errors.Join(validate(hand1, ranks), validate(hand2, ranks)); err != nil {
		return 0, err
	}
	return byPokerStrength(hand1, hand2), nil
}

// BestAndWorstPokerStyle returns a strongest and a weakest completion, each with its type.
func BestAndWorstPokerStyle(partial string) (Extremes, error) {
	if err := validate(partial, ranks+"?"); err != nil {
		return Extremes{}, err
	}
	best := slices.MaxFunc(joiningCompletions(partial), byPokerStrength)
	return withTypes(best, weakestCompletion(partial)), nil
}

func byPokerStrength(hand1, hand2 string) int {
	return byStrength(inGroups(hand1), inGroups(hand2))
}

// inGroups puts the cards in the order in which they count: 32K7K becomes KK732.
func inGroups(hand string) string {
	cards := strings.Split(hand, "")
	slices.SortFunc(cards, func(a, b string) int {
		if bySize := strings.Count(hand, b) - strings.Count(hand, a); bySize != 0 {
			return bySize
		}
		return strings.Index(ranks, b) - strings.Index(ranks, a)
	})
	return strings.Join(cards, "")
}
