// Showdown: the best five cards, and who takes the pot.
//
// The Hold'em judge already orders hands with their tie-breaks. The winners are all who reach
// the maximum.
//
// Cost: O(p) to judge p players, of whom one deck allows at most 23.

package kata

import (
	"fmt"
	"slices"
	"strings"
)

const kindLetters, suitLetters = "23456789TJQKA", "cdhs"

func bestOf(names []string) (madeHand, error) {
	var cards []Card
	for _, name := range names {
		if len(name) != 2 {
			return madeHand{}, fmt.Errorf("%q is not a card", name)
		}
		kind, suit := strings.IndexByte(kindLetters, name[0]), strings.IndexByte(suitLetters, name[1])
		if kind < 0 || suit < 0 {
			return madeHand{}, fmt.Errorf("%q has an unknown kind or suit", name)
		}
		cards = append(cards, Card{Two + Kind(kind), Suit(suit)})
	}
	return bestHand(cards)
}

// BestFive returns five of the seven cards that make the strongest hand.
func BestFive(cards []string) ([]string, error) {
	best, err := bestOf(cards)
	var names []string
	for _, card := range best.five {
		names = append(names, string([]byte{kindLetters[card.Kind-Two], suitLetters[card.Suit]}))
	}
	return names, err
}

// Winners returns the indexes of the players who win or split the pot.
func Winners(board []string, players [][]string) ([]int, error) {
	dealt := slices.Clone(board)
	var hands []madeHand
	for _, hole := range players {
		best, err := bestOf(append(slices.Clone(board), hole...))
		if err != nil {
			return nil, err
		}
		dealt, hands = append(dealt, hole...), append(hands, best)
	}
	if len(board) != 5 || len(players) == 0 || !allDifferent(dealt) {
		return nil, fmt.Errorf("%v and %v are not a deal from one deck", board, players)
	}
	top := slices.MaxFunc(hands, compareMade)
	var winners []int
	for i, hand := range hands {
		if compareMade(hand, top) == 0 {
			winners = append(winners, i)
		}
	}
	return winners, nil
}
