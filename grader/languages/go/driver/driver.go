// Package driver answers the grader's requests with the candidate's functions. It knows no rule
// of the kata. Each of the candidate's packages imports it, so it starts before they do.
package driver

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"

	_ "handkata/driver/limits"
	"handkata/driver/wire"
)

// function is one of the candidate's, with what its result must be.
type function struct {
	code    reflect.Value
	numbers bool
	newList bool
}

// constant is one of the candidate's, with the word of the kata that it stands for.
type constant struct {
	word  string
	value reflect.Value
}

// reply is the cause of a panic that ends a request early. It is sent as it is.
type reply string

// exit is the cause of a panic in place of the end of the program.
type exit string

func (e exit) Error() string { return "a call to " + string(e) }

var (
	requests  = bufio.NewReader(os.Stdin)
	functions = map[string]function{}
	constants []constant
)

func init() {
	var err error
	if printed, err = os.CreateTemp("", "printed"); err != nil {
		log.Fatal(err)
	}
	nothing, err := os.Open(os.DevNull)
	if err != nil {
		log.Fatal(err)
	}
	os.Stdin, os.Stdout, os.Stderr = nothing, printed, printed
	log.SetOutput(printed)
	log.SetFlags(0)
	send("started")
	busy.Store(true)
	go watch()
}

// Offer makes a function known under the name that requests have for it.
func Offer(name string, code any, numbers, newList bool) {
	functions[name] = function{reflect.ValueOf(code), numbers, newList}
}

// Constant makes a constant known, such as Ten or FullHouse.
func Constant(word string, value any) {
	constants = append(constants, constant{word, reflect.ValueOf(value)})
}

// InPlaceOf gives a function like os.Exit that fails only the current call.
func InPlaceOf[F any](name string, original F) F {
	fail := func([]reflect.Value) []reflect.Value { panic(exit(name)) }
	return reflect.MakeFunc(reflect.TypeOf(original), fail).Interface().(F)
}

// Serve answers requests until there are no more.
func Serve() {
	defer runtime.KeepAlive(crashes)
	send("ready")
	for {
		request, err := requests.ReadString('\n')
		if err != nil {
			return
		}
		busy.Store(true)
		send(answer(request))
	}
}

func answer(request string) (line string) {
	defer func() {
		if cause := recover(); cause != nil {
			line = describe(cause)
		}
	}()
	fields := wire.Read(request)
	name, arguments := fields[0].(string), fields[1:]
	f, found := functions[name]
	if !found {
		return "missing\tnothing\tthe function is not in the package"
	}
	results := writer{numbers: f.numbers, room: 1000 + 2*len(request)}
	if name == "Game" {
		return "ok" + runSteps(f.code, arguments[0].([]any), results)
	}
	given := convertAll(f.code, arguments)
	result := succeed(call(f.code, given))
	line = "ok" + results.encode(result, 0)
	if f.newList {
		checkList(given[0], arguments[0], result)
	}
	return line
}

// describe gives the reply to a request that ended with a panic.
func describe(cause any) string {
	switch cause := cause.(type) {
	case reply:
		return string(cause)
	case exit:
		return "error\t" + cause.Error() + "\t" + wire.Places(string(debug.Stack()))
	}
	kind, message := "error", fmt.Sprint(cause)
	if message == "not written yet" {
		kind = "missing"
	}
	return kind + "\ta panic\t" + wire.Message(message) + wire.Places(string(debug.Stack()))
}
