// Package switches stands under the names of the kata's functions. A switch forwards its call to
// the grader, or runs the candidate's own code. grader/suites/DRIVERS.md describes the lines.
package switches

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"sync"
	"sync/atomic"

	_ "handkata/driver/limits"
	"handkata/driver/wire"
)

var (
	errorType  = reflect.TypeOf(new(error)).Elem()
	errInvalid = errors.New("invalid input")

	input, output = bufio.NewReader(os.Stdin), os.Stdout
	asking        sync.Mutex
	forwarding    atomic.Bool // not while the packages load
	callMark      string
)

// HideInput keeps the candidate's code from reading the grader's replies.
func HideInput() {
	os.Stdin, _ = os.Open(os.DevNull)
}

// Forward lets the switches forward from now on. The mark tells their lines from other output.
func Forward(mark string, gamesBefore int) {
	callMark, lastNumber = mark, gamesBefore
	forwarding.Store(true)
}

// Function gives the switch for one of the candidate's functions.
func Function[F any](name string, own F) F {
	return around(own, func(c call) []reflect.Value {
		fields, ok := fieldsOf(c.arguments)
		if !ok {
			return c.runOwn()
		}
		return c.follow(ask(name + fields))
	})
}

// around gives a function like `own`, whose calls go to `forward` whenever they are forwarded.
func around[F any](own F, forward func(call) []reflect.Value) F {
	code := reflect.ValueOf(own)
	if code.Kind() != reflect.Func {
		return own
	}
	return reflect.MakeFunc(code.Type(), func(arguments []reflect.Value) []reflect.Value {
		c := call{code, arguments}
		if !forwarding.Load() || (!measuring && isInsideOwn()) {
			return c.run()
		}
		return forward(c)
	}).Interface().(F)
}

// ask sends a call to the grader, and gives the values in the reply.
func ask(fields string) []any {
	asking.Lock()
	defer asking.Unlock()
	output.WriteString(callMark + "call\t" + fields + "\n")
	reply, err := input.ReadString('\n')
	if err != nil {
		os.Exit(1) // the grader has gone
	}
	return wire.Read(reply)
}

// follow does what the grader's reply says, and gives the results of the call.
func (c call) follow(reply []any) []reflect.Value {
	switch reply[0] {
	case "ok":
		return c.returning(reply[1])
	case "changed":
		c.change(reply[1])
		return c.returning(reply[2])
	case "same":
		c.change(reply[1])
		results := c.returning(reply[1])
		if len(results) > 0 && results[0].Type() == c.arguments[0].Type() {
			results[0] = c.arguments[0]
		}
		return results
	case "invalid":
		return c.rejecting(nil)
	case "own":
		return c.runOwn()
	case "stop":
		go func() { panic("the grader stopped this test") }() // where no test can recover
		select {}
	}
	panic("the solution behind this function has crashed")
}

// returning gives the results for a value, in the types that the candidate declared.
func (c call) returning(value any) []reflect.Value {
	if items, isList := value.([]any); isList && len(items) == 0 {
		if own := c.tryOwn(); len(own) > 0 && errorIn(own) == nil && isEmptyList(own[0]) {
			return own // nil or not: that is up to the candidate
		}
	}
	results := c.zeros()
	wanted := results
	if hasError(results) {
		wanted = results[:len(results)-1]
	}
	if len(wanted) == 0 {
		return results
	}
	if value == nothing {
		setNumber(wanted[0], math.MinInt32) // a zero may be the right answer
		return results
	}
	if (len(wanted) == 1 && fill(wanted[0], value)) || fillAll(wanted, value) {
		return results
	}
	panic(fmt.Sprintf("the answer %v does not fit the results of %v", value, c.own.Type()))
}

// change puts other items into the first argument.
func (c call) change(items any) {
	changed := reflect.New(c.arguments[0].Type()).Elem()
	if fill(changed, items) {
		reflect.Copy(c.arguments[0], changed)
	}
}

// rejecting gives the results for invalid input. A test may check the error, so it is the
// candidate's own if their code has one, now or `earlier`.
func (c call) rejecting(earlier error) []reflect.Value {
	if own := c.tryOwn(); errorIn(own) != nil {
		return own
	}
	results := c.zeros()
	if hasError(results) {
		last := results[len(results)-1]
		for _, err := range []error{earlier, errInvalid} {
			if err != nil && reflect.TypeOf(err).AssignableTo(last.Type()) {
				last.Set(reflect.ValueOf(err))
				return results
			}
		}
	}
	panic(errInvalid)
}

func (c call) zeros() []reflect.Value {
	results := make([]reflect.Value, c.own.Type().NumOut())
	for at := range results {
		results[at] = reflect.New(c.own.Type().Out(at)).Elem()
	}
	return results
}

func hasError(results []reflect.Value) bool {
	return len(results) > 0 && results[len(results)-1].Type().Implements(errorType)
}

func errorIn(results []reflect.Value) error {
	if !hasError(results) || results[len(results)-1].IsZero() {
		return nil
	}
	return results[len(results)-1].Interface().(error)
}

func isEmptyList(value reflect.Value) bool {
	return value.Kind() == reflect.Slice && value.Len() == 0
}
