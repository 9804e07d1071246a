// Provided examples. Leave them as they are; your own tests go in a file of your own.

package kata

import "testing"

func TestWinningsTheFiveLines(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 6440)(TotalWinnings("32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"))
}

func TestWinningsTheEarlierIdenticalHandGetsTheLowerNumber(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 102)(TotalWinnings("K4T82 100\nK4T82 1\n"))
}

func TestWinningsTabsBlankLinesAndLineEnds(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 21)(TotalWinnings("66666\t10\r\n\r\n  \r\nK4T82   1"))
}

func TestWinningsNoLines(t *testing.T) {
	defer exampleRecover(t)
	exampleGives(t, 0)(TotalWinnings(""))
}

func TestWinningsAnInvalidLineIsRejected(t *testing.T) {
	defer exampleRecover(t)
	exampleFails(t)(TotalWinnings("K4T8 1"))
	exampleFails(t)(TotalWinnings("K4T82"))
	exampleFails(t)(TotalWinnings("K4T82 1x"))
	exampleFails(t)(TotalWinnings("K4T82 1 2"))
}
