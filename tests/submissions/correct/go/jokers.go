// Jokers: the second half of Camel Cards (Advent of Code 2023, day 7).
//
// Jokers help most when they all stand for one rank of the hand. The best such choice decides
// the type; the tie-break reads the hand as written, with J lowest.
//
// Cost: O(n log n) for n lines.

package kata

import "strings"

var jokerRanks = "J" + strings.ReplaceAll(ranks, "J", "")

func jokerStrength(hand string) []int {
	best := 0
	for _, rank := range hand {
		best = max(best, priority(strings.ReplaceAll(hand, "J", string(rank))))
	}
	return append([]int{best}, values(hand, jokerRanks)...)
}

// TotalWinningsWithJokers returns the winnings when J is a joker.
func TotalWinningsWithJokers(text string) (int64, error) {
	return winnings(text, jokerStrength)
}
