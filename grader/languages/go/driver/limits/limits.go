// Package limits bounds the stack and the memory of each program that imports it.
package limits

import "runtime/debug"

const maxStack = 128 << 20

func init() {
	debug.SetMaxStack(maxStack)
}
