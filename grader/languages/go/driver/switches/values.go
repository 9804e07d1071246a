package switches

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"handkata/driver/wire"
)

const (
	nothing    = `\0`
	maxMembers = 64 // of an enum that is known only by its String method
)

// constant is one of the candidate's, with the word of the kata that it stands for.
type constant struct {
	word  string
	value reflect.Value
}

var (
	constants   []constant
	suits       = []string{"CLUBS", "DIAMONDS", "HEARTS", "SPADES"}
	withoutGaps = strings.NewReplacer(" ", "", "_", "", "-", "").Replace
)

// Constant makes a constant known, such as Ten or FullHouse.
func Constant(word string, value any) {
	constants = append(constants, constant{word, reflect.ValueOf(value)})
}

// fieldsOf gives the fields for texts, cards and lists of them, each with a tab before it.
func fieldsOf(values []reflect.Value) (string, bool) {
	var fields strings.Builder
	for _, value := range values {
		if !write(&fields, value) {
			return "", false
		}
	}
	return fields.String(), true
}

func write(fields *strings.Builder, value reflect.Value) bool {
	switch value.Kind() {
	case reflect.String:
		fields.WriteString("\t" + wire.Text(value.String()))
	case reflect.Slice:
		fields.WriteString("\t[")
		for at := 0; at < value.Len(); at++ {
			if !write(fields, value.Index(at)) {
				return false
			}
		}
		fields.WriteString("\t]")
	case reflect.Struct:
		kind, suit := value.FieldByName("Kind"), value.FieldByName("Suit")
		if !kind.IsValid() || !suit.IsValid() {
			return false
		}
		fields.WriteString("\t[\t" + wordFor(kind, false) + "\t" + wordFor(suit, true) + "\t]")
	default:
		return false
	}
	return true
}

func wordFor(value reflect.Value, isSuit bool) string {
	for _, each := range constants {
		if each.value.Equal(value) && slices.Contains(suits, each.word) == isSuit {
			return each.word
		}
	}
	return nothing
}

// fill sets the target to a value of a line, if it has a type for that.
func fill(target reflect.Value, value any) bool {
	if !target.CanSet() {
		return false
	}
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		return fill(target.Elem(), value)
	}
	items, isList := value.([]any)
	if !isList {
		return fillSimple(target, value.(string))
	}
	var parts []reflect.Value
	switch target.Kind() {
	case reflect.Struct:
		for _, name := range wire.Extremes {
			parts = append(parts, wire.FieldOf(target, name))
		}
	case reflect.Slice:
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		fallthrough
	case reflect.Array:
		for at := 0; at < target.Len(); at++ {
			parts = append(parts, target.Index(at))
		}
	}
	return fillAll(parts, items)
}

func fillAll(targets []reflect.Value, value any) bool {
	items, isList := value.([]any)
	if !isList || len(items) != len(targets) {
		return false
	}
	for at, item := range items {
		if !fill(targets[at], item) {
			return false
		}
	}
	return true
}

// fillSimple sets the target to a number, a text, or the member of an enum that a word stands for.
func fillSimple(target reflect.Value, field string) bool {
	word, text, isMember := strings.Cut(field, `\=`)
	if !isMember {
		text = word
	}
	if number, err := strconv.ParseInt(field, 10, 64); err == nil && setNumber(target, number) {
		return true
	}
	if target.Type().PkgPath() != "" || isMember {
		for _, each := range constants {
			if each.value.Type().AssignableTo(target.Type()) && isSameWord(each.word, word) {
				target.Set(each.value)
				return true
			}
		}
	}
	if reflect.TypeOf(text).ConvertibleTo(target.Type()) {
		target.Set(reflect.ValueOf(text).Convert(target.Type()))
		return true
	}
	for number := int64(0); number < maxMembers && setNumber(target, number); number++ {
		if isSameWord(fmt.Sprint(target), text) {
			return true
		}
	}
	return false
}

func setNumber(target reflect.Value, number int64) bool {
	if !target.CanInt() && !target.CanUint() {
		return false
	}
	target.Set(reflect.ValueOf(number).Convert(target.Type()))
	return true
}

// isSameWord holds for "one pair" and "PAIR", and for "two pair" and "TwoPairs".
func isSameWord(first, second string) bool {
	return plain(first) == plain(second)
}

func plain(word string) string {
	letters := withoutGaps(strings.ToLower(word))
	return strings.TrimSuffix(strings.TrimPrefix(letters, "one"), "s")
}
