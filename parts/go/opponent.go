// Follow-up: against an opponent. The rules are in followup_opponent.md.

package kata

// Outcome returns "win", "lose", "tie" or "undecided".
func Outcome(partial, opponent string) (string, error) {
	panic("not written yet")
}
