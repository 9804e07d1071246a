// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import "testing"

func TestPokerStyleTheStrongerTypeStillWins(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, -1)(ComparePokerStyle("K4T82", "8A868"))
}

func TestPokerStyleTheLargerGroupCountsFirst(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 1)(ComparePokerStyle("2AAAA", "33332"))
}

func TestPokerStyleTheHigherOfTwoPairsCountsFirst(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 1)(ComparePokerStyle("33KK4", "QQJJ4"))
}

func TestPokerStyleTheSameCardsTie(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 0)(ComparePokerStyle("KK723", "32K7K"))
}

func TestPokerStyleKnownCardsStayInPlace(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, Extremes{"23455", "one pair", "23456", "high card"})(BestAndWorstPokerStyle("2345?"))
}

func TestPokerStyleInvalidInputIsRejected(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(ComparePokerStyle("2345", "23456"))
	exampleFails(t)(BestAndWorstPokerStyle("23X??"))
}
