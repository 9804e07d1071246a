// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import "testing"

func TestRankingWeakestFirst(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, []string{"K4T82", "J4J74", "66666"})(RankHands([]string{"66666", "K4T82", "J4J74"}))
}

func TestRankingDuplicatesStay(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, []string{"K4T82", "9Q395", "9Q395"})(RankHands([]string{"9Q395", "K4T82", "9Q395"}))
}

func TestRankingNoHands(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, []string{})(RankHands([]string{}))
}

func TestRankingASingleInvalidHandIsRejected(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(RankHands([]string{"2345"}))
}
