// Partial hands: their best and worst completions, and what is certain against an opponent.

package kata

import "testing"

var invalidPartials = []string{"", "234?", "2345??", "23X??"}

type completionCase struct {
	partial string
	want    Extremes
}

// checkCompletions checks the cases, and that invalid hands are rejected.
func checkCompletions(t *testing.T, find func(string) (Extremes, error), cases []completionCase) {
	t.Helper()
	for _, test := range cases {
		if got, err := find(test.partial); got != test.want || err != nil {
			t.Errorf("%s gives %v, %v; want %v", test.partial, got, err, test.want)
		}
	}
	for _, partial := range invalidPartials {
		if _, err := find(partial); err == nil {
			t.Errorf("%q gives no error", partial)
		}
	}
}

func TestBestAndWorst(t *testing.T) {
	checkCompletions(t, BestAndWorst, []completionCase{
		{"J4J74", Extremes{"J4J74", "two pair", "J4J74", "two pair"}},
		{"?????", Extremes{"AAAAA", "five of a kind", "23456", "high card"}},
		// The tie-break chooses among completions of one type.
		{"2345?", Extremes{"23455", "one pair", "23456", "high card"}},
		{"TA???", Extremes{"TAAAA", "four of a kind", "TA234", "high card"}},
		// The largest group matters more than the highest rank.
		{"77K??", Extremes{"77K77", "four of a kind", "77K23", "one pair"}},
	})
}

func TestBestAndWorstPokerStyle(t *testing.T) {
	checkCompletions(t, BestAndWorstPokerStyle, []completionCase{
		// Known cards stay in place.
		{"2345?", Extremes{"23455", "one pair", "23456", "high card"}},
	})
}

func TestBestAndWorstRealDeck(t *testing.T) {
	checkCompletions(t, BestAndWorstRealDeck, []completionCase{
		// There is no fifth ace.
		{"AAAA?", Extremes{"AAAAK", "four of a kind", "AAAA2", "four of a kind"}},
		// Four aces beat four of the known rank.
		{"2????", Extremes{"2AAAA", "four of a kind", "23456", "high card"}},
		// The fifth card goes first if it is higher.
		{"77???", Extremes{"77A77", "four of a kind", "77234", "one pair"}},
	})
	if _, err := BestAndWorstRealDeck("77777"); err == nil {
		t.Error("five of a rank give no error")
	}
}

func TestOutcome(t *testing.T) {
	for _, test := range []struct{ partial, opponent, want string }{
		{"3456?", "2AKQJ", "win"},
		{"2345?", "33456", "lose"},
		{"23456", "23456", "tie"},
		{"2345?", "23456", "undecided"}, // it can tie or win
		{"2345?", "23455", "undecided"}, // it can tie or lose
		{"23???", "AKQJT", "undecided"}, // the unknown cards may all differ
	} {
		if got, err := Outcome(test.partial, test.opponent); got != test.want || err != nil {
			t.Errorf("%s against %s = %q, %v; want %q", test.partial, test.opponent, got, err, test.want)
		}
	}
}

func TestTheOpponentMustBeComplete(t *testing.T) {
	for _, opponent := range invalidHands {
		if _, err := Outcome("2345?", opponent); err == nil {
			t.Errorf("%q gives no error", opponent)
		}
	}
}
