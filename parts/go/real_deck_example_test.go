// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import "testing"

func TestRealDeckThereIsNoFifthAce(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, Extremes{"AAAAK", "four of a kind", "AAAA2", "four of a kind"})(BestAndWorstRealDeck("AAAA?"))
}

func TestRealDeckFourUnknownCards(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, Extremes{"2AAAA", "four of a kind", "23456", "high card"})(BestAndWorstRealDeck("2????"))
}

func TestRealDeckImpossibleAndInvalidHandsAreRejected(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(BestAndWorstRealDeck("66666"))
	exampleFails(t)(BestAndWorstRealDeck("23?"))
}
