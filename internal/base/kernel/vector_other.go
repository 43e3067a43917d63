//go:build (!amd64 && !arm64 && !(wasm && wasmsimd)) || purego

package kernel

const instructionSet = "portable"

var vectorised = false

type asmInt = int

func reapGroups(_ *uint64, _, _, _ *float32, _, _ int, _, _, _ float32) {}

func vectorCompact([]uint32, Marks) (read, write int) { return 0, 0 }

func vectorCompactToEnd([]uint32, Marks) (done bool) { return false }

func vectorMove(_, _, _ []float32, _, _ Input, _, _ float32) int { return 0 }

// Prefetches is false without the assembly.
const Prefetches = false

// Prefetch does nothing without the assembly.
func Prefetch[T any]([]T) {}
