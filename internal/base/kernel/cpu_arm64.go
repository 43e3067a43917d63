//go:build !purego

package kernel

const instructionSet = "neon"

// Every arm64 CPU has NEON.
var vectorised = true

// asmInt is a count or a stride, as the assembly takes it.
type asmInt = int

// shuffleIndex gives the four bytes with which TBL picks a lane.
func shuffleIndex(lane uint32) uint32 { return lane*0x04040404 + 0x03020100 }

//go:noescape
func reapGroups(dead *uint64, bornHigh, bornLow, lifetime *float32, lifetimeStride, groups int, nowHigh, nowLow, nearly float32)

//go:noescape
func compactGroups(values *uint32, dead *uint64, survivors *uint32, groups int) (kept int)

//go:noescape
func compactGroupsToEnd(lastGroup *uint32, lastMarks *byte, survivors *uint32, groups int)

//go:noescape
func moveGroups(position, previous, velocity, acceleration *float32, accelerationStride int, damping *float32, dampingStride, groups int, gravity, dt float32)

//go:noescape
func prefetchLines(first *byte, lines int)
