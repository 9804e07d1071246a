// Follow-up: many hands. The rules are in followup_ranking.md.

package kata

// RankHands returns a new list, weakest hand first.
func RankHands(hands []string) ([]string, error) {
	panic("not written yet")
}
