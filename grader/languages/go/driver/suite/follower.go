package suite

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"handkata/driver/wire"
)

const maxReport = 1 << 16

var (
	event   = regexp.MustCompile(mark + ` *(call|=== [A-Z]+|--- [A-Z]+:)[ \t]*(\S*)`)
	logged  = regexp.MustCompile(`^ +(\S+\.go:\d+): ?(.*)`)
	testify = regexp.MustCompile(`^Error Trace: .*? Error: | Test: \S+`)
)

// test is a test function or a subtest that has begun.
type test struct {
	unit            unit
	name            string // with those of its parents
	error           string
	message, places string // of what it logged last
	hasFailedChild  bool
}

// follower reads what one process prints, and tells the grader which tests begin and end.
type follower struct {
	units   []unit
	waiting []unit  // those that have not ended
	open    []*test // the one that runs is last
	failed  []*test // not yet told, since Go prints a panic after the failures that it causes
	speaker *test   // whose output comes now
	crash   string  // Go's report
}

// read takes one line. If that is a call, it returns it.
func (f *follower) read(line string) (call string) {
	found := event.FindStringSubmatchIndex(line)
	if found == nil {
		f.note(line)
		return ""
	}
	kind, name := line[found[2]:found[3]], line[found[4]:found[5]]
	f.crash = ""
	if kind != "--- FAIL:" && name != "" {
		f.tellFailures()
	}
	if kind == "call" {
		return line[found[2]:]
	}
	if kind == "=== RUN" {
		f.add(name)
	}
	if at := slices.IndexFunc(f.open, func(t *test) bool { return t.name == name }); at >= 0 {
		f.speaker = f.open[at]
		f.follow(kind, f.speaker)
	}
	return ""
}

func (f *follower) add(name string) {
	function, _, _ := strings.Cut(name, "/")
	for _, each := range f.units {
		if each.name == function {
			f.open = append(f.open, &test{unit: each, name: name, error: "an error"})
		}
	}
}

func (f *follower) follow(kind string, t *test) {
	switch kind {
	case "=== RUN", "=== CONT":
		f.begin(t)
	case "=== PAUSE":
		if parents := f.parentsOf(t); len(parents) > 0 {
			f.begin(parents[len(parents)-1])
		}
	case "--- PASS:":
		f.end(t, "passed")
	case "--- SKIP:":
		f.end(t, "skipped")
	case "--- FAIL:":
		for _, parent := range f.parentsOf(t) {
			parent.hasFailedChild = true
		}
		f.close(t)
		f.failed = append(f.failed, t)
	}
}

// parentsOf lists the tests around a subtest, the outermost first.
func (f *follower) parentsOf(t *test) (parents []*test) {
	for _, each := range f.open {
		if strings.HasPrefix(t.name, each.name+"/") {
			parents = append(parents, each)
		}
	}
	slices.SortFunc(parents, func(a, b *test) int { return len(a.name) - len(b.name) })
	return parents
}

// note keeps what may explain a failure: Go's report of a crash, or what a test logs.
func (f *follower) note(line string) {
	t := f.speaker
	if f.crash != "" || strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
		if len(f.crash) < maxReport {
			f.crash += line + "\n"
		}
	} else if found := logged.FindStringSubmatch(line); t != nil && found != nil {
		t.places, t.message = "\t"+found[1], found[2]
		fmt.Println("noted")
	} else if t != nil && len(t.message) < wire.MaxText {
		isExample := strings.HasPrefix(t.name, "Example") && line != "FAIL"
		if isExample || strings.HasPrefix(line, "        ") {
			t.message += " " + line
		}
	}
}

// finish is for the end of the process. It returns false if a test ended that, and not by a panic.
func (f *follower) finish() bool {
	cause, isPanic := f.panicked()
	if isPanic && len(f.failed) == 0 && len(f.open) > 0 { // in a goroutine of the test
		f.follow("--- FAIL:", f.open[len(f.open)-1])
	}
	if !isPanic || len(f.failed) == 0 {
		f.tellFailures()
		return len(f.open) == 0
	}
	culprit := f.failed[0]
	culprit.error, culprit.message, culprit.places = "a panic", cause, wire.Places(f.crash)
	culprit.hasFailedChild = false
	f.tellFailures()
	for _, t := range slices.Clone(f.open) {
		if t.unit == culprit.unit && t.hasFailedChild {
			f.end(t, "passed")
		} else if t.unit == culprit.unit {
			t.message = "by a panic in " + culprit.name
			f.end(t, "skipped")
		}
	}
	return true
}

func (f *follower) panicked() (cause string, isPanic bool) {
	first, _, _ := strings.Cut(f.crash, "\n")
	first, _, _ = strings.Cut(first, " [recovered")
	return strings.CutPrefix(first, "panic: ")
}

// giveUp is for a process that ran no test: its package did not load, or its TestMain ended it.
func (f *follower) giveUp(how string) {
	if cause, isPanic := f.panicked(); isPanic {
		how = "a panic: " + cause
	}
	for _, each := range slices.Clone(f.waiting) {
		t := &test{unit: each, name: each.name, error: "its package ends before it", message: how}
		f.begin(t)
		f.end(t, "broken")
	}
}

// tellFailures ends the failed tests. Go also fails their parents, but that is not their doing.
func (f *follower) tellFailures() {
	for _, t := range f.failed {
		if t.hasFailedChild {
			f.end(t, "passed")
		} else {
			f.end(t, "failed")
		}
	}
	f.failed = nil
}

func (f *follower) begin(t *test) {
	f.close(t)
	f.open = append(f.open, t)
	fmt.Printf("begin\t%s\t%s\t%s\n", t.unit.file, wire.Text(t.unit.id), wire.Text(t.name))
}

func (f *follower) end(t *test, outcome string) {
	f.close(t)
	if t.name == t.unit.name {
		f.waiting = slices.DeleteFunc(f.waiting, func(u unit) bool { return u == t.unit })
	}
	message := testify.ReplaceAllString(strings.Join(strings.Fields(t.message), " "), "")
	fmt.Printf("end\t%s\t%s\t%s\t%s\t%s%s\n",
		wire.Text(t.unit.id), wire.Text(t.name), outcome, t.error, wire.Message(message), t.places)
}

func (f *follower) close(t *test) {
	f.open = slices.DeleteFunc(f.open, func(each *test) bool { return each == t })
}
