// Follow-up: poker-style ties. The rules are in followup_poker_style.md.

package kata

// ComparePokerStyle returns 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie.
func ComparePokerStyle(hand1, hand2 string) (int, error) {
	panic("not written yet")
}

// BestAndWorstPokerStyle returns the best and the worst completion, each with its type.
func BestAndWorstPokerStyle(partial string) (Extremes, error) {
	panic("not written yet")
}
