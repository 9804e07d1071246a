// What the provided examples share. Leave it as it is.

package kata

import (
	"fmt"
	"runtime/debug"
	"testing"
)

// exampleGives checks the result of a call: exampleGives(t, 1)(Compare(hand1, hand2)).
func exampleGives(t *testing.T, want any) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if err != nil {
			t.Errorf("got the error %q, want %v", err, want)
		} else if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

// exampleFails checks that a call returns an error.
func exampleFails(t *testing.T) func(any, error) {
	return func(got any, err error) {
		t.Helper()
		if err == nil {
			t.Errorf("got %v, want an error", got)
		}
	}
}

// exampleRecover lets a panic fail only its own test.
func exampleRecover(t *testing.T) {
	if cause := recover(); cause == "not written yet" {
		t.Error(cause)
	} else if cause != nil {
		t.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
