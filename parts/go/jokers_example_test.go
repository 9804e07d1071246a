// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import "testing"

func TestJokersJokersMakeTheStrongestType(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 21)(TotalWinningsWithJokers("KTJJT 10\nQQQKK 1\n"))
}

func TestJokersAJokerIsTheLowestCard(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 21)(TotalWinningsWithJokers("28888 10\nJ8882 1\n"))
}

func TestJokersFiveJokersAreTheBestType(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 21)(TotalWinningsWithJokers("JJJJJ 10\nTT3TT 1\n"))
}

func TestJokersAnInvalidLineIsRejected(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(TotalWinningsWithJokers("J4T8X 1"))
}
