// Opponent: is the result against a complete hand already certain?
//
// Every completion lies between the worst and the best. If those two get the same result, so do
// all the others.
//
// Cost: O(1), Part 2 and two comparisons.

package kata

// Outcome returns the result that every completion gets, or "undecided" if they differ.
func Outcome(partial, opponent string) (string, error) {
	extremes, err := BestAndWorst(partial)
	if err != nil {
		return "", err
	}
	if err := validate(opponent, ranks); err != nil {
		return "", err
	}
	atBest, atWorst := byStrength(extremes.Best, opponent), byStrength(extremes.Worst, opponent)
	switch {
	case atBest != atWorst:
		return "undecided", nil
	case atBest > 0:
		return "win", nil
	case atBest < 0:
		return "lose", nil
	default:
		return "tie", nil
	}
}
