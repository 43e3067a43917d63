//go:build wasmsimd && !purego

package kernel

// A module with these imports runs only once the generator has linked it: see gen/wasm. Addresses reach
// a kernel as pointers, and it never calls Go, so neither a moving stack nor the collector can leave one stale.

const instructionSet = "simd128"

// A browser without SIMD refuses the whole module.
var vectorised = true

// An import cannot take an int.
type asmInt = int32

// shuffleIndex gives the four bytes with which i8x16.swizzle picks a lane.
func shuffleIndex(lane uint32) uint32 { return lane*0x04040404 + 0x03020100 }

//go:wasmimport kernel reapGroups
//go:noescape
func reapGroups(dead *uint64, bornHigh, bornLow, lifetime *float32, lifetimeStride, groups int32, nowHigh, nowLow, nearly float32)

//go:wasmimport kernel compactGroups
//go:noescape
func compactGroups(values *uint32, dead *uint64, survivors *uint32, groups int32) (kept int32)

//go:wasmimport kernel compactGroupsToEnd
//go:noescape
func compactGroupsToEnd(lastGroup *uint32, lastMarks *byte, survivors *uint32, groups int32)

//go:wasmimport kernel moveGroups
//go:noescape
func moveGroups(position, previous, velocity, acceleration *float32, accelerationStride int32, damping *float32, dampingStride, groups int32, gravity, dt float32)

// Wasm has no instruction for this.
func prefetchLines(*byte, int) {}
