// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import "testing"

func TestOpponentCertainResults(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, "win")(Outcome("QQQ??", "K4T82"))
	exampleGives(t, "lose")(Outcome("2345?", "66666"))
	exampleGives(t, "tie")(Outcome("J4J74", "J4J74"))
}

func TestOpponentAHandThatCanTieOrWinIsUndecided(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, "undecided")(Outcome("2345?", "23456"))
}

func TestOpponentTheOpponentHasNoUnknownCards(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(Outcome("2345?", "2345?"))
}
