// Texas Hold'em: the showdown. The rules are in holdem_showdown.md.

package kata

// BestFive returns the strongest five of the seven.
func BestFive(cards []string) ([]string, error) {
	panic("not written yet")
}

// Winners returns the indexes of the winning players, lowest first.
func Winners(board []string, players [][]string) ([]int, error) {
	panic("not written yet")
}
