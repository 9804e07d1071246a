// Part 1: classify a hand, and order two hands.
//
// A hand's strength is one slice: its type's priority, then its ranks as written.
// slices.Compare reads from the left, which is just what the rules ask for.
//
// Cost: O(1), since a hand always has five cards.

package kata

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const ranks = "23456789TJQKA"

// handTypes is weakest first. Each type has its own number of pairs of equal cards.
var handTypes = []struct {
	name  string
	pairs int
}{
	{"high card", 0},
	{"one pair", 1},
	{"two pair", 2},
	{"three of a kind", 3},
	{"full house", 4},
	{"four of a kind", 6},
	{"five of a kind", 10},
}

// An order gives the strength of a valid hand.
type order func(hand string) []int

func validate(hand, allowed string) error {
	if len(hand) != 5 || strings.Trim(hand, allowed) != "" {
		return fmt.Errorf("%q is not five of %s", hand, allowed)
	}
	return nil
}

// priority is the place of the hand's type in handTypes.
func priority(hand string) int {
	pairs := 0
	for i, card := range hand {
		pairs += strings.Count(hand[:i], string(card))
	}
	place := 0
	for handTypes[place].pairs != pairs {
		place++
	}
	return place
}

// values gives the place of each card in lowToHigh.
func values(hand, lowToHigh string) []int {
	places := make([]int, len(hand))
	for i, card := range hand {
		places[i] = strings.IndexRune(lowToHigh, card)
	}
	return places
}

func strength(hand string) []int {
	return append([]int{priority(hand)}, values(hand, ranks)...)
}

func (by order) compare(hand1, hand2 string) int {
	return slices.Compare(by(hand1), by(hand2))
}

// HandType returns the type's name, which depends only on the sizes of the groups.
func HandType(hand string) (string, error) {
	if err := validate(hand, ranks); err != nil {
		return "", err
	}
	return handTypes[priority(hand)].name, nil
}

// Compare returns 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie.
func Compare(hand1, hand2 string) (int, error) {
	if err := errors.Join(validate(hand1, ranks), validate(hand2, ranks)); err != nil {
		return 0, err
	}
	return order(strength).compare(hand1, hand2), nil
}
