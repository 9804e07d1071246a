// Hold'em: the best hand in seven cards.
//
// Five cards are easier to judge than seven, so judge each choice of five and take the strongest.
// The five come in the order in which they count, so that ties are broken by reading them.
//
// Cost: O(1), 21 choices.

package kata

import (
	"cmp"
	"fmt"
	"slices"
)

// madeHand is five cards, in the order in which they count, and their category.
type madeHand struct {
	category Hand
	five     []Card
}

// byGroups gives the category for the sizes of the two largest groups.
var byGroups = map[[2]int]Hand{
	{4, 1}: FourOfAKind, {3, 2}: FullHouse, {3, 1}: ThreeOfAKind, {2, 2}: TwoPairs, {2, 1}: Pair,
}

func compareKinds(a, b Card) int {
	return cmp.Compare(a.Kind, b.Kind)
}

func compareMade(a, b madeHand) int {
	if a.category != b.category {
		return cmp.Compare(a.category, b.category)
	}
	return slices.CompareFunc(a.five, b.five, compareKinds)
}

func judge(five []Card) madeHand {
	var sizes [Ace + 1]int
	flush := true
	for _, card := range five {
		sizes[card.Kind]++
		flush = flush && card.Suit == five[0].Suit
	}
	slices.SortFunc(five, func(a, b Card) int { // larger groups first, and then higher kinds
		return slices.Compare([]int{sizes[b.Kind], int(b.Kind)}, []int{sizes[a.Kind], int(a.Kind)})
	})
	if largest := sizes[five[0].Kind]; largest > 1 {
		return madeHand{byGroups[[2]int{largest, sizes[five[largest].Kind]}], five}
	}
	straight := five[0].Kind-five[4].Kind == 4
	if five[0].Kind == Ace && five[1].Kind == Five { // the ace is low, and counts last
		straight, five = true, append(five[1:], five[0])
	}
	switch {
	case straight && flush && five[0].Kind == Ace:
		return madeHand{RoyalFlush, five}
	case straight && flush:
		return madeHand{StraightFlush, five}
	case flush:
		return madeHand{Flush, five}
	case straight:
		return madeHand{Straight, five}
	}
	return madeHand{HighCard, five}
}

func allDifferent[T comparable](items []T) bool {
	for i, item := range items {
		if slices.Contains(items[:i], item) {
			return false
		}
	}
	return true
}

func bestHand(cards []Card) (madeHand, error) {
	if len(cards) != 7 || !allDifferent(cards) {
		return madeHand{}, fmt.Errorf("a hand needs seven different cards, not %v", cards)
	}
	var choices []madeHand
	for second := range cards {
		for first := range cards[:second] {
			six := slices.Delete(slices.Clone(cards), second, second+1)
			choices = append(choices, judge(slices.Delete(six, first, first+1)))
		}
	}
	return slices.MaxFunc(choices, compareMade), nil
}

// Game collects cards, and shows the hand that they make.
type Game struct {
	cards []Card
}

// NewGame returns a new game without cards.
func NewGame() *Game {
	return &Game{}
}

// Add appends cards to the game.
func (g *Game) Add(cards []Card) error {
	g.cards = append(g.cards, cards...)
	return nil
}

// ShowHand returns the category of the best five of the game's seven cards.
func (g *Game) ShowHand() (Hand, error) {
	best, err := bestHand(g.cards)
	return best.category, err
}
