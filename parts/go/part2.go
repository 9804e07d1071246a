// Part 2: unknown cards. The rules are in part2.md.

package kata

// BestAndWorst returns the best and the worst completion, each with its type.
func BestAndWorst(partial string) (Extremes, error) {
	panic("not written yet")
}
