// Part 1: classify a hand, and order two hands.
//
// The order is one function: first the type, then the ranks as written.
//
// Cost: O(1), since a hand always has five cards.

package kata

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const ranks = "23456789TJQKA"

type handType struct {
	name   string
	groups []int
}

// handTypes lists the types, weakest first, each with the sizes of its groups.
var handTypes = []handType{
	{"high card", []int{1, 1, 1, 1, 1}},
	{"one pair", []int{1, 1, 1, 2}},
	{"two pair", []int{1, 2, 2}},
	{"three of a kind", []int{1, 1, 3}},
	{"full house", []int{2, 3}},
	{"four of a kind", []int{1, 4}},
	{"five of a kind", []int{5}},
}

// HandType returns the type's name, such as "full house".
func HandType(hand string) (string, error) {
	if err := validate(hand, ranks); err != nil {
		return "", err
	}
	return typeName(hand), nil
}

// Compare returns 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie.
func Compare(hand1, hand2 string) (int, error) {
	if err := errors.Join(validate(hand1, ranks), validate(hand2, ranks)); err != nil {
		return 0, err
	}
	return byStrength(hand1, hand2), nil
}

// byStrength is the order of valid hands.
func byStrength(hand1, hand2 string) int {
	if byType := cmp.Compare(priority(hand1), priority(hand2)); byType != 0 {
		return byType
	}
	return asWritten(hand1, hand2, ranks)
}

// asWritten reads from left to right: the higher rank at the first difference wins.
func asWritten(hand1, hand2, lowToHigh string) int {
	return slices.CompareFunc([]rune(hand1), []rune(hand2), func(a, b rune) int {
		return cmp.Compare(strings.IndexRune(lowToHigh, a), strings.IndexRune(lowToHigh, b))
	})
}

func typeName(hand string) string {
	return handTypes[priority(hand)].name
}

// priority is the place of the hand's type in handTypes.
func priority(hand string) int {
	sizes := groupSizes(hand)
	return slices.IndexFunc(handTypes, func(t handType) bool { return slices.Equal(t.groups, sizes) })
}

// groupSizes returns the size of each group, smallest first.
func groupSizes(hand string) []int {
	var sizes []int
	for _, rank := range ranks {
		if size := strings.Count(hand, string(rank)); size > 0 {
			sizes = append(sizes, size)
		}
	}
	slices.Sort(sizes)
	return sizes
}

func validate(hand, allowed string) error {
	forbidden := func(card rune) bool { return !strings.ContainsRune(allowed, card) }
	if len(hand) != 5 || strings.ContainsFunc(hand, forbidden) {
		return fmt.Errorf("%q is not five of %s", hand, allowed)
	}
	return nil
}
