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

func pokerStrength(hand string) []int {
	weight := func(card string) []int {
		return []int{strings.Count(hand, card), strings.Index(ranks, card)}
	}
	cards := strings.Split(hand, "")
	slices.SortFunc(cards, func(a, b string) int { return slices.Compare(weight(b), weight(a)) })
	return strength(strings.Join(cards, ""))
}

// ComparePokerStyle returns 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie.
func ComparePokerStyle(hand1, hand2 string) (int, error) {
	if err := errors.Join(validate(hand1, ranks), validate(hand2, ranks)); err != nil {
		return 0, err
	}
	return order(pokerStrength).compare(hand1, hand2), nil
}

// BestAndWorstPokerStyle returns a strongest and a weakest completion, each with its type.
func BestAndWorstPokerStyle(partial string) (Extremes, error) {
	return extremesBy(pokerStrength, partial)
}
