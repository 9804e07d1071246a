// Complete hands: their types, their order, and sorting many.

package kata

import (
	"cmp"
	"slices"
	"strings"
	"testing"
)

// typesInOrder has the types, weakest first, each with its weakest and its strongest hand.
var typesInOrder = []struct{ name, weakest, strongest string }{
	{"high card", "23456", "AKQJT"},
	{"one pair", "22345", "AAKQJ"},
	{"two pair", "22334", "AAKKQ"},
	{"three of a kind", "22234", "AAAKQ"},
	{"full house", "22233", "AAAKK"},
	{"four of a kind", "22223", "AAAAK"},
	{"five of a kind", "22222", "AAAAA"},
}

var invalidHands = []string{"", "2345", "234567", "2345X", "12345", "2345?"}

type comparison func(hand1, hand2 string) (int, error)

// checkRising compares each hand with each, itself included.
func checkRising(t *testing.T, compare comparison, hands ...string) {
	t.Helper()
	for i, hand1 := range hands {
		for j, hand2 := range hands {
			if got, err := compare(hand1, hand2); got != cmp.Compare(i, j) || err != nil {
				t.Errorf("%s against %s = %d, %v; want %d", hand1, hand2, got, err, cmp.Compare(i, j))
			}
		}
	}
}

func TestHandType(t *testing.T) {
	check := func(hand, want string) {
		if got, err := HandType(hand); got != want || err != nil {
			t.Errorf("HandType(%q) = %q, %v; want %q", hand, got, err, want)
		}
	}
	for _, each := range typesInOrder {
		check(each.weakest, each.name)
		check(each.strongest, each.name)
	}
	check("K7K7K", "full house") // a group need not stand together
}

func TestHandTypeRejectsInvalidHands(t *testing.T) {
	for _, hand := range invalidHands {
		if _, err := HandType(hand); err == nil {
			t.Errorf("HandType(%q) gives no error", hand)
		}
	}
}

func TestCompare(t *testing.T) {
	checkSharedRules(t, Compare)
	t.Run("the first difference decides", func(t *testing.T) {
		checkRising(t, Compare, "23456", "23457", "2345A", "23465", "2AKQJ", "32456")
		checkRising(t, Compare, "2AAAA", "33332")
	})
}

func TestComparePokerStyle(t *testing.T) {
	checkSharedRules(t, ComparePokerStyle)
	t.Run("larger groups count first", func(t *testing.T) {
		checkRising(t, ComparePokerStyle, "A2222", "33332", "2AAAA")
	})
	t.Run("higher groups of one size count first", func(t *testing.T) {
		checkRising(t, ComparePokerStyle, "QQJJ4", "33KK4", "33KK5")
	})
	t.Run("the same cards tie", func(t *testing.T) {
		if got, err := ComparePokerStyle("KK723", "32K7K"); got != 0 || err != nil {
			t.Errorf("got %d, %v; want 0", got, err)
		}
	})
}

// checkSharedRules checks what holds for both orders.
func checkSharedRules(t *testing.T, compare comparison) {
	t.Run("the weakest of a type beats the strongest of the one below", func(t *testing.T) {
		var hands []string
		for _, each := range typesInOrder {
			hands = append(hands, each.weakest, each.strongest)
		}
		checkRising(t, compare, hands...)
	})
	t.Run("each rank beats those below", func(t *testing.T) {
		var hands []string
		for _, rank := range "23456789TJQKA" {
			hands = append(hands, strings.Repeat(string(rank), 5))
		}
		checkRising(t, compare, hands...)
	})
	t.Run("invalid hands are rejected", func(t *testing.T) {
		for _, bad := range invalidHands {
			for _, pair := range [][2]string{{bad, "23456"}, {"23456", bad}, {bad, bad}} {
				if _, err := compare(pair[0], pair[1]); err == nil {
					t.Errorf("%q against %q gives no error", pair[0], pair[1])
				}
			}
		}
	})
}

func TestRankHands(t *testing.T) {
	for _, test := range []struct{ name, hands, want string }{
		{"the weakest comes first", "33332 2AAAA 22345 A2345 T2345", "T2345 A2345 22345 2AAAA 33332"},
		{"duplicates stay", "22345 23456 22345", "23456 22345 22345"},
		{"no hands", "", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			hands := strings.Fields(test.hands)
			if got, err := RankHands(hands); !slices.Equal(got, strings.Fields(test.want)) || err != nil {
				t.Errorf("got %v, %v; want %s", got, err, test.want)
			}
			if !slices.Equal(hands, strings.Fields(test.hands)) {
				t.Errorf("the argument became %v", hands)
			}
		})
	}
}

func TestRankHandsValidatesEvenASingleHand(t *testing.T) {
	if _, err := RankHands([]string{"2345X"}); err == nil {
		t.Error("got no error")
	}
}
