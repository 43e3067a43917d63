//go:build (!amd64 && !arm64) || purego

package kernel

const instructionSet = "portable"

var vectorised = false

func vectorReap(Marks, []float32, []float32, Input, Moment) int { return 0 }

func vectorCompact([]uint32, Marks) (read, write int) { return 0, 0 }

func vectorMove(_, _, _ []float32, _, _ Input, _, _ float32) int { return 0 }

// Prefetch does nothing without the assembly.
func Prefetch[T any]([]T) {}
