// Winnings, with and without jokers.

package kata

import "testing"

const fiveBids = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"

func checkTotal(t *testing.T, total func(string) (int64, error), text string, want int64) {
	t.Helper()
	if got, err := total(text); got != want || err != nil {
		t.Errorf("%q gives %d, %v; want %d", text, got, err, want)
	}
}

func TestTotalWinnings(t *testing.T) {
	for _, test := range []struct {
		name, text string
		want       int64
	}{
		{"the example", fiveBids, 6440},
		{"cards are read as written", "33332 10\n2AAAA 1", 1 + 2*10},
		{"identical hands keep their order", "23456 10\n23456 1\n23456 1", 10 + 2*1 + 3*1},
		{"gaps, blank lines and line ends", "\n23456\t1\r\n \t\n23457   10", 1 + 2*10},
		{"no lines", "", 0},
	} {
		t.Run(test.name, func(t *testing.T) { checkTotal(t, TotalWinnings, test.text, test.want) })
	}
}

func TestInvalidLinesAreRejected(t *testing.T) {
	for _, line := range []string{"2345X 1", "2345 1", "23456", "23456 1x", "23456 1 2"} {
		if _, err := TotalWinnings(line); err == nil {
			t.Errorf("%q gives no error", line)
		}
	}
}

func TestTotalWinningsWithJokers(t *testing.T) {
	checkTotal(t, TotalWinningsWithJokers, fiveBids, 5905)
	checkTotal(t, TotalWinningsWithJokers, "23456 10\n23456 1\n23456 1", 10+2*1+3*1)
}

func TestTheOrderWithJokers(t *testing.T) {
	for name, rising := range map[string][]string{
		"jokers join the largest other group":        {"AAKKQ", "JJ234", "AAAKQ", "2233J", "AAAKK", "222AJ"},
		"five jokers are the weakest five of a kind": {"AAAAK", "JJJJJ", "22222"},
		"in a tie a joker is below a two":            {"JAAAA", "22222", "AJAAJ", "AAJAJ"},
	} {
		t.Run(name, func(t *testing.T) {
			for i, stronger := range rising[1:] {
				checkTotal(t, TotalWinningsWithJokers, stronger+" 10\n"+rising[i]+" 1", 1+2*10)
			}
		})
	}
}
