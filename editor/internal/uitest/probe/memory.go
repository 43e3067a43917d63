package probe

import (
	"bytes"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
)

// MemoryQuery is the query that is answered with a Memory.
const MemoryQuery = "memory"

// Memory is what the editor holds once its garbage is collected.
type Memory struct {
	LiveHeap   int64
	Goroutines int
	// Profile says who holds the heap, for `go tool pprof`.
	Profile []byte
}

func measureMemory() Memory {
	runtime.GC() // It takes two collections to empty a sync.Pool.
	debug.FreeOSMemory()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	var profile bytes.Buffer
	_ = pprof.WriteHeapProfile(&profile) // A buffer takes anything.
	return Memory{LiveHeap: int64(stats.HeapAlloc), Goroutines: runtime.NumGoroutine(), Profile: profile.Bytes()}
}
