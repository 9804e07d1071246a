package limits

import (
	"os"
	"strconv"
	"syscall"
)

// reserved is about the address space that Go's runtime takes at its start, and never uses.
const reserved = 1200 << 20

func init() {
	if most, err := strconv.ParseUint(os.Getenv("HANDKATA_MEMORY"), 10, 64); err == nil {
		syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: most + reserved, Max: most + reserved})
	}
}
