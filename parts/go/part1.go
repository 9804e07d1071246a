// Part 1: hand types and their order. The rules are in part1.md.

package kata

// HandType returns the type, such as "two pair".
func HandType(hand string) (string, error) {
	panic("not written yet")
}

// Compare returns 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie.
func Compare(hand1, hand2 string) (int, error) {
	panic("not written yet")
}
