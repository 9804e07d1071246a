// Package suite runs a candidate's tests. As with `go test`, each package's tests are a program.
//
// The grader starts one of these as the supervisor, which loads none of the candidate's code. For
// each run, that starts the programs anew, and passes their calls on.
package suite

import (
	"os"
	"strconv"
	"testing"

	"handkata/driver/switches"
)

const (
	mark          = "\x16" // before each line of the testing package, and of a switch
	gamesVariable = "HANDKATA_GAMES"
)

// The tests of this program.
var (
	Tests       []testing.InternalTest
	FuzzTargets []testing.InternalFuzzTarget
	Examples    []testing.InternalExample
)

var testMain = func(m *testing.M) { os.Exit(m.Run()) }

func init() {
	if len(os.Args) == 2 && os.Args[1] == "handkata-supervise" {
		supervise()
		os.Exit(0)
	}
	switches.HideInput()
}

// Test adds a test function.
func Test(name string, code func(*testing.T)) {
	Tests = append(Tests, testing.InternalTest{Name: name, F: code})
}

// Fuzz adds a fuzz test, which runs on its seed corpus.
func Fuzz(name string, code func(*testing.F)) {
	FuzzTargets = append(FuzzTargets, testing.InternalFuzzTarget{Name: name, Fn: code})
}

// Example adds an example with the output that it must have.
func Example(name string, code func(), output string, unordered bool) {
	Examples = append(Examples, testing.InternalExample{Name: name, F: code, Output: output, Unordered: unordered})
}

// Main makes the package's TestMain known.
func Main(code func(*testing.M)) {
	testMain = code
}

// Run runs the tests. In a program that a test starts itself, no call is forwarded.
func Run(m *testing.M) {
	if gamesBefore, err := strconv.Atoi(os.Getenv(gamesVariable)); err == nil {
		os.Unsetenv(gamesVariable)
		switches.Forward(mark, gamesBefore)
	}
	testMain(m)
}
