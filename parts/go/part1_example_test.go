// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import "testing"

func TestPart1TheSevenTypes(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, "high card")(HandType("K4T82"))
	exampleGives(t, "one pair")(HandType("9Q395"))
	exampleGives(t, "two pair")(HandType("J4J74"))
	exampleGives(t, "three of a kind")(HandType("8A868"))
	exampleGives(t, "full house")(HandType("5Q55Q"))
	exampleGives(t, "four of a kind")(HandType("TT3TT"))
	exampleGives(t, "five of a kind")(HandType("66666"))
}

func TestPart1ARunIsHighCard(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, "high card")(HandType("23456"))
}

func TestPart1TheStrongerTypeWins(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 1)(Compare("8A868", "K4T82"))
}

func TestPart1TheFirstDifferenceDecides(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, -1)(Compare("2AAAA", "33332"))
	exampleGives(t, 1)(Compare("5A234", "5K234"))
}

func TestPart1IdenticalHandsTie(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 0)(Compare("9Q395", "9Q395"))
}

func TestPart1AnInvalidHandIsRejected(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(HandType("2345"))
	exampleFails(t)(Compare("23456", "2345?"))
}
