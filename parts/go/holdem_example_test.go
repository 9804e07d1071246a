// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import (
	"strings"
	"testing"
)

// exampleHand adds the cards to a new game, and shows its hand.
func exampleHand(text string) (Hand, error) {
	kinds := []Kind{Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace}
	suits := []Suit{Clubs, Diamonds, Hearts, Spades}
	var cards []Card
	for _, card := range strings.Fields(text) {
		kind := kinds[strings.IndexByte("23456789TJQKA", card[0])]
		suit := suits[strings.IndexByte("cdhs", card[1])]
		cards = append(cards, Card{Kind: kind, Suit: suit})
	}
	game := NewGame()
	if err := game.Add(cards); err != nil {
		return HighCard, err
	}
	return game.ShowHand()
}

func TestHoldemTheTenCategories(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, HighCard)(exampleHand("Tc 4h 7d Kc 2s Ah 8c"))
	exampleGives(t, Pair)(exampleHand("Tc Th 7d Kc 2s Ah 8c"))
	exampleGives(t, TwoPairs)(exampleHand("Tc Th 7d 7c 2s Ah 8c"))
	exampleGives(t, ThreeOfAKind)(exampleHand("Tc Th Td Kc 2s Ah 8c"))
	exampleGives(t, Straight)(exampleHand("Tc 9h 7d 6c 2s Ah 8c"))
	exampleGives(t, Flush)(exampleHand("Tc 4c 7d Kc 2c Ah 8c"))
	exampleGives(t, FullHouse)(exampleHand("9d 9s 4c 4h 9h Kd 2s"))
	exampleGives(t, FourOfAKind)(exampleHand("9d 9s 9c 4h 9h Kd 2s"))
	exampleGives(t, StraightFlush)(exampleHand("Tc 9c 7c 6c 2s Ah 8c"))
	exampleGives(t, RoyalFlush)(exampleHand("Ts Js Qs Ks As 4h 8c"))
}

func TestHoldemAnAceCanBeLowButDoesNotWrapAround(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, Straight)(exampleHand("As 2d 3c 4h 5s 9d Jc"))
	exampleGives(t, HighCard)(exampleHand("Ks Ad 2c 3h 4s 9d 7c"))
}

func TestHoldemAGameNeedsSevenDifferentCards(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(exampleHand("Tc 4h 7d Kc 2s Ah"))
	exampleFails(t)(exampleHand("Tc 4h 7d Kc 2s Ah 8c 9c"))
	exampleFails(t)(exampleHand("Tc Tc 7d Kc 2s Ah 8c"))
}
