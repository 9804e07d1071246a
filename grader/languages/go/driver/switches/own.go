package switches

import (
	"reflect"
	"runtime"
	"strings"
	"sync/atomic"
)

const maxFrames = 200

// ownCalls counts the calls of runOwn that have not returned, in all goroutines.
var ownCalls atomic.Int64

// call is a call of a switch, with the candidate's code behind it.
type call struct {
	own       reflect.Value
	arguments []reflect.Value
}

func (c call) run() []reflect.Value {
	if c.own.Type().IsVariadic() {
		return c.own.CallSlice(c.arguments)
	}
	return c.own.Call(c.arguments)
}

// runOwn runs the candidate's code, and forwards none of the calls that it makes.
//
//go:noinline
func (c call) runOwn() []reflect.Value {
	ownCalls.Add(1)
	defer ownCalls.Add(-1)
	return c.run()
}

// tryOwn is runOwn on copies of the lists. It gives nil after a panic, such as a skeleton's.
func (c call) tryOwn() []reflect.Value {
	defer func() { recover() }()
	copies := make([]reflect.Value, len(c.arguments))
	for at, argument := range c.arguments {
		copies[at] = argument
		if argument.Kind() == reflect.Slice && !argument.IsNil() {
			copies[at] = reflect.AppendSlice(reflect.MakeSlice(argument.Type(), 0, 0), argument)
		}
	}
	return call{c.own, copies}.runOwn()
}

// isInsideOwn looks at the stack, since a test's other goroutines must still be forwarded.
func isInsideOwn() bool {
	if ownCalls.Load() == 0 {
		return false
	}
	var callers [maxFrames]uintptr
	for _, caller := range callers[:runtime.Callers(0, callers[:])] {
		if strings.HasSuffix(runtime.FuncForPC(caller-1).Name(), "switches.call.runOwn") {
			return true
		}
	}
	return false
}

// InPlaceOf gives a function like os.Exit that is only a panic inside runOwn.
func InPlaceOf[F any](name string, original F) F {
	if !isInsideOwn() {
		return original
	}
	fail := func([]reflect.Value) []reflect.Value { panic("a call to " + name) }
	return reflect.MakeFunc(reflect.TypeOf(original), fail).Interface().(F)
}
