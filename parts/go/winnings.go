// Camel Cards: winnings. The rules are in followup_winnings.md.

package kata

// TotalWinnings returns the total winnings of the hands and bids in the text.
func TotalWinnings(text string) (int64, error) {
	panic("not written yet")
}
