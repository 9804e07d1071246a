package switches

import (
	"fmt"
	"os"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"handkata/driver/wire"
)

var (
	measuring = len(os.Args) == 2 && os.Args[1] == "handkata-measure"
	functions = map[string]reflect.Value{}
	steps     atomic.Int64
	ran       sync.Map // of the fields for a file and a function in it
)

func init() {
	if measuring {
		output.WriteString("started\n")
		HideInput()
		os.Stdout, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	}
}

// Offer makes a switch known under the name that requests have for it.
func Offer(name string, code any) {
	functions[name] = reflect.ValueOf(code)
}

// Step counts the start of any other block that is measured.
func Step() {
	steps.Add(1)
}

// Enter counts the start of a function, or of a loop's body in one, and notes its name.
func Enter(fields string) {
	Step()
	if _, isKnown := ran.Load(fields); !isKnown {
		ran.Store(fields, true)
	}
}

// Measure answers probes until there are no more.
func Measure() {
	output.WriteString("ready\n")
	for {
		request, err := input.ReadString('\n')
		if err != nil {
			return
		}
		fields := wire.Read(request)
		takeRan() // what ran while the packages loaded is no part of a call
		forwarding.Store(fields[1] == "ask")
		start := time.Now()
		outcome, result := probe(functions[fields[2].(string)], fields[3:])
		seconds := time.Since(start).Seconds()
		fmt.Fprintf(output, "measured\t%d\t%f\t%s\t%s\t[%s\t]\n",
			steps.Swap(0), seconds, outcome, wire.Text(result), takeRan())
	}
}

func probe(code reflect.Value, values []any) (outcome, result string) {
	if code.Kind() != reflect.Func {
		return "error", ""
	}
	arguments := make([]reflect.Value, code.Type().NumIn())
	for at := range arguments {
		arguments[at] = reflect.New(code.Type().In(at)).Elem()
	}
	if !fillAll(arguments, values) {
		return "error", ""
	}
	results := call{code, arguments}.tryOwn()
	if results == nil || errorIn(results) != nil {
		return "error", ""
	}
	for _, each := range results {
		result += fmt.Sprintln(reflect.Indirect(each))
	}
	return "ok", result
}

// takeRan gives the functions that have run, and forgets them.
func takeRan() (fields string) {
	ran.Range(func(function, _ any) bool {
		fields += "\t" + function.(string)
		ran.Delete(function)
		return true
	})
	return fields
}
