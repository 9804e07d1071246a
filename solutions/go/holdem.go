// Hold'em: the best hand in seven cards.
//
// Five cards are easier to judge than seven, so judge each choice of five and take the best.
//
// Cost: O(1), 21 choices.

package kata

import (
	"cmp"
	"fmt"
	"slices"
)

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

// madeHand is five cards, judged.
type madeHand struct {
	cards    []Card
	category Hand
	kinds    []Kind // in the order in which they break a tie
}

func compareMade(a, b madeHand) int {
	if a.category != b.category {
		return cmp.Compare(a.category, b.category)
	}
	return slices.Compare(a.kinds, b.kinds)
}

// bestHand returns the strongest hand that five of the seven cards make.
func bestHand(seven []Card) (madeHand, error) {
	if len(seven) != 7 || len(tally(seven)) != 7 {
		return madeHand{}, fmt.Errorf("a hand needs seven different cards, not %v", seven)
	}
	var hands []madeHand
	for i, first := range seven {
		for _, second := range seven[i+1:] {
			leftOut := func(card Card) bool { return card == first || card == second }
			hands = append(hands, judge(slices.DeleteFunc(slices.Clone(seven), leftOut)))
		}
	}
	return slices.MaxFunc(hands, compareMade), nil
}

func judge(five []Card) madeHand {
	var kinds []Kind
	var suits []Suit
	for _, card := range five {
		kinds = append(kinds, card.Kind)
		suits = append(suits, card.Suit)
	}
	kinds = asTheyCount(kinds)
	flush := len(tally(suits)) == 1
	return madeHand{cards: five, category: categoryOf(kinds, flush), kinds: kinds}
}

var lowestStraight = []Kind{Five, Four, Three, Two, Ace}

// asTheyCount puts larger groups first, and then higher kinds. A low ace comes last.
func asTheyCount(kinds []Kind) []Kind {
	sizes := tally(kinds)
	slices.SortFunc(kinds, func(a, b Kind) int {
		if sizes[a] != sizes[b] {
			return cmp.Compare(sizes[b], sizes[a])
		}
		return cmp.Compare(b, a)
	})
	if slices.Equal(kinds, []Kind{Ace, Five, Four, Three, Two}) {
		return lowestStraight
	}
	return kinds
}

// categoryOf takes the kinds as they count, and tries the categories from the strongest down.
func categoryOf(kinds []Kind, flush bool) Hand {
	sizes := tally(kinds)
	groups, largest := len(sizes), sizes[kinds[0]]
	straight := (groups == 5 && kinds[0]-kinds[4] == 4) || slices.Equal(kinds, lowestStraight)
	switch {
	case straight && flush && kinds[0] == Ace:
		return RoyalFlush
	case straight && flush:
		return StraightFlush
	case largest == 4:
		return FourOfAKind
	case largest == 3 && groups == 2:
		return FullHouse
	case flush:
		return Flush
	case straight:
		return Straight
	case largest == 3:
		return ThreeOfAKind
	case largest == 2 && groups == 3:
		return TwoPairs
	case largest == 2:
		return Pair
	default:
		return HighCard
	}
}

// tally counts how often each item occurs.
func tally[T comparable](items []T) map[T]int {
	counts := map[T]int{}
	for _, item := range items {
		counts[item]++
	}
	return counts
}
