package driver

import (
	"fmt"
	"reflect"
	"strings"

	"handkata/driver/wire"
)

const maxDepth = 4

// writer turns results into fields, each with a tab before it.
type writer struct {
	numbers bool // whether a constant counts as its number, and not as its name
	room    int  // in characters
}

func (w *writer) encode(value reflect.Value, depth int) string {
	if w.room--; value.Kind() == reflect.String {
		w.room -= value.Len()
	}
	if w.room < 0 || depth > maxDepth {
		wrongForm("a value that is far too large, or contains itself")
	}
	switch kind := value.Kind(); {
	case kind == reflect.Invalid:
		return "\t\\0"
	case kind == reflect.Pointer || kind == reflect.Interface:
		return w.encode(value.Elem(), depth+1)
	case kind == reflect.String || value.CanInt() || value.CanUint():
		return "\t" + w.simple(value)
	case kind != reflect.Slice && kind != reflect.Array && kind != reflect.Struct:
		wrongForm("a value of type " + value.Type().String())
	}
	var fields strings.Builder
	if value.Kind() == reflect.Struct {
		for _, name := range wire.Extremes {
			field := wire.FieldOf(value, name)
			if !field.IsValid() {
				wrongForm("a struct without the field " + name)
			}
			fields.WriteString(w.encode(field, depth+1))
		}
	} else {
		for at := 0; at < value.Len(); at++ {
			fields.WriteString(w.encode(value.Index(at), depth+1))
		}
	}
	return "\t[" + fields.String() + "\t]"
}

// simple gives the field for a text or a number. One of the candidate's own type is an enum member.
func (w *writer) simple(value reflect.Value) string {
	text := value.String()
	if value.CanInt() {
		text = fmt.Sprint(value.Int())
	} else if value.CanUint() {
		text = fmt.Sprint(value.Uint())
	} else if w.numbers {
		wrongForm("a string")
	}
	if value.Type().PkgPath() == "" || w.numbers {
		return wire.Text(text)
	}
	text = wire.Text(fmt.Sprint(value)) // by its String method, if it has one
	for _, each := range constants {
		if each.value.Equal(value) {
			return strings.ReplaceAll(each.word, " ", "_") + `\=` + text
		}
	}
	return text
}

func wrongForm(description string) {
	panic(reply("other\t" + wire.Text(description)))
}
