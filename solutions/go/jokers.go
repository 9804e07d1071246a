// Jokers: the second half of Camel Cards (Advent of Code 2023, day 7).
//
// Jokers help most when they all join the largest other group. That decides the type; the
// tie-break reads the hand as written, with J lowest.
//
// Cost: O(n log n) for n lines.

package kata

import (
	"cmp"
	"strings"
)

const jokerRanks = "J23456789TQKA"

// TotalWinningsWithJokers returns the winnings when J is a joker.
func TotalWinningsWithJokers(text string) (int64, error) {
	return winnings(text, byJokerStrength)
}

func byJokerStrength(hand1, hand2 string) int {
	if byType := cmp.Compare(priority(played(hand1)), priority(played(hand2))); byType != 0 {
		return byType
	}
	return asWritten(hand1, hand2, jokerRanks)
}

// played returns the hand with its jokers in the largest other group.
func played(hand string) string {
	others := strings.ReplaceAll(hand, "J", "")
	mostCommon := "J"
	for _, rank := range strings.Split(others, "") {
		if strings.Count(others, rank) > strings.Count(others, mostCommon) {
			mostCommon = rank
		}
	}
	return strings.ReplaceAll(hand, "J", mostCommon)
}
