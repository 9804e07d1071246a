// Package wire reads and writes the fields of a line between the grader and a driver.
package wire

import (
	"reflect"
	"strings"
)

// MaxText is the most bytes of a message.
const MaxText = 1000

var (
	escape   = strings.NewReplacer("\\", `\\`, "\t", `\t`, "\n", `\n`, "\r", `\r`).Replace
	unescape = strings.NewReplacer(`\\`, "\\", `\t`, "\t", `\n`, "\n", `\r`, "\r", `\[`, "[", `\]`, "]").Replace
)

// Extremes names the fields of a best and a worst hand, in the order in which a line has them.
var Extremes = []string{"Best", "BestType", "Worst", "WorstType"}

// FieldOf finds a struct's field by its name, in any letter case.
func FieldOf(record reflect.Value, name string) reflect.Value {
	return record.FieldByNameFunc(func(own string) bool { return strings.EqualFold(own, name) })
}

// Read gives the values in a line. Each is a string, or a []any of values.
func Read(line string) []any {
	open := [][]any{nil}
	for _, field := range strings.Split(strings.TrimSuffix(line, "\n"), "\t") {
		last := len(open) - 1
		switch field {
		case "[":
			open = append(open, []any{})
		case "]":
			open = append(open[:last-1], append(open[last-1], open[last]))
		default:
			open[last] = append(open[last], unescape(field))
		}
	}
	return open[0]
}

// Text gives the field for a text.
func Text(text string) string {
	if text == "[" || text == "]" {
		return `\` + text
	}
	return escape(text)
}

// Message gives the field for the start of a text that may be long.
func Message(text string) string {
	return escape(text[:min(len(text), MaxText)])
}

// Places gives the candidate's lines in the first goroutine that has any, the innermost last.
// Each has a tab before it.
func Places(stacks string) (fields string) {
	for _, line := range strings.Split(stacks, "\n") {
		if line == "" && fields != "" {
			break
		}
		if at := strings.LastIndex(line, "handkata_"); at >= 0 && line[0] == '\t' {
			fields = "\t" + strings.Fields(line[at:])[0] + fields
		}
	}
	return fields
}
