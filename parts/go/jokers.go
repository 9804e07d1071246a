// Camel Cards: jokers. The rules are in followup_jokers.md.

package kata

// TotalWinningsWithJokers returns the total winnings of the hands and bids in the text.
func TotalWinningsWithJokers(text string) (int64, error) {
	panic("not written yet")
}
