// Showdown: the best five cards, and who takes the pot.
//
// The Hold'em judge already orders hands, so the winners are all who reach the maximum.
//
// Cost: O(p) for p players.

package kata

import (
	"fmt"
	"slices"
)

// BestFive returns five of the seven cards that make the strongest hand.
func BestFive(cards []string) ([]string, error) {
	best, err := bestNamedHand(cards)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, card := range best.cards {
		names = append(names, nameOf(card))
	}
	return names, nil
}

// Winners returns the indexes of the players who win or split the pot.
func Winners(board []string, players [][]string) ([]int, error) {
	if err := validateDeal(board, players); err != nil {
		return nil, err
	}
	var hands []madeHand
	for _, hole := range players {
		hand, err := bestNamedHand(append(slices.Clone(board), hole...))
		if err != nil {
			return nil, err
		}
		hands = append(hands, hand)
	}
	best := slices.MaxFunc(hands, compareMade)
	var winners []int
	for player, hand := range hands {
		if compareMade(hand, best) == 0 {
			winners = append(winners, player)
		}
	}
	return winners, nil
}

func validateDeal(board []string, players [][]string) error {
	dealt := slices.Clone(board)
	for _, hole := range players {
		dealt = append(dealt, hole...)
	}
	if len(board) != 5 || len(players) == 0 || len(tally(dealt)) != len(dealt) {
		return fmt.Errorf("need five board cards, a player and no card twice: %v, %v", board, players)
	}
	return nil
}

func bestNamedHand(names []string) (madeHand, error) {
	var cards []Card
	for _, name := range names {
		card, ok := deck[name]
		if !ok {
			return madeHand{}, fmt.Errorf("%q is not a card", name)
		}
		cards = append(cards, card)
	}
	return bestHand(cards)
}

// deck has the 52 cards by their names.
var deck = newDeck()

func newDeck() map[string]Card {
	cards := map[string]Card{}
	for kind := Two; kind <= Ace; kind++ {
		for suit := Clubs; suit <= Spades; suit++ {
			card := Card{Kind: kind, Suit: suit}
			cards[nameOf(card)] = card
		}
	}
	return cards
}

func nameOf(card Card) string {
	const kinds, suits = "23456789TJQKA", "cdhs"
	return fmt.Sprintf("%c%c", kinds[card.Kind-Two], suits[card.Suit])
}
