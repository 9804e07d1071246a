// Opponent: is the result against a complete hand already certain?
//
// Every completion lies between the worst and the best. If those two get the same result, so do
// all the others.
//
// Cost: O(1), Part 2 and two comparisons.

package kata

import "errors"

var results = map[int]string{1: "win", 0: "tie", -1: "lose"}

// Outcome returns the result that every completion gets, or "undecided" if they differ.
func Outcome(partial, opponent string) (string, error) {
	ends, err := BestAndWorst(partial)
	if err := errors.Join(err, validate(opponent, ranks)); err != nil {
		return "", err
	}
	atBest := order(strength).compare(ends.Best, opponent)
	if atBest != order(strength).compare(ends.Worst, opponent) {
		return "undecided", nil
	}
	return results[atBest], nil
}
