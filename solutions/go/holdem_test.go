// Texas Hold'em: categories, games, the best five, and showdowns.

package kata

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

const highCardSeven = "Tc 4h 7d Kc 2s Ah 8c"

// cardsOf reads cards such as "Tc 4h".
func cardsOf(text string) []Card {
	var cards []Card
	for _, card := range strings.Fields(text) {
		kind := Two + Kind(strings.IndexByte("23456789TJQKA", card[0]))
		suit := Clubs + Suit(strings.IndexByte("cdhs", card[1]))
		cards = append(cards, Card{kind, suit})
	}
	return cards
}

// addAndShow gives the error of either step, since a game may reject cards in either.
func addAndShow(game *Game, cards string) (Hand, error) {
	addErr := game.Add(cardsOf(cards))
	hand, showErr := game.ShowHand()
	return hand, errors.Join(addErr, showErr)
}

func checkHand(t *testing.T, game *Game, cards string, want Hand) {
	t.Helper()
	if got, err := addAndShow(game, cards); got != want || err != nil {
		t.Errorf("adding %q gives %v, %v; want %v", cards, got, err, want)
	}
}

func TestTheCategories(t *testing.T) {
	for _, test := range []struct {
		cards string
		want  Hand
	}{
		{highCardSeven, HighCard},
		{"Qc Kc Ac 2c 3d 7d 8h", HighCard}, // no wrap-around, and four of a suit
		{"Tc 4h 7d Kc 2s Ah Ad", Pair},
		{"Tc Th 7d 7c 2s 2h 8c", TwoPairs},
		{"Tc Th Td Kc 2s Ah 8c", ThreeOfAKind},
		{"Ac 2d 3h 4s 5c 9d Jh", Straight},
		{"2c 3d 3h 3s 4s 5c 6d", Straight},
		{"9c Th Jh Qh Kh 2h 3h", Flush}, // the straight is other cards
		{"Ah 2h 3h 4h 7h 5s Kd", Flush},
		{"Ac Th Jh Qh Kh 2h 7d", Flush},
		{"2c 2d 2h 3c 3d 3h Ks", FullHouse},
		{"2c 2d 2h 3c 3d Kh Ks", FullHouse},
		{"2c 2d 2h 2s 3d 3h 3s", FourOfAKind},
		{"Ah 2h 3h 4h 5h 9c Kd", StraightFlush},
		{"Ac Qs Jc Tc 9c 8c 7c", StraightFlush}, // not the highest straight
		{"2c 4c 5c 6c 7c 8c Kd", StraightFlush},
		{"Ts Js Qs Ks As 4h 8c", RoyalFlush},
	} {
		checkHand(t, NewGame(), test.cards, test.want)
	}
}

func TestCardsMayComeInSeveralAddsAndBeShownTwice(t *testing.T) {
	game := NewGame()
	if err := game.Add(cardsOf("Tc Th")); err != nil {
		t.Fatal(err)
	}
	checkHand(t, game, "7d Kc 2s Ah 8c", Pair)
	if got, err := game.ShowHand(); got != Pair || err != nil {
		t.Errorf("the second time, got %v, %v; want %v", got, err, Pair)
	}
}

func TestGamesShareNothing(t *testing.T) {
	first, second := NewGame(), NewGame()
	checkHand(t, first, highCardSeven, HighCard)
	checkHand(t, second, "Tc Th 7d Kc 2s Ah 8c", Pair)
}

func TestAGameNeedsSevenDifferentCards(t *testing.T) {
	const six = "4h 7d Kc 2s Ah 8c"
	for _, cards := range []string{six, six + " 8c", six + " Tc 9c", six + " Tc Tc"} {
		if _, err := addAndShow(NewGame(), cards); err == nil {
			t.Errorf("%s gives no error", cards)
		}
	}
}

func TestAnEighthCardIsRejectedAfterAHandWasShown(t *testing.T) {
	game := NewGame()
	checkHand(t, game, highCardSeven, HighCard)
	if _, err := addAndShow(game, "9c"); err == nil {
		t.Error("got no error")
	}
}

func TestBestFive(t *testing.T) {
	for _, test := range []struct{ best, rest string }{
		{"5s 7d 9c Ah Kc", "2s 3h"},
		{"4c 5d 6h 7s 8c", "3d Ah"},
		{"5h 7h 9h Jh Kh", "2h Ac"},
	} {
		got, err := BestFive(strings.Fields(test.rest + " " + test.best))
		slices.Sort(got) // any order is right
		if !slices.Equal(got, strings.Fields(test.best)) || err != nil {
			t.Errorf("got %v, %v; want %s", got, err, test.best)
		}
	}
}

func winnersOf(board string, players ...string) ([]int, error) {
	var holes [][]string
	for _, cards := range players {
		holes = append(holes, strings.Fields(cards))
	}
	return Winners(strings.Fields(board), holes)
}

func checkWinners(t *testing.T, want []int, board string, players ...string) {
	t.Helper()
	if got, err := winnersOf(board, players...); !slices.Equal(got, want) || err != nil {
		t.Errorf("%q on %s gives %v, %v; want %v", players, board, got, err, want)
	}
}

func TestMatchups(t *testing.T) {
	for _, test := range []struct{ name, board, winner, loser string }{
		{"pair over high card", "2c 5d 9h Js Kc", "2d 3h", "Ad Qh"},
		{"two pairs over pair", "2c 5d 9h Js Kc", "2d 5h", "Ad Ah"},
		{"three over two pairs", "2c 5d 9h Js Kc", "2d 2h", "Kd Jh"},
		{"straight over three", "2c 5d 9h Js Kc", "Td Qh", "Kd Kh"},
		{"flush over straight", "2c 5c 9h Js Kc", "3c 7c", "Td Qh"},
		{"full house over flush", "2c 5c 2h Js Kc", "5d 5h", "Ac Qc"},
		{"four over full house", "2c 5c 2h Js Kc", "2d 2s", "Kd Kh"},
		{"straight flush over four", "2c 3c 4c Ks Kh", "5c 6c", "Kd Kc"},
		{"royal over straight flush", "Tc Jc Qc Kc 2h", "Ac 3d", "9c 4d"},
		{"the ace-low straight is lowest", "2c 3d 4h 5s Kc", "6d 9h", "Ad Qh"},
		{"only the run counts", "3h 4h 5h 6h Kd", "7h 2c", "2h Qh"},
		{"a flush's fifth card", "Qh Jh 9h 7h 2c", "6h 3d", "5h Ad"},
		{"kickers from the top", "2c 2d 9h 4s 3c", "Kd 7h", "Qd Jh"},
		{"the four before the kicker", "5c 5d 5h Ks Kc", "Kd Kh", "5s Ad"},
		{"the kicker beside four", "7c 7d 7h 7s 3c", "6d 3h", "5d 5h"},
		{"the higher pair in a full house", "2c 2d 3h 3s 3c", "Td Th", "9d 9h"},
		{"the three before the pair", "Kc 2d 2h 9s 9c", "9d 3h", "2c Kh"},
		{"the best two of three pairs", "4c 4d 7h 7s 2c", "8d 8h", "Ad Kh"},
		{"a kicker above the third pair", "Kc Kd Qh Qs 3c", "Ad 3h", "Jd 2h"},
		{"a kicker from the third pair", "Kc Kd Qh Qs 3c", "Jd Jh", "Td 2h"},
	} {
		t.Run(test.name, func(t *testing.T) {
			checkWinners(t, []int{1}, test.board, test.loser, test.winner)
		})
	}
}

func TestCardsOutsideTheBestFiveBreakNoTie(t *testing.T) {
	checkWinners(t, []int{0, 1}, "Tc Jd Qh Ks Ac", "2d 3h", "As 9h")
	checkWinners(t, []int{0, 1}, "Ah Kh Jh 9h 7h", "2h 3d", "5h 4d")
}

func TestSuitsBreakNoTie(t *testing.T) {
	checkWinners(t, []int{0, 1}, "2c 5d 9h Js Kc", "Ad 3h", "As 3c")
}

func TestTheBestOfThree(t *testing.T) {
	checkWinners(t, []int{1}, "2c 5d 9h Js 3c", "Qd Qh", "Ad Ah", "Kd Kh")
}

func TestBadCardsAreRejected(t *testing.T) {
	const board = "2c 5d 9h Js Kc"
	if _, err := BestFive(strings.Fields(board + " 2c Ad")); err == nil {
		t.Error("a card that comes twice gives no error")
	}
	for _, players := range [][]string{{}, {"Ad 3h", "Ad 4h"}, {"Ad Xx"}, {"Ad"}} {
		if _, err := winnersOf(board, players...); err == nil {
			t.Errorf("the players %q give no error", players)
		}
	}
}
