package driver

import (
	"io"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"handkata/driver/wire"
)

const pause = 100 * time.Millisecond

var (
	replies = os.Stdout
	crashes = os.Stderr // the runtime reports there, and a file without a variable gets closed
	printed *os.File    // what the current call has printed is before the file's position
	sending sync.Mutex
	sent    atomic.Int64
	busy    atomic.Bool
)

// send writes a reply, after a note on what its call has printed.
func send(line string) {
	sending.Lock()
	defer sending.Unlock()
	note := printedNote()
	if note != "" {
		printed.Seek(0, io.SeekStart)
	}
	busy.Store(false)
	sent.Add(1)
	replies.WriteString(note + line + "\n")
}

func printedNote() string {
	size, _ := printed.Seek(0, io.SeekCurrent)
	if size == 0 {
		return ""
	}
	text := make([]byte, min(size, wire.MaxText))
	printed.ReadAt(text, 0)
	return "printed\t" + wire.Text(string(text)) + "\n"
}

// watch tells the grader where the code is while a call takes long.
func watch() {
	stacks := make([]byte, 1<<16)
	for wait := pause; ; {
		before := sent.Load()
		time.Sleep(wait)
		sending.Lock()
		if busy.Load() && sent.Load() == before {
			where := wire.Places(string(stacks[:runtime.Stack(stacks, true)]))
			replies.WriteString(printedNote() + "at" + where + "\n")
			wait = min(wait+wait/5, 10*pause)
		} else {
			wait = pause
		}
		sending.Unlock()
	}
}
