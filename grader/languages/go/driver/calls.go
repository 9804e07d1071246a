package driver

import (
	"reflect"
	"strings"

	"handkata/driver/wire"
)

var (
	errorType = reflect.TypeOf(new(error)).Elem()
	methods   = map[string]string{"add": "Add", "show_hand": "ShowHand"}
	lists     = map[int]reflect.Value{} // by the place of the argument
)

// refuse ends the request, because the candidate's code cannot be called as the skeleton can.
func refuse(problem string) {
	panic(reply("signature\t" + wire.Text(strings.ReplaceAll(problem, "main.", ""))))
}

// convertAll makes the arguments for a function. Each call gets the same slices, as from a caller
// who edits them in between.
func convertAll(code reflect.Value, arguments []any) []reflect.Value {
	wrong := func() { refuse("has other parameters than its skeleton: it is " + code.Type().String()) }
	if code.Kind() != reflect.Func || code.Type().NumIn() != len(arguments) {
		wrong()
	}
	values := make([]reflect.Value, len(arguments))
	for place, argument := range arguments {
		value := reflect.New(code.Type().In(place)).Elem()
		if !fill(value, argument) {
			wrong()
		}
		if value.Kind() == reflect.Slice && value.Type().Elem().Kind() != reflect.Struct {
			value = refilled(place, value)
		}
		values[place] = value
	}
	return values
}

func refilled(place int, items reflect.Value) reflect.Value {
	old, size := lists[place], items.Len()
	if !old.IsValid() || old.Type() != items.Type() || old.Len() < size {
		lists[place] = items
		return items
	}
	reflect.Copy(old, items)
	return old.Slice3(0, size, size)
}

// fill sets the target to a text, a list or a record, if it has a type for that.
func fill(target reflect.Value, value any) bool {
	items, isList := value.([]any)
	switch {
	case !isList && target.Kind() == reflect.String:
		target.SetString(value.(string))
	case isList && target.Kind() == reflect.Slice:
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		for at, item := range items {
			if !fill(target.Index(at), item) {
				return false
			}
		}
	case isList && target.Kind() == reflect.Struct && len(items) == 3 && items[0] == "Card":
		setMember(target, "Kind", items[1].(string))
		setMember(target, "Suit", items[2].(string))
	default:
		return false
	}
	return true
}

func setMember(record reflect.Value, name, word string) {
	field := record.FieldByName(name)
	for _, each := range constants {
		if each.word == word && field.CanSet() && each.value.Type() == field.Type() {
			field.Set(each.value)
			return
		}
	}
	refuse("cannot get its cards: Card has no " + name + " with the given constants")
}

// call gives the function's result and its error. Several results count as one list.
func call(code reflect.Value, arguments []reflect.Value) (result reflect.Value, err error) {
	var results []reflect.Value
	if code.Type().IsVariadic() {
		results = code.CallSlice(arguments)
	} else {
		results = code.Call(arguments)
	}
	if last := len(results) - 1; last >= 0 && results[last].Type().Implements(errorType) {
		if !results[last].IsZero() {
			err = results[last].Interface().(error)
		}
		results = results[:last]
	}
	switch len(results) {
	case 0:
		return reflect.Value{}, err
	case 1:
		return results[0], err
	}
	var several []any
	for _, each := range results {
		several = append(several, each.Interface())
	}
	return reflect.ValueOf(several), err
}

// succeed ends the request if the call returned an error.
func succeed(result reflect.Value, err error) reflect.Value {
	if err != nil {
		panic(reply("invalid\tan error\t" + wire.Message(err.Error())))
	}
	return result
}

// cleared is the last result, after its items were set to zero.
var cleared = reflect.ValueOf([]string{})

// checkList ends the request unless the result is a new slice, and the argument is as it was.
func checkList(given reflect.Value, original any, result reflect.Value) {
	for at, item := range original.([]any) {
		if given.Index(at).String() != item {
			panic(reply("changed"))
		}
	}
	if result.Kind() == reflect.Slice && result.Len() > 0 {
		if result.Pointer() == given.Pointer() {
			panic(reply("same"))
		}
		earlier := cleared
		cleared = reflect.ValueOf([]string{})
		if earlier.Len() > 0 && !earlier.Index(0).IsZero() {
			panic(reply("reused"))
		}
		cleared = result
		result.Clear() // the caller may change a new slice; a cached one would stay changed
	}
}

// runSteps calls the methods of games, and gives the list of the hands that they show.
func runSteps(factory reflect.Value, steps []any, results writer) string {
	games, shown := map[any]reflect.Value{}, ""
	for _, each := range steps {
		step := each.([]any)
		number, mayFail, name := step[0], step[1] == "try", step[2].(string)
		if !games[number].IsValid() {
			games[number] = newGame(factory)
		}
		method := games[number].MethodByName(methods[name])
		if !method.IsValid() {
			refuse("has no method " + methods[name])
		}
		result, err := call(method, convertAll(method, step[3:]))
		if err != nil && mayFail {
			shown += "\tGameException"
		} else if succeed(result, err); name == "show_hand" {
			shown += results.encode(result, 1)
		}
	}
	return "\t[" + shown + "\t]"
}

// newGame gives a pointer to a new game, which has all of its methods.
func newGame(factory reflect.Value) reflect.Value {
	game := succeed(call(factory, convertAll(factory, nil)))
	if !game.IsValid() {
		refuse("cannot be made: NewGame returns nothing")
	}
	if game.Kind() == reflect.Pointer || game.Kind() == reflect.Interface {
		return game
	}
	pointer := reflect.New(game.Type())
	pointer.Elem().Set(game)
	return pointer
}
