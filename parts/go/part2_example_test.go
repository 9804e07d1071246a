// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import "testing"

func TestPart2OneUnknownCard(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, Extremes{"23455", "one pair", "23456", "high card"})(BestAndWorst("2345?"))
}

func TestPart2TwoUnknownCards(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, Extremes{"KK7KK", "four of a kind", "KK723", "one pair"})(BestAndWorst("KK7??"))
}

func TestPart2ARankMayAppearFiveTimes(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, Extremes{"88888", "five of a kind", "88882", "four of a kind"})(BestAndWorst("8888?"))
}

func TestPart2ACompleteHandIsBoth(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, Extremes{"J4J74", "two pair", "J4J74", "two pair"})(BestAndWorst("J4J74"))
}

func TestPart2AnInvalidPartialHandIsRejected(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(BestAndWorst("23X??"))
}
