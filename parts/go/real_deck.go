// Follow-up: a real deck. The rules are in followup_real_deck.md.

package kata

// BestAndWorstRealDeck returns the best and the worst completion, each with its type.
func BestAndWorstRealDeck(partial string) (Extremes, error) {
	panic("not written yet")
}
