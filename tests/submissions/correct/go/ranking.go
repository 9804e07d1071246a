// Ranking: sort many hands by Part 1's order.
//
// Cost: O(n log n) for n hands.

package kata

import "slices"

// RankHands returns a new slice of the hands, weakest first.
func RankHands(hands []string) ([]string, error) {
	for _, hand := range hands {
		if err := validate(hand, ranks); err != nil {
			return nil, err
		}
	}
	ranked := slices.Clone(hands)
	slices.SortFunc(ranked, order(strength).compare)
	return ranked, nil
}
